//! The system's clipboard, through xclip.

use crate::desktop::Desktop;
use snake::platform::{Clipboard, ClipboardError, SystemClipboard};
use std::env;

const IS_ON_TEST_DISPLAY: &str = "SNAKE_IS_ON_TEST_DISPLAY";

#[test]
#[ignore = "needs Xvfb"]
fn text_comes_back_from_the_clipboard_as_it_went() {
    // The commands inherit the display, so the test runs itself again on one of its own.
    if env::var_os(IS_ON_TEST_DISPLAY).is_none() {
        let desktop = Desktop::new();
        let this_program = env::current_exe().unwrap();
        let mut again = desktop.command(this_program.to_str().unwrap(), "--ignored clipboard::");
        let output = again.env(IS_ON_TEST_DISPLAY, "yes").output().unwrap();
        let report = String::from_utf8_lossy(&output.stdout);
        assert!(report.contains(" 1 passed"), "{report}");
        return;
    }
    assert_eq!(SystemClipboard.paste(), Err(ClipboardError::NoText));
    for text in ["Zoë's \"best\"; $(false)\n--help\n".into(), "snake:".repeat(100_000)] {
        SystemClipboard.copy(&text).unwrap();
        crate::desktop::eventually("the text", || SystemClipboard.paste().as_ref() == Ok(&text));
    }
}

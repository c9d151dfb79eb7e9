//! The clipboard, through the system's own commands. The text goes only through their pipes.

use std::io::{self, Read, Write};
use std::process::{Child, Command, Stdio};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};
use std::{error, fmt};

const MAX_BYTES: usize = 4 << 20;
/// PowerShell can take seconds to start.
const TIME_LIMIT: Duration = Duration::from_secs(5);
const POLL_INTERVAL: Duration = Duration::from_millis(5);

/// Both calls can take seconds, so they belong on a thread of their own.
pub trait Clipboard: Send + Sync {
    fn copy(&self, text: &str) -> Result<(), ClipboardError>;
    fn paste(&self) -> Result<String, ClipboardError>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClipboardError {
    /// No clipboard command is installed, or none works.
    Unavailable,
    NoText,
    /// The limit is in bytes.
    TooLong {
        limit: usize,
    },
    TimedOut {
        program: &'static str,
    },
}

pub struct SystemClipboard;

impl Clipboard for SystemClipboard {
    fn copy(&self, text: &str) -> Result<(), ClipboardError> {
        copy_with(COPY_TOOLS, text, TIME_LIMIT)
    }

    fn paste(&self) -> Result<String, ClipboardError> {
        paste_with(PASTE_TOOLS, TIME_LIMIT)
    }
}

struct ClipboardTool {
    program: &'static str,
    arguments: &'static [&'static str],
}

const COPY_TOOLS: &[ClipboardTool] = if cfg!(windows) {
    // `clip` guesses the encoding, and PowerShell's own input is in the console's code page.
    const SCRIPT: &str = "$reader = [IO.StreamReader]::new([Console]::OpenStandardInput()); \
        Set-Clipboard -Value $reader.ReadToEnd()";
    &[ClipboardTool { program: "powershell", arguments: &["-NoProfile", "-Command", SCRIPT] }]
} else if cfg!(target_os = "macos") {
    &[ClipboardTool { program: "pbcopy", arguments: &[] }]
} else {
    &[
        ClipboardTool { program: "wl-copy", arguments: &["--type", "text/plain"] },
        ClipboardTool { program: "xclip", arguments: &["-selection", "clipboard", "-in"] },
        ClipboardTool { program: "xsel", arguments: &["--clipboard", "--input"] },
    ]
};

const PASTE_TOOLS: &[ClipboardTool] = if cfg!(windows) {
    const SCRIPT: &str = "$bytes = [Text.Encoding]::UTF8.GetBytes([string](Get-Clipboard -Raw)); \
        [Console]::OpenStandardOutput().Write($bytes, 0, $bytes.Length)";
    &[ClipboardTool { program: "powershell", arguments: &["-NoProfile", "-Command", SCRIPT] }]
} else if cfg!(target_os = "macos") {
    &[ClipboardTool { program: "pbpaste", arguments: &[] }]
} else {
    &[
        ClipboardTool { program: "wl-paste", arguments: &["--no-newline", "--type", "text"] },
        ClipboardTool { program: "xclip", arguments: &["-selection", "clipboard", "-out"] },
        ClipboardTool { program: "xsel", arguments: &["--clipboard", "--output"] },
    ]
};

/// What a tool wrote, if it succeeded.
type ToolOutput = Option<Vec<u8>>;

fn copy_with(
    tools: &[ClipboardTool],
    text: &str,
    time_limit: Duration,
) -> Result<(), ClipboardError> {
    if text.len() > MAX_BYTES {
        return Err(ClipboardError::TooLong { limit: MAX_BYTES });
    }
    let deadline = Instant::now() + time_limit;
    for tool in tools {
        // The Linux tools stay behind to serve the text, and would hold an output pipe open.
        let Ok(child) = tool.start(Stdio::piped(), Stdio::null()) else { continue };
        if tool.finish(child, text, deadline)?.is_some() {
            return Ok(());
        }
    }
    Err(ClipboardError::Unavailable)
}

fn paste_with(tools: &[ClipboardTool], time_limit: Duration) -> Result<String, ClipboardError> {
    let deadline = Instant::now() + time_limit;
    let mut error = ClipboardError::Unavailable;
    for tool in tools {
        let Ok(child) = tool.start(Stdio::null(), Stdio::piped()) else { continue };
        error = ClipboardError::NoText;
        if let Some(bytes) = tool.finish(child, "", deadline)?
            && !bytes.is_empty()
        {
            return String::from_utf8(bytes).map_err(|_| ClipboardError::NoText);
        }
    }
    Err(error)
}

impl ClipboardTool {
    fn start(&self, input: Stdio, output: Stdio) -> io::Result<Child> {
        let mut command = Command::new(self.program);
        command.args(self.arguments).stdin(input).stdout(output).stderr(Stdio::null());
        if cfg!(target_os = "macos") {
            // A program that is started from the Finder has no locale, which means Mac Roman.
            command.env("LC_ALL", "en_US.UTF-8");
        }
        #[cfg(windows)]
        {
            use std::os::windows::process::CommandExt;
            command.creation_flags(winapi::um::winbase::CREATE_NO_WINDOW);
        }
        command.spawn()
    }

    fn finish(
        &self,
        mut child: Child,
        input: &str,
        deadline: Instant,
    ) -> Result<ToolOutput, ClipboardError> {
        let exchange = start_exchange(&mut child, input.to_owned());
        let status = loop {
            if exchange.is_finished()
                && let Ok(Some(status)) = child.try_wait()
            {
                break status;
            }
            if Instant::now() >= deadline {
                _ = child.kill();
                _ = child.wait();
                return Err(ClipboardError::TimedOut { program: self.program });
            }
            thread::sleep(POLL_INTERVAL);
        };
        match exchange.join() {
            Ok(Ok(bytes)) if bytes.len() > MAX_BYTES => {
                Err(ClipboardError::TooLong { limit: MAX_BYTES })
            }
            Ok(Ok(bytes)) if status.success() => Ok(Some(bytes)),
            _ => Ok(None),
        }
    }
}

/// A pipe has no timeout, so it is written or read on a thread that can be left behind.
fn start_exchange(child: &mut Child, input: String) -> JoinHandle<io::Result<Vec<u8>>> {
    let stdin = child.stdin.take();
    let stdout = child.stdout.take();
    thread::spawn(move || {
        if let Some(mut stdin) = stdin {
            stdin.write_all(input.as_bytes())?;
        }
        let mut output = Vec::new();
        if let Some(stdout) = stdout {
            stdout.take(MAX_BYTES as u64 + 1).read_to_end(&mut output)?;
        }
        Ok(output)
    })
}

impl fmt::Display for ClipboardError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Unavailable if cfg!(target_os = "linux") => {
                out.write_str("the clipboard needs xclip, xsel or wl-clipboard")
            }
            Self::Unavailable => out.write_str("the clipboard cannot be reached"),
            Self::NoText => out.write_str("there is no text on the clipboard"),
            Self::TooLong { limit } => {
                write!(out, "the text is past the clipboard's limit of {} MiB", limit >> 20)
            }
            Self::TimedOut { program } => write!(out, "{program} did not answer in time"),
        }
    }
}

impl error::Error for ClipboardError {}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    const MISSING: ClipboardTool =
        ClipboardTool { program: "snake-has-no-such-tool", arguments: &[] };
    const FAILING: ClipboardTool = ClipboardTool { program: "false", arguments: &[] };
    const STUCK: ClipboardTool = ClipboardTool { program: "sleep", arguments: &["60"] };

    #[test]
    fn the_first_tool_that_works_gets_the_text_as_it_is() {
        const TEXT: &str = "é $(false) --help";
        let checker = || ClipboardTool { program: "grep", arguments: &["-qxF", TEXT] };
        assert_eq!(copy_with(&[MISSING, FAILING, checker()], TEXT, TIME_LIMIT), Ok(()));
        assert_eq!(copy_with(&[checker()], "other", TIME_LIMIT), Err(ClipboardError::Unavailable));
        let printer = ClipboardTool { program: "printf", arguments: &[TEXT] };
        assert_eq!(paste_with(&[MISSING, FAILING, printer], TIME_LIMIT), Ok(TEXT.into()));
    }

    #[test]
    fn no_tool_and_no_text_are_told_apart() {
        assert_eq!(paste_with(&[MISSING], TIME_LIMIT), Err(ClipboardError::Unavailable));
        assert_eq!(paste_with(&[FAILING, MISSING], TIME_LIMIT), Err(ClipboardError::NoText));
        let binary = ClipboardTool { program: "printf", arguments: &["\\377"] };
        assert_eq!(paste_with(&[binary], TIME_LIMIT), Err(ClipboardError::NoText));
    }

    #[test]
    fn size_and_time_are_bounded() {
        let too_long = ClipboardError::TooLong { limit: MAX_BYTES };
        let endless = ClipboardTool { program: "yes", arguments: &[] };
        assert_eq!(paste_with(&[endless], TIME_LIMIT), Err(too_long));
        assert_eq!(copy_with(&[STUCK], &"x".repeat(MAX_BYTES + 1), TIME_LIMIT), Err(too_long));

        let timed_out = ClipboardError::TimedOut { program: "sleep" };
        let moment = Duration::from_millis(50);
        assert_eq!(paste_with(&[STUCK], moment), Err(timed_out));
        assert_eq!(copy_with(&[STUCK], &"x".repeat(MAX_BYTES), moment), Err(timed_out));
    }
}

//! `settings.txt` as people type it.

use crate::driver::{Driver, LEFT};
use snake::app::{Input, Key};
use std::fs;

/// What the menus show of every setting, and the notice.
fn shown(text: &str) -> Vec<String> {
    let mut driver = Driver::with_settings(text);
    let mut values = vec![driver.notice()];
    for screen in ["Set up", "Versus", "Options"] {
        driver.choose(screen);
        values.push(driver.text());
        driver.press(&[Key::Escape]);
    }
    values.push(driver.text());
    values
}

fn file(driver: &Driver) -> String {
    driver.app.flush();
    fs::read_to_string(driver.home().join("settings.txt")).unwrap()
}

#[test]
fn a_typed_file_means_what_the_clean_one_does() {
    for (typed, clean) in [
        ("mode = retro", "mode = retro"),
        ("Snake Settings 1\n# mine\n ; all mine\nmode = retro", "mode = retro"),
        ("# mine\nsnake settings 1\nmode=retro # fast\nfoods = 2;two", "mode = retro\nfoods = 2"),
        ("\u{feff}mode = retro\rfoods = 3\r", "mode = retro\nfoods = 3"),
        (
            "Mode = Retro\nTHEME = contrast\nName = Anna",
            "mode = retro\ntheme = contrast\nname = Anna",
        ),
        ("theme = auto\nsize = Auto\nedges = auto\nmotion = auto\nlevel = open board", ""),
        ("twist = none", ""),
        ("Twists = Walls, Power-ups", "twist = walls,powerups"),
        ("Board size = 16 x 12\nRival skill = hard", "size = 16x12\nrival-skill = hard"),
        ("level = Four Rooms ; hard", "level = four-rooms"),
        ("name = Anna # that is me", "name = Anna"),
        ("keys = K L J H # as in vi", "keys = K L J H W D S A"),
        ("keys = IJKL, arrows", "keys = I L K J Up Right Down Left"),
    ] {
        let clean = shown(&format!("snake settings 1\n{clean}\n"));
        assert_eq!(clean[0], "");
        assert_eq!(shown(typed), clean, "{typed:?}");
    }
}

#[test]
fn comment_marks_can_be_keys_and_parts_of_names() {
    let mut driver =
        Driver::with_settings("keys = Up Right Down Left # ; L K ; odd\nname = Ann #1");
    driver.choose("Options");
    assert_eq!(driver.value("Keys"), "arrows, #KL;");
    assert_eq!(driver.value("Name"), "Ann #1");
    for name in ["Tom ; Jo", "\"A # B\"", "# 1"] {
        driver.choose("Name");
        for letter in name.chars() {
            driver.input(Input::Typed(letter));
        }
        driver.press(&[Key::Enter]);
        driver = driver.restart();
        driver.choose("Options");
        assert_eq!(driver.value("Name"), name);
    }
}

#[test]
fn a_bad_line_costs_only_itself_and_counts_once_it_is_mended() {
    let typed = "# mine\r\nmode = retor\r\nDifficulty = hard ; for now\r\n\r\nsize = 8x8\r\nmy own note\r\n";
    let mut driver = Driver::with_settings(typed);
    assert!(driver.notice().starts_with("A line is ignored. settings.txt: line 2: mode: expected"));
    driver.choose("Set up");
    assert_eq!(driver.value("Difficulty"), "Hard");
    driver.choose("Difficulty");
    driver.select("Board");
    driver.press(&[LEFT]);
    driver.choose("Foods");
    let rewritten =
        "# mine\r\nmode = retor\r\ndifficulty = easy ; for now\r\n\r\nmy own note\r\nfoods = 2\r\n";
    assert_eq!(file(&driver), rewritten);

    fs::write(driver.home().join("settings.txt"), rewritten.replace("retor", "retro")).unwrap();
    driver.restart().assert_shows("Play Retro");
}

#[test]
fn a_newer_file_is_read_as_far_as_it_goes_and_never_written_to() {
    let newer = "snake settings 2\nmode = retro\ngravity = on\n";
    let mut driver = Driver::with_settings(newer);
    assert!(driver.notice().contains("left as it is. settings.txt: made by a newer Snake"));
    driver.choose_each(&["Set up", "Difficulty"]);
    let driver = driver.restart();
    driver.assert_shows("Retro Hard");
    assert_eq!(file(&driver), newer);
}

#[test]
fn the_numbered_file_of_version_0_1_is_merged_in() {
    let driver = Driver::with_settings("snake settings 1\n# mine\nmode = retro\n");
    let numbered = "snake settings 1\nmode = classic\ndifficulty = hard\nfoods = 1\nsound = on\n";
    fs::write(driver.home().join("settings.2.txt"), numbered).unwrap();
    let mut driver = driver.restart();
    driver.assert_shows("Retro Hard");
    assert_eq!(file(&driver), "snake settings 1\n# mine\nmode = retro\ndifficulty = hard\n");
    driver.choose_each(&["Set up", "Difficulty"]);
    driver.restart().assert_shows("Retro Easy");
}

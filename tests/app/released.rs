//! The data folders that releases wrote. They are never regenerated.

use crate::driver::Driver;
use snake::app::Key;
use snake::store::read_replay;
use std::fs;
use std::path::Path;

/// Copies a folder, verifying each replay in it, and returns how many there were.
fn copy_verified(from: &Path, to: &Path) -> usize {
    fs::create_dir_all(to).unwrap();
    let copy = |entry: fs::DirEntry| {
        let (from, to) = (entry.path(), to.join(entry.file_name()));
        if from.is_dir() {
            return copy_verified(&from, &to);
        }
        fs::copy(&from, to).unwrap();
        let is_replay = from.extension().is_some_and(|extension| extension == "replay");
        usize::from(is_replay && read_replay(&from).unwrap().verify().is_ok())
    };
    fs::read_dir(from).unwrap().map(Result::unwrap).map(copy).sum()
}

#[test]
fn version_1_opens_whole() {
    let driver = Driver::menu();
    let released = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v1/data");
    assert_eq!(copy_verified(&released, driver.home()), 9);
    let mut driver = driver.restart();
    driver.assert_shows("Continue Crossroads · 30 points");
    driver.assert_shows("1/96");
    driver.choose("Set up");
    let rows = ["Mode", "Difficulty", "Level", "Board", "Edges", "Foods"];
    assert_eq!(
        rows.map(|row| driver.value(row)),
        ["Meadow", "Easy", "Crossroads", "8×8", "Wall", "2"]
    );
    driver.select("Play");
    driver.assert_shows("2 foods · Bonus");
    driver.press(&[Key::Escape]);
    driver.choose("Options");
    let rows = ["Theme", "Motion", "Keys", "Name"];
    assert_eq!(rows.map(|row| driver.value(row)), ["Classic", "Step", "arrows, ZASD", "Zoë"]);
    assert_eq!(driver.notice(), "");

    let classic = driver.twin(crate::driver::open_game(""));
    assert!(classic.lines().contains(&"300"), "the best score is shown");
}

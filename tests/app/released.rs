//! The data folders that releases wrote. They are never regenerated.

use crate::driver::Driver;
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
    let rows = ["Continue", "Mode", "Difficulty", "Level", "Twists", "Campaign"];
    assert_eq!(
        rows.map(|row| driver.value(row)),
        ["30", "meadow", "easy", "Crossroads", "one", "1/20"]
    );
    driver.choose("Options");
    let rows = ["Board size", "Edges", "Foods", "Theme", "Motion", "Keys", "Name"];
    assert_eq!(
        rows.map(|row| driver.value(row)),
        ["8x8", "wall", "2", "classic", "step", "arrows, ZASD", "Zoë"]
    );
    assert_eq!(driver.notice(), "");

    let classic = driver.twin(crate::driver::open_game(""));
    let best = classic.app.scene().hud.right[0].unwrap();
    assert_eq!((best.label, best.reading), ("Best", snake::draw::Reading::Number(300)));
}

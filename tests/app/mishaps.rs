//! Two copies at once, damaged files, and disks that refuse.

use crate::driver::{Driver, game};
use crate::records::{score_and_crash, scores};
use snake::app::Launch;
use snake::store::{Folder, read_tables};
use std::fs;

#[test]
fn two_copies_that_finish_together_both_keep_their_scores() {
    let mut one = Driver::playing("");
    let mut other = one.twin(game("", None));
    one.eat(5);
    other.eat(2);
    let ends = [&mut one, &mut other].map(|driver| score_and_crash(driver, 0));
    other.app.flush();
    assert_eq!(scores(&one), ends.map(|score| ("tester".into(), score)));
}

#[test]
fn two_copies_keep_each_other_s_settings() {
    let mut one = Driver::menu();
    let mut other = one.twin(Launch::Menu);
    one.choose_each(&["Set up", "Mode"]);
    one.app.close();
    other.choose_each(&["Set up", "Difficulty"]);
    other.restart().assert_shows("Retro Hard");
}

#[test]
fn a_damaged_unfinished_game_keeps_its_score() {
    let mut driver = Driver::playing("");
    driver.eat(3);
    driver.app.close();
    let files =
        fs::read_dir(driver.home().join("unfinished")).unwrap().map(|it| it.unwrap().path());
    let file = files.max().unwrap();
    let text = fs::read_to_string(&file).unwrap();
    let cut = &text[..text.find("checksum").unwrap()];
    fs::write(&file, cut).unwrap();
    let mut driver = driver.kill();
    assert!(driver.notice().contains("cut short"));
    let entry = read_tables(&Folder::at(driver.home())).0[0].entries.remove(0);
    assert_eq!((entry.summary.outcome.score, entry.is_intact), (30, false));
    assert_eq!(fs::read_to_string(&file).unwrap(), cut);
}

#[test]
fn a_chosen_level_that_has_gone_is_told_of() {
    let driver = Driver::menu();
    fs::write(driver.home().join("settings.txt"), "snake settings 1\nlevel = levels/mine").unwrap();
    assert!(driver.restart().notice().contains("no levels/mine"));
}

#[test]
fn a_replay_that_cannot_be_kept_says_so_even_after_other_failures() {
    let mut driver = Driver::playing("");
    for folder in ["scores", "replays"] {
        fs::write(driver.home().join(folder), "a file in the way").unwrap();
    }
    score_and_crash(&mut driver, 1);
    driver.app.flush();
    driver.wait(20_000);
    driver.letters("K");
    assert!(driver.notice().starts_with("Cannot save"));
}

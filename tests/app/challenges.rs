//! Sharing a game or a level, and taking one in.

use crate::driver::{Driver, UP};
use crate::records::score_and_crash;
use snake::app::Key;
use snake::replay::share::{Shared, game_message};
use std::fs;

const PASTE: Key = Key::Control(b'V');

/// The message of a game by Anna, and its score.
fn annas_challenge() -> (String, u64) {
    let mut anna = Driver::with_settings("name = Anna");
    anna.press(&[Key::Enter]);
    let score = score_and_crash(&mut anna, 4);
    anna.choose("Share");
    assert!(anna.notice().starts_with("Copied"));
    (anna.clipboard.text().unwrap(), score)
}

fn pasted(message: &str) -> Driver {
    let mut driver = Driver::menu();
    driver.clipboard.set(Some(message));
    driver.press(&[PASTE]);
    driver
}

#[test]
fn a_challenge_names_its_setter_and_target_and_ends_with_a_verdict_and_an_answer() {
    let (message, score) = annas_challenge();
    let mut driver = pasted(&format!("[12:01] Anna: {message} good luck"));
    driver.assert_shows(&format!("Anna dares you to beat {score}"));
    driver.choose("Race the ghost");
    driver.assert_shows(&format!("Beat Anna's {score}"));
    assert_eq!(
        driver.app.scene().board.unwrap().ghost.unwrap().foods[..],
        driver.state().foods[..]
    );
    score_and_crash(&mut driver, 1);
    driver.assert_shows("Not this time");
    assert!(!driver.text().contains("best"));

    driver.choose("Race again");
    let mine = score_and_crash(&mut driver, score as u32 / 10 + 1);
    driver.assert_shows(&format!("You win! {mine} Anna had {score}"));
    driver.choose("Answer");
    assert!(driver.clipboard.text().unwrap().contains(&format!("tester scored {mine}")));
    let driver = driver.restart();
    assert_eq!(fs::read_dir(driver.home().join("challenges")).unwrap().count(), 1);
}

#[test]
fn a_false_challenge_or_other_text_is_refused_and_not_kept() {
    let mut boast = Shared::from_message(&annas_challenge().0).unwrap().into_game().unwrap();
    boast.outcome.score += 1000;
    for (text, reason) in
        [(&*game_message(&boast, None, None), "not true"), ("hello", "no challenge")]
    {
        let mut driver = pasted(text);
        assert!(driver.notice().contains(reason) && driver.has("Set up"));
        assert!(!driver.home().join("challenges").exists());
    }
}

#[test]
fn with_no_clipboard_the_message_is_saved_and_its_place_is_told() {
    let mut driver = Driver::playing("");
    driver.clipboard.set(None);
    driver.press(&[UP]);
    driver.wait_for_the_end();
    driver.letters("C");
    let notice = driver.notice();
    driver.app.flush();
    let file = fs::read_dir(driver.home().join("shared")).unwrap().next().unwrap().unwrap().path();
    assert!(notice.contains(&*file.to_string_lossy()), "{notice}");
    assert!(Shared::from_message(&fs::read_to_string(file).unwrap()).is_ok());
}

#[test]
fn a_shared_level_is_played_and_joins_the_list_whatever_it_is_called() {
    let mut maker = Driver::menu();
    fs::create_dir(maker.home().join("levels")).unwrap();
    let level = "name = ../../x\ntwist = bonus\n#####\n#@..#\n#...#\n#####";
    fs::write(maker.home().join("levels/mine.txt"), level).unwrap();
    maker.choose_each(&["Set up", "Level"]);
    maker.select("../../x");
    maker.letters("C");
    let driver = pasted(&maker.clipboard.text().unwrap());
    assert_eq!((driver.state().board.area(), driver.state().rules.twists.count()), (20, 1));
    let mut driver = driver.restart();
    driver.choose_each(&["Set up", "Level", "../../x"]);
    assert_eq!(fs::read_dir(driver.home().join("levels")).unwrap().count(), 1);
}

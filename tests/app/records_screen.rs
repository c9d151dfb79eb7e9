//! The Records screen.

use crate::driver::{Driver, LEFT, RIGHT, game};
use snake::app::Key;
use snake::bot::BotKind;
use snake::game::{Daily, Date, Rules, Setup, Status};
use snake::replay::{Ranking, Replay};
use snake::store::{Folder, Store, read_replay};

fn rules(words: &str) -> Rules {
    Setup::from_words(words).unwrap().resolve().unwrap()
}

fn made_up_game(rules: &Rules, score: u64) -> Replay {
    let mut replay = Replay::new(rules, 1);
    replay.name = "Anna".into();
    replay.ranking = Ranking::Open;
    replay.outcome.status = Status::Won;
    replay.outcome.score = score;
    replay.outcome.millis = 41_250;
    replay
}

/// Opens Records on a data folder that has these games.
fn records_of(games: &[Replay]) -> Driver {
    let driver = Driver::menu();
    let mut store = Store::open(Folder::at(driver.home()));
    for (index, replay) in games.iter().enumerate() {
        store.finish(&store.begin(replay, index as u64, 0), replay);
    }
    store.close();
    open_records(driver.restart())
}

fn open_records(mut driver: Driver) -> Driver {
    driver.app.flush();
    driver.choose("Records");
    driver
}

fn rows(driver: &Driver) -> Vec<&str> {
    driver.app.controls().map(|control| control.label).filter(|label| !label.is_empty()).collect()
}

#[test]
fn bests_are_grouped_by_goal_and_the_dailies_are_one_row() {
    let mut games = Vec::new();
    for words in ["blitz 60", "mode pocket", "sprint 25 mode meadow", "mode retro"] {
        games.push(made_up_game(&rules(words), 250));
    }
    for day in 0..3 {
        games.push(made_up_game(&Daily::of(Date(Daily::FIRST_DAY.0 + day)).rules, 30));
    }
    let mut driver = records_of(&games);
    driver.assert_shows("7 games 5 min played 1090 points");
    driver.press(&[RIGHT]);
    assert_eq!(rows(&driver), ["Dailies", "Retro", "Pocket", "Meadow", "Classic"]);
    driver.assert_shows("0:41.25");
    driver.choose("Dailies");
    assert_eq!(rows(&driver).len(), 3);
    assert_eq!(driver.selected(), "Daily No. 3 · Carnival Page");
    driver.letters("T");
    assert_eq!(rows(&driver), ["Anna"]);
}

#[test]
fn only_a_page_of_rows_is_made_and_page_down_turns_it() {
    let games: Vec<Replay> = (1..=20).map(|score| made_up_game(&rules(""), 1000 + score)).collect();
    let mut driver = records_of(&games);
    let page = rows(&driver).len() as u64;
    assert!(page < 10);
    assert!(!driver.lines().contains(&(1020 - page).to_string().as_str()));
    driver.press(&[Key::PageDown]);
    assert!(driver.lines().contains(&(1020 - page).to_string().as_str()));
    driver.press(&[Key::PageUp]);
    assert!(driver.lines().contains(&"1020"));
}

#[test]
fn a_recent_game_can_be_watched_and_raced_and_a_bot_s_game_is_not_listed() {
    let mut driver = Driver::playing("");
    driver.eat(2);
    driver.wait_for_the_end();
    let mut bot = driver.twin(game("size 6x6 tick 10", Some(BotKind::Autopilot)));
    bot.wait_for_the_end();
    bot.app.close();
    let mut driver = open_records(driver.restart());
    assert_eq!(rows(&driver), ["Classic"]);
    driver.press(&[Key::Enter]);
    assert!(driver.title().contains("Replay"));
    driver.press(&[Key::Escape]);
    driver.letters("G");
    assert!(driver.app.scene().board.unwrap().ghost.is_some());
    driver.eat(1);
    driver.wait_for_the_end();
    driver.press(&[Key::Escape]);
    assert_eq!(rows(&driver), ["Classic", "Classic"]);
}

#[test]
fn a_challenge_stands_among_the_player_s_games_on_its_seed() {
    let mut driver = Driver::playing("");
    driver.eat(2);
    driver.wait_for_the_end();
    driver.app.flush();
    let mut challenge = read_replay(&driver.home().join("last.replay")).unwrap();
    let score = challenge.outcome.score;
    challenge.name = "Tom".into();
    let store = Store::open(Folder::at(driver.home()));
    store.keep_challenge(&challenge);
    store.close();
    let mut driver = open_records(driver.restart());
    driver.press(&[LEFT]);
    driver.assert_shows(&format!("you: {score}"));
    driver.letters("T");
    assert_eq!(rows(&driver), ["Tom (the challenge)", "tester"]);
}

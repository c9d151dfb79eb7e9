//! Sprint and Blitz.

use crate::support::{game, level_rules, next_meal};
use snake::format::levels;
use snake::game::{Direction, Game, Setup, SetupError, Status, ValueError};
use std::time::Duration;

#[test]
fn a_sprint_is_won_on_its_last_meal_whatever_a_level_asks() {
    let on_a_level = Game::new(&level_rules(levels::load(0), "sprint 14"), 1);
    for mut game in [game("sprint 14", 1), on_a_level] {
        while next_meal(&mut game) {}
        assert_eq!((game.state().status, game.state().meals()), (Status::Won, 14));
    }
}

#[test]
fn a_blitz_ends_on_the_first_tick_by_which_its_time_is_played() {
    for (millis, ticks) in [(125, 80), (130, 77), (2000, 5)] {
        let rules = format!("blitz 10 edges wrap tick {millis}");
        let mut stepped = game(&rules, 1);
        let mut run = stepped.clone();
        while !stepped.state().is_over() {
            stepped.tick();
            run.run(u64::MAX, |_, _| None);
        }
        for state in [stepped.state(), run.state()] {
            assert_eq!((state.status, state.ticks), (Status::TimeUp, ticks));
            assert_eq!(state.time_left(), Some(Duration::ZERO));
        }
    }
}

#[test]
fn quick_meals_raise_the_multiplier_to_five_and_a_slow_one_resets_it() {
    let mut game = game("blitz 600", 3);
    let points_of_next_meal = |game: &mut Game| {
        assert!(next_meal(game));
        game.state().snake(0).last_bite.unwrap().points
    };
    for expected in [20, 30, 40, 50, 50] {
        assert_eq!(points_of_next_meal(&mut game), expected);
    }
    let multiplier = game.state().multiplier.unwrap();
    assert_eq!(multiplier.share_left(game.state().ticks), 1.0);
    assert_eq!(multiplier.value(game.state().ticks), 5);
    while game.state().ticks < multiplier.closes {
        let state = game.state();
        let is_idle = |&way: &Direction| {
            state.board.is_empty(state.board.neighbour(state.snake(0).head, way))
        };
        game.steer(0, Direction::ALL.into_iter().find(is_idle).unwrap());
        game.tick();
    }
    assert_eq!(multiplier.share_left(game.state().ticks), 0.0);
    assert_eq!(multiplier.value(game.state().ticks), 1);
    assert_eq!(points_of_next_meal(&mut game), 10);
    assert_eq!(points_of_next_meal(&mut game), 20);
}

#[test]
fn a_goal_is_solo_only_and_there_is_one_at_most() {
    let versus = Setup::from_words("sprint 25 rivals 1").unwrap();
    assert_eq!(versus.resolve(), Err(SetupError::SoloGoal));
    let mut setup = Setup::from_words("sprint 25").unwrap();
    assert_eq!(setup.set("blitz", "60"), Err(ValueError::SecondGoal));
    for words in ["blitz 9", "blitz 601", "sprint 0"] {
        assert!(Setup::from_words(words).is_err(), "{words}");
    }
}

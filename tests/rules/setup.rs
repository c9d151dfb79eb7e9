//! Modes, difficulties and limits: how choices become rules, and rules an opening position.

use crate::support::{body, game, level_rules, rules, tour};
use snake::format::levels;
use snake::game::{Game, Setup};
use std::collections::BTreeSet;
use std::time::Duration;

fn delay_millis(game: &Game) -> u128 {
    (game.state().delay.as_micros() + 500) / 1000
}

fn refusal(words: &str) -> String {
    Setup::from_words(words).and_then(|setup| setup.resolve()).unwrap_err().to_string()
}

#[test]
fn each_mode_starts_as_its_row_says() {
    #[rustfmt::skip]
    let table = [
        // words          board     wraps  head            length, growth, points, tick
        ("",              (20, 16), false, Some((5, 8)),   3,  1, 10, 125),
        ("mode retro",    (43, 27), false, Some((19, 10)), 10, 3, 1,  167),
        ("mode pocket",   (20, 20), true,  None,           1,  1, 10, 200),
        ("mode paper",    (40, 40), false, Some((20, 20)), 3,  1, 10, 100),
        ("mode midnight", (30, 30), false, Some((12, 9)),  1,  1, 10, 150),
        ("mode meadow",   (17, 17), false, Some((5, 5)),   1,  1, 10, 100),
    ];
    for (words, size, wraps, head, length, growth, points, tick) in table {
        let game = game(words, 0);
        let (board, body) = (&game.state().board, body(game.state(), 0));
        assert_eq!(((board.width(), board.height()), board.wraps()), (size, wraps), "{words}");
        let (x, y) = head.unwrap_or(body[0]);
        assert_eq!(body, (0..length).map(|behind| (x - behind, y)).collect::<Vec<_>>(), "{words}");
        assert_eq!(game.state().snake(0).heading.letter(), 'R', "{words}");
        let rules = game.rules();
        assert_eq!((rules.growth, rules.points, delay_millis(&game)), (growth, points, tick));
    }
}

#[test]
fn a_random_start_can_be_any_cell() {
    let heads = (0..200).map(|seed| game("mode pocket size 4x4", seed).state().snake(0).head);
    assert_eq!(heads.collect::<BTreeSet<_>>().len(), 16);
}

#[test]
fn a_fixed_start_keeps_its_relative_place_and_owes_what_does_not_fit() {
    assert_eq!(body(game("size 40x8", 0).state(), 0), [(10, 4), (9, 4), (8, 4)]);
    let cramped = game("mode retro size 5x6", 0);
    assert_eq!(body(cramped.state(), 0), [(2, 2), (1, 2), (0, 2)]);
    assert_eq!(cramped.state().snake(0).owed, 7);
}

#[test]
fn the_ramp_quickens_at_every_third_meal_six_times() {
    let mut game = game("mode retro size 12x12", 0);
    let (mut played, mut delay) = (Duration::ZERO, game.state().delay);
    tour(&mut game, |game| {
        let step = (game.state().meals() as usize / 3).min(6);
        assert_eq!(delay_millis(game), [167, 150, 133, 117, 100, 83, 67][step]);
        played += std::mem::replace(&mut delay, game.state().delay);
        assert_eq!(game.state().time_played(), played);
    });
    assert!(game.state().meals() > 21);
}

#[test]
fn difficulty_sets_tick_growth_and_grace_unless_they_are_given() {
    for (words, tick, growth, grace) in [
        ("difficulty easy", 175, 1, true),
        ("difficulty normal", 125, 1, true),
        ("difficulty hard", 81, 3, false),
        ("difficulty hard mode retro", 108, 5, false),
        ("difficulty hard tick 90 growth 2", 90, 2, false),
        ("tick 90 growth 2 difficulty easy mode retro", 90, 2, true),
        ("difficulty easy players 2", 175, 1, false),
    ] {
        let game = game(words, 0);
        let actual = (delay_millis(&game), game.rules().growth, game.rules().grace);
        assert_eq!(actual, (tick, growth, grace), "{words}");
    }
}

#[test]
fn each_limit_is_accepted_and_the_value_past_it_is_refused_by_name() {
    for (key, within, past, limit) in [
        ("size", ["4x250", "250x4"], ["3x4", "4x251"], "4 to 250"),
        ("tick", ["10", "2000"], ["9", "2001"], "10 to 2000"),
        ("growth", ["1", "50"], ["0", "51"], "1 to 50"),
        ("foods", ["1", "50"], ["0", "51"], "1 to 50"),
        ("rivals", ["0", "3"], ["-1", "4"], "4 snakes"),
        ("players 2 rivals", ["0", "2"], ["3", "4"], "limit is 4"),
    ] {
        for (within, past) in within.into_iter().zip(past) {
            assert!(!game(&format!("{key} {within}"), 0).state().is_over());
            let message = refusal(&format!("{key} {past}"));
            assert!(message.contains(limit), "{message}");
        }
    }
}

#[test]
fn a_refusal_quotes_only_a_short_plain_piece_of_the_value() {
    for key in ["size", "tick", "mode"] {
        let message = refusal(&format!("{key} \x1b[2J{}", "9".repeat(10_000)));
        assert!(message.len() < 200 && !message.contains('\x1b'), "{message}");
    }
}

#[test]
fn rules_that_are_spelled_out_as_text_read_back_the_same() {
    for original in [
        rules(""),
        rules("mode retro difficulty hard size 9x30 edges wrap twist bonus,walls foods 4"),
        rules("mode pocket tick 33 players 2 rivals 1 rival-skill hard round 5"),
        level_rules(levels::load(12), "difficulty easy"),
    ] {
        let mut setup = Setup { level: original.level.clone(), ..Setup::default() };
        for (key, value) in original.spelled_out().pairs() {
            setup.set(key, &value).unwrap();
        }
        assert_eq!(setup.resolve(), Ok(original));
    }
}

#[test]
fn a_title_names_what_differs_from_the_mode_and_the_difficulty() {
    for (words, title) in [
        ("difficulty hard", "classic, hard"),
        ("difficulty hard tick 125", "classic, hard, tick 125"),
        ("size 9x9 twist bonus,walls foods 3", "classic, normal, 9x9, foods 3, walls, bonus"),
    ] {
        assert_eq!(rules(words).title(), title);
    }
}

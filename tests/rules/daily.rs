//! The daily.

use snake::bot::{BotKind, Bots};
use snake::game::{Daily, Date, Game, Goal, Skill};
use snake::replay::{Medal, MedalTargets, Performance, Replay, rule_pairs};

const NEW_YEAR_2027: Date = Date(20_819);

/// January 2027, and the year that follows it.
fn dailies() -> impl Iterator<Item = Daily> {
    (0..31 + 365).map(|day| Daily::of(Date(NEW_YEAR_2027.0 + day)))
}

/// An Endless game is stopped once it has gold.
fn medal_of_bot(daily: &Daily, bot: BotKind) -> Option<Medal> {
    let targets = MedalTargets::of_daily(daily);
    let mut game = Game::new(&daily.rules, daily.seed);
    let mut bots = Bots::new(&game, Some(bot)).unwrap();
    while !game.state().is_over() {
        bots.tick(&mut game, None);
        let score = Performance::Points(game.state().snake(0).score);
        if daily.rules.goal == Goal::Endless && score >= targets.gold {
            break;
        }
    }
    let mut replay = Replay::new(&daily.rules, daily.seed);
    replay.note_outcome(game.state());
    targets.medal_for(replay.summary().performance())
}

#[test]
fn no_day_of_a_year_is_unfair() {
    let mut days_without_gold = Vec::new();
    for daily in dailies() {
        let mut unsteered = Game::new(&daily.rules, daily.seed);
        for _ in 0..5 {
            unsteered.tick();
        }
        assert!(!unsteered.state().is_over(), "{}", daily.date);
        let mut medal = medal_of_bot(&daily, BotKind::Autopilot);
        assert!(medal.is_some(), "{}", daily.date);
        // The autopilot plays to fill the board, and is in no hurry. A rival is.
        if medal != Some(Medal::Gold) {
            medal = medal.max(medal_of_bot(&daily, BotKind::Rival(Skill::Hard)));
        }
        assert!(medal >= Some(Medal::Silver), "{}", daily.date);
        if medal != Some(Medal::Gold) {
            days_without_gold.push(format!("{} {}", daily.date, daily.name));
        }
    }
    println!("no gold on {days_without_gold:?}");
    assert!(days_without_gold.len() <= 10);
}

#[test]
fn january_has_the_rules_and_seeds_that_version_0_1_gave_it() {
    let released: Vec<&str> = include_str!("../fixtures/released-dailies.txt").lines().collect();
    assert_eq!(released.len(), 31);
    for (daily, expected) in dailies().zip(released) {
        let mut line = format!("seed {}", daily.seed);
        for (key, value) in rule_pairs(&daily.rules) {
            line.push_str(&format!(" {key} {value}"));
        }
        assert_eq!(line, expected);
    }
}

#[test]
fn a_day_has_the_same_name_rules_seed_and_medals_in_every_release() {
    let frozen: Vec<&str> = include_str!("../fixtures/v2/dailies.txt").lines().collect();
    assert_eq!(frozen.len(), dailies().count());
    for (daily, expected) in dailies().zip(frozen) {
        let MedalTargets { bronze, silver, gold } = MedalTargets::of_daily(&daily);
        let mut line = format!("{} | {bronze} {silver} {gold} | {} |", daily.title(), daily.seed);
        for (_, value) in rule_pairs(&daily.rules) {
            line.push_str(&format!(" {value}"));
        }
        assert_eq!(line, expected);
    }
}

#[test]
fn a_sprint_that_is_not_finished_earns_no_medal() {
    let first_sprint = Daily::of(Date::parse("2027-02-01").unwrap());
    assert_eq!(first_sprint.number(), Some(32));
    let targets = MedalTargets::of_daily(&first_sprint);
    assert_eq!(targets.medal_for(Performance::Points(240)), None);
    assert_eq!(targets.medal_for(targets.silver), Some(Medal::Silver));
    assert_eq!(targets.next_medal(targets.silver), Some(Medal::Gold));
}

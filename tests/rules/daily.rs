//! The daily challenge.

use crate::support::next_meal;
use snake::game::{Date, Game, Rules};
use std::collections::BTreeSet;

const NEW_YEAR_2027: Date = Date(20_819);

#[test]
fn every_day_of_a_year_starts_safely_and_can_be_played() {
    let (mut seeds, mut combinations) = (BTreeSet::new(), BTreeSet::new());
    for date in (0..365).map(|day| Date(NEW_YEAR_2027.0 + day)) {
        let (rules, seed) = Rules::daily(date);
        let mut unsteered = Game::new(&rules, seed);
        (0..5).for_each(|_| unsteered.tick());
        assert!(!unsteered.state().is_over(), "{date}");
        let mut played = Game::new(&rules, seed);
        assert!((0..3).all(|_| next_meal(&mut played)), "{date}");
        seeds.insert(seed);
        combinations.insert(rules.title().replace(&date.to_string(), ""));
    }
    assert_eq!(seeds.len(), 365);
    assert!(combinations.len() > 150, "{}", combinations.len());
}

#[test]
fn a_day_has_the_same_challenge_in_every_release() {
    let (rules, seed) = Rules::daily(NEW_YEAR_2027);
    let title = "daily 2027-01-01, retro, normal, 30x20, foods 3, portals, bonus, powerups";
    assert_eq!((rules.title().as_str(), seed), (title, 693_646_089));
}

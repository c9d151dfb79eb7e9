//! The shape of the adventure, and what opens its levels.

use snake::adventure::{
    Access, AdventureLevel, AdventureProgress, WORLDS, medal_of, medals_for_skin, resident_rival,
};
use snake::draw::{SKINS, WORLD_THEMES};
use snake::format::levels;
use snake::game::{Game, Status, Twists};
use snake::replay::{Medal, Ranking, ReplaySummary};
use std::time::Duration;

fn level(name: &str) -> AdventureLevel {
    AdventureLevel::named(name).unwrap()
}

fn won(level: AdventureLevel, millis: u64) -> ReplaySummary {
    let mut game = level.gold_run().summary();
    game.outcome.millis = millis;
    game
}

fn having_cleared(names: &[&str]) -> AdventureProgress {
    let mut progress = AdventureProgress::default();
    for name in names {
        progress.note_game(&won(level(name), 999_000));
    }
    progress
}

fn playable(progress: &AdventureProgress) -> Vec<&'static str> {
    let levels = AdventureLevel::all().filter(|&level| progress.access(level) != Access::Locked);
    levels.map(AdventureLevel::id).collect()
}

#[test]
fn every_built_in_level_is_played_once_and_the_mazes_keep_their_order() {
    let mut indexes: Vec<usize> =
        AdventureLevel::all().map(|level| levels::find(level.id()).unwrap()).collect();
    assert!(indexes.iter().filter(|&&index| index < levels::MAZES).is_sorted());
    indexes.sort_unstable();
    assert_eq!(indexes, Vec::from_iter(0..levels::COUNT));
    for level in AdventureLevel::all() {
        assert_eq!(level.rules().level.as_ref().unwrap().name(), level.name());
        assert_eq!(AdventureLevel::of(&level.rules(), level.seed()), Some(level));
    }
}

#[test]
fn each_world_brings_in_two_new_twists_alone_and_ends_in_a_duel() {
    let mut known = Twists::default();
    for (index, world) in WORLDS.iter().enumerate() {
        assert!(world.name.eq_ignore_ascii_case(WORLD_THEMES[index].name));
        let mut brought_in = Vec::new();
        for level in AdventureLevel::all_in(index) {
            let rules = level.rules();
            for twist in rules.twists.iter() {
                if !known.has(twist) {
                    assert_eq!(rules.twists.count(), 1, "{}", level.id());
                    known.set(twist, true);
                    brought_in.push(twist);
                }
            }
            assert_eq!(resident_rival(&rules), level.rival());
            assert_eq!(rules.rivals == 1, level.number() == 8);
        }
        assert_eq!(brought_in, world.twists);
    }
}

#[test]
fn every_level_starts_with_room_ahead() {
    for level in AdventureLevel::all() {
        let mut game = Game::new(&level.rules(), level.seed());
        for _ in 0..5 {
            game.tick();
        }
        assert!(!game.state().is_over(), "{}", level.id());
    }
}

#[test]
fn a_medal_is_earned_up_to_its_time_and_no_later() {
    for level in AdventureLevel::all() {
        let mut lesser = None;
        for medal in Medal::ALL {
            let millis = level.millis_for(medal);
            assert_eq!(medal_of(&won(level, millis)), Some(medal), "{}", level.id());
            assert_eq!(medal_of(&won(level, millis + 1)), lesser, "{}", level.id());
            lesser = Some(medal);
        }
    }
}

#[test]
fn a_duel_that_goes_the_distance_earns_bronze() {
    for level in AdventureLevel::all().filter(|level| level.rival().is_some()) {
        let delay = Game::new(&level.rules(), 0).state().delay;
        let bronze = Duration::from_millis(level.millis_for(Medal::Bronze));
        assert_eq!(bronze, delay * snake::game::ROUND_TICKS as u32);
    }
}

#[test]
fn only_a_ranked_win_on_the_level_s_own_rules_and_seed_counts() {
    let changes: [fn(&mut ReplaySummary); 5] = [
        |game| game.ranking = Ranking::Unranked,
        |game| game.seed += 1,
        |game| game.rules = level("pillars").rules(),
        |game| game.outcome.status = Status::Crashed,
        |game| game.outcome.status = Status::Decided(Some(1)),
    ];
    for change in changes {
        let mut game = won(level("garden"), 1000);
        change(&mut game);
        let mut progress = AdventureProgress::default();
        progress.note_game(&game);
        assert_eq!(medal_of(&game), None);
        assert_eq!(progress, AdventureProgress::default());
    }
}

#[test]
fn clearing_opens_the_next_level_and_each_world_has_one_skip() {
    let fresh = having_cleared(&[]);
    assert_eq!(playable(&fresh), ["garden", "windfall"]);
    assert_eq!(fresh.access(level("windfall")), Access::BySkipping(level("garden")));

    let skipped = having_cleared(&["windfall"]);
    assert_eq!(playable(&skipped), ["garden", "windfall", "pillars"]);
    assert_eq!(skipped.next_level(), Some(level("pillars")));
    assert_eq!(playable(&having_cleared(&["windfall", "garden"])).last(), Some(&"smile"));

    let mut names: Vec<&str> = AdventureLevel::all_in(0).map(AdventureLevel::id).collect();
    assert_eq!(playable(&having_cleared(&names[1..7])).last(), Some(&"cider-press"));
    assert_eq!(playable(&having_cleared(&names[1..])).last(), Some(&"islands"));
    names[7] = "oasis";
    assert_eq!(playable(&having_cleared(&names)).last(), Some(&"pinwheel"), "a duel is skipped");
}

#[test]
fn a_win_on_a_locked_level_opens_nothing() {
    assert_eq!(having_cleared(&["castle"]), AdventureProgress::default());
}

#[test]
fn the_next_level_goes_on_then_back_for_a_skip_then_back_for_gold() {
    let mut progress = AdventureProgress::default();
    for level in AdventureLevel::all().filter(|level| level.id() != "smile") {
        let millis = if level.id() == "pillars" { level.millis_for(Medal::Silver) } else { 1 };
        progress.note_game(&won(level, millis));
    }
    for name in ["smile", "pillars"] {
        assert_eq!(progress.next_level(), Some(level(name)));
        progress.note_game(&won(level(name), 1));
    }
    assert_eq!(progress.next_level(), None);
    assert_eq!(progress.medals(), 96);
    assert!(medals_for_skin(SKINS.len() - 1) <= progress.medals());
}

#[test]
fn all_that_the_campaign_had_opened_is_open() {
    let mut progress = AdventureProgress::default();
    for cleared in 0..levels::MAZES {
        progress.campaign_times.note(level(levels::id(cleared)), 1);
        for open in 0..levels::MAZES.min(cleared + 2) {
            assert_eq!(progress.access(level(levels::id(open))), Access::Open);
        }
        assert_eq!(progress.medals(), cleared + 1, "each counts as bronze");
    }
    assert_eq!(progress.next_level(), Some(level("caldera")));
}

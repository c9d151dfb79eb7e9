//! The settings and the adventure's progress: files that people edit.

use crate::support::*;
use snake::replay::Replay;
use snake::store::{FileFault, Memory, Mishap, ProblemKind};

#[test]
fn one_unreadable_start_hides_and_resets_nothing() {
    let memory = Memory::default();
    memory.put("adventure.txt", "garden = 9000\nwindfall = 8000\npillars = 7000\n");
    memory.put("settings.txt", "name = Zoë\n");
    memory.set_mishap(Mishap::Unreadable);
    let mut store = open(&memory);
    assert!(has_problem(&store, ProblemKind::Unreadable));
    finish(&mut store, &cleared(0, 9500));
    finish(&mut store, &cleared(1, 6000));
    set_volume(&mut store, 4);
    memory.set_mishap(Mishap::None);
    store.close();

    let mut store = restart(store, &memory);
    assert_eq!(best_times(&store), [9000, 6000, 7000]);
    assert_eq!(store.load::<Settings>(), Settings { volume: 4, name: "Zoë".into() });
    store.flush();
    assert_eq!(text(&memory, "settings.txt"), "name = Zoë\nvolume = 4\n");
    assert!(!memory.places().iter().any(|place| place.to_string_lossy().contains("changes")));
}

#[test]
fn text_that_is_not_utf8_is_named_and_left_as_it_is_and_changes_still_last() {
    let memory = Memory::default();
    let latin = b"volume = 2\r# caf\xe9\r";
    memory.put("settings.txt", latin);
    let mut store = open(&memory);
    assert_eq!(store.load::<Settings>().volume, 2);
    let error = store.problem(0).unwrap().relative_to(store.folder().root()).error;
    assert_eq!(error.cause, FileFault::NotUtf8);
    assert!(error.to_string().starts_with("settings.txt:2:6: "));
    set_volume(&mut store, 3);
    assert_eq!(restart(store, &memory).load::<Settings>().volume, 3);
    assert_eq!(memory.get("settings.txt").unwrap(), latin);
}

#[test]
fn the_numbered_campaigns_of_version_0_1_are_merged_and_kept() {
    let memory = Memory::default();
    memory.put("campaign.txt", "snake campaign 1\ngarden = 9000\npillars = 8000\nmoon = 5\n");
    memory.put("campaign.2.txt", "snake campaign 1\ngarden = 9900\npillars = 7000\n");
    memory.put("campaign.10.txt", "snake campaign 1\nsmile = 6000\n");
    assert_eq!(campaign_times(&open(&memory)), [9000, 7000, 6000]);
    let merged = "snake campaign 1\ngarden = 9000\npillars = 7000\nmoon = 5\nsmile = 6000\n";
    assert_eq!(text(&memory, "campaign.txt"), merged);
    assert!(memory.get("campaign.2.txt").is_none() && memory.get("campaign.2.txt.old").is_some());
}

#[test]
fn cleared_levels_are_recovered_from_their_tables() {
    let memory = Memory::default();
    let mut store = open(&memory);
    finish(&mut store, &cleared(0, 9000));
    finish(&mut store, &cleared(1, 8000));
    memory.put("adventure.txt", "");
    assert_eq!(best_times(&restart(store, &memory)), [9000, 8000]);
    assert_eq!(text(&memory, "adventure.txt"), "garden = 9000\nwindfall = 8000\n");
}

#[test]
fn so_are_the_wins_of_the_released_campaign_but_no_others_on_its_mazes() {
    let released = include_str!("../fixtures/released-campaign-game.replay");
    for (lives, expected) in [(3, &[9000][..]), (0, &[])] {
        let memory = Memory::default();
        let mut store = open(&memory);
        let mut won = Replay::parse(released).unwrap();
        won.outcome = cleared(0, 9000).outcome;
        won.series.lives = lives;
        finish(&mut store, &won);
        memory.put("campaign.txt", "");
        assert_eq!(campaign_times(&restart(store, &memory)), expected);
    }
}

#[test]
fn two_copies_keep_the_better_time() {
    let memory = Memory::default();
    let mut one = open(&memory);
    let mut other = open(&memory.new_process());
    finish(&mut one, &cleared(0, 7000));
    finish(&mut other, &cleared(0, 9000));
    assert_eq!(best_times(&restart(other, &memory)), [7000]);
}

#[test]
fn a_new_value_goes_above_a_mistyped_one_which_wins_once_it_is_mended() {
    let memory = Memory::default();
    memory.put("settings.txt", "# mine\nVolume = 1o\n");
    let mut store = open(&memory);
    set_volume(&mut store, 3);
    assert_eq!(store.problem(0).unwrap().error.line, Some(2));
    assert_eq!(text(&memory, "settings.txt"), "# mine\nvolume = 3\nVolume = 1o\n");
    memory.put("settings.txt", text(&memory, "settings.txt").replace("1o", "10"));
    assert_eq!(restart(store, &memory).load::<Settings>().volume, 10);
}

#[test]
fn any_name_comes_back_as_it_was_saved() {
    let mut rng = fastrand::Rng::with_seed(1);
    for file in ["", "name = Ann # me\n"] {
        let memory = Memory::default();
        let mut store = open(&memory);
        for _ in 0..2000 {
            memory.put("settings.txt", file);
            let mut settings: Settings = store.load();
            let name: String =
                (0..8).filter_map(|_| rng.choice("a #;\"=".chars().collect::<Vec<_>>())).collect();
            settings.name = name.trim().to_owned();
            store.save(&settings);
            store.flush();
            assert_eq!(store.load::<Settings>(), settings, "{}", text(&memory, "settings.txt"));
        }
    }
}

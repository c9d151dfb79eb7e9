//! The replay format, and playing a record again.

use snake::bot::BotKind;
use snake::bot::Bots;
use snake::format::levels;
use snake::game::{Difficulty, Game, MODES, Setup, Skill, Status};
use snake::replay::{MAX_REPLAY_TICKS, Playback, Progress, Replay, Timeline, TimelineError};
use std::sync::Arc;

fn record(setup: &Setup, seed: u64, pilot: Option<BotKind>, ticks: u64) -> (Replay, Game) {
    let rules = setup.resolve().unwrap();
    let (mut game, mut replay) = (Game::new(&rules, seed), Replay::new(&rules, seed));
    let mut bots = Bots::new(&game, pilot).unwrap();
    while !game.state().is_over() && game.state().ticks < ticks {
        bots.tick(&mut game, Some(&mut replay));
    }
    replay.note_outcome(game.state());
    (replay, game)
}

fn typical() -> Replay {
    let (replay, game) = record(&Setup::default(), 7, Some(BotKind::Autopilot), 1200);
    assert!(game.state().meals() >= 50);
    replay
}

#[test]
fn a_replay_reproduces_its_game_whatever_the_rules() {
    let mut rng = fastrand::Rng::with_seed(1);
    for seed in 0..60 {
        let mut setup = Setup { mode: &MODES[rng.usize(..MODES.len())], ..Setup::default() };
        for twist in ["walls", "portals", "bonus", "powerups"].into_iter().filter(|_| rng.bool()) {
            setup.set("twist", twist).unwrap();
        }
        (setup.foods, setup.rivals, setup.round) =
            (rng.u32(1..9), rng.usize(..7) / 2, rng.u32(..3));
        (setup.difficulty, setup.rival_skill) = (Difficulty::ALL[rng.usize(..3)], Skill::Easy);
        setup.level = rng.bool().then(|| Arc::new(levels::load(rng.usize(..levels::COUNT))));
        let (replay, game) = record(&setup, seed, Some(BotKind::Rival(Skill::Easy)), 400);
        let read = Replay::parse(&replay.to_text()).unwrap();
        assert_eq!(read, replay);
        let playback = read.verify().unwrap();
        assert_eq!(playback.state().snakes(), game.state().snakes());
        assert!(playback.state().items().eq(game.state().items()));
    }
}

#[test]
fn a_stalled_bot_s_replay_verifies() {
    let rules = Setup::from_words("edges wrap").unwrap().resolve().unwrap();
    let (mut game, mut replay) = (Game::new(&rules, 7), Replay::new(&rules, 7));
    while !game.state().is_over() {
        game.tick();
        game.stall_if_starved();
    }
    replay.note_outcome(game.state());
    assert_eq!(
        Replay::parse(&replay.to_text()).unwrap().verify().unwrap().state().status,
        Status::Stalled
    );
}

#[test]
fn seeking_in_any_order_gives_the_position_of_that_tick() {
    let cycling = |ticks| record(&Setup::default(), 7, Some(BotKind::Cycle), ticks);
    let mut timeline = Timeline::build(Arc::new(cycling(9000).0), &Progress::default()).unwrap();
    for tick in [700, 3, 8999, 1500, 1499, 4000, 0, 9000] {
        timeline.seek(tick);
        assert_eq!(timeline.state().snakes(), cycling(tick).1.state().snakes());
    }
}

#[test]
fn a_timeline_gives_the_time_of_each_meal_and_reports_its_progress() {
    let replay = Arc::new(typical());
    let progress = Progress::default();
    let mut timeline = Timeline::build(replay.clone(), &progress).unwrap();
    assert_eq!(progress.fraction(), 1.0);
    let mut times = Vec::new();
    for tick in 1..=replay.outcome.ticks {
        timeline.seek(tick);
        if timeline.state().meals() as usize > times.len() {
            times.push(timeline.state().time_played());
        }
    }
    assert_eq!(timeline.meal_times(), times);
}

#[test]
fn a_timeline_can_be_cancelled_and_refuses_a_false_replay() {
    let progress = Progress::default();
    let mut replay = typical();
    replay.outcome.score += 10;
    let replay = Arc::new(replay);
    let refusal = Timeline::build(replay.clone(), &progress).err();
    assert!(matches!(refusal, Some(TimelineError::Mismatch(_))));
    progress.cancel();
    assert_eq!(Timeline::build(replay, &progress).err(), Some(TimelineError::Cancelled));
}

#[test]
fn a_long_timeline_seeks_to_the_same_game_as_playing_from_the_start() {
    let setup = Setup::from_words("size 60x60 foods 20 twist bonus,powerups").unwrap();
    let replay = Arc::new(record(&setup, 1, Some(BotKind::Cycle), 400_000).0);
    let mut timeline = Timeline::build(replay.clone(), &Progress::default()).unwrap();
    for tick in [399_000, 5, 200_001, 200_000, u64::MAX] {
        let mut playback = Playback::new(&replay);
        playback.seek(&replay, tick);
        timeline.seek(tick);
        assert_eq!(timeline.state().snakes(), playback.state().snakes());
        assert!(timeline.state().items().eq(playback.state().items()));
    }
}

#[test]
fn a_typical_game_is_under_two_kilobytes_and_survives_being_pasted() {
    let (replay, text) = (typical(), typical().to_text());
    assert!(text.len() < 2000, "{}", text.len());
    let pasted = [
        text.replace('\n', "\r\n"),
        format!("\u{feff}{text}"),
        text.trim_end().into(),
        format!("\n{text}\n\n \n"),
        text.replace('\n', "  \n  "),
    ];
    pasted.iter().for_each(|text| assert_eq!(Replay::parse(text).as_ref(), Ok(&replay)));
}

#[test]
fn a_cut_edited_or_foreign_replay_is_refused_with_the_cause() {
    let text = typical().to_text();
    for end in 0..text.trim_end().len() {
        assert!(Replay::parse(&text[..end]).is_err(), "cut at {end}");
    }
    for (text, cause) in [
        (text[..text.find("checksum").unwrap()].into(), "cut short"),
        (text.replace("seed = 7", "seed = 8"), "edited"),
        (text.replace("replay 1", "replay 2"), "newer"),
        (text.replace("foods = 1", "gravity = 1"), "gravity: no such key in this version"),
        (text.replace("ticks = 1200", "ticks = 50000001"), "50000000"),
        (text.replacen("turns = ", "turns = 99999999999999999999U", 1), "limit of 50000000 ticks"),
        (text.repeat(2), "line"),
        ("GIF89a".into(), "not a Snake replay"),
    ] {
        let fault = Replay::parse(&text).unwrap_err().to_string();
        assert!(fault.contains(cause), "{fault}");
    }
}

#[test]
fn a_false_result_is_caught_even_under_a_true_checksum() {
    let mut replay = typical();
    replay.outcome.score += 10;
    let fault = Replay::parse(&replay.to_text()).unwrap().verify().err().unwrap().to_string();
    assert!(fault.contains("but plays as"), "{fault}");
}

#[test]
fn any_name_stays_one_line_of_plain_text() {
    let mut replay = typical();
    replay.name = " ../\"a\"\tb\nscore = 9\x1b[2J".into();
    let read = Replay::parse(&replay.to_text()).unwrap();
    assert_eq!(
        (read.name.as_str(), read.outcome),
        (r#"../"a"\tb\nscore = 9\u{1b}[2J"#, replay.outcome)
    );
}

#[test]
fn a_game_past_the_limit_plays_on_unrecorded() {
    let rules = Setup::from_words("edges wrap").unwrap().resolve().unwrap();
    let (mut game, mut replay) = (Game::new(&rules, 7), Replay::new(&rules, 7));
    (1..MAX_REPLAY_TICKS).for_each(|_| game.tick());
    for way in "DLUR".chars().filter_map(snake::game::Direction::from_letter) {
        game.steer(0, way);
        replay.note_turns(game.state());
        game.tick();
    }
    replay.note_outcome(game.state());
    assert_eq!(Replay::parse(&replay.to_text()).unwrap().outcome.ticks, MAX_REPLAY_TICKS);
    assert!(replay.to_text().contains("turns = 50000000D\n"));
}

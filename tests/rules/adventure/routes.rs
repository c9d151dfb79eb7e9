//! The gold runs: the proof that each can be played, and the search that writes them.

use super::estimate::MoveTable;
use super::hands::{Hands, REACTION_MILLIS};
use super::search::{Effort, find_route};
use snake::adventure::{AdventureLevel, medal_of, targets_for_route};
use snake::bot::Bots;
use snake::game::{Direction, Game};
use snake::replay::{Medal, Playback, Ranking, Replay};

const TABLE_PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/adventure/routes.txt");
const THOROUGH: Effort = Effort { width: 200, meals_behind: 2, reaction_millis: REACTION_MILLIS };
/// A rival's thinking makes each position dear, so a duel is searched no wider than it takes.
const DUEL_WIDTHS: [usize; 3] = [16, 60, 240];
const HOW_TO_MEND: &str = "to search again, see 'Changing a level' in docs/adventure.md";

/// Plays `moves` with human hands, against the real rival if there is one.
fn play(level: AdventureLevel, moves: &[Direction]) -> Replay {
    let mut game = Game::new(&level.rules(), level.seed());
    let mut replay = Replay::new(game.rules(), game.seed());
    let mut bots = Bots::new(&game, None).unwrap();
    let mut hands = Hands::new(REACTION_MILLIS);
    for &way in moves {
        let state = game.state();
        assert!(hands.can_steer(state, way), "{} at {}: {HOW_TO_MEND}", level.id(), state.ticks);
        hands.note_steering(state, way);
        game.steer(0, way);
        bots.tick(&mut game, Some(&mut replay));
        hands.note_tick(game.state());
    }
    replay.note_outcome(game.state());
    replay.ranking = Ranking::OnSeed;
    replay
}

/// The first snake's move on each tick.
fn moves_of(replay: &Replay) -> Vec<Direction> {
    let mut playback = Playback::new(replay);
    let mut moves = Vec::new();
    while !playback.is_finished(replay) {
        let before = playback.state().snake(0).head;
        playback.step(replay);
        let state = playback.state();
        let snake = state.snake(0);
        let entered = if state.has_swapped(0) { snake.tail } else { snake.head };
        moves.push(state.board.way_between(before, entered).unwrap_or(snake.heading));
    }
    moves
}

#[test]
fn every_gold_can_be_won_with_human_hands() {
    for level in AdventureLevel::all() {
        let gold_run = level.gold_run();
        let played = play(level, &moves_of(&gold_run));
        assert_eq!(medal_of(&played.summary()), Some(Medal::Gold), "{}: {HOW_TO_MEND}", level.id());
        assert_eq!(played.outcome, gold_run.outcome, "{}: {HOW_TO_MEND}", level.id());
    }
}

#[test]
#[ignore = "rewrites src/adventure/routes.txt; LEVELS=id,id searches only those"]
fn search_for_routes() {
    let chosen = std::env::var("LEVELS").ok();
    let table = std::fs::read_to_string(TABLE_PATH).unwrap();
    let mut lines: Vec<String> = table.lines().map(str::to_owned).collect();
    lines.resize(AdventureLevel::COUNT, String::new());
    for level in AdventureLevel::all() {
        if chosen.as_ref().is_none_or(|ids| ids.split(',').any(|id| id == level.id())) {
            lines[level.index()] = search_level(level);
            std::fs::write(TABLE_PATH, lines.join("\n") + "\n").unwrap();
        }
    }
}

/// The level's line of the table.
fn search_level(level: AdventureLevel) -> String {
    let start = Game::new(&level.rules(), level.seed());
    let table = MoveTable::new(&start.state().board);
    let search = |effort| Some(play(level, &find_route(&start, &table, effort)?));
    let mut runs = Vec::new();
    if level.rival().is_some() {
        runs.extend(
            DUEL_WIDTHS
                .into_iter()
                .find_map(|width| search(Effort { width, meals_behind: 1, ..THOROUGH })),
        );
    } else {
        runs.extend(solo_efforts().into_iter().filter_map(search));
    }
    runs.sort_by_key(|run| run.outcome.millis);
    assert!(!runs.is_empty(), "no route was found for {}", level.id());
    let best_millis = runs[0].outcome.millis;
    // The ghost of the slowest run that earns gold shows the pace that gold asks for.
    let gold = targets_for_route(best_millis).gold;
    let gold_run = runs.iter().rfind(|run| run.summary().performance() >= gold).unwrap();
    let times: Vec<u64> = runs.iter().map(|run| run.outcome.millis).collect();
    println!("{}: runs of {times:?} ms", level.id());
    format!("{} {best_millis} {}", level.id(), turns_of(gold_run))
}

/// One thorough search, and many that react later or look less far ahead.
fn solo_efforts() -> Vec<Effort> {
    let mut efforts = vec![THOROUGH];
    for reaction_millis in [REACTION_MILLIS, 375, 500, 625, 750] {
        for (width, meals_behind) in [(4, 0), (12, 0), (4, 1), (24, 1)] {
            efforts.push(Effort { width, meals_behind, reaction_millis });
        }
    }
    efforts
}

fn turns_of(replay: &Replay) -> String {
    let text = replay.to_text();
    let turns = |key| text.lines().filter_map(|line| line.strip_prefix(key)).collect::<String>();
    format!("{} {}", turns("turns = "), turns("turns2 = ")).trim_end().to_owned()
}

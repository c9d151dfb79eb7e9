//! Seeded games under every allowed pair of twists, and under many at once.

use crate::support::{assert_grid_matches, level_rules, random_level, rules};
use fastrand::Rng;
use snake::bot::{Bot, BotKind, Bots};
use snake::format::levels;
use snake::game::{Cell, Crate, Direction, Event, Game, GameState, Rules, Status, Twist, Twists};
use snake::replay::Replay;
use std::collections::{HashSet, VecDeque};

const ROUNDS: usize = 3;
const TICKS: u64 = 150;

/// Each twist alone, and each allowed pair.
fn pairs() -> Vec<Twists> {
    let mut pairs = Vec::new();
    for (index, &one) in Twist::ALL.iter().enumerate() {
        for &other in Twist::ALL[index..].iter().filter(|other| other.goes_with(one)) {
            let mut pair = Twists::default();
            pair.set(one, true);
            pair.set(other, true);
            pairs.push(pair);
        }
    }
    pairs
}

fn many(rng: &mut Rng) -> Twists {
    let mut order = Twist::ALL;
    rng.shuffle(&mut order);
    let mut mix = Twists::default();
    for twist in order.into_iter().take(rng.usize(4..=Twist::ALL.len())) {
        mix.set(twist, mix.clash_with(twist).is_none());
    }
    mix
}

fn random_rules(twists: Twists, rng: &mut Rng) -> Rules {
    let mut words = format!("twist {}", twists.names().unwrap());
    words += &format!(" foods {} growth {}", [1, 1, 2, 6][rng.usize(..4)], rng.u8(1..=3));
    match rng.u8(..6) {
        0 | 1 if !twists.iter().any(Twist::is_solo_only) => {
            words += &format!(" rivals {} rival-skill easy", rng.u8(1..=3));
        }
        2 => words += " blitz 15",
        _ => {}
    }
    let edges = if rng.bool() { "wall" } else { "wrap" };
    match rng.u8(..8) {
        0 | 1 => level_rules(levels::load(rng.usize(..levels::COUNT)), &words),
        2 => level_rules(random_level(rng), &words),
        _ => rules(&format!("{words} size {}x{} edges {edges}", rng.u8(4..14), rng.u8(4..11))),
    }
}

/// Plays a game with bots that sometimes blunder, and shows `watch` each tick before and after.
fn play(rules: &Rules, seed: u64, mut watch: impl FnMut(&Game, &Game)) -> (Game, Replay) {
    let mut rng = Rng::with_seed(seed);
    let mut game = Game::new(rules, seed);
    let mut replay = Replay::new(rules, seed);
    let mut kind = BotKind::parse("normal").unwrap();
    if rules.snakes() == 1 && !rules.twists.keep_plain_moves() {
        kind = BotKind::Autopilot;
    }
    let new_bot = |game: &Game, seat| Bot::new(kind, game.state(), seat).unwrap();
    let mut bots: Vec<Bot> = (0..rules.snakes()).map(|seat| new_bot(&game, seat)).collect();
    while !game.state().is_over() && game.state().ticks < TICKS {
        for (seat, bot) in bots.iter_mut().enumerate() {
            if !game.state().snake(seat).is_alive() {
                continue;
            }
            let blunder = Direction::from_bits(rng.u8(..));
            let is_harmless = game.state().is_safe(seat, blunder) || rules.twists.has(Twist::Zen);
            if rng.u8(..12) == 0 && is_harmless {
                game.steer(seat, blunder);
                *bot = new_bot(&game, seat);
            } else {
                game.steer(seat, bot.decide(game.state(), seat));
            }
        }
        replay.note_turns(game.state());
        let before = game.clone();
        game.tick();
        watch(&before, &game);
    }
    replay.note_outcome(game.state());
    (game, replay)
}

fn for_each_mix(first_seed: u64, mut test: impl FnMut(&Rules, u64)) {
    let mut rng = Rng::with_seed(first_seed);
    let mut mixes = pairs().repeat(ROUNDS);
    for _ in 0..20 * ROUNDS {
        mixes.push(many(&mut rng));
    }
    for (seed, twists) in (first_seed..).zip(mixes) {
        test(&random_rules(twists, &mut rng), seed);
    }
}

/// Whether some moves lead to a meal once bodies and skin are out of the way. It searches the
/// places of a head, its mirror image and one crate, and shares no code with the game.
fn can_reach_a_meal(state: &GameState, seat: usize, pushed: Option<Crate>) -> bool {
    let board = &state.board;
    let first_crate = pushed.map(|pushed| pushed.cell);
    let is_free = |cell: Cell| board.is_passable(cell) || Some(cell) == first_crate;
    let is_meal = |cell: Cell| board.is_open(cell) && state.foods.contains(&cell);
    let twin = if state.has_twin() { Some(state.snake(1).head) } else { None };
    let mut pending = VecDeque::from([(state.snake(seat).head, twin, first_crate)]);
    let mut seen = HashSet::new();
    while let Some((head, twin, crate_cell)) = pending.pop_front() {
        for way in Direction::ALL {
            let next = board.neighbour(head, way);
            let twin_next = twin.map(|twin| board.neighbour(twin, way.opposite()));
            let mut crate_next = crate_cell;
            if crate_cell == Some(next) {
                crate_next = Some(board.neighbour(next, way));
            }
            let is_clear = is_free(next) && twin_next.is_none_or(is_free);
            if !is_clear || twin_next == Some(next) || !crate_next.is_none_or(is_free) {
                continue;
            }
            let opens = pushed.is_some_and(|pushed| crate_next == Some(pushed.plate));
            if opens || is_meal(next) || twin_next.is_some_and(is_meal) {
                return true;
            }
            if seen.insert((next, twin_next, crate_next)) {
                pending.push_back((next, twin_next, crate_next));
            }
        }
    }
    false
}

fn has_food_in_reach(state: &GameState) -> bool {
    let mut living = (0..state.rules.snakes()).filter(|&seat| state.snake(seat).is_alive());
    living.any(|seat| {
        let can_open = |&pushed: &Crate| can_reach_a_meal(state, seat, Some(pushed));
        can_reach_a_meal(state, seat, None) || state.crates.iter().any(can_open)
    })
}

#[test]
fn the_grid_matches_the_bodies_and_the_replay_reproduces_the_game() {
    let mut meals = 0;
    for_each_mix(0, |rules, seed| {
        let (game, replay) = play(rules, seed, |_, game| assert_grid_matches(game));
        let playback = Replay::parse(&replay.to_text()).unwrap().verify().unwrap();
        assert_eq!(playback.state().snakes(), game.state().snakes(), "game {seed}");
        assert!(playback.state().items().eq(game.state().items()), "game {seed}");
        assert!(!rules.twists.has(Twist::Zen) || game.state().status != Status::Crashed);
        meals += game.state().meals();
    });
    assert!(meals > 1500, "only {meals} meals were eaten");
}

#[test]
fn there_is_always_food_that_can_be_reached() {
    for_each_mix(10_000, |rules, seed| {
        // A scrap of a level may leave a snake and its mirror image no room at all.
        let is_scrap = rules.level.as_ref().is_some_and(|level| level.name() == "random");
        if is_scrap && rules.twists.has(Twist::Mirror) {
            return;
        }
        play(rules, seed, |_, game| {
            let state = game.state();
            if !state.is_over() && !state.events().is_empty() {
                assert!(has_food_in_reach(state), "game {seed}, tick {}", state.ticks);
            }
        });
    });
}

#[test]
fn a_copy_plays_the_same_and_no_tick_allocates() {
    for_each_mix(20_000, |rules, seed| {
        play(rules, seed, |before, after| {
            let mut copy = before.clone();
            let allocations = allocation_counter::measure(|| copy.tick());
            assert_eq!(allocations.count_total, 0, "game {seed}: {}", rules.title());
            assert_eq!(copy.state().snakes(), after.state().snakes(), "game {seed}");
            assert_eq!(copy.state().events(), after.state().events(), "game {seed}");
        });
    });
}

#[test]
fn a_move_that_looks_safe_is_safe_and_nothing_solid_appears_beside_a_head() {
    for_each_mix(30_000, |rules, seed| {
        play(rules, seed, |before, after| {
            let state = after.state();
            if !state.is_versus() {
                let looked_safe = before.state().is_safe(0, before.state().snake(0).heading);
                let has_crashed = state.snakes().iter().any(|snake| !snake.is_alive());
                assert_eq!(looked_safe, !has_crashed && !state.has_waited(0), "game {seed}");
            }
            for &event in state.events() {
                let (Event::Appeared { cell, .. } | Event::Twist { twist: Twist::Walls, cell }) =
                    event
                else {
                    continue;
                };
                if state.board.is_open(cell) {
                    continue;
                }
                for snake in state.snakes().iter().filter(|snake| snake.is_alive()) {
                    assert!(!state.board.neighbours(snake.head).contains(&cell), "game {seed}");
                }
            }
        });
    });
}

#[test]
fn the_autopilot_eats_ten_meals_under_every_twist_and_nearly_every_pair() {
    let mut misses = Vec::new();
    for (seed, twists) in (0..).zip(pairs()) {
        let mut game =
            Game::new(&rules(&format!("sprint 10 twist {}", twists.names().unwrap())), seed);
        Bots::new(&game, Some(BotKind::Autopilot)).unwrap().play_until(&mut game, u64::MAX);
        if game.state().status != Status::Won {
            assert_eq!(twists.count(), 2, "{}", game.rules().title());
            misses.push(game.rules().title());
        }
    }
    assert!(misses.len() <= 2, "{misses:?}");
}

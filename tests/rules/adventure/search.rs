//! A beam search for a quick win, under the real rules and the level's own seed.

use super::estimate::{MoveTable, rival_territory};
use super::hands::Hands;
use snake::bot::Bots;
use snake::game::{Direction, Game, GameState, Status};
use std::collections::HashSet;

/// A duel's route only eats for this long, so that its win rests on no trick of the opening.
const TICKS_BEFORE_THE_HUNT: u64 = 160;
const MOST_TICKS: u64 = 1500;
/// A slower win would put a duel's silver time past the end of its round.
const MOST_TICKS_OF_A_DUEL: u64 = 270;

#[derive(Clone, Copy)]
pub struct Effort {
    /// The positions that are kept for each number of meals.
    pub width: usize,
    /// How many meals a position may be behind the best and still be kept. With none, the search
    /// takes the nearest meal with no thought for the next.
    pub meals_behind: u32,
    pub reaction_millis: u64,
}

#[derive(Clone)]
struct Attempt {
    game: Game,
    hands: Hands,
    moves: Vec<Direction>,
    meals: u32,
    estimate: u64,
}

/// The move of each tick of the quickest win that it finds.
pub fn find_route(start: &Game, table: &MoveTable, effort: Effort) -> Option<Vec<Direction>> {
    // A rival goes by the position alone, so one can play in every attempt.
    let mut bots = Bots::new(start, None).unwrap();
    let hands = Hands::new(effort.reaction_millis);
    let first = Attempt { game: start.clone(), hands, moves: Vec::new(), meals: 0, estimate: 0 };
    let mut attempts = vec![first];
    let most_ticks = if start.state().is_versus() { MOST_TICKS_OF_A_DUEL } else { MOST_TICKS };
    for _ in 0..most_ticks {
        let mut longer = Vec::new();
        for attempt in &attempts {
            let state = attempt.game.state();
            let rival_way = rival_way(&attempt.game, &mut bots);
            for way in Direction::ALL {
                if !attempt.hands.can_steer(state, way) || !state.is_safe(0, way) {
                    continue;
                }
                let next = extend(attempt, way, rival_way, table);
                if is_won(&next) {
                    return Some(next.moves);
                }
                if !next.game.state().is_over() {
                    longer.push(next);
                }
            }
        }
        attempts = keep_the_best(longer, effort);
    }
    None
}

/// A rival does not see the player's coming move, so it is asked once for all three.
fn rival_way(game: &Game, bots: &mut Bots) -> Option<Direction> {
    if !game.state().is_versus() {
        return None;
    }
    let mut trial = game.clone();
    bots.tick(&mut trial, None);
    Some(trial.state().snake(1).heading)
}

fn extend(
    attempt: &Attempt,
    way: Direction,
    rival_way: Option<Direction>,
    table: &MoveTable,
) -> Attempt {
    let mut next = attempt.clone();
    next.hands.note_steering(next.game.state(), way);
    next.moves.push(way);
    next.game.steer(0, way);
    if let Some(rival_way) = rival_way {
        next.game.steer(1, rival_way);
    }
    next.game.tick();
    let state = next.game.state();
    next.hands.note_tick(state);
    next.meals = state.snake(0).meals;
    if state.is_versus() && state.ticks >= TICKS_BEFORE_THE_HUNT {
        // From here on, meals no longer put one attempt ahead of another.
        next.meals = 0;
        next.estimate = rival_territory(state);
    } else {
        next.estimate = table.moves_to_a_meal(state);
    }
    next
}

fn is_won(attempt: &Attempt) -> bool {
    match attempt.game.state().status {
        Status::Decided(Some(0)) => attempt.game.state().ticks > TICKS_BEFORE_THE_HUNT,
        status => status == Status::Won,
    }
}

fn keep_the_best(mut attempts: Vec<Attempt>, effort: Effort) -> Vec<Attempt> {
    attempts.sort_by_cached_key(|attempt| (attempt.estimate, attempt.hands.turns));
    let most_meals = attempts.iter().map(|attempt| attempt.meals).max().unwrap_or(0);
    let mut counts = vec![0; effort.meals_behind as usize + 1];
    let mut seen = HashSet::new();
    let mut kept = Vec::new();
    for attempt in attempts {
        let Some(count) = counts.get_mut((most_meals - attempt.meals) as usize) else { continue };
        if *count < effort.width && seen.insert(likeness(attempt.game.state(), &attempt.hands)) {
            *count += 1;
            kept.push(attempt);
        }
    }
    kept
}

/// Positions that share this differ only in how their bodies lie, so one stands for all.
fn likeness(state: &GameState, hands: &Hands) -> Vec<u64> {
    let mut numbers = vec![hands.ticks_of_rest(state).min(1)];
    for snake in state.snakes() {
        numbers.extend([snake.head.into(), snake.heading as u64, snake.meals.into()]);
    }
    numbers.extend(state.foods.iter().map(|&food| u64::from(food)));
    numbers.extend(state.crates.iter().map(|waiting| u64::from(waiting.cell)));
    numbers
}

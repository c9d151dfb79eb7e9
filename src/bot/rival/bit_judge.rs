//! How good a position is to the master: first the danger that each side is in, and then food.

use super::bit_flood::{BitFlood, Territory};
use super::seating::Seating;
use crate::bot::lookahead::{Body, Forecast};
use crate::game::{Board, GameState, ROUND_TICKS};

const MEAL: i32 = 300;
/// For each move since a meal. Without it, food that is safely its own could always wait.
const PER_MOVE_SINCE_MEAL: i32 = 30;
/// Food that a snake would reach first, less `PER_MOVE_TO_FOOD` for each move to it.
const FOOD_IN_REACH: i32 = 200;
const PER_MOVE_TO_FOOD: i32 = 5;

/// Times the share that a snake's body has of its body and its territory together.
const CRAMPED: i32 = 4800;
const CUT_OFF_FROM_TRAIL: i32 = 1000;
const PER_WAIT: i32 = 50;
const MAX_WAITS: i32 = 6;
/// Divided by the moves until the trap closes, and `TRAP_DELAY` more.
const TRAPPED: i32 = 40_000;
const TRAP_DELAY: i32 = 5;
/// The foe's danger counts as this percentage of its own.
const AGGRESSION: i32 = 250;

/// With room to spare, a foe hardly ever seeks a crash of both snakes, so the master plans to
/// stand its ground. It still shuns a contested cell on the move that it really makes.
const ROOMY_DRAW: i32 = 1500;
const TIGHT_DRAW: i32 = -1000;
/// The free cells that make room to spare.
const ROOMY_CELLS: i32 = 200;

// Appetite is the percentage by which all that concerns food is multiplied.

/// The longest snake wins a round that nobody loses, so it likes to be this many meals ahead.
const WANTED_LEAD: i32 = 3;
/// For each meal short of that at the end of a round. Earlier it is less.
const APPETITE_PER_MEAL_BEHIND: i32 = 60;
const MIN_APPETITE: i32 = 60;
const MAX_APPETITE: i32 = 600;
/// Added on an empty board, and fading until it is crowded. A short snake can trap nobody.
const EARLY_APPETITE: i32 = 250;
/// The share of the board that the snakes cover when it is crowded.
const CROWDED_PERCENT: i32 = 30;
/// On a crowded board, greed loses more rounds than length wins, until this tick.
const LAST_LAP: u64 = 800;
/// Added for each tick of a standoff, in which both snakes circle food that neither dares take.
const APPETITE_PER_IDLE_TICK: i32 = 10;
const MAX_IDLE_TICKS: i32 = 80;

pub struct BitJudge {
    pub flood: Box<BitFlood>,
    appetite: i32,
    /// The score when both snakes crash.
    pub draw: i32,
}

impl BitJudge {
    /// `None` if the board is too large.
    pub fn new(board: &Board) -> Option<Self> {
        Some(Self { flood: BitFlood::new(board)?, appetite: 0, draw: 0 })
    }

    /// Takes in the position from which a search starts.
    pub fn read(&mut self, state: &GameState, forecast: &Forecast, seating: &Seating) {
        self.flood.read(state, forecast);
        let mut covered = 0;
        for &seat in seating.living() {
            covered += forecast.body(seat).full_length() as i32;
        }
        let area = state.board.area() as i32;
        let room_percent = (CROWDED_PERCENT - 100 * covered / area).max(0);
        self.appetite = appetite(state, lead(state, forecast, seating), room_percent);
        self.draw = if area - covered >= ROOMY_CELLS { ROOMY_DRAW } else { TIGHT_DRAW };
    }

    /// The worth of the forecast position to the snake that searches.
    pub fn score(&mut self, forecast: &Forecast, seating: &Seating) -> i32 {
        let (own, others) = self.flood.spread(forecast, seating);
        let own_body = forecast.body(seating.own);
        let mut food = food_worth(&own, own_body);
        let mut safety = -danger(&own, own_body);
        if let Some(foe) = seating.foe {
            food -= food_worth(&others, forecast.body(foe));
            safety += danger(&others, forecast.body(foe)) * AGGRESSION / 100;
        }
        safety + food * self.appetite / 100
    }
}

fn food_worth(territory: &Territory, body: &Body) -> i32 {
    let mut worth = MEAL * body.meals as i32;
    worth += PER_MOVE_SINCE_MEAL * territory.moves_since_meals as i32;
    if let Some(moves) = territory.moves_to_food {
        worth += (FOOD_IN_REACH - PER_MOVE_TO_FOOD * moves as i32).max(0);
    }
    worth
}

fn danger(territory: &Territory, body: &Body) -> i32 {
    let length = body.full_length() as i32;
    let mut danger = CRAMPED * length / (length + territory.cells as i32);
    danger += PER_WAIT * (territory.waits as i32).min(MAX_WAITS);
    if !territory.reaches_own_trail {
        danger += CUT_OFF_FROM_TRAIL;
    }
    if let Some(moves) = territory.trapped_at {
        danger += TRAPPED / (moves as i32 + TRAP_DELAY);
    }
    danger
}

/// The meals by which it is longer than any other snake.
fn lead(state: &GameState, forecast: &Forecast, seating: &Seating) -> i32 {
    let mut longest_other = 0;
    for &seat in seating.others() {
        longest_other = longest_other.max(forecast.body(seat).full_length() as i32);
    }
    (forecast.body(seating.own).full_length() as i32 - longest_other) / state.growth as i32
}

/// `room_percent` is how much more of the board the snakes can cover before it is crowded.
fn appetite(state: &GameState, lead: i32, room_percent: i32) -> i32 {
    if room_percent == 0 && state.is_versus() && state.ticks < LAST_LAP {
        return MIN_APPETITE;
    }
    let urgency_percent = 25 + (75 * state.ticks.min(ROUND_TICKS) / ROUND_TICKS) as i32;
    let for_lead = (WANTED_LEAD - lead) * APPETITE_PER_MEAL_BEHIND * urgency_percent / 100;
    let mut appetite = (100 + for_lead).clamp(MIN_APPETITE, MAX_APPETITE);
    appetite += EARLY_APPETITE * room_percent / CROWDED_PERCENT;

    // Ahead on a crowded board, it loses nothing by a standoff.
    if room_percent > 0 || lead <= 0 || !state.is_versus() {
        appetite += APPETITE_PER_IDLE_TICK * idle_ticks(state).min(MAX_IDLE_TICKS as u64) as i32;
    }
    appetite
}

/// The ticks since anyone ate, beyond those that it takes to cross the board.
fn idle_ticks(state: &GameState) -> u64 {
    let mut last_bite = 0;
    for snake in state.snakes() {
        if let Some(bite) = snake.last_bite {
            last_bite = last_bite.max(bite.tick);
        }
    }
    let crossing = (state.board.width() + state.board.height()) as u64;
    (state.ticks - last_bite).saturating_sub(crossing)
}

//! Alpha-beta search against the nearest opponent, one move deeper at a time.
//!
//! Snakes move at once, but the search lets the foe answer each move as if it had seen it. That
//! errs on the safe side. Any other snakes stand still, though they still claim territory.

use super::Rival;
use crate::game::{Direction, GameState, MAX_SNAKES};

/// Beyond every score.
const INFINITY: i32 = 10_000_000;
const WIN: i32 = 1_000_000;
/// Both snakes crash. That beats only losing, or a tight trap.
const DRAW: i32 = -4000;
/// Added for each move survived, so that it wins as early and loses as late as it can.
const PER_MOVE: i32 = 100;
const MAX_DEPTH: i32 = 12;

/// A first move, and what is added to the score that the search finds for it.
#[derive(Clone, Copy)]
pub struct Choice {
    pub way: Direction,
    pub bias: i32,
}

/// The scores between which the exact figure still matters.
#[derive(Clone, Copy)]
struct Bounds {
    floor: i32,
    ceiling: i32,
}

pub struct DuelSearch<'a> {
    state: &'a GameState,
    rival: &'a mut Rival,
    seat: usize,
    foe: Option<usize>,
    /// The living snakes, this one last.
    seats: [usize; MAX_SNAKES],
    living: usize,
    spent: usize,
    allowance: usize,
}

impl<'a> DuelSearch<'a> {
    pub fn new(state: &'a GameState, seat: usize, rival: &'a mut Rival) -> Self {
        let (mut seats, mut others) = ([seat; MAX_SNAKES], 0);
        for (other, snake) in state.snakes().iter().enumerate() {
            if other != seat && snake.is_alive() {
                seats[others] = other;
                others += 1;
            }
        }
        let head = |seat| state.snake(seat).head;
        let distance = |&other: &usize| state.board.distance(head(seat), head(other));
        let foe = seats[..others].iter().copied().min_by_key(distance);
        let living = others + 1;
        Self { state, rival, seat, foe, seats, living, spent: 0, allowance: usize::MAX }
    }

    pub fn best_of(mut self, mut choices: [Choice; 3]) -> Direction {
        for depth in 1..=MAX_DEPTH {
            let mut best = -INFINITY;
            for index in 0..choices.len() {
                let Choice { way, bias } = choices[index];
                let bounds = Bounds { floor: best - bias, ceiling: INFINITY };
                let score = self.after_move(way, depth, bounds) + bias;
                if self.is_spent() {
                    return choices[0].way;
                }
                // The best so far is searched first, so even half of a pass can improve on it.
                if score > best {
                    best = score;
                    choices.swap(0, index);
                }
            }
            self.allowance = self.rival.skill.budget;
        }
        choices[0].way
    }

    fn is_spent(&self) -> bool {
        self.spent > self.allowance
    }

    /// The score with `depth` moves still to search.
    fn score(&mut self, depth: i32, mut bounds: Bounds) -> i32 {
        if self.is_spent() {
            return 0;
        }
        if depth == 0 {
            let score = self.rival.judge(&self.state.board, &self.seats[..self.living], self.foe);
            self.spent += self.rival.flood.size();
            return score;
        }
        let mut best = -INFINITY;
        for way in self.rival.forecast.body(self.seat).ways() {
            best = best.max(self.after_move(way, depth, bounds));
            bounds.floor = bounds.floor.max(best);
            if best >= bounds.ceiling {
                break;
            }
        }
        best
    }

    /// The score of going `way`, given the foe's best answer.
    fn after_move(&mut self, way: Direction, depth: i32, mut bounds: Bounds) -> i32 {
        let (board, forecast) = (&self.state.board, &mut self.rival.forecast);
        let win = WIN + PER_MOVE * depth;
        self.spent += 1;
        if !forecast.can_go(board, self.seat, way) {
            // Below any loss that needs the foe to find the right answer.
            return -win - WIN;
        }
        let Some(foe) = self.foe else {
            let made = forecast.advance(board, self.seat, way);
            let score = self.score(depth - 1, bounds);
            self.rival.forecast.undo(made);
            return score;
        };
        let mut worst = win;
        for answer in forecast.body(foe).ways() {
            let forecast = &mut self.rival.forecast;
            if worst <= bounds.floor || !forecast.can_go(board, foe, answer) {
                continue;
            }
            let own = forecast.advance(board, self.seat, way);
            let theirs = forecast.advance(board, foe, answer);
            let head_on = forecast.body(self.seat).head == forecast.body(foe).head;
            let score = match (forecast.crashed(&own) || head_on, forecast.crashed(&theirs)) {
                (true, true) => DRAW - PER_MOVE * depth,
                (true, false) => -win,
                (false, true) => win,
                (false, false) => self.score(depth - 1, bounds),
            };
            self.rival.forecast.undo(theirs);
            self.rival.forecast.undo(own);
            worst = worst.min(score);
            bounds.ceiling = bounds.ceiling.min(worst);
        }
        worst
    }
}

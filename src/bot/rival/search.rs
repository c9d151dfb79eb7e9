//! Alpha-beta search against the nearest opponent, one move deeper at a time.
//!
//! Snakes move at once, but the search lets the foe answer each move as if it had seen it. That
//! errs on the safe side. Any other snakes stand still, though they still claim territory.

use super::bit_judge::BitJudge;
use super::cell_judge;
use super::hints::{Hints, Question};
use super::seating::Seating;
use super::style::Style;
use crate::bot::lookahead::{Flood, Forecast};
use crate::game::{Board, Direction};

/// Beyond every score.
const INFINITY: i32 = 10_000_000;
const WIN: i32 = 1_000_000;
/// Both snakes crash. That beats only losing, or a tight trap.
const DRAW: i32 = -4000;
/// Added for each move survived, so that it wins as early and loses as late as it can.
const PER_MOVE: i32 = 100;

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
    pub board: &'a Board,
    pub seating: Seating,
    pub style: Style,
    pub forecast: &'a mut Forecast,
    pub flood: &'a mut Flood,
    pub hints: Option<&'a mut Hints>,
    /// Judges in place of `cell_judge`.
    pub bit_judge: Option<&'a mut BitJudge>,
    pub spent: usize,
    pub allowance: usize,
}

impl DuelSearch<'_> {
    pub fn best_of(mut self, mut choices: [Choice; 3]) -> Direction {
        for depth in 1..=self.style.max_depth {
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
            self.allowance = self.style.budget;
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
            return self.judge();
        }
        let question = self.question(self.seating.own, None);
        let mut best = -INFINITY;
        for way in self.ways_to_try(question) {
            let score = self.after_move(way, depth, bounds);
            best = best.max(score);
            if score > bounds.floor {
                bounds.floor = score;
                self.note_best(question, way);
            }
            if best >= bounds.ceiling {
                break;
            }
        }
        best
    }

    /// The score of going `way`, given the foe's best answer.
    fn after_move(&mut self, way: Direction, depth: i32, mut bounds: Bounds) -> i32 {
        let own = self.seating.own;
        self.spent += self.style.steps_per_move;
        if !self.forecast.can_go(self.board, own, way) {
            // Below any loss that needs the foe to find the right answer.
            return -win(depth) - WIN;
        }
        let Some(foe) = self.seating.foe else {
            return self.after_lone_move(way, depth, bounds);
        };
        let question = self.question(foe, Some(way));
        let mut worst = win(depth);
        for answer in self.ways_to_try(question) {
            if worst <= bounds.floor {
                break;
            }
            if !self.forecast.can_go(self.board, foe, answer) {
                continue;
            }
            let score = self.after_answer(way, foe, answer, depth, bounds);
            worst = worst.min(score);
            if score < bounds.ceiling {
                bounds.ceiling = score;
                self.note_best(question, answer);
            }
        }
        if worst == win(depth) && self.style.minds_third_snakes && self.seating.others().len() > 1 {
            return self.after_lone_move(way, depth, bounds);
        }
        worst
    }

    /// The score of going `way` while no other snake moves.
    fn after_lone_move(&mut self, way: Direction, depth: i32, bounds: Bounds) -> i32 {
        let made = self.forecast.advance(self.board, self.seating.own, way);
        self.note_head(self.seating.own);
        let score = self.score(depth - 1, bounds);
        self.forecast.undo(made);
        score
    }

    /// The score of going `way` while `foe` goes `answer`.
    fn after_answer(
        &mut self,
        way: Direction,
        foe: usize,
        answer: Direction,
        depth: i32,
        bounds: Bounds,
    ) -> i32 {
        let own = self.seating.own;
        let own_move = self.forecast.advance(self.board, own, way);
        let foe_move = self.forecast.advance(self.board, foe, answer);
        self.note_head(own);
        self.note_head(foe);
        let is_head_on = self.forecast.body(own).head == self.forecast.body(foe).head;
        let has_crashed = is_head_on || self.forecast.crashed(&own_move);
        let foe_has_crashed = self.forecast.crashed(&foe_move);
        let score = match (has_crashed, foe_has_crashed) {
            (true, true) => self.draw() - PER_MOVE * depth,
            (true, false) => -win(depth),
            (false, true) => win(depth),
            (false, false) => self.score(depth - 1, bounds),
        };
        self.forecast.undo(foe_move);
        self.forecast.undo(own_move);
        score
    }

    fn judge(&mut self) -> i32 {
        if let Some(judge) = &mut self.bit_judge {
            let score = judge.score(self.forecast, &self.seating);
            self.spent += judge.flood.steps_taken();
            return score;
        }
        let score =
            cell_judge::score(self.board, self.forecast, self.flood, &self.seating, self.style);
        self.spent += self.flood.size();
        score
    }

    fn draw(&self) -> i32 {
        // With a third snake alive, a draw with the foe loses the round.
        match &self.bit_judge {
            Some(judge) if self.seating.others().len() == 1 => judge.draw,
            _ => DRAW,
        }
    }

    fn note_head(&mut self, seat: usize) {
        if let Some(judge) = &mut self.bit_judge {
            judge.flood.note_head(seat, self.forecast.body(seat));
        }
    }

    /// Which way should `seat` go, now or in answer to a move?
    fn question(&self, seat: usize, in_answer_to: Option<Direction>) -> Question {
        let own = self.seating.own;
        let other = if seat == own { self.seating.foe.unwrap_or(own) } else { own };
        Question::new(seat, self.forecast.body(seat), self.forecast.body(other), in_answer_to)
    }

    fn ways_to_try(&self, question: Question) -> [Direction; 3] {
        let mut ways = self.forecast.body(question.seat).ways();
        if let Some(hints) = &self.hints {
            hints.put_best_first(question, &mut ways);
        }
        ways
    }

    fn note_best(&mut self, question: Question, way: Direction) {
        if let Some(hints) = &mut self.hints {
            hints.note(question, way);
        }
    }
}

/// The score of a win with `depth` moves still to search.
fn win(depth: i32) -> i32 {
    WIN + PER_MOVE * depth
}

//! The forager: the autopilot wherever no win can be guaranteed.
//!
//! It takes the shortest way to something to eat if it can escape afterwards, and otherwise plays
//! for time, a move at a go.

mod escape;

use super::lookahead::{Flood, Flow, Forecast, Square, Step, is_contested, whim};
use crate::game::{Cell, Direction, Item, Position};
use escape::{Escape, Outlook};

pub fn knob(i: usize) -> u32 {
    static K: std::sync::OnceLock<Vec<u32>> = std::sync::OnceLock::new();
    K.get_or_init(|| {
        std::env::var("K")
            .unwrap_or("1,4,0".into())
            .split(',')
            .map(|s| s.parse().unwrap())
            .collect()
    })[i]
}

pub struct Forager {
    /// The cells that it means to enter, the next one last.
    route: Vec<Cell>,
    forecast: Forecast,
    flood: Flood,
    escape: Escape,
}

impl Forager {
    pub fn new(position: &Position) -> Self {
        let board = &position.board;
        Self {
            route: Vec::with_capacity(board.area()),
            forecast: Forecast::new(board),
            flood: Flood::new(board),
            escape: Escape::new(board),
        }
    }

    pub fn decide(&mut self, position: &Position, seat: usize) -> Direction {
        let snake = position.snake(seat);
        // Alone, nothing changes between meals that the plan did not foresee.
        let on_course = self.route.pop() == Some(snake.head) && !position.is_versus();
        if !on_course || self.route.is_empty() {
            self.plan(position, seat);
        }
        self.next_way(position, snake.head, self.route.len()).unwrap_or(snake.moved)
    }

    pub fn route(&self) -> &[Cell] {
        &self.route
    }

    fn next_way(&self, position: &Position, from: Cell, left: usize) -> Option<Direction> {
        let next = self.route[..left].last()?;
        Direction::ALL.into_iter().find(|&way| position.board.neighbour(from, way) == *next)
    }

    fn plan(&mut self, position: &Position, seat: usize) {
        let pickup = |step: Step, _| {
            position.pickups.iter().any(|pickup| {
                let in_time = position.ticks + u64::from(step.moves) <= pickup.expires;
                pickup.cell == step.cell
                    && matches!(pickup.item, Item::Bonus | Item::Double)
                    && in_time
            })
        };
        let planned = (!position.pickups.is_empty() && self.plan_meal(position, seat, &pickup))
            || self.plan_meal(position, seat, &|_, square| square == Square::Food);
        if !planned {
            self.stall(position, seat);
        }
    }

    fn plan_meal(
        &mut self,
        position: &Position,
        seat: usize,
        wants: &dyn Fn(Step, Square) -> bool,
    ) -> bool {
        let board = &position.board;
        self.route.clear();
        self.forecast.reset(position);
        let meal = self.flood.spread(board, &self.forecast, &[seat], |step, square, _| {
            if step.moves == 1 && is_contested(position, seat, step.cell) {
                Flow::Around
            } else if wants(step, square) {
                Flow::Stop
            } else if square == Square::Food {
                Flow::Around
            } else {
                Flow::Through
            }
        });
        let Some(meal) = meal else { return false };
        self.route.extend(self.flood.trace(board, meal).map(|step| step.cell));
        for left in (1..=self.route.len()).rev() {
            let way = self.next_way(position, self.forecast.body(seat).head, left).unwrap();
            self.forecast.advance(board, seat, way);
        }
        let left = position.starves_at.saturating_sub(position.ticks) / board.area() as u64;
        let spare = if left >= 6 { position.growth * knob(0) } else { 0 };
        left < 1 || self.outlook(position, seat, spare).moves.is_some()
    }

    fn outlook(&mut self, position: &Position, seat: usize, spare: u32) -> Outlook {
        self.escape.seek(&position.board, &self.forecast, &mut self.flood, seat, spare)
    }

    fn stall(&mut self, position: &Position, seat: usize) {
        let (board, snake, whim) = (&position.board, position.snake(seat), whim(position, seat));
        self.route.clear();
        self.forecast.reset(position);
        let mut best = None;
        for way in Direction::ALL {
            if !snake.may_turn(snake.moved, way) || !position.is_safe(seat, way) {
                continue;
            }
            let cell = board.neighbour(snake.head, way);
            let made = self.forecast.advance(board, seat, way);
            let outlook = self.outlook(position, seat, 0);
            let hug = board.neighbours(cell).iter().filter(|&&c| !board.is_open(c)).count();
            let fasts = self.forecast.body(seat).meals == 0;
            self.forecast.undo(made);
            let luck = (whim >> (8 + 4 * way as u8) & 15) as usize;
            let merit = match outlook.moves {
                Some(_) if whim % 256 % knob(1) == 0 => luck,
                Some(moves) => {
                    16 * match knob(2) {
                        0 => moves as usize,
                        1 => hug,
                        2 => 100_000 - moves as usize,
                        _ => hug * 1000 + moves as usize,
                    } + luck
                }
                None => outlook.room,
            };
            best = best.max(Some((
                outlook.moves.is_some(),
                !is_contested(position, seat, cell),
                fasts,
                merit,
                cell,
            )));
        }
        self.route.extend(best.map(|(.., cell)| cell));
    }
}

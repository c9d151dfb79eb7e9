//! What a head is doing: where it looks, its eyes, its mouth and its tongue.

use super::planner::{FramePlanner, area_around};
use crate::draw::board::figure::{BoardFigure, FigureKind};
use crate::draw::board::piece::{Eyes, FULL, Face, Head, STEP};
use crate::game::{Content, Direction, OUTSIDE, Status};

/// Something that a snake does for a moment, again and again. All in milliseconds.
struct Habit {
    every: f32,
    first_at: f32,
    lasts: f32,
}

const FLICK: Habit = Habit { every: 2900.0, first_at: -150.0, lasts: 420.0 };
const BLINK: Habit = Habit { every: 4700.0, first_at: 1900.0, lasts: 130.0 };
const SMILE_MILLIS: std::ops::Range<f32> = 130.0..350.0;

pub fn head_of(plan: &FramePlanner, seat: usize) -> Head {
    let face =
        Face { bearing: bearing(plan, seat), eyes: eyes(plan, seat), mouth: mouth(plan, seat) };
    Head { at: 0, squash: 0, face }
}

pub fn add_tongue(plan: &mut FramePlanner, seat: usize, face: Face) {
    let Some(progress) = FLICK.progress(plan, seat) else { return };
    let state = plan.view.state;
    let snake = state.snake(seat);
    let way = state.board.entry(snake.head);
    let looks_ahead = face.bearing == 2 * way as u8;
    let has_room = state.board.is_empty(state.board.neighbour(snake.head, way));
    if !looks_ahead || !has_room || face.mouth > 0 || !plan.layout.has_detail() {
        return;
    }
    let length = 0.42 * (4.0 * progress * (1.0 - progress) * 1.3).min(1.0);
    let middle = plan.moved(plan.head_point(seat), way, 0.44 + length / 2.0);
    let along = (length * plan.layout.cell as f32) as i32;
    // The tongue is centred on the head only if their widths are both odd or both even.
    let across = plan.layout.cell - plan.layout.cell / 3 * 2;
    let area = match way {
        Direction::Left | Direction::Right => area_around(middle, along, across),
        Direction::Up | Direction::Down => area_around(middle, across, along),
    };
    plan.figures.push(BoardFigure { area, kind: FigureKind::Tongue(way) });
}

impl Habit {
    /// How far through it the snake is, from 0 to 1, if it is at it. No two keep the same time.
    fn progress(&self, plan: &FramePlanner, seat: usize) -> Option<f32> {
        let state = plan.view.state;
        let now = if state.ticks > 0 {
            plan.millis_since(1)?
        } else if plan.view.glide.is_some() {
            0.0
        } else {
            return None;
        };
        let since = (now + self.every - self.first_at + 700.0 * seat as f32) % self.every;
        if since < self.lasts { Some(since / self.lasts) } else { None }
    }
}

/// A head looks halfway into a turn as soon as the key is pressed, and finishes it as it moves.
fn bearing(plan: &FramePlanner, seat: usize) -> u8 {
    let state = plan.view.state;
    let snake = state.snake(seat);
    let way = if snake.is_alive() && state.ticks > 0 { snake.moved } else { snake.heading };
    let mut gaze = plan.view.gazes[seat];
    if state.steered_by(seat) != seat {
        gaze = plan.view.gazes[0].map(Direction::opposite);
    }
    let mut other = gaze.unwrap_or(snake.heading);
    if plan.lag(state, seat) > STEP * 3 / 4
        && let Some(neck) = snake.cells(&state.board).nth_back(1)
    {
        other = state.board.entry(neck);
    }
    let lean = if !snake.is_alive() {
        0
    } else if other == way.clockwise() {
        1
    } else if other.clockwise() == way {
        7
    } else {
        0
    };
    (2 * way as u8 + lean) % 8
}

fn eyes(plan: &FramePlanner, seat: usize) -> Eyes {
    let state = plan.view.state;
    let snake = state.snake(seat);
    let since_meal = snake.last_bite.and_then(|bite| plan.millis_since(bite.tick));
    let has_won = state.status == Status::Won || state.status == Status::Decided(Some(seat as u8));
    if has_won || since_meal.is_some_and(|millis| SMILE_MILLIS.contains(&millis)) {
        Eyes::Smiling
    } else if state.snake(state.steered_by(seat)).double_until > state.ticks {
        Eyes::Starry
    } else if state.slow_until > state.ticks {
        Eyes::Sleepy
    } else if BLINK.progress(plan, seat).is_some() {
        Eyes::Smiling
    } else {
        Eyes::Open
    }
}

/// It opens over the last two cells before an item, and snaps shut on it.
fn mouth(plan: &FramePlanner, seat: usize) -> u8 {
    let state = plan.view.state;
    let snake = state.snake(seat);
    if !plan.view.is_animated() || state.is_over() {
        return 0;
    }
    let lag = plan.lag(state, seat);
    let is_biting = snake.last_bite.is_some_and(|bite| bite.tick == state.ticks);
    if is_biting && lag > STEP / 4 {
        return FULL;
    }
    let is_item = |cell| matches!(state.board.content(cell), Content::Item(_));
    let next = state.board.neighbour(snake.head, snake.heading);
    if is_item(next) {
        return if lag > STEP / 2 { FULL * 3 / 4 } else { FULL };
    }
    let is_near = next != OUTSIDE
        && state.board.is_empty(next)
        && is_item(state.board.neighbour(next, snake.heading));
    if is_near && lag <= STEP / 2 { FULL / 2 } else { 0 }
}

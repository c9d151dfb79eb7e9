//! The two ends of each snake, and the colours that run in from them.

use super::faces::{add_tongue, head_of};
use super::planner::FramePlanner;
use super::still::colour_in;
use crate::draw::board::piece::{FULL, Head, Piece, STEP, Tint};
use crate::draw::raster::point::within_one;
use crate::game::{Cell, GameState, Item, OUTSIDE, Snake};

/// A fresh power-up colours this many cells of the neck, and fewer as it runs out.
const POWER_CELLS: f32 = 7.0;

/// Skin that is loose shows on this many cells of the tail, which are the next to be left behind.
const LOOSE_CELLS: u32 = 10;

#[derive(Clone, Copy, PartialEq)]
enum Layer {
    Solid,
    Ghost,
}

pub fn add_snake(plan: &mut FramePlanner, seat: usize) {
    let state = plan.view.state;
    let snake = state.snake(seat);
    if snake.length == 0 {
        return;
    }
    let head = head_of(plan, seat);
    add_ends(plan, state, seat, head, Layer::Solid);
    add_tongue(plan, seat, head.face);
    if !state.is_over() {
        add_loose_skin(plan, snake);
        let double_until = state.snake(state.steered_by(seat)).double_until;
        add_power(plan, snake, Tint::Slow, Item::Slow, state.slow_until);
        add_power(plan, snake, Tint::Double, Item::Double, double_until);
    }
}

pub fn add_ghost(plan: &mut FramePlanner, ghost: &GameState) {
    for (seat, snake) in ghost.snakes().iter().enumerate() {
        if snake.length > 0 {
            add_ends(plan, ghost, seat, Head::facing(snake.moved), Layer::Ghost);
        }
    }
}

/// Tints the first `cells` of a snake: fully at the head, and fading over the last `fade` of them.
pub fn tint_neck(plan: &mut FramePlanner, snake: &Snake, tint: Tint, cells: f32, fade: f32) {
    let strength =
        |behind: u32| (within_one((cells - behind as f32) / fade) * f32::from(FULL)) as u8;
    let from_head = snake.cells(&plan.view.state.board).rev();
    for (index, cell) in (0..=cells as u32).zip(from_head) {
        if let Some(piece) = &mut plan.tile(cell).piece {
            piece.tint = tint;
            piece.tint_strengths = [strength(index + 1), strength(index)];
        }
    }
    tint_leaving_tail(plan, snake);
}

fn add_power(plan: &mut FramePlanner, snake: &Snake, tint: Tint, item: Item, until: u64) {
    let ticks_left = until.saturating_sub(plan.view.state.ticks);
    if ticks_left > 0 {
        let share = within_one(ticks_left as f32 / item.effect_ticks() as f32);
        tint_neck(plan, snake, tint, 1.5 + POWER_CELLS * share, 1.5);
    }
}

fn add_loose_skin(plan: &mut FramePlanner, snake: &Snake) {
    let loose = snake.loose_skin;
    let end = loose.end.min(LOOSE_CELLS).min(snake.length - 1);
    if end <= loose.start {
        return;
    }
    let strength = |index: u32| (end - index).min(2) as u8 * (FULL / 2);
    for (index, cell) in (0..end).zip(snake.cells(&plan.view.state.board)) {
        if index >= loose.start
            && let Some(piece) = &mut plan.tile(cell).piece
        {
            piece.tint = Tint::Loose;
            piece.tint_strengths = [strength(index), strength(index + 1)];
        }
    }
    tint_leaving_tail(plan, snake);
}

/// The tip that is still in the cell behind takes the tint of the tail's own cell.
fn tint_leaving_tail(plan: &mut FramePlanner, snake: &Snake) {
    let Some(cell) = behind_tail(plan.view.state, snake) else { return };
    if let Some(tail) = plan.tile(snake.tail).piece
        && let Some(leaving) = &mut plan.tile(cell).leaving
    {
        leaving.tint = tail.tint;
        leaving.tint_strengths = [tail.tint_strengths[0]; 2];
    }
}

fn behind_tail(state: &GameState, snake: &Snake) -> Option<Cell> {
    let cell = state.board.neighbour(snake.tail, state.board.entry(snake.tail).opposite());
    if cell == OUTSIDE { None } else { Some(cell) }
}

fn add_ends(plan: &mut FramePlanner, state: &GameState, seat: usize, head: Head, layer: Layer) {
    let board = &state.board;
    let snake = state.snake(seat);
    let view = plan.view;
    let lag = plan.lag(state, seat);
    // No eye follows a tail closely, so it takes double steps and needs half as many shapes.
    let mut tail_lag = if snake.length > 1 { lag + lag % 2 } else { lag };
    if snake.grew_at == state.ticks {
        tail_lag = 0;
    }

    // The second cell only swells a little, which can do with fewer steps still.
    let tails = [-tail_lag, -STEP - tail_lag / 4 * 4];
    for (cell, tail) in snake.cells(board).zip(tails) {
        if let Some(piece) = piece_on(plan, cell, layer) {
            piece.tail = tail;
        }
    }
    if let Some(piece) = piece_on(plan, snake.head, layer) {
        piece.exit = piece.entry;
        piece.head = Some(Head { at: -lag, ..head });
        if layer == Layer::Solid {
            colour_in(piece, view, snake.head);
        }
    }
    let head_ahead = if lag > 0 { Some(Head { at: STEP - lag, ..head }) } else { None };
    if let Some(cell) = snake.cells(board).nth_back(1)
        && let Some(neck) = piece_on(plan, cell, layer)
    {
        neck.head = head_ahead;
    }

    if tail_lag > 0
        && let Some(cell) = behind_tail(state, snake)
    {
        let way = board.entry(snake.tail);
        let mut leaving = Piece { tail: STEP - tail_lag, ..Piece::body(seat as u8, way, way) };
        if snake.length == 1 {
            leaving.head = head_ahead;
        }
        let tile = plan.tile(cell);
        match layer {
            Layer::Solid => {
                colour_in(&mut leaving, view, cell);
                tile.leaving = Some(leaving);
            }
            Layer::Ghost => tile.ghost = tile.ghost.or(Some(leaving)),
        }
    }
}

fn piece_on<'a>(plan: &'a mut FramePlanner, cell: Cell, layer: Layer) -> Option<&'a mut Piece> {
    let tile = plan.tile(cell);
    match layer {
        Layer::Solid => tile.piece.as_mut(),
        Layer::Ghost => tile.ghost.as_mut(),
    }
}

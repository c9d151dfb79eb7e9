//! The two ends of each snake, and the colour that runs down its neck.

use super::faces::{add_tongue, head_of};
use super::planner::Planner;
use super::still::colour_in;
use crate::draw::board::tile::{FAR_BEHIND, FULL, Head, Piece, STEP, Tint};
use crate::game::{Board, Cell, GameState, Item, OUTSIDE, Snake};

/// A fresh power-up colours this many cells of the neck, and fewer as it runs out.
const POWER_CELLS: f32 = 7.0;

#[derive(Clone, Copy, PartialEq)]
enum Layer {
    Solid,
    Ghost,
}

pub fn add_snake(plan: &mut Planner, seat: usize) {
    let state = plan.view.state;
    let snake = state.snake(seat);
    if snake.length == 0 {
        return;
    }
    let head = head_of(plan, seat);
    add_ends(plan, state, seat, head, Layer::Solid);
    add_tongue(plan, seat, head.face);
    if !state.is_over() {
        add_power(plan, snake, Tint::Slow, Item::Slow, state.slow_until);
        add_power(plan, snake, Tint::Double, Item::Double, snake.double_until);
    }
}

pub fn add_ghost(plan: &mut Planner, ghost: &GameState) {
    let snake = ghost.snake(0);
    if snake.length > 0 {
        add_ends(plan, ghost, 0, Head::facing(snake.moved), Layer::Ghost);
    }
}

/// Tints the first `cells` of a snake: fully at the head, and fading over the last `fade` of them.
pub fn tint_neck(plan: &mut Planner, snake: &Snake, tint: Tint, cells: f32, fade: f32) {
    let board = &plan.view.state.board;
    let strength =
        |behind: f32| (((cells - behind) / fade).clamp(0.0, 1.0) * f32::from(FULL)) as u8;
    let mut cell = snake.head;
    for index in 0..=snake.length.min(cells as u32) {
        let tile = plan.tile(cell);
        let piece = if index < snake.length { &mut tile.piece } else { &mut tile.leaving };
        if let Some(piece) = piece {
            piece.tint = tint;
            piece.tint_strengths = [strength(index as f32 + 1.0), strength(index as f32)];
        }
        if index < snake.length {
            cell = behind(board, cell);
        }
        if cell == OUTSIDE {
            return;
        }
    }
}

/// The cell from which a snake came to `cell`.
pub fn behind(board: &Board, cell: Cell) -> Cell {
    board.neighbour(cell, board.entry(cell).opposite())
}

fn add_power(plan: &mut Planner, snake: &Snake, tint: Tint, item: Item, until: u64) {
    let ticks_left = until.saturating_sub(plan.view.state.ticks);
    if ticks_left > 0 {
        let share = (ticks_left as f32 / item.effect_ticks() as f32).min(1.0);
        tint_neck(plan, snake, tint, 1.5 + POWER_CELLS * share, 1.5);
    }
}

fn add_ends(plan: &mut Planner, state: &GameState, seat: usize, head: Head, layer: Layer) {
    let board = &state.board;
    let snake = state.snake(seat);
    let view = plan.view;
    let lag = plan.lag(state, snake);
    let tail_lag = if snake.grew_at == state.ticks { 0 } else { lag };

    for (cell, tail) in snake.cells(board).zip([0, -STEP]) {
        if let Some(piece) = piece_on(plan, cell, layer) {
            piece.tail = (tail - tail_lag).max(FAR_BEHIND);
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
    if snake.length > 1
        && let Some(neck) = piece_on(plan, behind(board, snake.head), layer)
    {
        neck.head = head_ahead;
    }

    if tail_lag > 0 {
        let way = board.entry(snake.tail);
        let cell = behind(board, snake.tail);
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

fn piece_on<'a>(plan: &'a mut Planner, cell: Cell, layer: Layer) -> Option<&'a mut Piece> {
    let tile = plan.tile(cell);
    match layer {
        Layer::Solid => tile.piece.as_mut(),
        Layer::Ghost => tile.ghost.as_mut(),
    }
}

//! The tile of a cell where nothing is happening.

use crate::draw::board::joins::Joins;
use crate::draw::board::piece::{DEEPEST_TONE, FULL, Piece, Tint};
use crate::draw::board::tile::{Ground, Tile, UNLIT};
use crate::draw::board::view::BoardView;
use crate::game::{Cell, Content, Direction, Status};

pub fn still_tile(view: &BoardView, cell: Cell) -> Tile {
    let board = &view.state.board;
    let (x, y) = board.xy(cell);
    let mut tile = Tile::of_ground(Ground::Floor, x, y);
    match board.content(cell) {
        Content::Wall => {
            let is_wall = |x, y| board.content(board.cell_at(x, y)) == Content::Wall;
            tile.ground = Ground::Wall(Joins::of(x, y, (board.width(), board.height()), &is_wall));
        }
        Content::Portal => {
            let pair = board.portals().iter().position(|ends| ends.contains(&cell));
            tile.ground = Ground::Portal(pair.unwrap_or(0) as u8);
        }
        Content::Snake(seat) => {
            let mut piece = Piece::body(seat, board.entry(cell), board.exit(cell));
            colour_in(&mut piece, view, cell);
            tile.piece = Some(piece);
        }
        // These are listed in the state, and are live for as long as they last.
        Content::Item(_) | Content::Crate | Content::Skin | Content::LockedFood => {}
        Content::Empty => {}
    }
    if let Some(ghost) = view.ghost
        && let Content::Snake(seat) = ghost.board.content(cell)
    {
        tile.ghost = Some(Piece::body(seat, ghost.board.entry(cell), ghost.board.exit(cell)));
    }
    if view.is_dark() {
        tile.darkness = UNLIT;
    }
    tile
}

/// The wave of colour runs across the board and belongs to the cell, so the middle of a body
/// never needs repainting.
pub fn colour_in(piece: &mut Piece, view: &BoardView, cell: Cell) {
    let is_won = view.state.status == Status::Won;
    if is_won {
        piece.tint = Tint::Rainbow;
        piece.tint_strengths = [FULL; 2];
    }
    if is_won || view.is_animated() {
        let (x, y) = view.state.board.xy(cell);
        let half_cells = 2 * (x + y) as i32;
        piece.tones[0] = tone_at(half_cells - progress(piece.entry));
        piece.tones[1] = tone_at(half_cells + progress(piece.exit));
    }
}

/// Whether a move goes with the wave or against it.
fn progress(way: Direction) -> i32 {
    let (dx, dy) = way.delta();
    dx + dy
}

fn tone_at(half_cells: i32) -> u8 {
    let deepest = i32::from(DEEPEST_TONE);
    (half_cells.rem_euclid(2 * deepest) - deepest).unsigned_abs() as u8
}

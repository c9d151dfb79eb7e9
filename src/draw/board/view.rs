//! What the board shows in one frame.

use crate::game::{Cell, Direction, GameState, MAX_SNAKES};

/// A game's state, and what is drawn over it.
pub struct BoardView<'a> {
    pub state: &'a GameState,
    /// Differs between two games that are shown one after the other in the same place.
    pub game_id: u64,
    /// How far the snakes have glided into their latest cells, in `STEP`s; or no animation at all.
    pub glide: Option<i8>,
    /// Where each snake is about to turn.
    pub gazes: [Option<Direction>; MAX_SNAKES],
    pub ghost: Option<&'a GameState>,
    pub route: &'a [Cell],
    /// How far the celebration of a win has come, out of 255.
    pub celebration: Option<u8>,
}

impl<'a> BoardView<'a> {
    pub fn still(state: &'a GameState) -> Self {
        let gazes = [None; MAX_SNAKES];
        Self { state, game_id: 0, glide: None, gazes, ghost: None, route: &[], celebration: None }
    }
}

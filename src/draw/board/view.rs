//! What the board shows in one frame.

use crate::draw::raster::colour::Colour;
use crate::draw::theme::Skin;
use crate::game::{Cell, Direction, GameState, MAX_SNAKES};
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

/// How long a crash takes to play out.
pub const CRASH_TIME: Duration = Duration::from_millis(500);

/// A way out is as long as the snake, but its start is what there is to learn. So much is drawn.
pub const WAY_OUT_MOVES: usize = 12;

/// A game's state, and what is drawn over it.
#[derive(Clone, Copy)]
pub struct BoardView<'a> {
    pub state: &'a GameState,
    /// Differs between two games that are shown one after the other in the same place.
    pub game_id: u64,
    /// How far the snakes have glided into their latest cells, in `STEP`s; or no animation at all.
    pub glide: Option<i8>,
    /// In place of the theme's skin for the first snake.
    pub skin: Option<&'static Skin>,
    /// Where each snake is about to turn.
    pub gazes: [Option<Direction>; MAX_SNAKES],
    /// The heads that have a ring round them, as during a countdown.
    pub ringed: [bool; MAX_SNAKES],
    /// A way that each snake was told to go, and cannot.
    pub refused: [Option<Direction>; MAX_SNAKES],
    pub ghost: Option<&'a GameState>,
    /// The cells that a bot means to take.
    pub route: &'a [Cell],
    /// The last cell from which a crashed snake could have lived, and then the way from there.
    pub way_out: &'a [Cell],
    pub marks: &'a [(Cell, CellMark)],
    /// The time since the crash that ended the game. Without it, the crash has played out.
    pub since_crash: Option<Duration>,
    /// The time since the first snake passed the best score.
    pub since_best: Option<Duration>,
    /// How far the celebration of a win has come, out of 255.
    pub celebration: Option<u8>,
}

/// A `game_id` that no other game has.
pub fn new_game_id() -> u64 {
    static NEXT: AtomicU64 = AtomicU64::new(1);
    NEXT.fetch_add(1, Ordering::Relaxed)
}

/// A way of pointing out a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CellMark {
    Tint(Colour),
    Outline(Colour),
}

impl<'a> BoardView<'a> {
    pub fn still(state: &'a GameState) -> Self {
        Self {
            state,
            game_id: 0,
            glide: None,
            skin: None,
            gazes: [None; MAX_SNAKES],
            ringed: [false; MAX_SNAKES],
            refused: [None; MAX_SNAKES],
            ghost: None,
            route: &[],
            way_out: &[],
            marks: &[],
            since_crash: None,
            since_best: None,
            celebration: None,
        }
    }

    /// The lights come on when the game is over.
    pub(super) fn is_dark(&self) -> bool {
        self.state.sight.is_some() && !self.state.is_over()
    }

    pub(super) fn is_animated(&self) -> bool {
        self.glide.is_some()
    }
}

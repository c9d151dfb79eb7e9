//! From a view to a plan: the tiles and figures that one frame shows.
//!
//! Most cells are still, and their tile follows from the board alone. The few that are live (the
//! ends of snakes, items, marks) are listed afresh for each frame. A cell can only change while it
//! is live, so comparing two short lists finds everything that needs repainting.
//!
//! The picture trails the game: during the wait after a tick, the head glides into the cell that
//! it has already entered. So nothing is ever shown that a key could still undo.

mod crash;
mod faces;
mod items;
mod light;
mod live_tiles;
mod meals;
mod planner;
mod signs;
mod snakes;
mod still;
mod win;

pub use still::still_tile;

use super::figure::BoardFigure;
use super::layout::BoardLayout;
use super::view::BoardView;
use crate::draw::theme::Theme;
use live_tiles::LiveTiles;
use planner::FramePlanner;

const MOST_FIGURES: usize = 160;

#[derive(Default)]
pub struct FramePlan {
    pub tiles: LiveTiles,
    /// Each lies over those before it.
    pub figures: Vec<BoardFigure>,
}

impl FramePlan {
    /// Makes room for all that play can bring, so that no frame allocates.
    pub fn make_room(&mut self, cells: usize) {
        self.tiles.make_room(cells);
        self.figures.clear();
        self.figures.reserve(MOST_FIGURES);
    }

    pub fn gather(&mut self, theme: &Theme, view: &BoardView, layout: &BoardLayout) {
        self.tiles.clear();
        self.figures.clear();
        let tiles = &mut self.tiles;
        let plan = &mut FramePlanner { theme, view, layout, tiles, figures: &mut self.figures };
        items::add_items(plan);
        if let Some(ghost) = view.ghost {
            snakes::add_ghost(plan, ghost);
        }
        signs::add_floor_signs(plan);
        for seat in 0..view.state.snakes().len() {
            snakes::add_snake(plan, seat);
        }
        for seat in 0..view.state.snakes().len() {
            meals::add_meal(plan, seat);
            crash::add_crash(plan, seat);
            signs::add_head_signs(plan, seat);
        }
        light::add_lights(plan);
        signs::add_multiplier(plan);
        signs::add_way_out(plan);
        win::add_new_best(plan);
        win::add_celebration(plan);
    }
}

//! The board: its cells, what is on them, and the searches that run over it.

mod cell;
mod content;
mod direction;
mod distance_map;
mod field;
mod grid;
mod items;
mod obstacle;
mod pushes;
mod reach;
mod span_map;

pub(crate) use cell::SIDES;
pub use cell::{Cell, MAX_SNAKES, OUTSIDE};
pub use content::Content;
pub(super) use content::{EMPTY, pack_body};
pub use direction::Direction;
pub(crate) use distance_map::DistanceMap;
pub(crate) use field::Field;
pub use grid::Board;
pub(super) use grid::BoardTables;
pub use items::{Crate, Item, Pickup, SkinCell};
pub(super) use obstacle::{can_spare, is_in_the_open, keeps_ways_open, ring};
pub(crate) use pushes::measure_pushes;
pub(super) use reach::Reach;

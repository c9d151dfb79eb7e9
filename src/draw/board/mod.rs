//! The board, painted tile by tile.

pub mod layout;
pub mod painter;
pub mod snake_art;
mod sprites;
pub mod tile;
pub mod tile_art;
mod tiling;
pub mod view;

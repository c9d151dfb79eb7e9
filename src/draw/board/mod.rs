//! The board. `plan` says what a frame shows, `art` paints each part of that, and the painter
//! repaints the parts that differ from the frame before.

pub mod art;
mod damage;
pub mod editor;
pub mod figure;
pub mod joins;
pub mod layout;
pub mod painter;
pub mod piece;
mod plan;
pub mod tile;
pub mod view;

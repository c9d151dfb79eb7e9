//! Cards, lists and the bar above the board.

pub mod hud;
pub mod layout;
pub mod page;

//! The parts that screens are made of: buttons, lists, focus, the bar above the board.

mod builder;
mod buttons;
mod controls;
mod footer;
mod frame;
pub mod hud;
pub mod layout;
mod list;
mod name_field;
mod rows;
pub mod time_words;
pub mod words;

pub use builder::{Command, Ui};
pub use frame::{ControlView, Frame};
pub use list::ListRow;
pub use name_field::{Edit, NameField};
pub use rows::{medal_icon, name_row, setting_row, speed_hints};

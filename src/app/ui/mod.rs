//! The parts that screens are made of.

mod menu;
mod name_field;
mod rows;

pub use menu::{Command, Frame, Menu};
pub use name_field::{Edit, NameField};
pub use rows::{name_row, setting_row, speed_hints};

//! The text formats that people and the game write.

pub mod code;
pub mod document;
pub(crate) mod editable;
pub mod json;
pub mod level;
pub mod levels;
pub mod moves;
mod play_time;

pub use play_time::PlayTime;

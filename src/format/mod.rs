//! The text formats that people and the game write.

pub mod document;
pub mod level;
pub mod levels;
mod play_time;

pub use play_time::PlayTime;

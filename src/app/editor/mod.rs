//! A level that is being edited: its tools, its history, its checks and its files.

mod checks;
mod document;
mod resize;
mod tools;

pub use document::Document;
pub use resize::resized;
pub use tools::{Point, Stroke, Symmetry, Tool, click};

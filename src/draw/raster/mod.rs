//! Pixels: the canvas, shapes and the font.

pub mod boxes;
pub mod canvas;
pub mod colour;
pub mod font;
pub mod pen;
pub mod point;
pub mod rect;
pub mod short_text;
mod spans;

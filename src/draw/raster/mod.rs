//! Pixels: the canvas, shapes and the font.

pub mod canvas;
pub mod font;
pub mod pen;

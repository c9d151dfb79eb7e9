//! Cards, buttons and text, described afresh for each frame as a list of widgets.

mod faces;
mod page;
mod text_style;
mod widgets;

pub use faces::Focus;
pub use page::{DESIGN_SIZE, Page};
pub use text_style::{BODY, HUGE, Ink, LARGE, SMALL, TITLE, TextStyle};
pub use widgets::{Figure, Widgets};

//! The flags of every command that opens the window, and opening it.

use super::arguments::Arguments;
use super::failure::{Failure, tell};
use super::flag::{Flag, FlagGroup};
use crate::app::{Launch, Look};
use crate::draw::THEMES;
use crate::game::text;
use crate::window;
use std::ops::RangeInclusive;

const WINDOW_SIDES: RangeInclusive<u32> = 64..=8192;
const WINDOW: Flag = Flag::valued("window", "WxH", "the size of the window, in pixels");

pub const WINDOW_FLAGS: FlagGroup = FlagGroup { heading: "window", flags: &[WINDOW] };

const THEME: Flag = Flag::one_of("theme", "NAME", theme_names);
const MOTION: Flag =
    Flag::valued("motion", "smooth|step", "whether a snake glides or jumps from cell to cell");

pub const LOOK_FLAGS: FlagGroup = FlagGroup { heading: "look", flags: &[THEME, MOTION] };

pub fn read_look(arguments: &Arguments) -> Result<Look, Failure> {
    let mut look = Look::default();
    if let Some(name) = arguments.text(&THEME) {
        look.set_theme(&name).map_err(|error| THEME.refuse(&error))?;
    }
    if let Some(name) = arguments.text(&MOTION) {
        look.set_motion(&name).map_err(|error| MOTION.refuse(&error))?;
    }
    Ok(look)
}

pub fn read_window_size(arguments: &Arguments) -> Result<Option<(usize, usize)>, Failure> {
    let Some(value) = arguments.text(&WINDOW) else {
        return Ok(None);
    };
    let size = text::size(&value, WINDOW_SIDES, "pixels");
    size.map(Some).map_err(|error| WINDOW.refuse(&error))
}

/// Call this last, so that whatever can be refused is refused before a window opens.
pub fn open_window(arguments: &Arguments, launch: Launch) -> Result<(), Failure> {
    let look = read_look(arguments)?;
    let size = read_window_size(arguments)?;
    window::run(look, launch, size, tell).map_err(Failure::other)
}

fn theme_names() -> Vec<&'static str> {
    THEMES.iter().map(|theme| theme.name).collect()
}

//! A minifb window, with the habits that minifb lacks.

use std::time::Duration;

/// The largest picture that a window on the main monitor has room for.
#[derive(Clone, Copy, Debug)]
pub struct WorkArea {
    pub width: usize,
    pub height: usize,
    /// How much the desktop enlarges things: 2 at 192 dots to the inch.
    pub scale: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MouseButton {
    Left,
    Right,
}

/// minifb tells only where the mouse is and which buttons are down, which loses quick clicks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NativeEvent {
    Pointer(i32, i32),
    Press(MouseButton),
    Release(MouseButton),
    /// Notches towards the user. A touchpad gives fractions.
    Wheel(f32),
    Fullscreen(bool),
    /// The picture was lost, and must be presented again.
    #[cfg_attr(any(windows, target_os = "macos"), allow(dead_code, reason = "they keep it"))]
    Exposed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeyRepeat {
    pub delay: Duration,
    pub interval: Duration,
}

pub trait NativeWindow {
    fn minifb(&mut self) -> &mut minifb::Window;

    /// Sleeps until there is an event, a call of `wake_window`, or the timeout. It may end early.
    /// Returns whether minifb may have events to read.
    fn wait(&mut self, timeout: Option<Duration>) -> bool;

    /// Adds what has happened since the last call. Call it after minifb's `update`.
    fn take_events(&mut self, events: &mut Vec<NativeEvent>);

    /// A change that takes effect is reported as an event.
    fn set_fullscreen(&mut self, is_fullscreen: bool);

    /// `pixels` is a square of ARGB, row by row.
    fn set_icon(&mut self, _side: usize, _pixels: &[u32]) {}

    fn has_focus(&mut self) -> bool {
        self.minifb().is_active()
    }

    /// How a held key should repeat, where the system leaves that to the program.
    fn key_repeat(&self) -> Option<KeyRepeat> {
        None
    }

    /// The digit that shares a key with `character` and needs Shift, as on AZERTY keyboards.
    fn digit_above(&self, _character: char) -> Option<u8> {
        None
    }

    /// Whether a frame can be dropped without a word.
    fn drops_frames(&self) -> bool {
        false
    }
}

//! What the window tells the app.

use crate::game::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    /// Comes again and again while a key is held.
    KeyDown(Key),
    KeyUp(Key),
    /// A character as the keyboard's layout makes it.
    Typed(char),
    /// The pointer has moved to here.
    Pointer(i32, i32),
    Press(Button),
    Release(Button),
    /// Rows to scroll down by.
    Scroll(i32),
    Focus(bool),
    Resize(usize, usize),
    Fullscreen(bool),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Left,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Arrow(Direction),
    Enter,
    Space,
    Escape,
    Backspace,
    Delete,
    Tab,
    Home,
    End,
    PageUp,
    PageDown,
    /// A capital letter, a digit or a punctuation mark.
    Ascii(u8),
    /// A capital letter with Ctrl or Cmd.
    Control(u8),
    /// A digit of the number pad.
    Pad(u8),
}

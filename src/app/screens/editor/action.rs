//! What the editor offers.

use crate::app::editor::Tool;
use crate::game::Twist;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Use(Tool),
    NextSymmetry,
    /// In, by this many steps.
    Zoom(i32),
    Undo,
    Redo,
    OpenDetails,
    CloseDetails,
    Change(DetailChange),
    Play,
    LetBotTry,
    Save,
    Share,
}

/// Each number is a step up or down.
#[derive(Clone, Copy, PartialEq)]
pub enum DetailChange {
    Name,
    Width(isize),
    Height(isize),
    Goal(i32),
    Toggle(Twist),
}

//! What the cards of a game offer.

use crate::draw::BoardLayout;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Pause,
    Resume,
    /// By this many places in the list of speeds.
    ChangeSpeed(isize),
    ToggleRoute,
    TakeOver,
    /// Turns the snake towards the pointer, on a board that lies here.
    SteerByPointer(BoardLayout),
    /// Starts the game that follows this one: the same again, the next round or the next level.
    PlayOn,
    /// Starts the same level again, though it was won.
    Retry,
    Rewind,
    Watch,
    Race,
    Keep,
    Share,
    OpenTable,
    EditName,
    Leave,
}

//! What the cards of a game offer.

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Pause,
    Resume,
    /// By this many places in the list of speeds.
    ChangeSpeed(isize),
    ToggleRoute,
    TakeOver,
    /// Starts the game that follows this one: the same again, the next round or the next level.
    PlayOn,
    Rewind,
    Watch,
    Race,
    Keep,
    OpenTable,
    EditName,
    Leave,
    Nothing,
}

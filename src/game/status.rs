//! Whether a game goes on, and how it ended.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(u8)] // A tag of its own makes `is_over` one comparison.
pub enum Status {
    #[default]
    Playing,
    Crashed,
    Won,
    /// A versus round is over, with the winner's seat unless it is a draw.
    Decided(Option<u8>),
    Stalled,
    /// The time of a Blitz has run out.
    TimeUp,
}

impl Status {
    pub fn name(self) -> &'static str {
        match self {
            Self::Playing => "playing",
            Self::Crashed => "crashed",
            Self::Won => "won",
            Self::Decided(_) => "decided",
            Self::Stalled => "stalled",
            Self::TimeUp => "timeup",
        }
    }
}

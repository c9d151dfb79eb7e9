//! The few notes by which a twist is heard.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tune {
    pub instrument: Instrument,
    /// Counted from the C above middle C.
    pub semitones: &'static [i8],
    pub beat_millis: u16,
    /// In percent. A meal has 60, and what is heard on most ticks needs far less.
    pub loudness: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Instrument {
    Marimba,
    Bell,
    Bubble,
    Flute,
    Drum,
}

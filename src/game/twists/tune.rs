//! The few notes by which a twist is heard.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tune {
    pub instrument: Instrument,
    /// Counted from the C above middle C.
    pub semitones: &'static [i8],
    pub beat_millis: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Instrument {
    Marimba,
    Bell,
    Bubble,
    Flute,
    Drum,
}

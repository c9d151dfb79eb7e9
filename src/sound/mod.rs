//! Cues in, samples out.

mod cue;

pub use cue::Cue;

//! Cues in, samples out. Every sound is synthesized; nothing here knows of a device or a clock.

mod cue;
mod layered_tune;
mod mixer;
mod reverb;
#[cfg(test)]
mod tests;
mod voice;

pub use cue::Cue;
pub use mixer::Mixer;

/// Samples in a second, of one channel.
pub const SAMPLE_RATE: u32 = 48_000;

fn samples_in(millis: u32) -> u32 {
    millis * SAMPLE_RATE / 1000
}

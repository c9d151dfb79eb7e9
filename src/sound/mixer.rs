//! Adds up the notes that are sounding.

use super::layered_tune::LayeredTune;
use super::reverb::Reverb;
use super::voice::{Note, Voice};
use super::{Cue, samples_in};
use crate::game::Tune;

const MAX_VOICES: usize = 48;
/// The last note of a tune is held for this many beats.
const LAST_NOTE_BEATS: u32 = 3;
/// Leaves room for several cues at once.
const HEADROOM: f32 = 0.55;
/// The loudest sample, as a share of the loudest that can be stored.
const CEILING: f32 = 0.9;
/// A volume that changes at once clicks.
const VOLUME_RAMP_MILLIS: u32 = 20;
/// Longer than the room's longest delay: after this much silence, no echo is still to come.
const ECHO_MILLIS: u32 = 50;
const BLOCK_SAMPLES: usize = 240;

pub struct Mixer {
    voices: Vec<Voice>,
    reverb: Reverb,
    echo_samples_left: usize,
    gain: f32,
    wanted_gain: f32,
}

impl Default for Mixer {
    fn default() -> Self {
        Self {
            voices: Vec::with_capacity(MAX_VOICES),
            reverb: Reverb::new(),
            echo_samples_left: 0,
            gain: 1.0,
            wanted_gain: 1.0,
        }
    }
}

impl Mixer {
    pub fn set_volume(&mut self, percent: u8) {
        // The ear hears equal steps in the square root of the gain as about equal.
        let share = f32::from(percent.min(100)) / 100.0;
        self.wanted_gain = share * share;
        if self.is_silent() {
            self.gain = self.wanted_gain;
        }
    }

    /// Starts `cue` over whatever is sounding.
    pub fn play(&mut self, cue: Cue) {
        let LayeredTune { lead, backing, transposition } = LayeredTune::of(cue);
        let notes = lead.semitones.len() + backing.map_or(0, |tune| tune.semitones.len());
        // To cut a note short would click, and in such a din one more cue is not missed.
        if self.voices.len() + notes > MAX_VOICES {
            return;
        }
        self.add_tune(lead, transposition);
        if let Some(backing) = backing {
            self.add_tune(backing, transposition);
        }
    }

    /// Whether there is nothing more to hear until the next cue.
    pub(crate) fn is_silent(&self) -> bool {
        self.voices.is_empty() && self.echo_samples_left == 0
    }

    /// Fills `samples` with what comes next.
    pub(crate) fn render(&mut self, samples: &mut [i16]) {
        for block in samples.chunks_mut(BLOCK_SAMPLES) {
            self.render_block(block);
        }
    }

    fn add_tune(&mut self, tune: Tune, transposition: i8) {
        let beat_millis = u32::from(tune.beat_millis);
        for (beat, semitone) in tune.semitones.iter().enumerate() {
            let is_last = beat + 1 == tune.semitones.len();
            self.voices.push(Voice::new(&Note {
                instrument: tune.instrument,
                semitone: semitone + transposition,
                loudness: f32::from(tune.loudness) / 100.0,
                start_millis: beat as u32 * beat_millis,
                hold_millis: if is_last { LAST_NOTE_BEATS * beat_millis } else { beat_millis },
            }));
        }
    }

    fn render_block(&mut self, block: &mut [i16]) {
        let mut sums = [0.0; BLOCK_SAMPLES];
        for voice in &mut self.voices {
            voice.add_to(&mut sums[..block.len()]);
        }
        self.voices.retain(|voice| !voice.is_over());

        let ramp = 1.0 / samples_in(VOLUME_RAMP_MILLIS) as f32;
        for (sample, sum) in block.iter_mut().zip(sums) {
            self.gain += (self.wanted_gain - self.gain).clamp(-ramp, ramp);
            let level = soften(HEADROOM * self.reverb.hear(sum));
            *sample = (level * self.gain * CEILING * f32::from(i16::MAX)) as i16;
        }
        if self.voices.is_empty() && block.iter().all(|&sample| sample == 0) {
            self.echo_samples_left = self.echo_samples_left.saturating_sub(block.len());
        } else {
            self.echo_samples_left = samples_in(ECHO_MILLIS) as usize;
        }
    }
}

/// Leaves a quiet level as it is, and bends a loud one so that it never reaches 1.
fn soften(level: f32) -> f32 {
    let square = level * level;
    level / (1.0 + square * square).sqrt().sqrt()
}

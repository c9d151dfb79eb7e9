//! Sound effects: a few synthesized notes for each cue.

use crate::app::Cue;
use std::sync::{Arc, Mutex};
use tinyaudio::{OutputDevice, OutputDeviceParameters, run_output_device};

const SAMPLE_RATE: usize = 44_100;
/// About 12 ms, so that a sound is heard with its picture.
const BUFFER_SAMPLES: usize = 512;
const VOLUME: f32 = 0.25;
/// The share of a note that it takes to swell. A note that starts at once clicks.
const ATTACK: f32 = 0.05;

/// The pitch at the start and at the end, in hertz, and the length in milliseconds.
type Note = (f32, f32, usize);

fn notes(cue: Cue) -> &'static [Note] {
    match cue {
        Cue::Meal => &[(520.0, 880.0, 70)],
        Cue::Crash => &[(220.0, 70.0, 280)],
        Cue::NewBest => &[(659.0, 659.0, 110), (784.0, 784.0, 110), (1319.0, 1319.0, 260)],
        Cue::Win => {
            &[(523.0, 523.0, 120), (659.0, 659.0, 120), (784.0, 784.0, 120), (1047.0, 1047.0, 450)]
        }
    }
}

fn samples(cue: Cue) -> impl Iterator<Item = f32> + Send {
    notes(cue).iter().flat_map(|&(from, to, millis)| {
        let length = SAMPLE_RATE * millis / 1000;
        (0..length).map(move |index| {
            let along = index as f32 / length as f32;
            let cycles = (from + (to - from) * along / 2.0) * index as f32 / SAMPLE_RATE as f32;
            let triangle = 4.0 * (cycles.fract() - 0.5).abs() - 1.0;
            triangle * VOLUME * (along / ATTACK).min(1.0) * (1.0 - along)
        })
    })
}

pub struct Speaker {
    /// The cue that the audio thread is to start next.
    cue: Arc<Mutex<Option<Cue>>>,
    /// With no audio device there is none, and the game plays on in silence.
    _device: Option<OutputDevice>,
}

impl Speaker {
    pub fn open() -> Self {
        let cue = Arc::<Mutex<Option<Cue>>>::default();
        let (next, mut sounding) = (cue.clone(), None);
        let format = OutputDeviceParameters {
            sample_rate: SAMPLE_RATE,
            channels_count: 2,
            channel_sample_count: BUFFER_SAMPLES,
        };
        let device = run_output_device(format, move |buffer| {
            if let Some(cue) = next.try_lock().ok().and_then(|mut next| next.take()) {
                sounding = Some(samples(cue));
            }
            for channels in buffer.chunks_mut(2) {
                channels.fill(sounding.as_mut().and_then(Iterator::next).unwrap_or(0.0));
            }
        });
        Self { cue, _device: device.ok() }
    }

    pub fn play(&self, cue: Cue) {
        if let Ok(mut next) = self.cue.lock() {
            *next = Some(cue);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sound_is_short_audible_and_free_of_clicks() {
        for cue in [Cue::Meal, Cue::Crash, Cue::Win, Cue::NewBest] {
            let padded: Vec<f32> = [0.0].into_iter().chain(samples(cue)).chain([0.0]).collect();
            let peak = padded.iter().fold(0.0, |peak, sample| sample.abs().max(peak));
            assert!((SAMPLE_RATE / 20..SAMPLE_RATE).contains(&padded.len()), "{cue:?}");
            assert!((0.15..=VOLUME).contains(&peak), "{cue:?} peaks at {peak}");
            assert!(padded.windows(2).all(|pair| (pair[0] - pair[1]).abs() < 0.04), "{cue:?}");
        }
    }

    #[test]
    fn a_meal_rises_and_a_crash_falls() {
        let halves = |cue| {
            let samples: Vec<f32> = samples(cue).collect();
            let crossings = |half: &[f32]| half.windows(2).filter(|it| it[0] * it[1] < 0.0).count();
            let (first, second) = samples.split_at(samples.len() / 2);
            crossings(first).cmp(&crossings(second))
        };
        assert!(halves(Cue::Meal).is_lt());
        assert!(halves(Cue::Crash).is_gt());
    }
}

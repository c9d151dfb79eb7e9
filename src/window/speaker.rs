//! Plays cues on a thread of its own. The device is open only while something sounds.

use crate::platform::{AudioDevice, DeviceLost};
use crate::sound::{Cue, Mixer, SAMPLE_RATE};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

/// Ten milliseconds. A new cue waits for no more than one of these, and the device's own buffer.
const BLOCK_SAMPLES: usize = SAMPLE_RATE as usize / 100;
/// A device drops what it holds when it is closed, so each sound is followed by this much silence.
const TRAILING_BLOCKS: u32 = 8;
const MAX_WAITING_CUES: usize = 16;
/// A cue that has waited this long for the device no longer goes with the picture.
const STALE_AFTER: Duration = Duration::from_millis(500);
/// After a failure, no device is looked for during this time.
const RETRY_AFTER: Duration = Duration::from_secs(2);
/// The game's end waits this long, at most, for a sound to fade out.
const CLOSING_TIME: Duration = Duration::from_millis(150);
/// Enough for the fade, and to push it through the device's buffer.
const CLOSING_BLOCKS: u32 = 8;

pub struct Speaker {
    shared: Arc<SpeakerState>,
    volume: u8,
}

#[derive(Default)]
struct SpeakerState {
    orders: Mutex<Orders>,
    has_changed: Condvar,
}

#[derive(Default)]
struct Orders {
    cues: Vec<Cue>,
    first_cue_at: Option<Instant>,
    volume: u8,
    is_closing: bool,
    has_closed: bool,
}

impl Speaker {
    pub fn start() -> Self {
        let speaker = Self::without_thread();
        let shared = speaker.shared.clone();
        // With no thread to be had, the game plays in silence.
        _ = thread::Builder::new().spawn(move || shared.run());
        speaker
    }

    fn without_thread() -> Self {
        let shared = Arc::<SpeakerState>::default();
        shared.orders().cues.reserve(MAX_WAITING_CUES);
        Self { shared, volume: 0 }
    }

    pub fn set_volume(&mut self, percent: u8) {
        if percent != self.volume {
            self.volume = percent;
            self.shared.orders().volume = percent;
        }
    }

    /// Never allocates, and never waits for the device.
    pub fn play(&self, cue: Cue) {
        let mut orders = self.shared.orders();
        // The same cue twice at once would only be louder.
        if self.volume > 0 && orders.cues.len() < MAX_WAITING_CUES && !orders.cues.contains(&cue) {
            orders.cues.push(cue);
            orders.first_cue_at.get_or_insert_with(Instant::now);
            self.shared.has_changed.notify_all();
        }
    }
}

impl Drop for Speaker {
    fn drop(&mut self) {
        let mut orders = self.shared.orders();
        orders.is_closing = true;
        self.shared.has_changed.notify_all();
        let is_open = |orders: &mut Orders| !orders.has_closed;
        drop(self.shared.has_changed.wait_timeout_while(orders, CLOSING_TIME, is_open));
    }
}

impl SpeakerState {
    fn orders(&self) -> MutexGuard<'_, Orders> {
        self.orders.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn run(&self) {
        let mut retry_at = Instant::now();
        while self.wait_for_cue() {
            if Instant::now() < retry_at {
                self.orders().forget_cues();
            } else if self.play_until_silent().is_err() {
                retry_at = Instant::now() + RETRY_AFTER;
            }
        }
        self.orders().has_closed = true;
        self.has_changed.notify_all();
    }

    /// Returns false when the game is ending.
    fn wait_for_cue(&self) -> bool {
        let is_idle = |orders: &mut Orders| orders.cues.is_empty() && !orders.is_closing;
        self.has_changed.wait_while(self.orders(), is_idle).is_ok_and(|orders| !orders.is_closing)
    }

    fn play_until_silent(&self) -> Result<(), DeviceLost> {
        let mut device = AudioDevice::open(SAMPLE_RATE).ok_or(DeviceLost)?;
        let mut mixer = Mixer::default();
        let mut block = [0; BLOCK_SAMPLES];
        let mut blocks_left = TRAILING_BLOCKS;
        while blocks_left > 0 {
            let mut orders = self.orders();
            if orders.is_closing {
                mixer.set_volume(0);
                blocks_left = blocks_left.min(CLOSING_BLOCKS);
            } else {
                orders.give_to(&mut mixer);
                if !mixer.is_silent() {
                    blocks_left = TRAILING_BLOCKS;
                }
            }
            drop(orders);
            mixer.render(&mut block);
            device.write(&block)?;
            blocks_left -= 1;
        }
        Ok(())
    }
}

impl Orders {
    fn give_to(&mut self, mixer: &mut Mixer) {
        mixer.set_volume(self.volume);
        if self.first_cue_at.is_some_and(|time| time.elapsed() < STALE_AFTER) {
            for &cue in &self.cues {
                mixer.play(cue);
            }
        }
        self.forget_cues();
    }

    fn forget_cues(&mut self) {
        self.cues.clear();
        self.first_cue_at = None;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn asking_for_sounds_allocates_nothing_even_if_none_is_played() {
        let mut speaker = Speaker::without_thread();
        let allocations = allocation_counter::measure(|| {
            speaker.set_volume(80);
            for streak in 0..=u8::MAX {
                speaker.play(Cue::Meal { streak });
            }
        });
        assert_eq!(allocations.count_total, 0);
        assert_eq!(speaker.shared.orders().cues.len(), MAX_WAITING_CUES);
    }

    #[test]
    fn a_muted_game_does_not_ask_for_the_device() {
        let speaker = Speaker::without_thread();
        speaker.play(Cue::Crash);
        assert_eq!(speaker.shared.orders().cues, []);
    }
}

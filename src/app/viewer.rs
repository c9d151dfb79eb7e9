//! A replay being watched.

use super::Look;
use super::pacer::Pacer;
use crate::draw::BoardView;
use crate::game::GameState;
use crate::replay::{Replay, Timeline};
use std::sync::Arc;
use std::time::Duration;

pub struct Viewer {
    pub look: Look,
    pub pacer: Pacer,
    pub playing: bool,
    /// Whether the list of what can be done with the replay is open.
    pub shows_choices: bool,
    timeline: Timeline,
}

impl Viewer {
    pub fn new(replay: Arc<Replay>, look: Look) -> Self {
        let (timeline, pacer) = (Timeline::new(replay), Pacer::default());
        Self { look, pacer, playing: true, shows_choices: false, timeline }
    }

    pub fn replay(&self) -> &Arc<Replay> {
        self.timeline.replay()
    }

    pub fn state(&self) -> &GameState {
        self.timeline.state()
    }

    /// Playing from the end starts again.
    pub fn set_playing(&mut self, playing: bool) {
        if playing && self.timeline.is_finished() {
            self.seek(0);
        }
        (self.playing, self.shows_choices) = (playing, false);
        self.pacer.reset();
    }

    pub fn seek(&mut self, tick: u64) {
        self.timeline.seek(tick);
        self.pacer.reset();
    }

    pub fn advance(&mut self, elapsed: Duration) {
        if self.playing {
            self.pacer.add(elapsed);
        }
        while self.playing && self.pacer.take_tick(self.state().delay, Duration::ZERO) {
            self.timeline.seek(self.state().ticks + 1);
            if self.timeline.is_finished() {
                self.set_playing(false);
            }
        }
    }

    pub fn time_to_tick(&self) -> Option<Duration> {
        self.playing.then(|| self.pacer.time_to_tick(self.state().delay, Duration::ZERO))
    }

    pub fn view(&self, smooth: bool) -> BoardView<'_> {
        let glide = self.pacer.glide(self.state().delay).filter(|_| smooth);
        BoardView { glide, ..BoardView::still(self.state()) }
    }
}

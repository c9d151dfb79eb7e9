//! A replay as the window would show it, frame by frame, with no window and no saved data.

use super::play::{Lead, Seat, animate_ending, glide_after};
use super::settings::{Look, Motion};
use super::ui::hud::{self, Corner, Hud};
use crate::coach::{USUAL_STEPS, review};
use crate::draw::{BoardView, Canvas, Page, Painter, STEP, Scene};
use crate::game::Cell;
use crate::replay::{Playback, Progress, Replay};
use std::time::Duration;

/// The film goes on after the last tick, through a crash or a win and a look at what is left.
const ENDING: Duration = Duration::from_secs(2);

pub struct Film {
    replay: Replay,
    playback: Playback,
    way_out: Vec<Cell>,
    look: Look,
    size: (usize, usize),
    page: Page,
    painter: Painter,
    /// Both times count from the first frame.
    now: Duration,
    last_tick_at: Duration,
}

impl Film {
    pub fn new(replay: Replay, look: Look, size: (usize, usize)) -> Self {
        let mut way_out = Vec::new();
        if let Some(review) = review(&replay, USUAL_STEPS, &Progress::default())
            && let Some(last_chance) = review.last_chance
        {
            way_out = last_chance.cells;
        }
        Self {
            playback: Playback::new(&replay),
            look: look.for_replay(&replay),
            replay,
            way_out,
            size,
            page: Page::default(),
            painter: Painter::default(),
            now: Duration::ZERO,
            last_tick_at: Duration::ZERO,
        }
    }

    /// Plays the ticks that are due by `time`, which must not go back.
    pub fn advance_to(&mut self, time: Duration) {
        self.now = time;
        while !self.playback.is_finished(&self.replay) {
            let due = self.last_tick_at + self.playback.state().wait_for_tick();
            if due > time {
                break;
            }
            self.playback.step(&self.replay);
            self.last_tick_at = due;
        }
    }

    pub fn is_over(&self) -> bool {
        self.playback.is_finished(&self.replay) && self.now >= self.last_tick_at + ENDING
    }

    /// Brings `canvas`, which must hold the previous frame, up to date. Returns whether it changed.
    pub fn draw(&mut self, canvas: &mut Canvas) -> bool {
        let replay = &self.replay;
        let state = self.playback.state();
        let page = &mut self.page;
        page.clear(self.size, self.look.theme(replay.rules.mode));
        let frame = hud::place_board(page, hud::stage(page), state);
        let seats = &Seat::all(&replay.rules, None);
        let corner = Corner::Nothing;
        Hud { state, replay, seats, corner, lead: None, split: Lead::Unknown }.show(page, frame);

        let since_tick = self.now - self.last_tick_at;
        let mut view = BoardView::still(state);
        if self.look.motion(replay.rules.mode) == Motion::Smooth {
            view.glide = Some(STEP);
            if state.is_over() {
                animate_ending(&mut view, since_tick);
            } else if state.ticks > 0 {
                view.glide = Some(glide_after(since_tick, state.delay));
            }
        }
        if state.is_over() && view.since_crash.is_none() {
            view.way_out = &self.way_out;
        }
        self.painter.paint(canvas, &Scene { page, board: Some(view) })
    }
}

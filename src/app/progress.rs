//! What happens as time passes: ticks, what follows from them, and notices.

use super::App;
use super::pages::crash_report;
use super::screen::Screen;
use super::session::Phase;
use crate::game::GameState;
use crate::game::text::plain;
use crate::replay::{MAX_REPLAY_TICKS, TOO_LONG};
use std::time::Duration;

/// After a gap this long between updates, the player has not been seeing the game.
const STALL: Duration = Duration::from_millis(300);
/// A preview stops when the menu has been left alone for this long, and so stops costing anything.
const PREVIEW_TIME: Duration = Duration::from_secs(8);
const NOTICE_TIME: Duration = Duration::from_secs(6);
/// Steps up the list of speeds at which bots play out a round that people are out of.
const BOTS_ALONE_SPEEDUP: isize = 3;

/// Something that has a sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Meal,
    Crash,
    Win,
    NewBest,
}

impl App {
    pub(super) fn pass_time(&mut self, elapsed: Duration) {
        if elapsed > STALL {
            self.pause_people();
        }
        self.hands.idle += elapsed;
        let step = elapsed.min(STALL);
        match &mut self.screen {
            Screen::Play(_) => self.play(elapsed),
            Screen::Viewer(viewer) => {
                let was_playing = viewer.playing;
                viewer.advance(step);
                self.stale |= viewer.playing != was_playing;
            }
            _ if self.hands.idle < PREVIEW_TIME => self.stale |= self.preview.advance(step),
            _ => {}
        }
        if let Some((_, left)) = &mut self.notice {
            *left = left.saturating_sub(step);
            if left.is_zero() {
                (self.notice, self.stale) = (None, true);
            }
        }
        // Trouble takes the place of any other notice, but waits for earlier trouble to be read.
        let (shown, wait) = &mut self.troubles_shown;
        *wait = wait.saturating_sub(step);
        if wait.is_zero()
            && let Some(trouble) = self.store.problem(*shown)
        {
            self.troubles_shown = (*shown + 1, NOTICE_TIME / 2);
            self.notify(&trouble.relative_to(self.store.folder().root()).to_string());
        }
    }

    /// Pauses a game that someone could lose by not looking.
    pub(super) fn pause_people(&mut self) {
        if let Screen::Play(play) = &mut self.screen
            && play.session.needs_hands()
        {
            play.session.pause();
            self.stale = true;
        }
    }

    pub(super) fn rest_preview(&mut self) {
        self.hands.idle = PREVIEW_TIME;
    }

    pub(super) fn notify(&mut self, message: &str) {
        (self.notice, self.stale) = (Some((self.shorten(message), NOTICE_TIME)), true);
    }

    /// Paths in the data folder are shown from there, since a line has little room.
    pub(super) fn shorten(&self, message: &str) -> String {
        plain(&message.replace(&*self.store.folder().path("").to_string_lossy(), ""))
    }

    fn play(&mut self, elapsed: Duration) {
        let Screen::Play(play) = &mut self.screen else { return };
        let (before, had_hands) = (play.session.state().ticks, play.session.needs_hands());
        let running = play.session.phase == Phase::Running;
        let ended =
            play.advance(if running { elapsed.min(STALL) } else { elapsed }, &mut self.store);
        let state = play.session.state();
        let since = |tick: u64| tick > before;
        if state.snakes().iter().any(|snake| snake.last_bite.is_some_and(|bite| since(bite.tick))) {
            self.cue = Some(Cue::Meal);
        }
        if ended {
            return self.conclude();
        }
        let crashed = |state: &GameState| {
            state.snakes().iter().any(|snake| snake.crash.is_some_and(|crash| since(crash.tick)))
        };
        if before <= MAX_REPLAY_TICKS && state.ticks > MAX_REPLAY_TICKS {
            self.notify(TOO_LONG);
        } else if crashed(state) {
            let report = crash_report(&play.session, before).join(" ");
            if had_hands && !play.session.needs_hands() {
                play.session.pacer.change_speed(BOTS_ALONE_SPEEDUP);
            }
            self.cue = Some(Cue::Crash);
            self.notify(&report);
        }
    }

    fn conclude(&mut self) {
        let Screen::Play(play) = &self.screen else { return };
        let replay = &play.session.replay;
        self.cue = Some(match (play.session.is_won(), play.is_new_best()) {
            (true, _) => Cue::Win,
            (false, true) => Cue::NewBest,
            (false, false) => Cue::Crash,
        });
        if replay.rules.snakes() > 1 {
            // The result repeats any word of an earlier crash.
            self.notice = None;
        }
        self.prepare_next_round();
        (self.selected, self.stale) = (0, true);
    }
}

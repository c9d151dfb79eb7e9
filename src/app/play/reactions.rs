//! The sounds and notices that a tick's events call for.

use super::session::Session;
use crate::app::context::Context;
use crate::game::{Event, Item};
use crate::replay::{MAX_REPLAY_TICKS, TOO_LONG};
use crate::sound::Cue;
use std::time::Duration;

/// A meal this soon after the last one sounds a step higher.
const QUICK_MEAL: Duration = Duration::from_millis(2500);

#[derive(Default)]
pub struct Reactions {
    /// The best score, until it has been passed.
    score_to_pass: Option<u64>,
    /// The time played when it was passed.
    pub passed_best_at: Option<Duration>,
    last_meal_at: Option<Duration>,
    streak: u8,
}

impl Reactions {
    pub fn new(session: &Session, best: u64) -> Self {
        let is_ahead = session.state().snake(0).score > best;
        let can_pass = session.replay.ranking.is_ranked() && best > 0 && !is_ahead;
        Self {
            score_to_pass: can_pass.then_some(best),
            passed_best_at: None,
            last_meal_at: None,
            streak: 0,
        }
    }

    pub fn after_tick(&mut self, session: &Session, context: &mut Context) {
        let state = session.state();
        for event in state.events() {
            match *event {
                Event::Ate { seat, item, .. } => self.note_bite(session, seat, item, context),
                Event::Crashed { seat, cause, .. } => {
                    context.play_sound(Cue::Crash);
                    context.notices.show(&session.describe_crash(seat, cause));
                }
                _ => {}
            }
        }
        if state.ticks == MAX_REPLAY_TICKS + 1 {
            context.notices.show(TOO_LONG);
        }
    }

    fn note_bite(&mut self, session: &Session, seat: usize, item: Item, context: &mut Context) {
        let state = session.state();
        let now = state.time_played();
        if item == Item::Food {
            let is_quick = self.last_meal_at.is_some_and(|then| now - then <= QUICK_MEAL);
            self.streak = if is_quick { self.streak.saturating_add(1) } else { 0 };
            self.last_meal_at = Some(now);
        }
        context.play_sound(Cue::of_item(item, self.streak));
        if self.score_to_pass.take_if(|best| state.snake(seat).score > *best).is_some() {
            self.passed_best_at = Some(now);
            context.play_sound(Cue::PassedBest);
        }
    }
}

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
    /// The time since it was passed.
    pub since_best: Option<Duration>,
    /// The number of a count that was sounded last.
    count: Option<u32>,
    last_meal_at: Option<Duration>,
    streak: u8,
}

impl Reactions {
    pub fn new(session: &Session, best: u64) -> Self {
        let is_ahead = session.state().snake(0).score > best;
        let can_pass = session.replay.ranking.is_ranked() && best > 0 && !is_ahead;
        Self { score_to_pass: can_pass.then_some(best), ..Self::default() }
    }

    pub fn pass_time(&mut self, elapsed: Duration) {
        if let Some(since_best) = &mut self.since_best {
            *since_best += elapsed;
        }
    }

    /// Sounds each number of a count, and its end.
    pub fn follow_count(&mut self, count: Option<u32>, context: &mut Context) {
        if count != self.count {
            self.count = count;
            context.play_sound(if count.is_some() { Cue::Countdown } else { Cue::Go });
        }
    }

    /// A count that a pause breaks off has no end to sound.
    pub fn forget_count(&mut self) {
        self.count = None;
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
                Event::Twist { twist, .. } => context.play_sound(Cue::Twist(twist)),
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
            self.since_best = Some(Duration::ZERO);
            context.play_sound(Cue::PassedBest);
        }
    }
}

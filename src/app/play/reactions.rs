//! The sounds and notices that a tick's events call for.

use super::ghost::Lead;
use super::session::Session;
use super::twist_sounds::sound_twists;
use crate::app::context::Context;
use crate::game::{Event, Item, Status};
use crate::replay::{MAX_REPLAY_TICKS, Performance, TOO_LONG};
use crate::sound::Cue;
use std::time::Duration;

/// A meal this soon after the last one sounds a step higher.
const QUICK_MEAL: Duration = Duration::from_millis(2500);
/// Each of a Blitz's last seconds has a sound.
const LAST_SECONDS: u64 = 5;

#[derive(Default)]
pub struct Reactions {
    /// The best score, until it has been passed.
    score_to_pass: Option<u64>,
    /// The time since it was passed.
    pub since_best: Option<Duration>,
    /// The number of a count that was sounded last.
    count: Option<u32>,
    seconds_left: Option<u64>,
    last_meal_at: Option<Duration>,
    streak: u8,
}

impl Reactions {
    pub fn new(session: &Session, best: Option<Performance>) -> Self {
        let mut reactions = Self::default();
        if let Some(Performance::Points(best)) = best
            && session.replay.ranking.is_ranked()
            && session.state().snake(0).score <= best
        {
            reactions.score_to_pass = Some(best);
        }
        reactions
    }

    pub fn sound_split(lead: Lead, context: &mut Context) {
        match lead {
            Lead::Ahead(_) => context.play_sound(Cue::SplitAhead),
            Lead::Behind(_) => context.play_sound(Cue::SplitBehind),
            Lead::Unknown | Lead::Level | Lead::MealsAhead(_) => {}
        }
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
                Event::Ate { item, .. } => self.note_bite(session, item, context),
                Event::Crashed { seat, cause, .. } => {
                    context.play_sound(Cue::Crash);
                    context.notices.show(&session.describe_crash(seat, cause));
                }
                Event::Ended(Status::TimeUp) => context.play_sound(Cue::TimeUp),
                _ => {}
            }
        }
        sound_twists(state, context);
        let seconds_left = state.time_left().map(|left| left.as_secs());
        if seconds_left != self.seconds_left
            && seconds_left < Some(LAST_SECONDS)
            && !state.is_over()
        {
            context.play_sound(Cue::TimeLow);
        }
        self.seconds_left = seconds_left;
        if state.ticks == MAX_REPLAY_TICKS + 1 {
            context.notices.show(TOO_LONG);
        }
    }

    fn note_bite(&mut self, session: &Session, item: Item, context: &mut Context) {
        let state = session.state();
        let now = state.time_played();
        if item == Item::Food {
            let is_quick = self.last_meal_at.is_some_and(|then| now - then <= QUICK_MEAL);
            self.streak = if is_quick { self.streak.saturating_add(1) } else { 0 };
            self.last_meal_at = Some(now);
        }
        context.play_sound(Cue::of_item(item, self.streak));
        if self.score_to_pass.take_if(|best| state.snake(0).score > *best).is_some() {
            self.since_best = Some(Duration::ZERO);
            context.play_sound(Cue::PassedBest);
        }
    }
}

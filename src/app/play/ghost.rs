//! A recorded game that plays beside a live one, tick for tick.

use crate::game::{Event, GameState, Item};
use crate::replay::{Performance, Playback, Progress, Replay, Timeline};
use crate::store::Entry;
use std::sync::Arc;
use std::time::Duration;

/// A game that can be raced.
pub struct GhostRun {
    pub replay: Arc<Replay>,
    pub performance: Performance,
    /// The time played at each of its meals.
    meal_times: Vec<Duration>,
}

pub struct Ghost {
    run: Arc<GhostRun>,
    playback: Playback,
    pub lead: Lead,
}

/// How the player stood against the ghost at their latest meal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lead {
    /// There has been no meal yet.
    Unknown,
    Level,
    Ahead(Duration),
    Behind(Duration),
    /// More meals than the ghost ever had.
    MealsAhead(usize),
}

impl GhostRun {
    pub fn new(timeline: &Timeline) -> Self {
        let replay = timeline.replay().clone();
        let performance = Performance::of(&replay.rules, &replay.outcome);
        Self { replay, performance, meal_times: timeline.meal_times().to_vec() }
    }

    /// How a player stands who has had `meals` after `time`.
    pub fn lead_at(&self, meals: u32, time: Duration) -> Lead {
        match self.meal_times.get(meals as usize - 1) {
            None => Lead::MealsAhead(meals as usize - self.meal_times.len()),
            Some(&theirs) if theirs > time => Lead::Ahead(theirs - time),
            Some(&theirs) if theirs < time => Lead::Behind(time - theirs),
            Some(_) => Lead::Level,
        }
    }

    /// For a table's own games, which a person played and which are therefore quick to check.
    pub fn of_entry(entry: &Entry) -> Option<Self> {
        Self::of_replay(entry.source.load().ok()?)
    }

    pub fn of_replay(replay: Arc<Replay>) -> Option<Self> {
        let timeline = Timeline::build(replay, &Progress::default()).ok()?;
        Some(Self::new(&timeline))
    }
}

impl Ghost {
    pub fn new(run: Arc<GhostRun>) -> Self {
        Self { playback: Playback::new(&run.replay), run, lead: Lead::Unknown }
    }

    pub fn state(&self) -> &GameState {
        self.playback.state()
    }

    pub fn after_tick(&mut self, live: &GameState) {
        self.playback.seek(&self.run.replay, live.ticks);
        if meals_of_tick(live) > 0 {
            self.lead = self.run.lead_at(live.meals(), live.time_played());
        }
    }
}

/// The meals of the latest tick.
pub fn meals_of_tick(state: &GameState) -> u32 {
    let is_meal = |event: &&Event| matches!(event, Event::Ate { item: Item::Food, .. });
    state.events().iter().filter(is_meal).count() as u32
}

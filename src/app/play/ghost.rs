//! A recorded game that plays beside a live one, tick for tick.

use crate::game::{Event, GameState, Item};
use crate::replay::{Playback, Progress, Replay, Timeline};
use crate::store::Entry;
use std::sync::Arc;
use std::time::Duration;

/// A game that can be raced.
pub struct GhostRun {
    pub replay: Arc<Replay>,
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
        Self { replay: timeline.replay().clone(), meal_times: timeline.meal_times().to_vec() }
    }

    /// For a table's own games, which a person played and which are therefore quick to check.
    pub fn of_entry(entry: &Entry) -> Option<Self> {
        let timeline = Timeline::build(entry.source.load().ok()?, &Progress::default()).ok()?;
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
        if live.events().iter().any(|event| matches!(event, Event::Ate { item: Item::Food, .. })) {
            self.compare_meal(live);
        }
    }

    fn compare_meal(&mut self, live: &GameState) {
        let meals = live.meals() as usize;
        let mine = live.time_played();
        self.lead = match self.run.meal_times.get(meals - 1) {
            None => Lead::MealsAhead(meals - self.run.meal_times.len()),
            Some(&theirs) if theirs > mine => Lead::Ahead(theirs - mine),
            Some(&theirs) if theirs < mine => Lead::Behind(mine - theirs),
            Some(_) => Lead::Level,
        };
    }
}

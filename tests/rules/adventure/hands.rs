//! What a person's hands can do, which bounds every route.

use snake::game::{Direction, GameState};

/// The time that it takes to see new food and press a key.
pub const REACTION_MILLIS: u64 = 250;
/// No stretch of this many ticks holds more than two turns.
const TICKS_FOR_TWO_TURNS: u64 = 4;

#[derive(Clone, Copy)]
pub struct Hands {
    reaction_millis: u64,
    /// The ticks of the last two turns, the earlier first.
    last_turns: [Option<u64>; 2],
    meals: u32,
    /// The time played at the last meal.
    meal_millis: Option<u64>,
    pub turns: u32,
}

impl Hands {
    pub fn new(reaction_millis: u64) -> Self {
        Self { reaction_millis, last_turns: [None; 2], meals: 0, meal_millis: None, turns: 0 }
    }

    /// Whether the coming tick can go `way`.
    pub fn can_steer(&self, state: &GameState, way: Direction) -> bool {
        let heading = state.snake(0).heading;
        if way == heading {
            return true;
        }
        let is_hurried = self.ticks_of_rest(state) > 0;
        let is_reacting =
            self.meal_millis.is_some_and(|meal| millis(state) < meal + self.reaction_millis);
        // A wall behind the food was there to be seen, so that turn takes no reaction.
        let is_foreseen = !state.is_safe(0, heading);
        way != heading.opposite() && !is_hurried && (!is_reacting || is_foreseen)
    }

    /// Call before steering.
    pub fn note_steering(&mut self, state: &GameState, way: Direction) {
        if way != state.snake(0).heading {
            self.last_turns = [self.last_turns[1], Some(state.ticks + 1)];
            self.turns += 1;
        }
    }

    /// Call after each tick.
    pub fn note_tick(&mut self, state: &GameState) {
        if state.snake(0).meals > self.meals {
            self.meals = state.snake(0).meals;
            self.meal_millis = Some(millis(state));
        }
    }

    /// How many ticks must pass before the next turn can follow the last two.
    pub fn ticks_of_rest(&self, state: &GameState) -> u64 {
        let free_at = self.last_turns[0].map_or(0, |tick| tick + TICKS_FOR_TWO_TURNS);
        free_at.saturating_sub(state.ticks + 1)
    }
}

pub fn millis(state: &GameState) -> u64 {
    state.time_played().as_millis() as u64
}

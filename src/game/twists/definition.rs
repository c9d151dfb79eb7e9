//! All that there is to a twist. No part has a default, so a twist that forgets one does not build.

use super::Twist;
use super::tune::Tune;
use crate::game::collisions::JudgedMoves;
use crate::game::world::World;

/// Nine rows of nine marks, with `#` for ink and `.` for none.
pub type TwistIcon = [&'static str; 9];

pub(in crate::game) struct Definition {
    pub name: &'static str,
    pub title: &'static str,
    pub summary: &'static str,
    pub icon: TwistIcon,
    pub tune: Tune,

    /// The twists with which it makes no sense. Only one of the two needs to name the other.
    pub refuses: &'static [Twist],
    pub is_solo_only: bool,
    pub is_ranked: bool,
    pub least_foods: u32,
    /// How much harder it makes a game, from 0 to 3. A shuffle keeps the sum moderate.
    pub weight: u32,
    /// The moves that it adds to the way to a meal, which a Blitz allows for.
    pub extra_moves: u32,
    /// Whether snakes still move, and food still waits to be eaten, as in the plain game. If not,
    /// the autopilot tries its moves on a copy of the game.
    pub keeps_plain_moves: bool,
    pub rescue: Rescue,

    // What it does, in the order in which a game calls them.
    /// The snakes are on the board, and no food yet.
    pub at_start: Option<fn(&mut World)>,
    /// The moves are judged and not yet made. A move straight onto an empty cell may skip this.
    pub before_move: Option<fn(&mut World, &mut JudgedMoves)>,
    /// The move of a meal has been made.
    pub at_meal: Option<fn(&mut World, Meal)>,
    /// Deals one food in the twist's own way, and says whether it did.
    pub deal_food: Option<fn(&mut World) -> bool>,
    /// The food that replaces a meal is out.
    pub after_dealing: Option<fn(&mut World, Meal)>,
    /// The tick that was given to `World::set_timer` is ending.
    pub when_due: Option<fn(&mut World)>,
}

/// When a twist can free a snake that is shut in. The coach relies on it to prove a trap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rescue {
    Never,
    /// Once something is eaten, the snake may be shorter or somewhere else.
    AfterEating,
    AtAnyTime,
}

#[derive(Clone, Copy)]
pub(in crate::game) struct Meal {
    pub seat: usize,
    /// Counts the meals of all snakes, from 1.
    pub number: u32,
}

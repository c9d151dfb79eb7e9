//! The coach: the last moment at which a crashed snake could have lived, and how.
//!
//! Unlike a bot, it knows the seed, and tries its moves on the real game. `docs/coach.md` has the
//! method.

mod budget;
mod ending;
mod last_chance;
mod room;
mod search;
mod trap;

pub use budget::USUAL_STEPS;
pub use last_chance::{LastChance, Mistake, Review, review};

//! The adventure: four worlds of eight levels, each with fixed rules, a fixed seed and three times
//! to beat. `docs/adventure.md` says how the times are set.

mod level;
mod progress;
mod routes;
mod targets;
mod worlds;

pub use level::{AdventureLevel, medal_of, message_about};
pub use progress::{Access, AdventureProgress, BestTimes, medals_for_skin};
pub use targets::targets_for_route;
pub use worlds::{AdventureWorld, LEVELS_IN_A_WORLD, WORLDS, resident_rival};

//! The choices that shape a game, and the rules that they resolve into.

mod daily;
mod daily_targets;
mod date;
mod error;
mod goal;
mod modes;
mod resolved;
mod setup;
mod skill;

pub use daily::Daily;
pub use date::Date;
pub use error::SetupError;
pub use goal::Goal;
pub use modes::{Difficulty, MODES, Mode, Start, Tick};
pub use resolved::{RuleValues, Rules};
pub use setup::Setup;
pub use skill::Skill;

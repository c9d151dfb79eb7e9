//! A game is its rules, a seed and its turns. Scores, ghosts, rewinding and resuming are all
//! made of that one record.

mod from_turns;
mod medal;
mod outcome;
mod performance;
mod playback;
mod record;
pub mod share;
mod summary;
mod text;
mod timeline;
mod turns;

pub use medal::{Medal, MedalTargets};
pub use outcome::Outcome;
pub use performance::Performance;
pub use playback::{Playback, VerifyError};
pub use record::{MAX_REPLAY_BYTES, Replay, TOO_LONG};
pub use summary::{Interruptions, Ranking, ReplaySummary, Series};
pub use text::rule_pairs;
pub use timeline::{Progress, Timeline, TimelineError};
pub use turns::MAX_REPLAY_TICKS;

//! Levels as text. `docs/levels.md` describes the format.
//!
//! Reading has two steps. [`LevelDraft::read`] takes what the text says, playable or not, and
//! [`LevelDraft::check`] makes a level of it.

mod draft;
mod error;
mod keys;
mod marks;
mod outline;
mod read;
mod rows;
mod write;

pub use draft::{LevelDefaults, LevelDraft, LevelFile};
pub use error::{LevelCause, LevelError};
pub use read::{MAX_LEVEL_BYTES, parse, parse_file, parse_stored};
pub use write::lines;

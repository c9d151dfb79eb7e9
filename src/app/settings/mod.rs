//! What the game remembers of a player's choices.

mod bindings;
mod file;
mod ghost_choice;
mod level_choice;
mod look;
mod setting;
mod values;

pub use bindings::{Binding, Bindings, KeySet};
pub use ghost_choice::GhostChoice;
pub use level_choice::{LevelChoice, LevelProblem};
pub use look::{Look, Motion};
pub use setting::{Setting, SettingChange};
pub use values::{Settings, WindowSettings};

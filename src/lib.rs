//! Snake. `docs/architecture.md` is the map of the code.

pub mod adventure;
pub mod app;
pub mod bot;
pub mod cli;
pub mod coach;
pub mod draw;
pub mod format;
pub mod game;
pub mod platform;
pub mod replay;
pub mod sound;
pub mod store;
pub mod window;

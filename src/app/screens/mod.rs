//! One file for each screen.

mod campaign;
mod game;
mod help;
mod keys;
mod levels;
mod loading;
mod options;
mod replays;
mod setup;
mod table;
mod tables;
mod title;
mod unfinished;
mod versus;
mod viewer;

pub use game::GameScreen;
pub use title::TitleScreen;
pub use viewer::{race, watch};

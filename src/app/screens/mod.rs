//! One file for each screen.

mod adventure;
mod daily;
mod game;
mod help;
mod keys;
mod levels;
mod loading;
mod options;
mod records;
mod setup;
mod skins;
mod title;
mod unfinished;
mod versus;
mod viewer;

pub use game::GameScreen;
pub use title::TitleScreen;
pub use viewer::{race, watch};

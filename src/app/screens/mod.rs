//! One file for each screen.

mod adventure;
pub mod challenge;
mod daily;
mod editor;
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
pub mod workshop;

pub use game::GameScreen;
pub use title::TitleScreen;
pub use viewer::{race, watch};

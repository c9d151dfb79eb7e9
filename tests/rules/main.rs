//! The rules of the game, tested through the public face of `snake::game`.

mod scene;
mod support;

mod campaign;
mod cycle;
mod daily;
mod food;
mod invariants;
mod level_files;
mod moves;
mod released;
mod setup;
mod twists;
mod versus;

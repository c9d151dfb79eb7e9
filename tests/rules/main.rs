//! The rules of the game, tested through the public face of `snake::game`.

mod scene;
mod support;

mod adventure;
mod built_in_levels;
mod cycle;
mod daily;
mod events;
mod food;
mod goals;
mod invariants;
mod level_files;
mod moves;
mod moving_twists;
mod released;
mod setup;
mod twist_mixes;
mod twists;
mod versus;

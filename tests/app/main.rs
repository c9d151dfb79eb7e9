//! The whole app, driven through its inputs with a fake clock.

mod adventure;
mod board_art;
mod challenges;
mod coach;
mod daily;
mod details;
mod driver;
mod editor;
mod feel;
mod frames;
mod goals;
mod golden;
mod journeys;
mod menus;
mod mishaps;
mod monkey;
#[cfg(unix)]
mod programs;
mod ranking;
mod records;
mod records_screen;
mod released;
mod settings_file;
mod twists;
mod unfinished;

//! Snake. Imports run one way: `cli > window > app > {draw, bot, store, replay} > game`.

pub mod bot;
pub mod game;

//! Snake. Imports run one way: `cli > window > app > {draw, bot, store, replay} > game`.
//! `docs/architecture.md` is the map.
//!
//! An `#[inline(never)]` with no reason beside it is there for size: copies of that function were
//! measured at about a kilobyte or more of a binary that has a budget.

pub mod app;
pub mod bot;
pub mod cli;
pub mod crew;
mod document;
pub mod draw;
pub mod game;
pub mod replay;
pub mod store;
mod window;

/// Starts a thread. Every kind of closure would add its own copy of that code to the binary.
fn spawn(work: Box<dyn FnOnce() + Send>) -> std::thread::JoinHandle<()> {
    std::thread::spawn(work)
}

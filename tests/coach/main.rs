//! The coach, held against a search that tries every move.

mod exhaustive;
mod games;
mod player;

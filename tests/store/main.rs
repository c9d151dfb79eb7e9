//! Saved data under failed writes, kills, rival copies and damage.

mod disk;
mod documents;
mod history;
mod support;
mod tables;
mod unfinished;
mod writes;

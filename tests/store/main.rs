//! Saved data under failed writes, kills, rival copies and damage.

mod disk;
mod documents;
mod support;
mod tables;
mod unfinished;
mod writes;

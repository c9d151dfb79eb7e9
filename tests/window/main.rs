//! The real binary in a real window. These need the packages that `.ci/run` installs:
//! `cargo test --test window -- --ignored --test-threads 1`.

#![cfg(target_os = "linux")]

mod desktop;
mod endings;
mod habits;
mod play;
mod sound;

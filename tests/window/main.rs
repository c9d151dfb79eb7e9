//! The real binary in a real window. These need the packages that `.ci/run` installs:
//! `cargo test --test window -- --ignored --test-threads 1`.

#![cfg(target_os = "linux")]

mod clipboard;
mod desktop;
mod endings;
mod habits;
mod mouse;
mod play;
mod sound;
#[cfg(feature = "wayland")]
mod wayland;

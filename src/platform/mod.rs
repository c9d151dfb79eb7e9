//! What minifb and the standard library lack. All of the unsafe code is here.
//!
//! It imports nothing from the rest of the crate. Each system's folder has the same few names,
//! and one of them is compiled as `system`.

mod clipboard;
mod native_window;
mod quit;
mod rename;
mod shell;
#[cfg_attr(windows, path = "windows/mod.rs")]
#[cfg_attr(target_os = "macos", path = "macos/mod.rs")]
#[cfg_attr(all(unix, not(target_os = "macos")), path = "linux/mod.rs")]
mod system;
#[cfg(unix)]
mod unix;

pub use clipboard::{Clipboard, ClipboardError, SystemClipboard};
pub(crate) use native_window::{KeyRepeat, MouseButton, NativeEvent, NativeWindow, WorkArea};
pub(crate) use quit::{ask_to_quit, is_asked_to_quit};
pub use rename::rename;
pub(crate) use shell::ShellCommand;
pub use system::wake_window;
pub(crate) use system::{AudioDevice, is_alt_held, open_window, prepare_for_window, work_area};

/// The sound device has stopped taking samples.
pub(crate) struct DeviceLost;

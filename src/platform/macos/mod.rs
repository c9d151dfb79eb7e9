//! macOS: AppKit and AudioToolbox. This is type-checked, and has not been run.

mod audio_queue;
mod objc;
mod window;

pub use audio_queue::AudioDevice;

use super::native_window::{NativeWindow, WorkArea};
use super::unix::catch_quit_signals;
use minifb::{Window, WindowOptions};

/// Room for the menu bar, a title bar and the Dock.
const DESKTOP_MARGIN: usize = 130;

#[link(name = "CoreGraphics", kind = "framework")]
unsafe extern "C" {
    safe fn CGMainDisplayID() -> u32;
    safe fn CGDisplayPixelsWide(display: u32) -> usize;
    safe fn CGDisplayPixelsHigh(display: u32) -> usize;
}

pub fn prepare_for_window() {
    catch_quit_signals(wake_window);
}

/// A signal handler may not post an event, so the window never sleeps for long, and needs no waking.
pub fn wake_window() {}

/// minifb counts in points, as these calls do, so macOS does the scaling.
pub fn work_area() -> Option<WorkArea> {
    let display = CGMainDisplayID();
    let height = CGDisplayPixelsHigh(display).checked_sub(DESKTOP_MARGIN)?;
    Some(WorkArea { width: CGDisplayPixelsWide(display), height, scale: 1.0 })
}

pub fn open_window(
    title: &str,
    (width, height): (usize, usize),
    options: WindowOptions,
) -> minifb::Result<Box<dyn NativeWindow>> {
    let window = Window::new(title, width, height, options)?;
    Ok(Box::new(window::AppKitWindow::adopt(window)))
}

/// minifb reports Alt as it does any other key.
pub fn is_alt_held() -> Option<bool> {
    None
}

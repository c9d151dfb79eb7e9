//! Linux: X11 or Wayland, and ALSA. Every library is loaded when it is needed.

mod alsa;
mod library;
mod sleep;
#[cfg(feature = "wayland")]
mod wayland;
mod x11;
mod x11_connection;

pub use alsa::AudioDevice;
pub use sleep::wake_window;

use super::native_window::{NativeWindow, WorkArea};
use super::unix::catch_quit_signals;
use minifb::{Window, WindowOptions};
use x11_connection::X11Connection;

/// Must be called before the process has a second thread.
pub fn prepare_for_window() {
    // Opening a window crashes inside Xlib if this names an input method that is not running.
    // SAFETY: no other thread exists yet to read the environment.
    unsafe { std::env::set_var("XMODIFIERS", "@im=none") };
    sleep::prepare_wake_up();
    catch_quit_signals(wake_window);
}

pub fn work_area() -> Option<WorkArea> {
    // A Wayland compositor scales the window itself.
    if cfg!(feature = "wayland") && std::env::var_os("WAYLAND_DISPLAY").is_some() {
        return None;
    }
    Some(X11Connection::open()?.work_area())
}

pub fn open_window(
    title: &str,
    (width, height): (usize, usize),
    options: WindowOptions,
) -> minifb::Result<Box<dyn NativeWindow>> {
    #[cfg(feature = "wayland")]
    let _silence = wayland::SilencedOutput::begin();
    let window = Window::new(title, width, height, options)?;
    #[cfg(feature = "wayland")]
    if wayland::is_wayland(&window) {
        return adopted(wayland::WaylandWindow::adopt(window));
    }
    adopted(x11::X11Window::adopt(window))
}

/// minifb reports Alt as it does any other key.
pub fn is_alt_held() -> Option<bool> {
    None
}

fn adopted(window: Option<impl NativeWindow + 'static>) -> minifb::Result<Box<dyn NativeWindow>> {
    match window {
        Some(window) => Ok(Box::new(window)),
        None => Err(minifb::Error::WindowCreate("cannot listen to the mouse".into())),
    }
}

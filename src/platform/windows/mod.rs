//! Windows: the window's messages, the end of a session, and waveOut.

mod placement;
mod session;
mod wave_out;
mod window;

pub use wave_out::AudioDevice;
pub use window::wake_window;

use super::native_window::{NativeWindow, WorkArea};
use minifb::{Window, WindowOptions};
use std::mem;
use winapi::shared::windef::{DPI_AWARENESS_CONTEXT_PER_MONITOR_AWARE_V2, RECT};
use winapi::um::wincon::{FreeConsole, GetConsoleProcessList};
use winapi::um::winuser::{
    GetDpiForSystem, GetKeyState, SPI_GETWORKAREA, SetProcessDPIAware,
    SetProcessDpiAwarenessContext, SystemParametersInfoW, USER_DEFAULT_SCREEN_DPI, VK_MENU,
};

/// Room for the title bar and the borders, at a scale of 1.
const FRAME_MARGIN: f32 = 48.0;

pub fn prepare_for_window() {
    close_own_console();
    // Otherwise Windows stretches the picture, which blurs it.
    // SAFETY: the calls take no pointer to memory.
    unsafe {
        if SetProcessDpiAwarenessContext(DPI_AWARENESS_CONTEXT_PER_MONITOR_AWARE_V2) == 0 {
            SetProcessDPIAware();
        }
    }
    session::watch_for_the_end();
}

/// The game is a console program, so that `snake sim` works. Started by a double click, it is
/// given a console that nobody else is using.
fn close_own_console() {
    let mut processes = [0; 2];
    // SAFETY: the array has the length that is given.
    unsafe {
        if GetConsoleProcessList(processes.as_mut_ptr(), processes.len() as u32) == 1 {
            FreeConsole();
        }
    }
}

pub fn work_area() -> Option<WorkArea> {
    // SAFETY: a rectangle is plain numbers, and is what this query fills.
    let (area, dpi) = unsafe {
        let mut area: RECT = mem::zeroed();
        if SystemParametersInfoW(SPI_GETWORKAREA, 0, (&raw mut area).cast(), 0) == 0 {
            return None;
        }
        (area, GetDpiForSystem())
    };
    let scale = dpi as f32 / USER_DEFAULT_SCREEN_DPI as f32;
    let width = (area.right - area.left) as usize;
    let height = ((area.bottom - area.top) as f32 - FRAME_MARGIN * scale) as usize;
    Some(WorkArea { width, height, scale })
}

pub fn open_window(
    title: &str,
    (width, height): (usize, usize),
    options: WindowOptions,
) -> minifb::Result<Box<dyn NativeWindow>> {
    let window = Window::new(title, width, height, options)?;
    Ok(Box::new(window::Win32Window::adopt(window, width, height)))
}

/// minifb never reports Alt. This is its state as of the key that is being reported.
pub fn is_alt_held() -> Option<bool> {
    // SAFETY: the call takes no pointer.
    Some(unsafe { GetKeyState(VK_MENU) } < 0)
}

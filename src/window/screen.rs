//! The window and its pixels, and when they are presented.

use crate::app::{App, DEFAULT_SIZE, Input, Title};
use crate::draw::Canvas;
use minifb::{ScaleMode, UseGPU, Window, WindowOptions};
use std::time::{Duration, Instant};

pub const FRAME: Duration = Duration::from_nanos(1_000_000_000 / 60);
/// Presenting copies every pixel, so a window with more than this many gets fewer frames.
const PIXELS_A_FRAME: usize = 4_000_000;
/// X11 does not repaint an uncovered window, so a still picture is shown again this often.
const REFRESH: Duration = Duration::from_millis(500);

pub struct Screen {
    pub window: Window,
    /// Long-lived, because Windows keeps a pointer to it for later paints.
    pixels: Vec<u32>,
    size: (usize, usize),
    title: Title,
    pub next_frame: Instant,
    next_refresh: Instant,
    /// The first present draws nothing on macOS.
    has_presented: bool,
}

impl Screen {
    pub fn open() -> Result<Self, String> {
        let options = WindowOptions {
            resize: true,
            scale_mode: ScaleMode::UpperLeft,
            use_gpu: UseGPU::Disabled,
            ..WindowOptions::default()
        };
        let (size, title, now) = (DEFAULT_SIZE, Title::default(), Instant::now());
        let mut window =
            Window::new(&title.to_string(), size.0, size.1, options).map_err(|error| {
                let (minifb::Error::WindowCreate(cause) | minifb::Error::UpdateFailed(cause)) =
                    error
                else {
                    return "cannot open a window".into();
                };
                format!(
                    "cannot open a window ({cause}); it needs a display, and on Linux libX11 and \
                 libXcursor; 'snake sim' needs no display"
                )
            })?;
        // minifb's own pacing sleeps after reading input, and drifts.
        window.set_target_fps(0);
        #[cfg(all(target_os = "linux", not(feature = "wayland")))]
        set_icon(&mut window);
        let pixels = vec![0; size.0 * size.1];
        Ok(Self {
            window,
            pixels,
            size,
            title,
            next_frame: now,
            next_refresh: now,
            has_presented: false,
        })
    }

    /// Presents only if a pixel has changed, or the window may have lost its picture.
    pub fn show(&mut self, app: &mut App, inputs: &[Input], now: Instant) -> Result<(), String> {
        for input in inputs {
            if let Input::Resize(width, height) = *input {
                // A new buffer must be presented before any other call on the window.
                (self.size, self.next_frame) = ((width, height), now);
                self.pixels.resize(width * height, 0);
            }
            if matches!(input, Input::Resize(..) | Input::Focus(_)) {
                self.next_refresh = now;
            }
        }
        let (width, height) = self.size;
        if now >= self.next_frame
            && (app.draw(&mut Canvas::new(&mut self.pixels, width, height))
                || now >= self.next_refresh)
        {
            let presented = self.window.update_with_buffer(&self.pixels, width, height);
            presented.map_err(|error| format!("cannot draw in the window: {error}"))?;
            let interval = FRAME * (1 + width * height / PIXELS_A_FRAME) as u32;
            let on_time = now < self.next_frame + interval / 2;
            self.next_frame = if on_time { self.next_frame } else { now } + interval;
            self.next_refresh = if self.has_presented { now + REFRESH } else { now };
            self.has_presented = true;
        }
        if std::mem::replace(&mut self.title, app.title()) != self.title {
            self.window.set_title(&self.title.to_string());
        }
        Ok(())
    }
}

/// X11 only: elsewhere minifb's `set_icon` panics, or keeps a dangling pointer.
#[cfg(all(target_os = "linux", not(feature = "wayland")))]
fn set_icon(window: &mut Window) {
    const SIDE: usize = 64;
    let mut pixels = vec![0; SIDE * SIDE];
    crate::draw::paint_app_icon(&mut Canvas::new(&mut pixels, SIDE, SIDE));
    let opaque = pixels.into_iter().map(|pixel| u64::from(pixel | 0xff00_0000));
    let property: Vec<u64> = [SIDE as u64; 2].into_iter().chain(opaque).collect();
    if let Ok(icon) = minifb::Icon::try_from(&property[..]) {
        window.set_icon(icon);
    }
}

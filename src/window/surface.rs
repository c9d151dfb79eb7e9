//! The window's pixels and title, and when they are presented.

use super::frame_pacer::FramePacer;
use crate::app::{App, Title};
use crate::draw::Canvas;
use crate::platform::NativeWindow;
use std::time::{Duration, Instant};

/// Where frames can be dropped, a picture that has stood for this long is presented once more.
const SETTLING_TIME: Duration = Duration::from_millis(250);

pub struct Surface {
    pixels: Vec<u32>,
    size: (usize, usize),
    title: Title,
    pacer: FramePacer,
    /// The window has lost its picture, or has a new size.
    is_invalid: bool,
    /// When to draw an update that came too soon after a frame.
    draw_at: Option<Instant>,
    present_again_at: Option<Instant>,
}

impl Surface {
    pub fn new() -> Self {
        Self {
            pixels: Vec::new(),
            size: (0, 0),
            title: Title::default(),
            pacer: FramePacer::new(Instant::now()),
            is_invalid: false,
            draw_at: None,
            present_again_at: None,
        }
    }

    /// `show` must be the next call on the window, since Windows may still point to the old pixels.
    pub fn invalidate(&mut self, size: (usize, usize)) {
        self.size = size;
        self.pixels.resize(size.0 * size.1, 0);
        self.is_invalid = true;
    }

    pub fn next_frame(&self, now: Instant) -> Instant {
        self.pacer.next_frame(now)
    }

    /// When `show` must be called, even if nothing else happens.
    pub fn deadline(&self) -> Option<Instant> {
        self.draw_at.or(self.present_again_at)
    }

    /// Brings the window up to date with `app`, unless it is too soon after the last frame.
    pub fn show(
        &mut self,
        app: &mut App,
        native: &mut dyn NativeWindow,
        now: Instant,
    ) -> minifb::Result<()> {
        if self.is_invalid || self.pacer.is_due(now) {
            self.draw_at = None;
            self.draw(app, native, now)?;
        } else {
            self.draw_at = Some(self.pacer.next_frame(now));
        }
        if self.title != app.title() {
            self.title = app.title();
            native.minifb().set_title(&self.title.to_string());
        }
        Ok(())
    }

    /// Presenting copies every pixel, so it is skipped unless one has changed.
    fn draw(
        &mut self,
        app: &mut App,
        native: &mut dyn NativeWindow,
        now: Instant,
    ) -> minifb::Result<()> {
        let (width, height) = self.size;
        let has_changed = app.draw(&mut Canvas::new(&mut self.pixels, width, height));
        if has_changed || self.is_invalid {
            self.is_invalid = false;
            self.present_again_at = native.drops_frames().then(|| now + SETTLING_TIME);
        } else if self.present_again_at.is_some_and(|time| now >= time) {
            self.present_again_at = None;
        } else {
            return Ok(());
        }
        let start = Instant::now();
        native.minifb().update_with_buffer(&self.pixels, width, height)?;
        self.pacer.add_frame(now, start.elapsed(), app.window_settings().frame_rate);
        Ok(())
    }
}

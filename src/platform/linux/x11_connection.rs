//! A connection to the X server, apart from minifb's.

use super::library::Library;
use crate::platform::native_window::WorkArea;
use crate::platform::quit::ask_to_quit;
use std::ffi::{CStr, c_int, c_long, c_ulong, c_void};
use std::os::fd::RawFd;
use std::{mem, ptr, slice};
use x11_dl::xinerama;
use x11_dl::xlib::{self, Atom, Display, XErrorEvent, XEvent, Xlib};

const PLAIN_DPI: f32 = 96.0;
/// Room for a title bar and a panel, at a scale of 1.
const DESKTOP_MARGIN: f32 = 88.0;
const MAX_PROPERTY_LENGTH: c_long = 64;

pub struct X11Connection {
    pub xlib: Box<Xlib>,
    pub display: *mut Display,
}

impl X11Connection {
    pub fn open() -> Option<Self> {
        let xlib = Box::new(Xlib::open().ok()?);
        // SAFETY: minifb starts Xlib's threads, which is allowed only if the first call does.
        // A null name means `DISPLAY`.
        let display = unsafe {
            (xlib.XInitThreads)();
            (xlib.XSetErrorHandler)(Some(ignore_error));
            (xlib.XOpenDisplay)(ptr::null())
        };
        if display.is_null() {
            return None;
        }
        let connection = Self { xlib, display };
        // SAFETY: the display is open.
        unsafe { connection.quit_when_lost(display) };
        Some(connection)
    }

    /// Xlib ends the process, with nothing saved, when the server goes away. From version 1.7 it
    /// can be told to make every later call fail instead.
    ///
    /// # Safety
    /// `display` must be open.
    pub unsafe fn quit_when_lost(&self, display: *mut Display) {
        type ExitHandler = extern "C" fn(*mut Display, *mut c_void);
        type SetExitHandler = unsafe extern "C" fn(*mut Display, ExitHandler, *mut c_void);
        let Some(library) = Library::open(c"libX11.so.6") else { return };
        // SAFETY: the type is that of Xlib's header.
        unsafe {
            if let Some(set) = library.function::<SetExitHandler>(c"XSetIOErrorExitHandler") {
                set(display, quit_in_place_of_exit, ptr::null_mut());
                (self.xlib.XSetIOErrorHandler)(Some(ignore_lost_display));
            }
        }
    }

    pub fn work_area(&self) -> WorkArea {
        let (width, height) = self.main_monitor().unwrap_or_else(|| self.whole_screen());
        let scale = self.dpi().unwrap_or(PLAIN_DPI) / PLAIN_DPI;
        let margin = (DESKTOP_MARGIN * scale) as usize;
        WorkArea { width: width as usize, height: (height as usize).saturating_sub(margin), scale }
    }

    pub fn descriptor(&self) -> RawFd {
        // SAFETY: the display is open.
        unsafe { (self.xlib.XConnectionNumber)(self.display) }
    }

    pub fn atom(&self, name: &CStr) -> Atom {
        // SAFETY: the display is open, and the name ends in a zero.
        unsafe { (self.xlib.XInternAtom)(self.display, name.as_ptr(), xlib::False) }
    }

    /// The next event, if one has come.
    pub fn next_event(&self) -> Option<XEvent> {
        // SAFETY: the display is open. An event is plain numbers, so zeros are one.
        unsafe {
            if (self.xlib.XPending)(self.display) == 0 {
                return None;
            }
            let mut event = mem::zeroed();
            (self.xlib.XNextEvent)(self.display, &mut event);
            Some(event)
        }
    }

    /// Whether a property of `window` that is a list of atoms has `wanted` in it.
    pub fn property_has(&self, window: xlib::Window, property: Atom, wanted: Atom) -> bool {
        let mut kind = 0;
        let mut bits = 0;
        let mut count: c_ulong = 0;
        let mut bytes_left = 0;
        let mut atoms = ptr::null_mut();
        // SAFETY: the display is open. Xlib gives `count` atoms, which are freed after use.
        unsafe {
            (self.xlib.XGetWindowProperty)(
                self.display,
                window,
                property,
                0,
                MAX_PROPERTY_LENGTH,
                xlib::False,
                xlib::XA_ATOM,
                &mut kind,
                &mut bits,
                &mut count,
                &mut bytes_left,
                &mut atoms,
            );
            if atoms.is_null() {
                return false;
            }
            let has =
                bits == 32 && slice::from_raw_parts(atoms.cast(), count as usize).contains(&wanted);
            (self.xlib.XFree)(atoms.cast());
            has
        }
    }

    /// All monitors together.
    fn whole_screen(&self) -> (c_int, c_int) {
        // SAFETY: the display is open.
        unsafe {
            let screen = (self.xlib.XDefaultScreen)(self.display);
            let width = (self.xlib.XDisplayWidth)(self.display, screen);
            (width, (self.xlib.XDisplayHeight)(self.display, screen))
        }
    }

    fn main_monitor(&self) -> Option<(c_int, c_int)> {
        // The library leaves a hook in the display, so it must never be unloaded.
        let xinerama = mem::ManuallyDrop::new(xinerama::Xlib::open().ok()?);
        let mut count = 0;
        // SAFETY: the display is open. The list is null or has a first entry, and is freed.
        unsafe {
            let monitors = (xinerama.XineramaQueryScreens)(self.display, &mut count);
            let first = *monitors.as_ref()?;
            (self.xlib.XFree)(monitors.cast());
            Some((first.width.into(), first.height.into()))
        }
    }

    /// Desktops state their scale as the `Xft.dpi` resource.
    fn dpi(&self) -> Option<f32> {
        // SAFETY: the display is open. The text is null or ends in a zero, and lives as long.
        let resources = unsafe {
            let text = (self.xlib.XResourceManagerString)(self.display);
            if text.is_null() {
                return None;
            }
            CStr::from_ptr(text)
        };
        let value = resources.to_str().ok()?.lines().find_map(|line| line.strip_prefix("Xft.dpi:"));
        let whole: u16 = value?.trim().split('.').next()?.parse().ok()?;
        Some(f32::from(whole))
    }
}

impl Drop for X11Connection {
    fn drop(&mut self) {
        // SAFETY: the display is open, and is not used again.
        unsafe { (self.xlib.XCloseDisplay)(self.display) };
    }
}

/// Xlib's own handler ends the process, with nothing saved, if the window is destroyed under it.
extern "C" fn ignore_error(_: *mut Display, _: *mut XErrorEvent) -> c_int {
    0
}

extern "C" fn ignore_lost_display(_: *mut Display) -> c_int {
    0
}

extern "C" fn quit_in_place_of_exit(_: *mut Display, _: *mut c_void) {
    ask_to_quit();
}

//! An X11 window.
//!
//! minifb reads every event on its connection, even while it presents, and keeps only the state
//! of the mouse. So the mouse is moved to a second connection, where each event waits its turn.

use super::sleep;
use super::x11_connection::X11Connection;
use crate::platform::native_window::{MouseButton, NativeEvent, NativeWindow};
use crate::platform::quit::ask_to_quit;
use minifb::{Icon, Window};
use raw_window_handle::{HasDisplayHandle, RawDisplayHandle};
use std::ffi::{c_long, c_ulong};
use std::mem;
use std::time::Duration;
use x11_dl::xlib::{self, Atom, Display, XButtonEvent, XClassHint, XClientMessageEvent, XEvent};

const MINIFB_EVENTS: c_long =
    xlib::KeyPressMask | xlib::KeyReleaseMask | xlib::FocusChangeMask | xlib::StructureNotifyMask;
const OWN_EVENTS: c_long = xlib::ButtonPressMask
    | xlib::ButtonReleaseMask
    | xlib::PointerMotionMask
    | xlib::ExposureMask
    | xlib::PropertyChangeMask
    | xlib::StructureNotifyMask;
/// The keys of the top row, from 1 to 0.
const DIGIT_KEYCODES: std::ops::RangeInclusive<u8> = 10..=19;

pub struct X11Window {
    connection: X11Connection,
    /// Open for as long as `window` lives.
    minifb_display: *mut Display,
    id: xlib::Window,
    state_atom: Atom,
    fullscreen_atom: Atom,
    window: Window,
}

impl X11Window {
    pub fn adopt(window: Window) -> Option<Self> {
        let RawDisplayHandle::Xlib(handle) = window.display_handle().ok()?.as_raw() else {
            return None;
        };
        let minifb_display = handle.display?.as_ptr().cast();
        let id = window.get_window_handle() as xlib::Window;
        let connection = X11Connection::open()?;
        // A dock finds the desktop entry by this class.
        let mut class = XClassHint {
            res_name: c"snake".as_ptr().cast_mut(),
            res_class: c"Snake".as_ptr().cast_mut(),
        };
        let xlib = &connection.xlib;
        // SAFETY: both displays are open, and Xlib only reads the class.
        unsafe {
            connection.quit_when_lost(minifb_display);
            (xlib.XSetClassHint)(minifb_display, id, &mut class);
            // Only one connection may listen to the buttons, so the first must let go of them.
            (xlib.XSelectInput)(minifb_display, id, MINIFB_EVENTS);
            (xlib.XSync)(minifb_display, xlib::False);
            (xlib.XSelectInput)(connection.display, id, OWN_EVENTS);
        }
        let state_atom = connection.atom(c"_NET_WM_STATE");
        let fullscreen_atom = connection.atom(c"_NET_WM_STATE_FULLSCREEN");
        Some(Self { connection, minifb_display, id, state_atom, fullscreen_atom, window })
    }

    fn translate(&self, event: XEvent, events: &mut Vec<NativeEvent>) {
        match event.get_type() {
            xlib::MotionNotify => {
                let motion = xlib::XMotionEvent::from(event);
                events.push(NativeEvent::Pointer(motion.x, motion.y));
            }
            xlib::ButtonPress | xlib::ButtonRelease => translate_button(event.into(), events),
            xlib::Expose => events.push(NativeEvent::Exposed),
            xlib::PropertyNotify if xlib::XPropertyEvent::from(event).atom == self.state_atom => {
                let is_fullscreen =
                    self.connection.property_has(self.id, self.state_atom, self.fullscreen_atom);
                events.push(NativeEvent::Fullscreen(is_fullscreen));
            }
            xlib::DestroyNotify => ask_to_quit(),
            _ => {}
        }
    }
}

fn translate_button(event: XButtonEvent, events: &mut Vec<NativeEvent>) {
    let is_press = event.type_ == xlib::ButtonPress;
    let button = match event.button {
        xlib::Button1 => MouseButton::Left,
        xlib::Button3 => MouseButton::Right,
        xlib::Button4 if is_press => return events.push(NativeEvent::Wheel(-1.0)),
        xlib::Button5 if is_press => return events.push(NativeEvent::Wheel(1.0)),
        _ => return,
    };
    events.push(NativeEvent::Pointer(event.x, event.y));
    events.push(if is_press { NativeEvent::Press(button) } else { NativeEvent::Release(button) });
}

impl NativeWindow for X11Window {
    fn minifb(&mut self) -> &mut Window {
        &mut self.window
    }

    fn wait(&mut self, timeout: Option<Duration>) -> bool {
        let xlib = &self.connection.xlib;
        // Events that Xlib has already read would not end the sleep.
        // SAFETY: both displays are open.
        let (pending, minifb_descriptor) = unsafe {
            let own = (xlib.XQLength)(self.connection.display);
            let minifb = (xlib.XPending)(self.minifb_display);
            (own + minifb, (xlib.XConnectionNumber)(self.minifb_display))
        };
        let own_descriptor = Some(self.connection.descriptor());
        pending > 0 || sleep::until_readable(minifb_descriptor, own_descriptor, timeout)
    }

    fn take_events(&mut self, events: &mut Vec<NativeEvent>) {
        while let Some(event) = self.connection.next_event() {
            self.translate(event, events);
        }
    }

    fn set_fullscreen(&mut self, is_fullscreen: bool) {
        const FROM_AN_APPLICATION: c_long = 1;
        // SAFETY: the message is plain numbers and a pointer that may be null.
        let mut message: XClientMessageEvent = unsafe { mem::zeroed() };
        message.type_ = xlib::ClientMessage;
        message.window = self.id;
        message.message_type = self.state_atom;
        message.format = 32;
        message.data.set_long(0, is_fullscreen.into());
        message.data.set_long(1, self.fullscreen_atom as c_long);
        message.data.set_long(3, FROM_AN_APPLICATION);
        let X11Connection { xlib, display } = &self.connection;
        let to_the_manager = xlib::SubstructureRedirectMask | xlib::SubstructureNotifyMask;
        // SAFETY: the display is open, and the event outlives the call.
        unsafe {
            let root = (xlib.XDefaultRootWindow)(*display);
            (xlib.XSendEvent)(*display, root, xlib::False, to_the_manager, &mut message.into());
            (xlib.XFlush)(*display);
        }
    }

    fn set_icon(&mut self, side: usize, pixels: &[u32]) {
        let mut property = vec![side as c_ulong; 2];
        property.extend(pixels.iter().map(|&pixel| c_ulong::from(pixel)));
        self.window.set_icon(Icon::Buffer(property.as_ptr().cast(), property.len() as u32));
    }

    fn digit_above(&self, character: char) -> Option<u8> {
        // The symbols of Latin-1 have the numbers of their characters.
        // SAFETY: the display is open.
        let symbol = |keycode, level| unsafe {
            (self.connection.xlib.XkbKeycodeToKeysym)(self.minifb_display, keycode, 0, level)
        };
        for keycode in DIGIT_KEYCODES {
            if symbol(keycode, 0) == character as c_ulong {
                return u8::try_from(symbol(keycode, 1)).ok().filter(u8::is_ascii_digit);
            }
        }
        None
    }
}

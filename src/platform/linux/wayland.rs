//! A Wayland window. It shares minifb's connection, and has a pointer of its own on it.

use super::sleep;
use crate::platform::native_window::{KeyRepeat, MouseButton, NativeEvent, NativeWindow};
use minifb::Window;
use raw_window_handle::{HasDisplayHandle, RawDisplayHandle};
use std::fs::File;
use std::io;
use std::os::fd::{AsFd, AsRawFd, OwnedFd};
use std::time::Duration;
use wayland_client::backend::Backend;
use wayland_client::globals::{GlobalListContents, registry_queue_init};
use wayland_client::protocol::wl_keyboard::{self, WlKeyboard};
use wayland_client::protocol::wl_pointer::{self, Axis, ButtonState, WlPointer};
use wayland_client::protocol::wl_registry::{self, WlRegistry};
use wayland_client::protocol::wl_seat::WlSeat;
use wayland_client::{Connection, Dispatch, EventQueue, QueueHandle, WEnum, delegate_noop};

/// The kernel's codes for the buttons.
const LEFT_BUTTON: u32 = 0x110;
const RIGHT_BUTTON: u32 = 0x111;
/// How far a touchpad scrolls to make one notch.
const NOTCH_DISTANCE: f32 = 15.0;

/// The fields are dropped in this order, so the connection outlives what borrows it.
pub struct WaylandWindow {
    seat: SeatInput,
    queue: EventQueue<SeatInput>,
    connection: Connection,
    window: Window,
}

#[derive(Default)]
struct SeatInput {
    events: Vec<NativeEvent>,
    position: (i32, i32),
    /// A wheel tells its notches just before the distance that they come to.
    notches: Option<i32>,
    key_repeat: Option<KeyRepeat>,
}

pub fn is_wayland(window: &Window) -> bool {
    let handle = window.display_handle();
    handle.is_ok_and(|handle| matches!(handle.as_raw(), RawDisplayHandle::Wayland(_)))
}

impl WaylandWindow {
    pub fn adopt(window: Window) -> Option<Self> {
        let RawDisplayHandle::Wayland(handle) = window.display_handle().ok()?.as_raw() else {
            return None;
        };
        // SAFETY: the display lives as long as `window`, which is dropped last.
        let backend = unsafe { Backend::from_foreign_display(handle.display.as_ptr().cast()) };
        let connection = Connection::from_backend(backend);
        let (globals, queue) = registry_queue_init(&connection).ok()?;
        let seat: WlSeat = globals.bind(&queue.handle(), 5..=5, ()).ok()?;
        seat.get_pointer(&queue.handle(), ());
        seat.get_keyboard(&queue.handle(), ());
        Some(Self { seat: SeatInput::default(), queue, connection, window })
    }
}

impl NativeWindow for WaylandWindow {
    fn minifb(&mut self) -> &mut Window {
        &mut self.window
    }

    fn wait(&mut self, timeout: Option<Duration>) -> bool {
        _ = self.connection.flush();
        sleep::until_readable(self.connection.as_fd().as_raw_fd(), None, timeout)
    }

    fn take_events(&mut self, events: &mut Vec<NativeEvent>) {
        // minifb has read them from the connection, and notices if that has failed.
        _ = self.queue.dispatch_pending(&mut self.seat);
        events.append(&mut self.seat.events);
    }

    /// Only the object that minifb keeps to itself can ask. The compositor's own key works.
    fn set_fullscreen(&mut self, _is_fullscreen: bool) {
        self.seat.events.push(NativeEvent::Fullscreen(false));
    }

    fn key_repeat(&self) -> Option<KeyRepeat> {
        self.seat.key_repeat
    }

    /// minifb drops one while the compositor holds all of its buffers.
    fn drops_frames(&self) -> bool {
        true
    }
}

impl SeatInput {
    fn on_button(&mut self, code: u32, state: ButtonState) {
        let button = match code {
            LEFT_BUTTON => MouseButton::Left,
            RIGHT_BUTTON => MouseButton::Right,
            _ => return,
        };
        self.events.push(NativeEvent::Pointer(self.position.0, self.position.1));
        if state == ButtonState::Pressed {
            self.events.push(NativeEvent::Press(button));
        } else {
            self.events.push(NativeEvent::Release(button));
        }
    }
}

impl Dispatch<WlPointer, ()> for SeatInput {
    fn event(
        seat: &mut Self,
        _: &WlPointer,
        event: wl_pointer::Event,
        _: &(),
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
        use wl_pointer::Event;
        match event {
            Event::Enter { surface_x, surface_y, .. } => {
                seat.position = (surface_x as i32, surface_y as i32);
            }
            Event::Motion { surface_x, surface_y, .. } => {
                seat.position = (surface_x as i32, surface_y as i32);
                seat.events.push(NativeEvent::Pointer(seat.position.0, seat.position.1));
            }
            Event::Button { button, state: WEnum::Value(state), .. } => {
                seat.on_button(button, state);
            }
            Event::AxisDiscrete { axis: WEnum::Value(Axis::VerticalScroll), discrete } => {
                seat.notches = Some(discrete);
            }
            Event::Axis { axis: WEnum::Value(Axis::VerticalScroll), value, .. } => {
                let notches = match seat.notches.take() {
                    Some(notches) => notches as f32,
                    None => value as f32 / NOTCH_DISTANCE,
                };
                seat.events.push(NativeEvent::Wheel(notches));
            }
            _ => {}
        }
    }
}

impl Dispatch<WlKeyboard, ()> for SeatInput {
    fn event(
        seat: &mut Self,
        _: &WlKeyboard,
        event: wl_keyboard::Event,
        _: &(),
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
        if let wl_keyboard::Event::RepeatInfo { rate, delay } = event {
            // A rate of zero turns repeating off.
            let interval = Duration::from_secs(1).checked_div(rate.unsigned_abs());
            let delay = Duration::from_millis(delay.unsigned_abs().into());
            seat.key_repeat = interval.map(|interval| KeyRepeat { delay, interval });
        }
    }
}

impl Dispatch<WlRegistry, GlobalListContents> for SeatInput {
    fn event(
        _: &mut Self,
        _: &WlRegistry,
        _: wl_registry::Event,
        _: &GlobalListContents,
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
    }
}

delegate_noop!(SeatInput: ignore WlSeat);

/// While this lives, standard output goes nowhere. minifb prints there when a compositor draws no
/// title bars.
pub struct SilencedOutput {
    original: OwnedFd,
}

impl SilencedOutput {
    pub fn begin() -> Option<Self> {
        let original = io::stdout().as_fd().try_clone_to_owned().ok()?;
        send_output_to(&File::create("/dev/null").ok()?.into());
        Some(Self { original })
    }
}

impl Drop for SilencedOutput {
    fn drop(&mut self) {
        send_output_to(&self.original);
    }
}

fn send_output_to(target: &OwnedFd) {
    // SAFETY: both descriptors are open, and standard output stays so.
    unsafe { libc::dup2(target.as_raw_fd(), libc::STDOUT_FILENO) };
}

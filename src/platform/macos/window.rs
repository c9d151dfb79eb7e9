//! An AppKit window. The methods with which minifb hears the mouse are replaced with these.

use super::objc::{self, Bool, Object, Selector, WindowPoint, send};
use crate::platform::native_window::{MouseButton, NativeEvent, NativeWindow};
use crate::platform::quit::ask_to_quit;
use minifb::Window;
use std::cell::{Cell, RefCell};
use std::time::Duration;

/// Signals and other threads are noticed this often.
const LONGEST_SLEEP: Duration = Duration::from_millis(100);
const ANY_EVENT: u64 = u64::MAX;
const CAN_BE_FULLSCREEN: usize = 1 << 7;
const FULLSCREEN_STYLE: usize = 1 << 14;
/// How far a touchpad scrolls to make one notch, in points.
const NOTCH_DISTANCE: f64 = 30.0;

#[link(name = "Foundation", kind = "framework")]
unsafe extern "C" {
    static NSDefaultRunLoopMode: Object;
}

thread_local! {
    static EVENTS: RefCell<Vec<NativeEvent>> = const { RefCell::new(Vec::new()) };
    /// AppKit counts up from the bottom of the window.
    static HEIGHT: Cell<i32> = const { Cell::new(0) };
}

pub struct AppKitWindow {
    /// The `NSWindow`, which lives as long as `window`.
    object: Object,
    pointer: NativeEvent,
    is_fullscreen: bool,
    window: Window,
}

impl AppKitWindow {
    pub fn adopt(mut window: Window) -> Self {
        let object = window.get_window_handle();
        let view = c"OSXWindowFrameView";
        // SAFETY: each of these methods takes one object and returns nothing.
        unsafe {
            objc::replace_method(view, c"mouseDown:", on_left_down);
            objc::replace_method(view, c"mouseUp:", on_left_up);
            objc::replace_method(view, c"rightMouseDown:", on_right_down);
            objc::replace_method(view, c"rightMouseUp:", on_right_up);
            objc::replace_method(view, c"scrollWheel:", on_wheel);
            // Cmd+Q, and Quit in the Dock, would end the process with nothing saved.
            objc::replace_method(c"NSApplication", c"terminate:", on_terminate);
            send!(object, c"setCollectionBehavior:", CAN_BE_FULLSCREEN => usize; ());
        }
        // Until its first update, minifb draws nothing.
        window.update();
        HEIGHT.set(window.get_size().1 as i32);
        Self { object, pointer: pointer_in(object), is_fullscreen: false, window }
    }

    fn has_fullscreen_style(&self) -> bool {
        // SAFETY: the window is alive, and the type is the method's.
        unsafe { send!(self.object, c"styleMask"; usize) & FULLSCREEN_STYLE != 0 }
    }
}

impl NativeWindow for AppKitWindow {
    fn minifb(&mut self) -> &mut Window {
        &mut self.window
    }

    fn wait(&mut self, timeout: Option<Duration>) -> bool {
        let seconds = timeout.unwrap_or(LONGEST_SLEEP).min(LONGEST_SLEEP).as_secs_f64();
        let leave_it_for_minifb = 0;
        // SAFETY: the types are the methods', and this is the main thread.
        unsafe {
            let pool = objc::objc_autoreleasePoolPush();
            let application = send!(objc::class(c"NSApplication"), c"sharedApplication"; Object);
            let dates = objc::class(c"NSDate");
            let until = send!(dates, c"dateWithTimeIntervalSinceNow:", seconds => f64; Object);
            let event = send!(
                application,
                c"nextEventMatchingMask:untilDate:inMode:dequeue:",
                ANY_EVENT => u64,
                until => Object,
                NSDefaultRunLoopMode => Object,
                leave_it_for_minifb => Bool;
                Object
            );
            objc::objc_autoreleasePoolPop(pool);
            !event.is_null()
        }
    }

    fn take_events(&mut self, events: &mut Vec<NativeEvent>) {
        HEIGHT.set(self.window.get_size().1 as i32);
        EVENTS.with_borrow_mut(|heard| events.append(heard));
        let pointer = pointer_in(self.object);
        if pointer != self.pointer {
            self.pointer = pointer;
            events.push(pointer);
        }
        if self.has_fullscreen_style() != self.is_fullscreen {
            self.is_fullscreen = !self.is_fullscreen;
            events.push(NativeEvent::Fullscreen(self.is_fullscreen));
        }
    }

    fn set_fullscreen(&mut self, is_fullscreen: bool) {
        if self.has_fullscreen_style() != is_fullscreen {
            // SAFETY: the window is alive, and the types are the method's.
            unsafe { send!(self.object, c"toggleFullScreen:", self.object => Object; ()) };
        }
    }

    /// minifb's answer is inverted, and never changes when the focus is lost.
    fn has_focus(&mut self) -> bool {
        // SAFETY: the window is alive, and the type is the method's.
        unsafe { send!(self.object, c"isKeyWindow"; Bool) != 0 }
    }
}

fn pointer_in(window: Object) -> NativeEvent {
    // SAFETY: the window is alive, and the type is the method's.
    pointer_at(unsafe { send!(window, c"mouseLocationOutsideOfEventStream"; WindowPoint) })
}

fn pointer_at(point: WindowPoint) -> NativeEvent {
    NativeEvent::Pointer(point.x as i32, HEIGHT.get() - point.y as i32)
}

fn report_button(event: Object, change: NativeEvent) {
    // SAFETY: AppKit has passed a mouse event, and the type is the method's.
    let point = unsafe { send!(event, c"locationInWindow"; WindowPoint) };
    EVENTS.with_borrow_mut(|events| events.extend([pointer_at(point), change]));
}

extern "C" fn on_left_down(_view: Object, _: Selector, event: Object) {
    report_button(event, NativeEvent::Press(MouseButton::Left));
}

extern "C" fn on_left_up(_view: Object, _: Selector, event: Object) {
    report_button(event, NativeEvent::Release(MouseButton::Left));
}

extern "C" fn on_right_down(_view: Object, _: Selector, event: Object) {
    report_button(event, NativeEvent::Press(MouseButton::Right));
}

extern "C" fn on_right_up(_view: Object, _: Selector, event: Object) {
    report_button(event, NativeEvent::Release(MouseButton::Right));
}

extern "C" fn on_wheel(_view: Object, _: Selector, event: Object) {
    // SAFETY: AppKit has passed a scroll event, and the types are the methods'.
    let (away, is_touchpad) = unsafe {
        let away = send!(event, c"scrollingDeltaY"; f64);
        (away, send!(event, c"hasPreciseScrollingDeltas"; Bool) != 0)
    };
    if away != 0.0 {
        // A slow notch of a wheel is reported as a tenth of a line.
        let notches = if is_touchpad { away / NOTCH_DISTANCE } else { away.signum() };
        EVENTS.with_borrow_mut(|events| events.push(NativeEvent::Wheel(-notches as f32)));
    }
}

extern "C" fn on_terminate(_application: Object, _: Selector, _sender: Object) {
    ask_to_quit();
}

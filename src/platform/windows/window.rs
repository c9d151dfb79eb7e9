//! A Win32 window, whose messages are seen here before minifb gets them.

#![allow(clippy::missing_const_for_thread_local, reason = "they are; clippy errs under MinGW")]

use super::placement;
use crate::platform::native_window::{MouseButton, NativeEvent, NativeWindow};
use minifb::Window;
use std::cell::{Cell, RefCell};
use std::sync::atomic::{AtomicPtr, Ordering};
use std::time::Duration;
use std::{mem, ptr};
use winapi::shared::minwindef::{LPARAM, LRESULT, UINT, WPARAM};
use winapi::shared::windef::{HWND, HWND__, POINT, RECT};
use winapi::shared::windowsx::{GET_X_LPARAM, GET_Y_LPARAM};
use winapi::um::timeapi::{timeBeginPeriod, timeEndPeriod};
use winapi::um::winbase::{INFINITE, WAIT_OBJECT_0};
use winapi::um::winuser::*;

static WINDOW_TO_WAKE: AtomicPtr<HWND__> = AtomicPtr::new(ptr::null_mut());

thread_local! {
    static MINIFB_PROCEDURE: Cell<WNDPROC> = const { Cell::new(None) };
    static EVENTS: RefCell<Vec<NativeEvent>> = const { RefCell::new(Vec::new()) };
    /// Windows reports a move when a window opens under a pointer that is lying still.
    static POINTER: Cell<(i32, i32)> = const { Cell::new((0, 0)) };
    /// minifb can take a wake-up off the queue while it presents. It must still end a sleep.
    static IS_WOKEN: Cell<bool> = const { Cell::new(false) };
}

/// Ends the window's sleep, or its next one. Any thread may call it.
pub fn wake_window() {
    let handle = WINDOW_TO_WAKE.load(Ordering::SeqCst);
    if !handle.is_null() {
        // SAFETY: the message carries nothing, and a stale handle is refused.
        unsafe { PostMessageW(handle, WM_APP, 0, 0) };
    }
}

pub struct Win32Window {
    handle: HWND,
    /// Where the window was, while it is fullscreen.
    windowed: Option<WINDOWPLACEMENT>,
    window: Window,
}

impl Win32Window {
    pub fn adopt(mut window: Window, width: usize, height: usize) -> Self {
        let handle = window.get_window_handle().cast();
        // minifb hears no message, not even a change of size, before its first update.
        window.update();
        let procedure = on_message as unsafe extern "system" fn(_, _, _, _) -> _;
        // SAFETY: the window is open, and what is swapped out is a window procedure.
        unsafe {
            let previous = SetWindowLongPtrW(handle, GWLP_WNDPROC, procedure as usize as _);
            MINIFB_PROCEDURE.set(mem::transmute::<isize, WNDPROC>(previous as _));
        }
        WINDOW_TO_WAKE.store(handle, Ordering::SeqCst);
        let adopted = Self { handle, windowed: None, window };
        placement::centre(handle, width as i32, height as i32);
        POINTER.set(adopted.pointer());
        adopted
    }

    fn pointer(&self) -> (i32, i32) {
        let mut point = POINT { x: 0, y: 0 };
        // SAFETY: the point outlives the calls.
        unsafe {
            GetCursorPos(&mut point);
            ScreenToClient(self.handle, &mut point);
        }
        (point.x, point.y)
    }
}

impl NativeWindow for Win32Window {
    fn minifb(&mut self) -> &mut Window {
        &mut self.window
    }

    fn wait(&mut self, timeout: Option<Duration>) -> bool {
        if IS_WOKEN.take() {
            return true;
        }
        let millis = timeout.map_or(INFINITE, |timeout| timeout.as_micros().div_ceil(1000) as u32);
        // SAFETY: there are no handles to point to.
        unsafe {
            // By default a timeout is rounded up to 16 ms.
            timeBeginPeriod(1);
            let reason = MsgWaitForMultipleObjectsEx(
                0,
                ptr::null(),
                millis,
                QS_ALLINPUT,
                MWMO_INPUTAVAILABLE,
            );
            timeEndPeriod(1);
            reason == WAIT_OBJECT_0
        }
    }

    fn take_events(&mut self, events: &mut Vec<NativeEvent>) {
        EVENTS.with_borrow_mut(|heard| events.append(heard));
    }

    fn set_fullscreen(&mut self, is_fullscreen: bool) {
        if is_fullscreen && self.windowed.is_none() {
            self.windowed = Some(placement::enter_fullscreen(self.handle));
        } else if !is_fullscreen && let Some(windowed) = self.windowed.take() {
            placement::leave_fullscreen(self.handle, &windowed);
        }
        report(NativeEvent::Fullscreen(is_fullscreen));
    }

    fn set_icon(&mut self, side: usize, pixels: &[u32]) {
        assert_eq!(pixels.len(), side * side);
        // The pixels' own alpha is used, and not this mask.
        let mask = vec![0_u8; side * side];
        let colours = pixels.as_ptr().cast();
        let side = side as i32;
        // SAFETY: both bitmaps are long enough for the side, and Windows copies them.
        unsafe {
            let icon = CreateIcon(ptr::null_mut(), side, side, 1, 32, mask.as_ptr(), colours);
            SendMessageW(self.handle, WM_SETICON, ICON_BIG as WPARAM, icon as LPARAM);
            SendMessageW(self.handle, WM_SETICON, ICON_SMALL as WPARAM, icon as LPARAM);
        }
    }
}

fn report(event: NativeEvent) {
    EVENTS.with_borrow_mut(|events| events.push(event));
}

unsafe extern "system" fn on_message(
    handle: HWND,
    message: UINT,
    wparam: WPARAM,
    lparam: LPARAM,
) -> LRESULT {
    let position = (GET_X_LPARAM(lparam), GET_Y_LPARAM(lparam));
    match message {
        WM_MOUSEMOVE if POINTER.replace(position) != position => {
            report(NativeEvent::Pointer(position.0, position.1));
        }
        WM_LBUTTONDOWN => on_button(handle, position, NativeEvent::Press(MouseButton::Left)),
        WM_LBUTTONUP => on_button(handle, position, NativeEvent::Release(MouseButton::Left)),
        WM_RBUTTONDOWN => on_button(handle, position, NativeEvent::Press(MouseButton::Right)),
        WM_RBUTTONUP => on_button(handle, position, NativeEvent::Release(MouseButton::Right)),
        WM_MOUSEWHEEL => {
            let away = f32::from(GET_WHEEL_DELTA_WPARAM(wparam));
            report(NativeEvent::Wheel(-away / f32::from(WHEEL_DELTA)));
        }
        // The window has moved to a monitor with another scale.
        // SAFETY: this message points to the rectangle that Windows suggests.
        WM_DPICHANGED => placement::place(handle, unsafe { *(lparam as *const RECT) }),
        // SAFETY: this message points to the new position, which may be changed.
        WM_WINDOWPOSCHANGING => placement::keep_fullscreen(unsafe { &mut *(lparam as *mut _) }),
        WM_APP => IS_WOKEN.set(true),
        _ => {}
    }
    // SAFETY: the arguments are Windows' own, and the procedure is this window's.
    unsafe { CallWindowProcW(MINIFB_PROCEDURE.get(), handle, message, wparam, lparam) }
}

fn on_button(handle: HWND, (x, y): (i32, i32), event: NativeEvent) {
    report(NativeEvent::Pointer(x, y));
    report(event);
    // With the mouse captured, a drag that ends outside the window is still seen to end.
    // SAFETY: the calls take no pointer to memory.
    unsafe {
        if matches!(event, NativeEvent::Press(_)) {
            SetCapture(handle);
        } else {
            ReleaseCapture();
        }
    }
}

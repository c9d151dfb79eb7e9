//! Where the window stands. Windows refuses a stale handle, so none of these calls needs more.

use std::mem;
use winapi::shared::minwindef::FALSE;
use winapi::shared::windef::{HWND, RECT};
use winapi::um::winuser::*;

const FRAME_STYLE: i32 = WS_OVERLAPPEDWINDOW as i32;

pub fn place(handle: HWND, area: RECT) {
    let width = area.right - area.left;
    let height = area.bottom - area.top;
    let flags = SWP_NOACTIVATE | SWP_FRAMECHANGED;
    // SAFETY: the call takes no pointer to memory.
    unsafe { SetWindowPos(handle, HWND_TOP, area.left, area.top, width, height, flags) };
}

/// Windows staggers new windows, which can leave a tall one under the taskbar. The size is that
/// of the picture.
pub fn centre(handle: HWND, width: i32, height: i32) {
    let area = monitor_at(area_of(handle)).rcWork;
    let mut frame = RECT { left: 0, top: 0, right: width, bottom: height };
    // SAFETY: the rectangle outlives the call.
    unsafe {
        let dpi = GetDpiForWindow(handle);
        AdjustWindowRectExForDpi(&mut frame, WS_OVERLAPPEDWINDOW, FALSE, 0, dpi);
    }
    let width = frame.right - frame.left;
    let height = frame.bottom - frame.top;
    let left = area.left.max((area.left + area.right - width) / 2);
    let top = area.top.max((area.top + area.bottom - height) / 2);
    place(handle, RECT { left, top, right: left + width, bottom: top + height });
}

/// Returns where the window was.
pub fn enter_fullscreen(handle: HWND) -> WINDOWPLACEMENT {
    // SAFETY: the structure is plain numbers, and states its own size.
    let windowed = unsafe {
        let mut windowed: WINDOWPLACEMENT = mem::zeroed();
        windowed.length = size_of::<WINDOWPLACEMENT>() as u32;
        GetWindowPlacement(handle, &mut windowed);
        SetWindowLongW(handle, GWL_STYLE, style_of(handle) & !FRAME_STYLE);
        windowed
    };
    place(handle, monitor_at(area_of(handle)).rcMonitor);
    windowed
}

pub fn leave_fullscreen(handle: HWND, windowed: &WINDOWPLACEMENT) {
    // SAFETY: the placement outlives the call.
    unsafe {
        SetWindowLongW(handle, GWL_STYLE, style_of(handle) | FRAME_STYLE);
        SetWindowPlacement(handle, windowed);
    }
    place(handle, area_of(handle));
}

/// A fullscreen window that is moved or resized from outside goes on covering a monitor.
pub fn keep_fullscreen(change: &mut WINDOWPOS) {
    let has_frame_or_is_minimized = style_of(change.hwnd) & (FRAME_STYLE | WS_MINIMIZE as i32) != 0;
    let stays = SWP_NOMOVE | SWP_NOSIZE;
    if has_frame_or_is_minimized || change.flags & stays == stays {
        return;
    }
    let mut area = area_of(change.hwnd);
    if change.flags & SWP_NOMOVE == 0 {
        area = RECT { left: change.x, top: change.y, right: change.x + 1, bottom: change.y + 1 };
    }
    let monitor = monitor_at(area).rcMonitor;
    change.x = monitor.left;
    change.y = monitor.top;
    change.cx = monitor.right - monitor.left;
    change.cy = monitor.bottom - monitor.top;
    change.flags &= !stays;
}

fn style_of(handle: HWND) -> i32 {
    // SAFETY: the call takes no pointer to memory.
    unsafe { GetWindowLongW(handle, GWL_STYLE) }
}

fn area_of(handle: HWND) -> RECT {
    let mut area = RECT { left: 0, top: 0, right: 0, bottom: 0 };
    // SAFETY: the rectangle outlives the call.
    unsafe { GetWindowRect(handle, &mut area) };
    area
}

fn monitor_at(area: RECT) -> MONITORINFO {
    // SAFETY: the structure is plain numbers, and states its own size.
    unsafe {
        let mut monitor: MONITORINFO = mem::zeroed();
        monitor.cbSize = size_of::<MONITORINFO>() as u32;
        GetMonitorInfoW(MonitorFromRect(&area, MONITOR_DEFAULTTONEAREST), &mut monitor);
        monitor
    }
}

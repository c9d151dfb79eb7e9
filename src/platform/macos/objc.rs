//! The little of the Objective-C runtime that the window needs.

use std::ffi::{CStr, c_char, c_void};

pub type Object = *mut c_void;
pub type Selector = *const c_void;
/// `BOOL` is a byte on both processors.
pub type Bool = i8;

#[repr(C)]
#[derive(Clone, Copy)]
pub struct WindowPoint {
    pub x: f64,
    pub y: f64,
}

#[link(name = "objc")]
unsafe extern "C" {
    pub fn objc_msgSend();
    pub fn objc_autoreleasePoolPush() -> *mut c_void;
    pub fn objc_autoreleasePoolPop(pool: *mut c_void);
    fn objc_getClass(name: *const c_char) -> Object;
    fn sel_registerName(name: *const c_char) -> Selector;
    fn class_replaceMethod(
        class: Object,
        selector: Selector,
        function: *const c_void,
        types: *const c_char,
    ) -> *const c_void;
}

/// `send!(receiver, c"name:", argument => Type; Result)` calls a method. It is unsafe: the types
/// must be the method's own.
macro_rules! send {
    ($receiver:expr, $name:expr $(, $argument:expr => $type:ty)*; $result:ty) => {{
        use $crate::platform::system::objc::{Object, Selector, objc_msgSend, selector};
        type Method = unsafe extern "C" fn(Object, Selector $(, $type)*) -> $result;
        let method = std::mem::transmute::<unsafe extern "C" fn(), Method>(objc_msgSend);
        method($receiver, selector($name) $(, $argument)*)
    }};
}
pub(super) use send;

pub fn class(name: &CStr) -> Object {
    // SAFETY: the name ends in a zero.
    unsafe { objc_getClass(name.as_ptr()) }
}

pub fn selector(name: &CStr) -> Selector {
    // SAFETY: the name ends in a zero.
    unsafe { sel_registerName(name.as_ptr()) }
}

/// Gives a class a method that takes one object and returns nothing, in place of any that it has.
///
/// # Safety
/// The method must be one that is called with such types.
pub unsafe fn replace_method(
    class_name: &CStr,
    name: &CStr,
    method: extern "C" fn(Object, Selector, Object),
) {
    // SAFETY: the caller's promise. A class that does not exist is null, which is ignored.
    unsafe {
        class_replaceMethod(class(class_name), selector(name), method as _, c"v@:@".as_ptr())
    };
}

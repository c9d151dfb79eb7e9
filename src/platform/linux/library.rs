//! A system library that is loaded while the game runs, so that building needs nothing of it.

use std::ffi::{CStr, c_void};
use std::mem;
use std::ptr::NonNull;

/// It is never unloaded, so its functions can be kept.
pub struct Library(NonNull<c_void>);

impl Library {
    pub fn open(name: &CStr) -> Option<Self> {
        // SAFETY: the name ends in a zero.
        NonNull::new(unsafe { libc::dlopen(name.as_ptr(), libc::RTLD_NOW) }).map(Self)
    }

    /// # Safety
    /// `Function` must be the type of a pointer to the named function.
    pub unsafe fn function<Function>(&self, name: &CStr) -> Option<Function> {
        // SAFETY: the library is open, and the type is the caller's promise.
        unsafe {
            let address = libc::dlsym(self.0.as_ptr(), name.as_ptr());
            if address.is_null() { None } else { Some(mem::transmute_copy(&address)) }
        }
    }
}

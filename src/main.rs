//! Arguments in, exit code out.

fn main() -> std::process::ExitCode {
    if cfg!(target_os = "linux") {
        // Opening a window crashes inside Xlib if this names an input method that is not running.
        // SAFETY: no other thread exists yet to read the environment.
        unsafe { std::env::set_var("XMODIFIERS", "@im=none") };
    }
    snake::cli::run(std::env::args_os().skip(1).collect())
}

/// A stripped binary has no names to print in a backtrace, yet the code that looks for them is a
/// fifth of its size. Reporting an empty stack lets the optimizer drop that code. A panic still
/// prints its message and its line, and debug builds keep their backtraces.
// SAFETY: this has the unwinder's signature, and a build that aborts on panic never unwinds.
#[cfg(all(target_os = "linux", target_env = "gnu", panic = "abort"))]
#[cfg(not(target_feature = "crt-static"))]
#[unsafe(no_mangle)]
extern "C" fn _Unwind_Backtrace(_visit_frame: *const (), _context: *const ()) -> i32 {
    const END_OF_STACK: i32 = 5;
    END_OF_STACK
}

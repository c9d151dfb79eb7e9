//! Arguments in, exit code out.

fn main() -> std::process::ExitCode {
    if cfg!(target_os = "linux") {
        // Opening a window crashes inside Xlib if this names an input method that is not running.
        // SAFETY: no other thread exists yet to read the environment.
        unsafe { std::env::set_var("XMODIFIERS", "@im=none") };
    }
    snake::cli::run(std::env::args_os().skip(1).collect())
}

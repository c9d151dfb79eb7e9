//! Arguments in, exit code out.

fn main() -> std::process::ExitCode {
    snake::cli::run(std::env::args_os().skip(1).collect())
}

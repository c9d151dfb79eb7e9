//! Running a command in the system's shell, so that nothing it starts can outlive its owner.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod keeper;

use std::ffi::OsStr;
use std::io;
use std::process::{Child, ChildStdin, ChildStdout, Stdio};

/// Dropping it ends the command and all that the command started. So does the end of this process,
/// even by a kill.
pub struct ShellCommand {
    child: Child,
    lifeline: Option<keeper::Lifeline>,
}

/// The command's standard input and output. Its standard error is this process's.
pub struct ShellPipes {
    pub input: ChildStdin,
    pub output: ChildStdout,
}

impl ShellCommand {
    pub fn start(text: &OsStr) -> io::Result<(Self, ShellPipes)> {
        let mut shell = keeper::shell(text);
        shell.stdin(Stdio::piped());
        shell.stdout(Stdio::piped());
        let (mut child, lifeline) = keeper::spawn(shell)?;
        let input = child.stdin.take().expect("it was piped");
        let output = child.stdout.take().expect("it was piped");
        Ok((Self { child, lifeline: Some(lifeline) }, ShellPipes { input, output }))
    }
}

impl Drop for ShellCommand {
    fn drop(&mut self) {
        self.lifeline = None;
        _ = self.child.wait();
    }
}

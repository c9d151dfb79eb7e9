//! A second shell watches over the command. It holds one end of a pipe, and ends everything below
//! it when the other end closes, which the system does for a process that is killed.

use std::ffi::OsStr;
use std::io::{self, PipeWriter};
use std::os::fd::{AsRawFd, RawFd};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};

const KEEPER_SCRIPT: &str = include_str!("keeper.sh");

/// Where the script expects the lifeline.
const LIFELINE_FD: RawFd = 3;

pub type Lifeline = PipeWriter;

pub fn shell(text: &OsStr) -> Command {
    let mut shell = Command::new("/bin/sh");
    // The text is an argument of the script, and never a part of it.
    shell.args(["-c", KEEPER_SCRIPT, "keeper"]).arg(text);
    shell.process_group(0);
    shell
}

pub fn spawn(mut shell: Command) -> io::Result<(Child, Lifeline)> {
    let (watched_end, lifeline) = io::pipe()?;
    let watched_fd = watched_end.as_raw_fd();
    // SAFETY: between fork and exec, this makes only system calls, and neither locks nor allocates.
    unsafe { shell.pre_exec(move || become_keeper(watched_fd)) };
    Ok((shell.spawn()?, lifeline))
}

fn become_keeper(watched_fd: RawFd) -> io::Result<()> {
    // SAFETY: the calls take no pointer, and the descriptor that is replaced is this child's copy.
    let has_failed = unsafe {
        // Orphans then become the keeper's children, so that leaving the group is no escape.
        #[cfg(target_os = "linux")]
        libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1 as libc::c_ulong);
        // If the pipe has that number already, `dup2` leaves it marked to close at exec.
        libc::dup2(watched_fd, LIFELINE_FD) < 0 || libc::fcntl(LIFELINE_FD, libc::F_SETFD, 0) < 0
    };
    if has_failed { Err(io::Error::last_os_error()) } else { Ok(()) }
}

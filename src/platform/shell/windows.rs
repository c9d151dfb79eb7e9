//! The command runs in a job. Windows ends every process of the job when its last handle closes,
//! which it does for a process that is killed.

use std::ffi::OsStr;
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command};
use std::{io, mem, ptr};
use winapi::shared::ntdef::{HANDLE, NTSTATUS};
use winapi::um::jobapi2::{AssignProcessToJobObject, CreateJobObjectW, SetInformationJobObject};
use winapi::um::winbase::CREATE_SUSPENDED;
use winapi::um::winnt::{
    JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE, JOBOBJECT_EXTENDED_LIMIT_INFORMATION,
    JobObjectExtendedLimitInformation,
};

pub type Lifeline = OwnedHandle;

// The standard library does not give out the handle of a child's thread, which `ResumeThread` needs.
#[link(name = "ntdll")]
unsafe extern "system" {
    fn NtResumeProcess(process: HANDLE) -> NTSTATUS;
}

pub fn shell(text: &OsStr) -> Command {
    let mut shell = Command::new("cmd.exe");
    // With /S, the shell takes off the outer quotes and reads the rest as it was typed.
    let mut quoted = OsStr::new("\"").to_owned();
    quoted.push(text);
    quoted.push("\"");
    shell.args(["/D", "/S", "/C"]).raw_arg(quoted);
    // It must be in the job before it can start anything.
    shell.creation_flags(CREATE_SUSPENDED);
    shell
}

pub fn spawn(mut shell: Command) -> io::Result<(Child, Lifeline)> {
    let job = new_job()?;
    let mut child = shell.spawn()?;
    let process: HANDLE = child.as_raw_handle().cast();
    // SAFETY: both handles are open, and stay so until after the calls.
    let is_running = unsafe {
        AssignProcessToJobObject(job.as_raw_handle().cast(), process) != 0
            && NtResumeProcess(process) >= 0
    };
    if !is_running {
        let error = io::Error::last_os_error();
        _ = child.kill();
        return Err(error);
    }
    Ok((child, job))
}

fn new_job() -> io::Result<OwnedHandle> {
    // SAFETY: the new handle has no other owner. The limits are plain numbers, and have the size
    // that is given.
    unsafe {
        let handle = CreateJobObjectW(ptr::null_mut(), ptr::null());
        if handle.is_null() {
            return Err(io::Error::last_os_error());
        }
        let job = OwnedHandle::from_raw_handle(handle.cast());
        let mut limits: JOBOBJECT_EXTENDED_LIMIT_INFORMATION = mem::zeroed();
        limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
        let size = size_of_val(&limits) as u32;
        let kind = JobObjectExtendedLimitInformation;
        if SetInformationJobObject(handle, kind, (&raw mut limits).cast(), size) == 0 {
            return Err(io::Error::last_os_error());
        }
        Ok(job)
    }
}

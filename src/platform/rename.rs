//! Renaming a file that another program may be holding.

use std::path::Path;
use std::time::Duration;
use std::{fs, io, thread};

/// Windows' codes for access denied, a sharing violation and a lock violation.
const FILE_IS_HELD: [i32; 3] = [5, 32, 33];
const RETRY_PAUSES_MILLIS: [u64; 7] = [5, 10, 25, 50, 100, 300, 500];

/// Like `fs::rename`. On Windows a virus scanner can hold a new file for a moment, so a rename
/// that is refused is tried again for a second.
pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    for pause in RETRY_PAUSES_MILLIS {
        match fs::rename(from, to) {
            Err(error) if is_held(&error) => thread::sleep(Duration::from_millis(pause)),
            result => return result,
        }
    }
    fs::rename(from, to)
}

fn is_held(error: &io::Error) -> bool {
    cfg!(windows) && error.raw_os_error().is_some_and(|code| FILE_IS_HELD.contains(&code))
}

#[cfg(all(test, windows))]
mod tests {
    use super::*;
    use std::os::windows::fs::OpenOptionsExt;

    #[test]
    fn a_file_that_is_held_for_a_moment_is_renamed() {
        let folder = tempfile::tempdir().unwrap();
        let draft = folder.path().join("draft");
        let target = folder.path().join("target");
        fs::write(&draft, "new").unwrap();
        let scanner = fs::File::options().read(true).share_mode(0).open(&draft).unwrap();
        assert!(fs::rename(&draft, &target).is_err());
        thread::spawn(move || {
            thread::sleep(Duration::from_millis(50));
            drop(scanner);
        });
        rename(&draft, &target).unwrap();
        assert_eq!(fs::read_to_string(target).unwrap(), "new");
    }
}

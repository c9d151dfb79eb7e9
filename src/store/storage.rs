//! The few things that the store asks of a disk.

use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// Holds something against other copies of the game, until it is dropped or the process dies.
pub type Lock = Box<dyn Send + Sync>;

/// Somewhere to keep files. A place is a path within the data folder.
pub trait Storage: Send + Sync {
    /// Where the data folder is, for messages.
    fn root(&self) -> &Path;

    /// Fails with `ErrorKind::FileTooLarge` past `limit` bytes.
    fn read(&self, place: &Path, limit: u64) -> io::Result<Vec<u8>>;

    /// The places of the files and folders in a folder, in any order.
    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>>;

    /// When a file was last written. Anything that is not an ordinary file has no such time.
    fn modified(&self, place: &Path) -> Option<SystemTime>;

    /// Leaves the old file or the new one, whole, whatever happens. Makes the folders above it.
    fn write(&self, place: &Path, bytes: &[u8]) -> io::Result<()>;

    /// Gives a file another name in the same folder.
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;

    fn remove(&self, place: &Path) -> io::Result<()>;

    /// Waits for this copy's turn to write.
    fn lock(&self) -> Lock;

    /// Takes the claim at `place`, unless a running copy has it.
    fn claim(&self, place: &Path) -> Option<Lock>;
}

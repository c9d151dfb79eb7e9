//! Storage in memory, for tests. It can fail or kill any single write, and it counts reads.

use super::storage::{Lock, Storage};
use super::sync::{lock, wait};
use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Condvar, Mutex, MutexGuard};
use std::time::{Duration, SystemTime};

const WRITERS_LOCK: &str = ".lock";

/// One process's view of a pretended disk. A clone is the same process.
#[derive(Clone, Default)]
pub struct Memory {
    disk: Arc<SharedDisk>,
    process: Arc<Process>,
}

/// What goes wrong. A write is anything that changes the disk: a rename or a removal too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mishap {
    #[default]
    None,
    /// The write after this many more fails.
    FailOneWrite { after: usize },
    /// The process dies after this many more writes, so no later one happens.
    Kill { after: usize },
    /// Files can be renamed and removed, but not written.
    DiskFull,
    /// Writes wait until the mishap is changed.
    Stall,
    /// No file can be read.
    Unreadable,
}

#[derive(Default)]
struct SharedDisk {
    contents: Mutex<MemoryContents>,
    lock_released: Condvar,
}

#[derive(Default)]
struct MemoryContents {
    files: BTreeMap<PathBuf, MemoryFile>,
    locked: Vec<PathBuf>,
    /// Goes on by a second at each write.
    clock: Duration,
}

struct MemoryFile {
    bytes: Vec<u8>,
    modified: Duration,
}

#[derive(Default)]
struct Process {
    activity: Mutex<DiskActivity>,
    mishap_changed: Condvar,
}

#[derive(Default)]
struct DiskActivity {
    mishap: Mishap,
    reads: usize,
    writes: usize,
}

struct MemoryLock {
    disk: Arc<SharedDisk>,
    place: PathBuf,
}

impl Memory {
    /// The same files, as a process that nothing has happened to sees them.
    pub fn new_process(&self) -> Self {
        Self { disk: self.disk.clone(), process: Arc::default() }
    }

    pub fn set_mishap(&self, mishap: Mishap) {
        self.activity().mishap = mishap;
        self.process.mishap_changed.notify_all();
    }

    /// How often this process has read a file, listed a folder or asked for a file's time.
    pub fn reads(&self) -> usize {
        self.activity().reads
    }

    /// How many writes this process has begun.
    pub fn writes(&self) -> usize {
        self.activity().writes
    }

    /// Puts a file there, as a person would. No mishap applies.
    pub fn put(&self, place: impl AsRef<Path>, bytes: impl AsRef<[u8]>) {
        let mut contents = self.contents();
        contents.clock += Duration::from_secs(1);
        let file = MemoryFile { bytes: bytes.as_ref().to_vec(), modified: contents.clock };
        contents.files.insert(place.as_ref().to_owned(), file);
    }

    /// Looks at a file, as a person would. No mishap applies.
    pub fn get(&self, place: impl AsRef<Path>) -> Option<Vec<u8>> {
        Some(self.contents().files.get(place.as_ref())?.bytes.clone())
    }

    /// The place of every file, in order.
    pub fn places(&self) -> Vec<PathBuf> {
        self.contents().files.keys().cloned().collect()
    }

    fn contents(&self) -> MutexGuard<'_, MemoryContents> {
        lock(&self.disk.contents)
    }

    fn activity(&self) -> MutexGuard<'_, DiskActivity> {
        lock(&self.process.activity)
    }

    fn begin_write(&self) -> io::Result<()> {
        let mut activity = self.activity();
        activity.writes += 1;
        while activity.mishap == Mishap::Stall {
            activity = wait(&self.process.mishap_changed, activity);
        }
        match &mut activity.mishap {
            Mishap::FailOneWrite { after: 0 } => {
                activity.mishap = Mishap::None;
                Err(io::Error::other("the write failed"))
            }
            Mishap::Kill { after: 0 } => Err(io::Error::other("the process is dead")),
            Mishap::FailOneWrite { after } | Mishap::Kill { after } => {
                *after -= 1;
                Ok(())
            }
            Mishap::None | Mishap::DiskFull | Mishap::Stall | Mishap::Unreadable => Ok(()),
        }
    }

    fn take_lock(&self, contents: &mut MemoryContents, place: &Path) -> Option<Lock> {
        if contents.locked.iter().any(|locked| locked == place) {
            return None;
        }
        contents.locked.push(place.to_owned());
        Some(Box::new(MemoryLock { disk: self.disk.clone(), place: place.to_owned() }))
    }
}

impl Storage for Memory {
    fn root(&self) -> &Path {
        Path::new("memory")
    }

    fn read(&self, place: &Path, limit: u64) -> io::Result<Vec<u8>> {
        self.activity().reads += 1;
        let bytes = self.get(place).ok_or(ErrorKind::NotFound)?;
        if self.activity().mishap == Mishap::Unreadable {
            return Err(ErrorKind::PermissionDenied.into());
        }
        if bytes.len() as u64 > limit {
            return Err(ErrorKind::FileTooLarge.into());
        }
        Ok(bytes)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        self.activity().reads += 1;
        let mut places = Vec::new();
        for (place, _) in self.contents().files.range(folder.to_owned()..) {
            let Ok(within) = place.strip_prefix(folder) else { break };
            if let Some(name) = within.iter().next() {
                places.push(folder.join(name));
            }
        }
        places.dedup();
        Ok(places)
    }

    fn modified(&self, place: &Path) -> Option<SystemTime> {
        self.activity().reads += 1;
        Some(SystemTime::UNIX_EPOCH + self.contents().files.get(place)?.modified)
    }

    fn write(&self, place: &Path, bytes: &[u8]) -> io::Result<()> {
        self.begin_write()?;
        if self.activity().mishap == Mishap::DiskFull {
            return Err(ErrorKind::StorageFull.into());
        }
        self.put(place, bytes);
        Ok(())
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.begin_write()?;
        let mut contents = self.contents();
        let file = contents.files.remove(from).ok_or(ErrorKind::NotFound)?;
        contents.files.insert(to.to_owned(), file);
        Ok(())
    }

    fn remove(&self, place: &Path) -> io::Result<()> {
        self.begin_write()?;
        self.contents().files.remove(place).ok_or(ErrorKind::NotFound)?;
        Ok(())
    }

    fn lock(&self) -> Lock {
        let mut contents = self.contents();
        loop {
            if let Some(lock) = self.take_lock(&mut contents, Path::new(WRITERS_LOCK)) {
                return lock;
            }
            contents = wait(&self.disk.lock_released, contents);
        }
    }

    fn claim(&self, place: &Path) -> Option<Lock> {
        self.take_lock(&mut self.contents(), place)
    }
}

impl Drop for MemoryLock {
    fn drop(&mut self) {
        lock(&self.disk.contents).locked.retain(|locked| *locked != self.place);
        self.disk.lock_released.notify_all();
    }
}

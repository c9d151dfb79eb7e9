//! Levels that are being edited. Unsaved work is kept in `drafts/`, one file for each.

use super::error::FileError;
use super::folder::Folder;
use super::problems::ProblemLog;
use super::save_queue::SaveJob;
use super::sync::lock;
use crate::format::document::Checksum;
use crate::format::level::MAX_LEVEL_BYTES;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

const DRAFTS_FOLDER: &str = "drafts";
/// The first line of a draft of a level that has a file. It is a comment in a level.
const TARGET_MARK: &str = "; a draft of ";

/// Unsaved work.
pub struct Draft {
    /// Its own file.
    pub place: PathBuf,
    /// The level's file, if it has one and nothing else has changed that since.
    pub target: Option<LevelTarget>,
    pub text: String,
}

/// The file that a level is saved to, as the editor last saw it.
#[derive(Clone)]
pub struct LevelTarget {
    /// A place in the data folder, or a whole path.
    pub path: PathBuf,
    fingerprint: u64,
}

/// The files of one level while it is being edited.
pub struct DraftFiles {
    place: PathBuf,
    wanted: Mutex<Wanted>,
}

#[derive(Clone, Default)]
struct Wanted {
    /// The draft's text, or `None` once nothing is unsaved.
    draft: Option<String>,
    /// The level's file and its text, until they have been written.
    level: Option<(PathBuf, String)>,
}

impl Draft {
    pub(crate) fn new_place(unix_millis: u64, salt: u32) -> PathBuf {
        format!("{DRAFTS_FOLDER}/{unix_millis:013}-{salt:08x}.txt").into()
    }
}

fn fingerprint(text: &str) -> u64 {
    Checksum::of_one("level", text).value()
}

impl LevelTarget {
    /// `text` is what the file holds. It is empty for one that is not there.
    pub fn new(path: PathBuf, text: &str) -> Self {
        Self { path, fingerprint: fingerprint(text) }
    }

    /// Reads the rest of a draft's first line.
    fn parse(line: &str) -> Option<Self> {
        let (path, fingerprint) = line.rsplit_once(' ')?;
        Some(Self { path: path.into(), fingerprint: fingerprint.parse().ok()? })
    }
}

impl Folder {
    /// Whether writing to `target` would destroy nothing that the editor has not seen.
    pub fn is_as_last_seen(&self, target: &LevelTarget) -> bool {
        match self.read_level_text(&target.path) {
            Ok(text) => fingerprint(&text) == target.fingerprint,
            Err(error) => error.is_missing(),
        }
    }

    /// The newest first.
    pub fn drafts(&self) -> Vec<Draft> {
        let mut drafts = Vec::new();
        for place in self.list(Path::new(DRAFTS_FOLDER)).into_iter().rev() {
            let Ok(text) = self.read_level_text(&place) else { continue };
            let marked = text.strip_prefix(TARGET_MARK).and_then(|rest| rest.split_once('\n'));
            drafts.push(match marked {
                Some((line, text)) => {
                    let target = LevelTarget::parse(line).filter(|seen| self.is_as_last_seen(seen));
                    Draft { place, target, text: text.into() }
                }
                None => Draft { place, target: None, text },
            });
        }
        drafts
    }

    pub(crate) fn read_level_text(&self, place: &Path) -> Result<String, FileError> {
        let file = self.read_text(place, MAX_LEVEL_BYTES);
        match file.error {
            Some(error) => Err(error),
            None => Ok(file.text),
        }
    }

    /// A place in `levels/` that no file has. Only plain letters and digits of `name` are in it.
    pub(crate) fn free_level_place(&self, name: &str) -> PathBuf {
        let words = name.split(|letter: char| !letter.is_ascii_alphanumeric());
        let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
        // The prefix also keeps clear of the names that Windows reserves.
        let stem = format!("levels/my-{}", words.join("-").to_ascii_lowercase());
        let stem = stem.trim_end_matches('-');
        let mut place = PathBuf::from(format!("{stem}.txt"));
        for number in 2.. {
            if !self.has_file(&place) {
                break;
            }
            place = format!("{stem}-{number}.txt").into();
        }
        place
    }
}

impl DraftFiles {
    pub fn new(place: PathBuf) -> Self {
        Self { place, wanted: Mutex::default() }
    }

    pub(crate) fn set_draft(&self, target: Option<&LevelTarget>, text: &str) {
        let mut draft = String::new();
        // A path that is not one line of text cannot be noted. Its draft is kept as a new level.
        if let Some(target) = target
            && let Some(path) = target.path.to_str()
            && !path.contains(['\n', '\r'])
        {
            draft = format!("{TARGET_MARK}{path} {}\n", target.fingerprint);
        }
        lock(&self.wanted).draft = Some(draft + text);
    }

    pub(crate) fn set_level(&self, target: PathBuf, text: String) {
        *lock(&self.wanted) = Wanted { draft: None, level: Some((target, text)) };
    }

    pub(crate) fn discard_draft(&self) {
        lock(&self.wanted).draft = None;
    }
}

impl SaveJob for DraftFiles {
    /// The draft goes only once the level is safe.
    fn save(&self, folder: &Folder, _problems: &ProblemLog) -> Result<(), FileError> {
        let wanted = lock(&self.wanted).clone();
        if let Some(text) = &wanted.draft {
            folder.write(&self.place, text)?;
        }
        if let Some((target, text)) = &wanted.level {
            folder.write(target, text)?;
            lock(&self.wanted).level.take_if(|level| Some(&*level) == wanted.level.as_ref());
        }
        if wanted.draft.is_none() && folder.has_file(&self.place) {
            folder.remove(&self.place)?;
        }
        Ok(())
    }
}

//! Values that are kept as documents that people may edit, such as `settings.txt`.
//!
//! A save changes only the keys that changed in this process, in the file as it is by then. So
//! comments survive, and so do the changes of another copy. While `KIND.txt` cannot be read, the
//! changes wait in `KIND.changes.txt`, which is read on top of it and merged in later.

use super::error::FileError;
use super::folder::Folder;
use super::problems::{ProblemKind, ProblemLog};
use super::save_queue::SaveJob;
use super::sync::lock;
use crate::format::editable::{EditableDocument, Schema};
use crate::game::ValueError;
use std::path::PathBuf;
use std::sync::Mutex;

const MAX_DOCUMENT_BYTES: u64 = 1 << 20;
const MAX_REPORTED_LINES: usize = 20;

/// Keys in lower case, each with its value.
pub type SavedPairs = Vec<(String, String)>;

/// A value that is kept as the document `KIND.txt`. To implement this is all that a new one takes.
pub trait Saved: Default {
    const KIND: &str;
    /// Other words for keys, each with the key that it stands for.
    const ALIASES: &[(&str, &str)] = &[];
    /// The keys that take any text.
    const TEXT_KEYS: &[&str] = &[];

    /// Takes one line of the file, or says what is wrong with it.
    fn set(&mut self, key: &str, value: &str) -> Result<(), ValueError>;

    /// The lines from which `set` makes this value again.
    fn pairs(&self) -> SavedPairs;

    /// Whether a new value takes the place of one in the file. For a record, only a better one does.
    fn replaces(_new: &str, _old: &str) -> bool {
        true
    }
}

/// The files of one kind of document, and the changes that are not in them yet.
pub(super) struct DocumentJob {
    schema: Schema,
    replaces: fn(new: &str, old: &str) -> bool,
    defaults: SavedPairs,
    state: Mutex<DocumentState>,
}

struct DocumentState {
    /// The value as this process last loaded or saved it.
    current: SavedPairs,
    /// Oldest first. An empty value takes its key back to the default.
    unsaved: SavedPairs,
}

/// One file, as far as it could be read.
struct DocumentFile {
    place: PathBuf,
    document: EditableDocument,
    exists: bool,
    /// With this, it must not be written to.
    error: Option<FileError>,
}

impl DocumentJob {
    pub fn new<T: Saved>() -> Self {
        let schema = Schema {
            kind: T::KIND,
            aliases: T::ALIASES,
            text_keys: T::TEXT_KEYS,
            check: |key, value| match value {
                "" => Ok(()),
                _ => T::default().set(key, value),
            },
        };
        let defaults = T::default().pairs();
        let state = DocumentState { current: defaults.clone(), unsaved: Vec::new() };
        Self { schema, replaces: T::replaces, defaults, state: Mutex::new(state) }
    }

    pub fn kind(&self) -> &'static str {
        self.schema.kind
    }

    /// The value, and whether there are files that a save would merge.
    pub fn load<T: Saved>(&self, folder: &Folder, problems: &ProblemLog) -> (T, bool) {
        let (document, can_merge) = self.read_all(folder, problems);
        let mut value = T::default();
        for (key, text) in document.pairs() {
            if !text.is_empty() {
                // Each of these lines has passed the schema's check.
                _ = value.set(key, text);
            }
        }
        lock(&self.state).current = value.pairs();
        (value, can_merge)
    }

    /// Notes how `pairs` differ from the value before. Returns whether they do.
    pub fn change_to(&self, pairs: SavedPairs) -> bool {
        let mut state = lock(&self.state);
        let mut changes = Vec::new();
        for (key, _) in &state.current {
            if !pairs.iter().any(|(kept, _)| kept == key) {
                changes.push((key.clone(), String::new()));
            }
        }
        for pair in &pairs {
            if !state.current.contains(pair) {
                changes.push(pair.clone());
            }
        }
        state.current = pairs;
        state.unsaved.extend_from_slice(&changes);
        !changes.is_empty()
    }

    fn read_all(&self, folder: &Folder, problems: &ProblemLog) -> (EditableDocument, bool) {
        let mut main = self.read(folder, self.main_place());
        main.report(folder, problems);
        let side_files = self.read_side_files(folder);
        let mut can_merge = false;
        for file in &side_files {
            file.report(folder, problems);
            self.merge(&mut main.document, file);
            can_merge |= main.error.is_none() && file.error.is_none();
        }
        for (key, value) in &lock(&self.state).unsaved {
            self.apply(&mut main.document, key, value);
        }
        (main.document, can_merge)
    }

    fn main_place(&self) -> PathBuf {
        format!("{}.txt", self.kind()).into()
    }

    fn changes_place(&self) -> PathBuf {
        format!("{}.changes.txt", self.kind()).into()
    }

    fn read(&self, folder: &Folder, place: PathBuf) -> DocumentFile {
        let file = folder.read_text(&place, MAX_DOCUMENT_BYTES);
        if file.error.as_ref().is_some_and(FileError::is_missing) {
            let document = EditableDocument::new(self.schema);
            return DocumentFile { place, document, exists: false, error: None };
        }
        let document = EditableDocument::parse(self.schema, &file.text);
        let heading_error = document.heading_error.clone();
        let error = file.error.or(heading_error.map(|it| FileError::from_parse(&file.path, it)));
        DocumentFile { place, document, exists: true, error }
    }

    /// The files that are read on top of the main one, oldest first.
    fn read_side_files(&self, folder: &Folder) -> Vec<DocumentFile> {
        let mut places = folder.numbered_files(self.kind(), "txt");
        places.push(self.changes_place());
        let mut files = Vec::new();
        for place in places {
            let file = self.read(folder, place);
            if file.exists {
                files.push(file);
            }
        }
        files
    }

    fn merge(&self, document: &mut EditableDocument, file: &DocumentFile) {
        // A numbered file holds a default for whatever could not be read when it was begun.
        let is_numbered = file.place != self.changes_place();
        for (key, value) in file.document.pairs() {
            let is_default = self.defaults.iter().any(|pair| pair.0 == key && pair.1 == value);
            if !(is_numbered && is_default) {
                self.apply(document, key, value);
            }
        }
    }

    fn apply(&self, document: &mut EditableDocument, key: &str, value: &str) {
        if value.is_empty() {
            document.remove(key);
        } else if self.is_news(document, key, value) {
            document.set(key, value);
        }
    }

    fn is_news(&self, document: &EditableDocument, key: &str, value: &str) -> bool {
        for (old_key, old_value) in document.pairs() {
            if old_key == key && !(self.replaces)(value, old_value) {
                return false;
            }
        }
        true
    }

    fn write_main_file(
        &self,
        folder: &Folder,
        mut main: DocumentFile,
        changes: &SavedPairs,
    ) -> Result<(), FileError> {
        if !main.exists {
            for (key, value) in &self.defaults {
                main.document.set(key, value);
            }
        }
        let side_files = self.read_side_files(folder);
        for file in &side_files {
            self.merge(&mut main.document, file);
        }
        for (key, value) in changes {
            self.apply(&mut main.document, key, value);
        }
        folder.write(&main.place, &main.document.to_text())?;
        for file in &side_files {
            self.retire(folder, file)?;
        }
        Ok(())
    }

    /// A side file that has been merged must go, or it would overrule every later change.
    fn retire(&self, folder: &Folder, file: &DocumentFile) -> Result<(), FileError> {
        if file.error.is_none() && file.place == self.changes_place() {
            return folder.remove(&file.place);
        }
        // One that gave nothing overrules nothing, and may be readable another day.
        if file.error.is_some() && file.document.pairs().is_empty() {
            return Ok(());
        }
        folder.set_aside(&file.place)
    }

    fn write_changes_file(&self, folder: &Folder, changes: &SavedPairs) -> Result<(), FileError> {
        let mut file = self.read(folder, self.changes_place());
        if let Some(error) = file.error {
            return Err(error);
        }
        for (key, value) in changes {
            if self.is_news(&file.document, key, value) {
                file.document.set(key, value);
            }
        }
        folder.write(&file.place, &file.document.to_text())
    }
}

impl SaveJob for DocumentJob {
    fn save(&self, folder: &Folder, problems: &ProblemLog) -> Result<(), FileError> {
        let changes = lock(&self.state).unsaved.clone();
        let main = self.read(folder, self.main_place());
        if let Some(error) = main.error {
            problems.add_once(ProblemKind::Unreadable, error);
            self.write_changes_file(folder, &changes)?;
        } else {
            self.write_main_file(folder, main, &changes)?;
        }
        lock(&self.state).unsaved.drain(..changes.len());
        Ok(())
    }
}

impl DocumentFile {
    fn report(&self, folder: &Folder, problems: &ProblemLog) {
        if let Some(error) = &self.error {
            return problems.add_once(ProblemKind::Unreadable, error.clone());
        }
        let path = folder.path(&self.place);
        for error in self.document.bad_lines().into_iter().take(MAX_REPORTED_LINES) {
            problems.add_once(ProblemKind::LineIgnored, FileError::from_parse(&path, error));
        }
    }
}

//! The level in the editor, with its history and its files.

use super::checks::Findings;
use crate::app::context::Context;
use crate::format::level::{LevelDefaults, LevelDraft, LevelError, LevelFile};
use crate::game::text::plain;
use crate::game::{Direction, LevelGrid, Mark};
use crate::store::{Draft, DraftFiles, LevelTarget};
use std::path::PathBuf;
use std::sync::Arc;

const UNTITLED: &str = "Untitled";
const BLANK_SIZE: (usize, usize) = (20, 16);
/// Undo remembers this many cells in all: 64 steps on the largest board, and thousands on most.
const HISTORY_CELLS: usize = 4_000_000;

pub struct Document {
    /// Change it freely, and then `commit`.
    pub level: LevelDraft,
    pub findings: Findings,
    committed: LevelDraft,
    undone: Vec<LevelDraft>,
    history: Vec<LevelDraft>,
    /// What the level was when nothing was unsaved, if it has been so.
    saved: Option<LevelDraft>,
    /// The text that it was read from, for its comments.
    text: Option<String>,
    target: Option<LevelTarget>,
    files: Arc<DraftFiles>,
}

impl Document {
    /// A walled plot with a start.
    pub fn blank_level() -> LevelDraft {
        let (width, height) = BLANK_SIZE;
        let mut grid = LevelGrid::new(width, height);
        for y in 0..height {
            for x in 0..width {
                if x == 0 || y == 0 || x == width - 1 || y == height - 1 {
                    grid.set(x, y, Mark::Wall);
                }
            }
        }
        grid.set(width / 4, height / 2, Mark::Start(Direction::Right));
        let defaults = LevelDefaults::default();
        LevelDraft { name: String::new(), goal: None, defaults, grid }
    }

    pub fn blank(target: Option<LevelTarget>, context: &mut Context) -> Self {
        let level = Self::blank_level();
        Self { target, ..Self::copy_of(level, context) }
    }

    /// A level with no file of its own yet.
    pub fn copy_of(level: LevelDraft, context: &mut Context) -> Self {
        let place = Draft::new_place(context.now.as_millis() as u64, context.seeds.u32(..));
        Self {
            findings: Findings::of(&level.grid),
            committed: level.clone(),
            saved: Some(level.clone()),
            level,
            undone: Vec::new(),
            history: Vec::new(),
            text: None,
            target: None,
            files: Arc::new(DraftFiles::new(place)),
        }
    }

    pub fn of_file(path: PathBuf, text: String, context: &mut Context) -> Result<Self, LevelError> {
        let target = LevelTarget::new(path, &text);
        if text.trim().is_empty() {
            return Ok(Self::blank(Some(target), context));
        }
        let level = LevelDraft::read(&text)?;
        Ok(Self { target: Some(target), text: Some(text), ..Self::copy_of(level, context) })
    }

    pub fn of_draft(draft: &Draft, context: &mut Context) -> Result<Self, LevelError> {
        let level = LevelDraft::read(&draft.text)?;
        Ok(Self {
            saved: None,
            text: Some(draft.text.clone()),
            target: draft.target.clone(),
            files: Arc::new(DraftFiles::new(draft.place.clone())),
            ..Self::copy_of(level, context)
        })
    }

    /// A level that does not name itself goes by the name of its file.
    pub fn name(&self) -> String {
        let stem = self.target.as_ref().and_then(|target| target.path.file_stem());
        match stem {
            _ if !self.level.name.is_empty() => self.level.name.clone(),
            Some(stem) => plain(&stem.to_string_lossy()),
            None => UNTITLED.into(),
        }
    }

    pub fn has_unsaved_work(&self) -> bool {
        self.saved.as_ref() != Some(&self.committed)
    }

    /// The level, or what keeps it from being one.
    pub fn playable(&self) -> Result<LevelFile, &'static str> {
        self.level.clone().check(&self.name()).map_err(|_| self.findings.words.unwrap_or_default())
    }

    pub fn check(&mut self) {
        self.findings = Findings::of(&self.level.grid);
    }

    /// Makes the changes since the last commit one step of the history, and keeps them.
    pub fn commit(&mut self, context: &Context) {
        if self.level != self.committed {
            let grid = &self.committed.grid;
            let most_steps = HISTORY_CELLS / (grid.width() * grid.height());
            self.history.drain(..self.history.len().saturating_sub(most_steps - 1));
            self.history.push(self.committed.clone());
            self.undone.clear();
        }
        self.settle(self.level.clone(), context);
    }

    /// Forgets the changes since the last commit.
    pub fn revert(&mut self) {
        self.level = self.committed.clone();
        self.check();
    }

    pub fn undo(&mut self, context: &Context) {
        if let Some(earlier) = self.history.pop() {
            self.undone.push(self.committed.clone());
            self.settle(earlier, context);
        }
    }

    pub fn redo(&mut self, context: &Context) {
        if let Some(later) = self.undone.pop() {
            self.history.push(self.committed.clone());
            self.settle(later, context);
        }
    }

    /// Returns where it is being saved: in a new file, if something else has changed its own.
    pub fn save(&mut self, context: &Context) -> PathBuf {
        let folder = context.store.folder();
        context.store.wait_for_saves();
        let path = match &self.target {
            Some(target) if folder.is_as_last_seen(target) => target.path.clone(),
            _ => folder.free_level_place(&self.name()),
        };
        let text = self.to_text();
        self.target = Some(LevelTarget::new(path.clone(), &text));
        self.files.set_level(path.clone(), text);
        context.store.save_draft_files(&self.files);
        self.saved = Some(self.committed.clone());
        path
    }

    fn settle(&mut self, level: LevelDraft, context: &Context) {
        self.committed = level;
        self.revert();
        if self.has_unsaved_work() {
            self.files.set_draft(self.target.as_ref(), &self.to_text());
        } else {
            self.files.discard_draft();
        }
        context.store.save_draft_files(&self.files);
    }

    fn to_text(&self) -> String {
        match &self.text {
            Some(old_text) => self.committed.rewrite(old_text),
            None => self.committed.to_text(),
        }
    }
}

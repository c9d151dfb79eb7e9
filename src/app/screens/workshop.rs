//! Choosing what to edit: a blank level, unsaved work, or any level that there is.

use super::editor::EditorScreen;
use crate::app::context::Context;
use crate::app::editor::Document;
use crate::app::screen::{Screen, Transition};
use crate::app::ui::{Ui, layout};
use crate::draw::{BoardLayout, GridPicture};
use crate::format::level::{LevelDraft, LevelError, LevelFile};
use crate::format::levels;
use crate::game::text::plain;
use crate::store::{Draft, DraftFiles};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

enum Source {
    Blank,
    Draft(Draft),
    File(PathBuf),
    BuiltIn(usize),
}

struct Choice {
    title: String,
    source: Source,
}

pub struct WorkshopScreen {
    choices: Vec<Choice>,
    /// The choice with the focus, and its level if that can be read.
    picture: Option<(usize, Option<LevelDraft>)>,
    /// The draft that one more press throws away.
    doomed: Option<usize>,
    /// The editor has been opened from here, so files may have come or gone.
    is_stale: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Edit { choice: usize },
    Discard { choice: usize },
}

/// Opens the editor on a file, or on the unsaved work on it. A missing file is made on saving.
pub fn edit_file(path: PathBuf, context: &mut Context) -> Transition {
    let folder = context.store.folder().clone();
    let is_of_file = |draft: &Draft| {
        draft.target.as_ref().is_some_and(|target| folder.path(&target.path) == folder.path(&path))
    };
    let document =
        match (folder.drafts().into_iter().find(is_of_file), folder.read_level_text(&path)) {
            (Some(draft), _) => Document::of_draft(&draft, context),
            (None, Ok(text)) => Document::of_file(path, text, context),
            (None, Err(error)) if error.is_missing() => {
                Document::of_file(path, String::new(), context)
            }
            (None, Err(error)) => return Transition::refuse(&context.describe(&error), context),
        };
    open_editor(document, context)
}

fn open_editor(document: Result<Document, LevelError>, context: &mut Context) -> Transition {
    match document {
        Ok(document) => Transition::open(EditorScreen::new(document)),
        Err(error) => Transition::refuse(&format!("This cannot be edited: {error}"), context),
    }
}

impl WorkshopScreen {
    pub fn new(context: &Context) -> Self {
        let folder = context.store.folder();
        let mut choices = Vec::new();
        // A draft that has just been left may still be on its way to the disk.
        context.store.wait_for_saves();
        for draft in folder.drafts() {
            let title = name_in(&draft.text).unwrap_or("Untitled".into());
            choices.push(Choice { title, source: Source::Draft(draft) });
        }
        choices.push(Choice { title: "A new level".into(), source: Source::Blank });
        for file in folder.levels() {
            let name = folder.read_level_text(&file.place).ok().and_then(|text| name_in(&text));
            choices.push(Choice {
                title: name.unwrap_or(file.name),
                source: Source::File(file.place),
            });
        }
        for index in 0..levels::COUNT {
            choices.push(Choice {
                title: levels::load(index).name().into(),
                source: Source::BuiltIn(index),
            });
        }
        Self { choices, picture: None, doomed: None, is_stale: false }
    }

    fn read(&self, choice: usize, context: &Context) -> Option<LevelDraft> {
        match &self.choices[choice].source {
            Source::Blank => Some(Document::blank_level()),
            Source::Draft(draft) => LevelDraft::read(&draft.text).ok(),
            Source::File(place) => {
                LevelDraft::read(&context.store.folder().read_level_text(place).ok()?).ok()
            }
            Source::BuiltIn(index) => Some(built_in(*index)),
        }
    }

    fn discard(&mut self, choice: usize, context: &mut Context) {
        let Source::Draft(draft) = &self.choices[choice].source else { return };
        if self.doomed.replace(choice) == Some(choice) {
            context.store.save_draft_files(&Arc::new(DraftFiles::new(draft.place.clone())));
            context.notices.clear_news();
            *self = Self::new(context);
        } else {
            context.notices.show("Press X again to throw this draft away.");
        }
    }
}

fn name_in(level_text: &str) -> Option<String> {
    let name = LevelDraft::read(level_text).ok()?.name;
    (!name.is_empty()).then(|| plain(&name))
}

fn built_in(index: usize) -> LevelDraft {
    LevelDraft::from(&LevelFile::from(levels::load(index)))
}

impl Screen for WorkshopScreen {
    type Action = Action;

    fn view(&self, ui: &mut Ui<Action>, _context: &Context) {
        let mut room = layout::heading(ui, "Editor");
        let column = layout::rows_column(&mut room);
        for row in ui.list(column, 40, self.choices.len(), &|choice| Action::Edit { choice }) {
            let choice = &self.choices[row.index];
            let kind = match choice.source {
                Source::Blank => "",
                Source::Draft(_) => "not saved",
                Source::File(_) => "yours",
                Source::BuiltIn(_) => "a copy",
            };
            ui.fill_row(&row, &choice.title, kind);
        }
        if let Some((_, Some(level))) = &self.picture {
            let grid = level.grid.clone();
            let layout = BoardLayout::fit_size(ui.to_pixels(room), grid.width(), grid.height());
            ui.grid(room, GridPicture { grid, marks: Vec::new(), layout });
        }
        if let Some(Action::Edit { choice }) = ui.focus()
            && let Source::Draft(_) = self.choices[choice].source
        {
            ui.hint("X", "throw away", Action::Discard { choice });
        }
        ui.list_hints("edit");
    }

    fn perform(&mut self, action: Action, context: &mut Context) -> Transition {
        let choice = match action {
            Action::Edit { choice } => choice,
            Action::Discard { choice } => {
                self.discard(choice, context);
                return Transition::Stay;
            }
        };
        let next = match &self.choices[choice].source {
            Source::Blank => open_editor(Ok(Document::blank(None, context)), context),
            Source::Draft(draft) => open_editor(Document::of_draft(draft, context), context),
            Source::File(place) => edit_file(place.clone(), context),
            Source::BuiltIn(index) => {
                open_editor(Ok(Document::copy_of(built_in(*index), context)), context)
            }
        };
        self.is_stale = !matches!(next, Transition::Stay);
        next
    }

    fn update(&mut self, _: Duration, focus: Option<Action>, context: &mut Context) -> Transition {
        if self.is_stale {
            *self = Self::new(context);
            return Transition::Refocus;
        }
        let choice = match focus {
            Some(Action::Edit { choice }) if choice < self.choices.len() => choice,
            _ => 0,
        };
        if self.picture.as_ref().is_none_or(|(shown, _)| *shown != choice) {
            self.picture = Some((choice, self.read(choice, context)));
        }
        Transition::Stay
    }
}

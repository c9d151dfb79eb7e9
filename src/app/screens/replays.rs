//! The last game, and the files in `replays/`.

use super::viewer::{race, watch};
use crate::app::context::Context;
use crate::app::screen::{Screen, Transition};
use crate::app::ui::{Ui, layout};
use crate::draw::BODY;
use crate::store::ReplaySource;

pub struct ReplaysScreen {
    /// Each with its label.
    replays: Vec<(String, ReplaySource)>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Watch { replay: usize },
    Race { replay: usize },
}

impl ReplaysScreen {
    pub fn new(context: &Context) -> Self {
        let folder = context.store.folder();
        let mut replays = Vec::new();
        if let Some(source) = context.store.last_game() {
            replays.push(("The last game".into(), source));
        }
        for file in folder.replays() {
            let label = file.name.strip_suffix(".replay").unwrap_or(&file.name);
            replays.push((label.into(), ReplaySource::file(folder, file.place)));
        }
        Self { replays }
    }
}

impl Screen for ReplaysScreen {
    type Action = Action;

    fn view(&self, ui: &mut Ui<Action>, _context: &Context) {
        let mut room = layout::heading(ui, "Replays");
        let about = "The games that you save, and any files in your replays folder.";
        ui.label(room.cut_top(36).shifted(0, -8), BODY.quiet().centred(), about);
        for row in ui.list(room, 44, self.replays.len(), &|replay| Action::Watch { replay }) {
            ui.fill_row(&row, &self.replays[row.index].0, "");
        }
        if let Some(Action::Watch { replay }) = ui.focus() {
            ui.hint("G", "race it", Action::Race { replay });
        }
        ui.list_hints("watch");
    }

    fn perform(&mut self, action: Action, context: &mut Context) -> Transition {
        let source = |replay: usize| self.replays[replay].1.clone();
        match action {
            Action::Watch { replay } => watch(source(replay), context.look(), context),
            Action::Race { replay } => race(source(replay), context.look(), context),
        }
    }
}

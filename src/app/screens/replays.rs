//! The last game, and the files in `replays/`.

use super::viewer::{race, watch};
use crate::app::context::Context;
use crate::app::screen::{Screen, Transition};
use crate::app::ui::Menu;
use crate::draw::Style;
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

    fn view(&self, menu: &mut Menu<Action>, _context: &Context) {
        menu.heading(Style::List, "Replays");
        menu.text("The games that you save, and any files in your replays folder.");
        for (index, (label, _)) in self.replays.iter().enumerate() {
            menu.prefer(Action::Watch { replay: index });
            menu.row(label, "", Action::Watch { replay: index });
        }
        if let Some(Action::Watch { replay }) = menu.focus() {
            menu.hint("G", "race its ghost", Action::Race { replay });
            menu.list_hints(Some("watch"));
        }
        menu.back_hint("back");
    }

    fn perform(&mut self, action: Action, context: &mut Context) -> Transition {
        let source = |replay: usize| self.replays[replay].1.clone();
        match action {
            Action::Watch { replay } => watch(source(replay), context.look(), context),
            Action::Race { replay } => race(source(replay), context.look(), context),
        }
    }
}

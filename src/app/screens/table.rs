//! One top ten.

use super::viewer::{race, watch};
use crate::app::context::Context;
use crate::app::screen::{Screen, Transition};
use crate::app::ui::Menu;
use crate::draw::Style;
use crate::format::PlayTime;
use crate::store::Table;

pub struct TableScreen {
    table: Table,
    /// The entry that has the focus at first.
    highlight: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Watch { entry: usize },
    Race { entry: usize },
}

impl TableScreen {
    /// `place` counts from 1.
    pub fn new(table: Table, place: Option<usize>) -> Self {
        Self { table, highlight: place.map_or(0, |place| place - 1) }
    }
}

impl Screen for TableScreen {
    type Action = Action;

    fn view(&self, menu: &mut Menu<Action>, _context: &Context) {
        menu.heading(Style::List, "Top ten");
        menu.text(self.table.title());
        menu.frame.page.columns = "Score\tLength\tTime\tDate";
        menu.prefer(Action::Watch { entry: self.highlight });
        for (index, entry) in self.table.entries.iter().enumerate() {
            let game = &entry.summary;
            let mark = if entry.is_intact { "" } else { "(damaged) " };
            let time = PlayTime::from_millis(game.outcome.millis);
            let value =
                format!("{}\t{}\t{time}\t{}", game.outcome.score, game.outcome.length, game.date);
            let mut label = format!("{}. {mark}{}", index + 1, game.name);
            if !game.interruptions.is_empty() {
                label = format!("{label} ({})", game.interruptions);
            }
            menu.row(&label, &value, Action::Watch { entry: index });
        }
        if let Some(Action::Watch { entry }) = menu.focus() {
            menu.hint("G", "race its ghost", Action::Race { entry });
        }
        menu.list_hints(Some("watch"));
        menu.back_hint("back");
    }

    fn perform(&mut self, action: Action, context: &mut Context) -> Transition {
        let source = |entry: usize| self.table.entries[entry].source.clone();
        match action {
            Action::Watch { entry } => watch(source(entry), context.look(), context),
            Action::Race { entry } => race(source(entry), context.look(), context),
        }
    }
}

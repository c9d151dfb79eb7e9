//! Every set of rules that has a top ten.

use super::replays::ReplaysScreen;
use super::table::TableScreen;
use crate::app::context::Context;
use crate::app::screen::{Screen, Transition};
use crate::app::ui::{Ui, layout, words};
use crate::draw::BODY;
use crate::store::Table;

pub struct TablesScreen {
    tables: Vec<Table>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Open { table: usize },
    Replays,
}

impl TablesScreen {
    pub fn new(context: &Context) -> Self {
        Self { tables: context.store.tables() }
    }
}

impl Screen for TablesScreen {
    type Action = Action;

    fn view(&self, ui: &mut Ui<Action>, _context: &Context) {
        let mut room = layout::heading(ui, "Records");
        let replays = room.cut_bottom(40).centred(260, 40);
        room.cut_bottom(layout::GAP);
        for row in ui.list(room, 44, self.tables.len(), &|table| Action::Open { table }) {
            let game = &self.tables[row.index].entries[0].summary;
            ui.fill_row(&row, &words::table_title(game), &game.performance().to_string());
        }
        if self.tables.is_empty() {
            ui.label(room, BODY.quiet().centred(), "No scores yet. Go and eat something.");
        }
        ui.button(replays, "Saved replays", Action::Replays);
        ui.list_hints("open");
    }

    fn perform(&mut self, action: Action, context: &mut Context) -> Transition {
        match action {
            Action::Open { table } => {
                Transition::open(TableScreen::new(self.tables[table].clone(), None))
            }
            Action::Replays => Transition::open(ReplaysScreen::new(context)),
        }
    }
}

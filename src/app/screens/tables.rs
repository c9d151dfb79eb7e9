//! Every set of rules that has a top ten.

use super::table::TableScreen;
use crate::app::context::Context;
use crate::app::screen::{Screen, Transition};
use crate::app::ui::Menu;
use crate::draw::Style;
use crate::store::Table;

pub struct TablesScreen {
    tables: Vec<Table>,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Open {
    table: usize,
}

impl TablesScreen {
    pub fn new(context: &Context) -> Self {
        Self { tables: context.store.tables() }
    }
}

impl Screen for TablesScreen {
    type Action = Open;

    fn view(&self, menu: &mut Menu<Open>, _context: &Context) {
        menu.heading(Style::List, "Scores");
        for (index, table) in self.tables.iter().enumerate() {
            let best = table.best().map_or(0, |entry| entry.summary.outcome.score);
            menu.row(table.title(), &best.to_string(), Open { table: index });
        }
        if self.tables.is_empty() {
            menu.text("No scores yet. Go and eat something.");
        } else {
            menu.text("Each set of rules has a top ten of its own.");
            menu.list_hints(Some("open"));
        }
        menu.back_hint("back");
    }

    fn perform(&mut self, Open { table }: Open, _context: &mut Context) -> Transition {
        Transition::open(TableScreen::new(self.tables[table].clone(), None))
    }
}

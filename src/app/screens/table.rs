//! One top ten.

use super::viewer::{race, watch};
use crate::app::context::Context;
use crate::app::screen::{Screen, Transition};
use crate::app::ui::{Ui, layout, words};
use crate::draw::{BODY, Page, Rect, SMALL, TextStyle};
use crate::format::PlayTime;
use crate::replay::ReplaySummary;
use crate::store::{Entry, Table};

struct Column {
    heading: &'static str,
    width: i32,
    style: TextStyle,
    cell: fn(&ReplaySummary) -> String,
}

/// From the right.
const COLUMNS: [Column; 4] = [
    Column {
        heading: "Date",
        width: 130,
        style: SMALL.quiet(),
        cell: |game| game.date.to_string(),
    },
    Column {
        heading: "Time",
        width: 80,
        style: BODY.quiet(),
        cell: |game| PlayTime::from_millis(game.outcome.millis).to_string(),
    },
    Column {
        heading: "Length",
        width: 80,
        style: BODY.quiet(),
        cell: |game| game.outcome.length.to_string(),
    },
    Column {
        heading: "Score",
        width: 90,
        style: BODY.bold().accent(),
        cell: |game| game.outcome.score.to_string(),
    },
];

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

    fn view(&self, ui: &mut Ui<Action>, _context: &Context) {
        let mut room = layout::heading(ui, "Top ten");
        let entries = &self.table.entries;
        if let Some(first) = entries.first() {
            let title = words::table_title(&first.summary);
            ui.label(room.cut_top(28).shifted(0, -8), BODY.quiet().centred(), title);
        }
        let mut header = room.cut_top(24).inset(16, 0);
        for column in &COLUMNS {
            ui.label(header.cut_right(column.width), SMALL.quiet().right(), column.heading);
        }
        ui.prefer(Action::Watch { entry: self.highlight });
        for row in ui.list(room, 42, entries.len(), &|entry| Action::Watch { entry }) {
            let entry = &entries[row.index];
            ui.name_row(&row, &entry.summary.name);
            view_entry(ui, row.area, row.index + 1, entry);
        }
        if let Some(Action::Watch { entry }) = ui.focus() {
            ui.hint("G", "race it", Action::Race { entry });
        }
        ui.list_hints("watch");
    }

    fn perform(&mut self, action: Action, context: &mut Context) -> Transition {
        let source = |entry: usize| self.table.entries[entry].source.clone();
        match action {
            Action::Watch { entry } => watch(source(entry), context.look(), context),
            Action::Race { entry } => race(source(entry), context.look(), context),
        }
    }
}

fn view_entry(page: &mut Page, mut area: Rect, place: usize, entry: &Entry) {
    let game = &entry.summary;
    for column in &COLUMNS {
        page.label(area.cut_right(column.width), column.style.right(), (column.cell)(game));
    }
    page.label(area.cut_left(34), BODY.quiet(), place);
    let name_width = page.label(area, BODY.bold(), &game.name);
    area.cut_left(name_width + 12);
    if entry.is_intact {
        page.label(area, SMALL.quiet(), game.interruptions);
    } else {
        page.label(area, SMALL.quiet(), "damaged file");
    }
}

//! Scores and replays: recent games, bests, saved replays and challenges, and any one top ten.

mod lifetime;
mod listing;
mod row;

use super::viewer::{race, watch};
use crate::app::context::Context;
use crate::app::input::Key;
use crate::app::screen::{Screen, Transition};
use crate::app::ui::{Ui, layout, words};
use crate::draw::{BODY, Focus, Ink, Rect};
use crate::game::Direction;
use crate::store::{Entry, History, TableKey};
use listing::{Listing, Row, RowKind, Tab};
use std::sync::Arc;
use std::time::Duration;

const LIFETIME_HEIGHT: i32 = 84;
const TAB_HEIGHT: i32 = 36;
const ROW_HEIGHT: i32 = 52;
/// Ten of these and a challenge fit on one page.
const PLACE_HEIGHT: i32 = 42;
const GAP: i32 = 12;

pub struct RecordsScreen {
    listing: Listing,
    rows: Vec<Row>,
    history: History,
    recent_games: Vec<Arc<Entry>>,
    /// The revision of the records that those were taken from.
    revision: u64,
    /// The row that has the focus at first.
    highlight: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Show(Tab),
    Open { row: usize },
    Race { row: usize },
    Compare { row: usize },
}

impl RecordsScreen {
    pub fn new(context: &Context) -> Self {
        context.store.refresh_scores();
        Self::showing(Listing::Tab(Tab::Recent), context)
    }

    /// One top ten, with the focus on `place`, which counts from 1.
    pub fn of_table(key: TableKey, place: Option<usize>, context: &Context) -> Self {
        let highlight = place.map_or(0, |place| place - 1);
        Self { highlight, ..Self::showing(Listing::Table(key), context) }
    }

    fn showing(listing: Listing, context: &Context) -> Self {
        let records = context.store.records();
        Self {
            // It is read first, so that a change while the rows are being made is not missed.
            revision: records.revision(),
            rows: listing.rows(records),
            history: records.history(),
            recent_games: records.recent_games(),
            listing,
            highlight: 0,
        }
    }

    /// Returns the room for the list.
    fn view_top(&self, ui: &mut Ui<Action>) -> Rect {
        let mut room = layout::heading(ui, self.listing.heading());
        if let Listing::Tab(tab) = self.listing {
            let mut selected = None;
            if let Some(Action::Open { row }) = ui.focus() {
                selected = self.rows.get(row).map(|row| row.entry.id.as_str());
            }
            let band = room.cut_top(LIFETIME_HEIGHT).shifted(0, -GAP / 2);
            lifetime::view(ui, band, &self.history, &self.recent_games, selected);
            room.cut_top(GAP / 2);
            view_tabs(ui, room.cut_top(TAB_HEIGHT), tab);
            room.cut_top(GAP);
        } else if let Some(first) = self.rows.first()
            && first.kind != RowKind::Best
        {
            let title = words::table_title(&first.entry.summary);
            ui.label(room.cut_top(26).shifted(0, -10), BODY.quiet().centred(), title);
        }
        room
    }

    fn add_hints(&self, ui: &mut Ui<Action>) {
        if let Some(Action::Open { row }) = ui.focus()
            && let Some(Row { entry, kind }) = self.rows.get(row)
        {
            ui.enter_hint(if matches!(kind, RowKind::Dailies { .. }) { "open" } else { "watch" });
            if entry.is_intact && entry.summary.rules.snakes() == 1 && kind.is_one_game() {
                ui.hint("G", "race it", Action::Race { row });
            }
            match self.rows[row].comparison() {
                Some(Listing::Challenge(_)) => ui.hint("T", "standings", Action::Compare { row }),
                Some(_) => ui.hint("T", "top ten", Action::Compare { row }),
                None => {}
            }
        }
        ui.back_hint("back");
    }
}

impl Screen for RecordsScreen {
    type Action = Action;

    fn view(&self, ui: &mut Ui<Action>, context: &Context) {
        let room = self.view_top(ui);
        if self.rows.is_empty() {
            let is_complete = context.store.records().is_complete();
            let text =
                if is_complete { self.listing.when_empty() } else { "Reading your games…" };
            ui.paragraph(room.centred(460, 110), BODY.quiet().centred(), text);
        } else {
            ui.prefer(Action::Open { row: self.highlight.min(self.rows.len() - 1) });
        }
        let height = if self.listing.has_places() { PLACE_HEIGHT } else { ROW_HEIGHT };
        let shown = ui.list(room, height, self.rows.len(), &|row| Action::Open { row });
        for place in &shown {
            let name = row::view(ui, place, &self.rows[place.index], context);
            ui.name_row(place, &name);
        }
        if shown.len() < self.rows.len() {
            ui.note("PgUp PgDn", "pages");
        }
        self.add_hints(ui);
    }

    fn perform(&mut self, action: Action, context: &mut Context) -> Transition {
        let row = match action {
            Action::Show(tab) => {
                *self = Self::showing(Listing::Tab(tab), context);
                return Transition::Refocus;
            }
            Action::Open { row } | Action::Race { row } | Action::Compare { row } => {
                &self.rows[row]
            }
        };
        let source = row.entry.source.clone();
        match (action, row.comparison()) {
            (Action::Race { .. }, _) => race(source, context.look(), context),
            (Action::Compare { .. }, Some(listing)) => {
                let mut screen = Self::showing(listing, context);
                let own_row = screen.rows.iter().position(|other| other.entry.id == row.entry.id);
                screen.highlight = own_row.unwrap_or(0);
                Transition::open(screen)
            }
            _ if row.kind.is_one_game() => watch(source, context.look(), context),
            _ => Transition::open(Self::showing(Listing::Dailies, context)),
        }
    }

    fn update(&mut self, _: Duration, _: Option<Action>, context: &mut Context) -> Transition {
        if self.revision != context.store.records().revision() {
            let highlight = self.highlight;
            *self = Self { highlight, ..Self::showing(self.listing.clone(), context) };
        }
        Transition::Stay
    }
}

/// The tabs never take the focus, so that up and down stay with the list.
fn view_tabs(ui: &mut Ui<Action>, area: Rect, current: Tab) {
    let count = Tab::ALL.len();
    ui.plate(area, Focus::Elsewhere);
    for (index, tab) in Tab::ALL.into_iter().enumerate() {
        let place = area.inset(3, 3).column(index, count, 3);
        let mut style = BODY.bold().quiet().centred();
        if tab == current {
            let accent = ui.theme.accent;
            ui.rounded(place, 9, accent);
            style = style.ink(Ink::OnAccent);
            let previous = Tab::ALL[(index + count - 1) % count];
            ui.key(Key::Arrow(Direction::Left), Action::Show(previous));
            ui.key(Key::Arrow(Direction::Right), Action::Show(Tab::ALL[(index + 1) % count]));
        }
        ui.label(place, style, tab.name());
        ui.clickable(place, Action::Show(tab));
    }
    ui.note("←→", "lists");
}

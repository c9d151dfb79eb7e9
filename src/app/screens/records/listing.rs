//! The lists that Records can show, and which games are in each.

use crate::game::{Goal, Rules};
use crate::store::{Entry, Records, Table, TableKey, sort_by};
use std::sync::Arc;

#[derive(Clone, Copy, PartialEq)]
pub enum Tab {
    Recent,
    Bests,
    Saved,
    Challenges,
}

#[derive(Clone)]
pub enum Listing {
    Tab(Tab),
    /// The best game of each day.
    Dailies,
    Table(TableKey),
    /// This game among the player's own on its seed.
    Challenge(Arc<Entry>),
}

pub struct Row {
    pub entry: Arc<Entry>,
    pub kind: RowKind,
}

#[derive(Clone, Copy, PartialEq)]
pub enum RowKind {
    Recent,
    Saved,
    /// The best of its table.
    Best,
    Challenge,
    /// It stands for so many days' tables. Its entry is the best of the latest day.
    Dailies {
        days: usize,
    },
    /// From 1.
    Place(usize),
    /// The place of the game that set a challenge.
    Setter(usize),
}

/// Bests are listed in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Group {
    Endless,
    Sprint,
    Blitz,
    Level,
}

impl Tab {
    pub const ALL: [Self; 4] = [Self::Recent, Self::Bests, Self::Saved, Self::Challenges];

    pub fn name(self) -> &'static str {
        match self {
            Self::Recent => "Recent",
            Self::Bests => "Bests",
            Self::Saved => "Saved",
            Self::Challenges => "Challenges",
        }
    }
}

impl Listing {
    pub fn heading(&self) -> &'static str {
        match self {
            Self::Tab(_) => "Records",
            Self::Dailies => "Dailies",
            Self::Table(_) => "Top ten",
            Self::Challenge(_) => "Challenge",
        }
    }

    pub fn when_empty(&self) -> &'static str {
        match self {
            Self::Tab(Tab::Recent) => "No games yet. Go and eat something.",
            Self::Tab(Tab::Saved) => {
                "Save a game when it ends, and it stays here for good. So does any file that you \
                 put in your replays folder."
            }
            Self::Tab(Tab::Challenges) => {
                "When a friend shares a game, copy the message and press Ctrl+V to take it on."
            }
            _ => "No scores yet. Your best at each kind of game will be here.",
        }
    }

    pub fn has_places(&self) -> bool {
        matches!(self, Self::Table(_) | Self::Challenge(_))
    }

    pub fn rows(&self, records: &Records) -> Vec<Row> {
        match self {
            Self::Tab(Tab::Recent) => rows_of(records.recent_games(), RowKind::Recent),
            Self::Tab(Tab::Bests) => bests(records.tables()),
            Self::Tab(Tab::Saved) => rows_of(records.saved_replays(), RowKind::Saved),
            Self::Tab(Tab::Challenges) => rows_of(records.challenges(), RowKind::Challenge),
            Self::Dailies => rows_of(best_of_each_day(&records.tables()), RowKind::Best),
            Self::Table(key) => places(records.table(key).entries, None),
            Self::Challenge(setter) => {
                let mut games = records.answers_to(&setter.summary);
                // An answer has to do better, and not just as well.
                let mark = setter.summary.performance();
                let beaten_by = games.partition_point(|game| game.summary.performance() > mark);
                games.insert(beaten_by, setter.clone());
                places(games, Some(beaten_by))
            }
        }
    }
}

impl Row {
    /// The list in which its game can be seen among its equals.
    pub fn comparison(&self) -> Option<Listing> {
        let game = &self.entry.summary;
        let table = || Some(Listing::Table(TableKey::of(game)));
        match self.kind {
            RowKind::Best => table(),
            RowKind::Recent if game.earns_a_place() => table(),
            RowKind::Challenge if self.entry.is_intact && game.rules.snakes() == 1 => {
                Some(Listing::Challenge(self.entry.clone()))
            }
            _ => None,
        }
    }
}

impl RowKind {
    pub fn is_one_game(self) -> bool {
        !matches!(self, Self::Dailies { .. })
    }
}

impl Group {
    fn of(rules: &Rules) -> Self {
        match rules.goal {
            _ if rules.level.is_some() => Self::Level,
            Goal::Endless => Self::Endless,
            Goal::Sprint(_) => Self::Sprint,
            Goal::Blitz(_) => Self::Blitz,
        }
    }
}

fn rows_of(entries: Vec<Arc<Entry>>, kind: RowKind) -> Vec<Row> {
    entries.into_iter().map(|entry| Row { entry, kind }).collect()
}

fn places(entries: Vec<Arc<Entry>>, setter: Option<usize>) -> Vec<Row> {
    let mut rows = Vec::new();
    for (index, entry) in entries.into_iter().enumerate() {
        let place = index + 1;
        let kind =
            if setter == Some(index) { RowKind::Setter(place) } else { RowKind::Place(place) };
        rows.push(Row { entry, kind });
    }
    rows
}

/// A table of nothing but damaged files is listed too.
fn leader(table: &Table) -> &Arc<Entry> {
    table.best().unwrap_or(&table.entries[0])
}

/// The latest day is first.
fn best_of_each_day(tables: &[Table]) -> Vec<Arc<Entry>> {
    let mut days = Vec::new();
    for table in tables.iter().rev() {
        if leader(table).summary.rules.daily.is_some() {
            days.push(leader(table).clone());
        }
    }
    days
}

/// Within a goal, the best that was set last is first.
fn bests(tables: Vec<Table>) -> Vec<Row> {
    let mut rows = Vec::new();
    let days = best_of_each_day(&tables);
    if let Some(latest) = days.first() {
        rows.push(Row { entry: latest.clone(), kind: RowKind::Dailies { days: days.len() } });
    }
    let mut leaders = Vec::new();
    for table in &tables {
        if leader(table).summary.rules.daily.is_none() {
            leaders.push(leader(table).clone());
        }
    }
    sort_by(&mut leaders, |one, other| {
        let by_group = Group::of(&one.summary.rules).cmp(&Group::of(&other.summary.rules));
        by_group.then(other.id.cmp(&one.id))
    });
    rows.append(&mut rows_of(leaders, RowKind::Best));
    rows
}

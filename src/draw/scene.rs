//! Everything that a frame shows, as data. The app describes a whole scene each time, and the
//! painter works out what changed.

use super::{BoardView, Icon, Layout, Theme};
use crate::game::MAX_SNAKES;

pub struct Scene<'a> {
    pub theme: &'static Theme,
    pub page: &'a Page,
    pub layout: &'a Layout,
    pub board: Option<BoardView<'a>>,
    pub hud: Hud,
}

/// The part of a screen that changes only when something happens: its words and its list.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Page {
    pub style: Style,
    /// A game has a panel only if it has a heading.
    pub heading: String,
    /// Under the heading, or under the preview if there is one.
    pub text: String,
    /// Names for the columns of the rows' values.
    pub columns: &'static str,
    pub rows: Vec<Row>,
    pub selected: usize,
    pub hints: Vec<Hint>,
    pub hovered_hint: Option<usize>,
    pub notice: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Style {
    /// The logo, over a list beside a preview.
    #[default]
    Title,
    /// A list beside a preview.
    Preview,
    List,
    /// Rows as pictures in a grid.
    Gallery,
    Game,
    /// A game with a timeline.
    Replay,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Row {
    pub icon: Icon,
    pub label: String,
    /// At the right. Tabs divide it into columns.
    pub value: String,
    /// Whether left and right change the value.
    pub adjustable: bool,
    /// For a row that only informs, or cannot be chosen yet.
    pub faint: bool,
}

/// A key and what it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    pub key: &'static str,
    pub label: &'static str,
}

/// The bar above the board. It holds numbers, not text, so that a frame formats nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Hud {
    pub left: [Option<Gauge>; MAX_SNAKES],
    /// From the right edge inwards.
    pub right: [Option<Gauge>; 5],
    /// The tick that a replay has come to, and its last.
    pub timeline: (u64, u64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gauge {
    pub icon: Icon,
    pub label: &'static str,
    pub reading: Reading,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reading {
    None,
    Number(u64),
    OutOf(u32, u32),
    Seconds(u64),
    /// Tenths of a second.
    Tenths(u64),
    /// In percent of normal speed.
    Speed(u32),
    Hearts(u8),
    /// A snake's length, the rounds that it has won, and the rounds that win.
    Standing(u32, u8, u8),
}

impl Page {
    /// Empties the page and keeps its memory.
    pub fn clear(&mut self) {
        self.heading.clear();
        self.text.clear();
        self.columns = "";
        self.rows.clear();
        self.hints.clear();
        self.notice.clear();
    }
}

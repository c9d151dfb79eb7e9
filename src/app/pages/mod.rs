//! What each screen says and offers. A screen is described as a [`Menu`], which one widget draws
//! and one piece of code operates.

mod game;
mod menus;
mod records;
mod result;

pub use menus::KEY_ROWS;
pub use result::crash_report;

use super::screen::{Action, Screen};
use super::settings::{Dial, Settings};
use super::{App, Key};
use crate::draw::{Hint, Page, Row, Style};

/// A page, and what its rows, its hints and the keys do.
pub struct Menu {
    pub page: Page,
    /// What a click on the board does.
    pub stage_action: Action,
    row_actions: Vec<Action>,
    hint_actions: Vec<Action>,
    shortcuts: Vec<(Key, Action)>,
}

impl App {
    pub(super) fn describe(&self) -> Menu {
        let mut menu = match &self.screen {
            Screen::Title => menus::title(self),
            Screen::Options => menus::options(self),
            Screen::Keys { listening } => menus::keys(self, *listening),
            Screen::Twists => menus::twists(self),
            Screen::Versus => menus::versus(self),
            Screen::Levels(choices) => menus::levels(self, choices),
            Screen::Help => menus::help(self),
            Screen::Campaign => records::campaign(self.store.progress()),
            Screen::Tables(tables) => records::tables(tables),
            Screen::Table(table) => records::table(table),
            Screen::Unfinished => records::unfinished(self.store.unfinished()),
            Screen::Replays(files) => records::replays(files),
            Screen::Play(play) => game::play(self, play),
            Screen::Viewer(viewer) => game::viewer(viewer),
        };
        if self.hands.typing.is_some() {
            (menu.page.hints, menu.hint_actions) = Default::default();
            menu.hint("Type", "your name", Action::Nothing);
            menu.hint("Enter", "done", Action::Nothing);
            menu.hint("Esc", "cancel", Action::Nothing);
        } else {
            menu.key(Key::Ascii(b'M'), Action::Turn(Dial::Sound));
        }
        let page = &mut menu.page;
        page.selected = self.selected.min(page.rows.len().saturating_sub(1));
        page.hovered_hint = self.hands.hovered_hint;
        page.notice = self.notice.as_ref().map(|(notice, _)| notice.clone()).unwrap_or_default();
        menu
    }
}

impl Default for Menu {
    fn default() -> Self {
        Self::new(Style::default(), "")
    }
}

impl Menu {
    pub fn action(&self, row: usize) -> Action {
        self.row_actions.get(row).copied().unwrap_or(Action::Nothing)
    }

    pub fn hint_action(&self, hint: usize) -> Action {
        self.hint_actions[hint]
    }

    pub fn shortcut(&self, key: Key) -> Option<Action> {
        self.shortcuts.iter().find(|shortcut| shortcut.0 == key).map(|shortcut| shortcut.1)
    }

    fn new(style: Style, heading: &str) -> Self {
        Self {
            page: Page { style, heading: heading.into(), ..Page::default() },
            stage_action: Action::Nothing,
            row_actions: Vec::new(),
            hint_actions: Vec::new(),
            shortcuts: Vec::new(),
        }
    }

    fn row(&mut self, label: &str, value: &str, action: Action) -> &mut Row {
        let (adjustable, faint) = (matches!(action, Action::Turn(_)), action == Action::Nothing);
        let (label, value) = (label.into(), value.into());
        self.row_actions.push(action);
        self.page.rows.push(Row { label, value, adjustable, faint, ..Row::default() });
        &mut self.page.rows[self.row_actions.len() - 1]
    }

    fn dial(&mut self, label: &str, dial: Dial, settings: &Settings) {
        self.row(label, &settings.reading(dial), Action::Turn(dial));
    }

    /// A row that a letter chooses too.
    fn lettered_row(&mut self, label: &str, letter: &str, action: Action) {
        self.row(label, letter, action);
        self.key(Key::Ascii(letter.as_bytes()[0]), action);
    }

    fn name_row(&mut self, app: &App) {
        let typed = app.hands.typing.as_ref().map(|name| format!("{name}_"));
        self.row("Name", typed.as_deref().unwrap_or(app.name()), Action::EditName);
    }

    fn key(&mut self, key: Key, action: Action) {
        self.shortcuts.push((key, action));
    }

    /// A click on a hint does `action`, as does its key if that is a letter.
    fn hint(&mut self, key: &'static str, label: &'static str, action: Action) {
        if let &[letter] = key.as_bytes() {
            self.key(Key::Ascii(letter), action);
        }
        self.page.hints.push(Hint { key, label });
        self.hint_actions.push(action);
    }

    /// The hints of any list. `choose` says what Enter does, if anything.
    fn with_list_hints(mut self, choose: &'static str, back: &'static str) -> Self {
        if self.page.rows.len() > 1 {
            let arrows = if self.page.style == Style::Gallery { "←↑↓→" } else { "↑↓" };
            self.hint(arrows, "move", Action::Nothing);
        }
        if self.page.rows.iter().any(|row| row.adjustable) {
            self.hint("←→", "change", Action::Nothing);
        }
        if !choose.is_empty() {
            self.hint("Enter", choose, Action::Choose);
        }
        self.hint("Esc", back, Action::Back);
        self
    }
}

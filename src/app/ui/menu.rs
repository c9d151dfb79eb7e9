//! A screen's rows, hints and keys: what they say, what they do, and which row has the focus.

use crate::app::context::Context;
use crate::app::input::{Input, Key};
use crate::app::window_state::{Title, Wake};
use crate::draw::{BoardView, Hint, Hud, Layout, Page, Row, Style, THEMES, Target, Theme};
use crate::game::Direction;

/// All that a screen shows, but for its board.
pub struct Frame {
    pub page: Page,
    pub layout: Layout,
    pub hud: Hud,
    pub theme: &'static Theme,
    pub title: Title,
    pub wake: Wake,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Command<A> {
    Perform(A),
    Back,
}

#[derive(Clone, Copy)]
enum HintEffect<A> {
    None,
    ChooseFocused,
    Run(Command<A>),
}

#[derive(Clone, Copy)]
struct RowActions<A> {
    choose: A,
    /// What the left arrow does, on a row whose value the arrows change.
    step_back: Option<A>,
}

pub struct Menu<A> {
    pub frame: Frame,
    /// What a click on the board does.
    pub board_action: Option<A>,
    /// What a click or a drag on the timeline does, given the tick under the pointer.
    pub timeline_action: Option<fn(u64) -> A>,
    is_dragging: bool,
    rows: Vec<RowActions<A>>,
    hints: Vec<HintEffect<A>>,
    keys: Vec<(Key, A)>,
    focus: Option<A>,
    hovered_hint: Option<usize>,
}

impl<A> Default for Menu<A> {
    fn default() -> Self {
        let frame = Frame {
            page: Page::default(),
            layout: Layout::default(),
            hud: Hud::default(),
            theme: &THEMES[0],
            title: Title::Menu,
            wake: Wake::Never,
        };
        Self {
            frame,
            board_action: None,
            timeline_action: None,
            is_dragging: false,
            rows: Vec::new(),
            hints: Vec::new(),
            keys: Vec::new(),
            focus: None,
            hovered_hint: None,
        }
    }
}

impl<A: Copy + PartialEq> Menu<A> {
    /// Empties the menu and keeps its memory, so that a frame of play allocates nothing.
    pub fn begin(&mut self, context: &Context) {
        self.frame.page.clear();
        self.frame.hud = Hud::default();
        self.frame.theme = context.theme();
        self.frame.title = Title::Menu;
        self.frame.wake = Wake::Never;
        self.board_action = None;
        self.rows.clear();
        self.hints.clear();
        self.keys.clear();
    }

    pub fn finish(&mut self, board: Option<BoardView>, context: &Context) {
        let selected = self.rows.iter().position(|row| Some(row.choose) == self.focus);
        let selected = selected.unwrap_or(0);
        self.focus = self.rows.get(selected).map(|row| row.choose);
        let page = &mut self.frame.page;
        page.selected = selected;
        page.hovered_hint = self.hovered_hint;
        page.notice.push_str(context.notices.text().unwrap_or_default());
        self.frame.layout = Layout::new(context.size, page, board.map(|board| board.state));
    }

    pub fn focus(&self) -> Option<A> {
        self.focus
    }

    pub fn forget_focus(&mut self) {
        self.focus = None;
    }

    /// Gives `action` the focus, unless the player has put it somewhere.
    pub fn prefer(&mut self, action: A) {
        self.focus.get_or_insert(action);
    }

    pub fn heading(&mut self, style: Style, heading: &str) {
        self.frame.page.style = style;
        self.frame.page.heading.push_str(heading);
    }

    pub fn text(&mut self, text: &str) {
        self.frame.page.text.push_str(text);
    }

    pub fn row(&mut self, label: &str, value: &str, action: A) -> &mut Row {
        self.rows.push(RowActions { choose: action, step_back: None });
        let rows = &mut self.frame.page.rows;
        rows.push(Row { label: label.into(), value: value.into(), ..Row::default() });
        &mut rows[self.rows.len() - 1]
    }

    /// A row whose value the left and right arrows change.
    pub fn stepper(&mut self, label: &str, value: &str, back: A, on: A) {
        self.row(label, value, on).adjustable = true;
        let last = self.rows.len() - 1;
        self.rows[last].step_back = Some(back);
    }

    /// A row that a letter chooses too.
    pub fn lettered_row(&mut self, label: &str, letter: u8, action: A) {
        self.row(label, &char::from(letter).to_string(), action);
        self.key(Key::Ascii(letter), action);
    }

    pub fn key(&mut self, key: Key, action: A) {
        self.keys.push((key, action));
    }

    /// A hint that only informs.
    pub fn note(&mut self, key: &'static str, label: &'static str) {
        self.add_hint(key, label, HintEffect::None);
    }

    /// A hint that can be clicked.
    pub fn hint(&mut self, key: &'static str, label: &'static str, action: A) {
        if let &[letter] = key.as_bytes() {
            self.key(Key::Ascii(letter), action);
        }
        self.add_hint(key, label, HintEffect::Run(Command::Perform(action)));
    }

    pub fn back_hint(&mut self, label: &'static str) {
        self.add_hint("Esc", label, HintEffect::Run(Command::Back));
    }

    /// The hints of any list. `choose` says what Enter does, if anything.
    pub fn list_hints(&mut self, choose: Option<&'static str>) {
        if self.rows.len() > 1 {
            let is_grid = self.frame.page.style == Style::Gallery;
            self.note(if is_grid { "←↑↓→" } else { "↑↓" }, "move");
        }
        if self.rows.iter().any(|row| row.step_back.is_some()) {
            self.note("←→", "change");
        }
        if let Some(label) = choose {
            self.add_hint("Enter", label, HintEffect::ChooseFocused);
        }
    }

    fn add_hint(&mut self, key: &'static str, label: &'static str, effect: HintEffect<A>) {
        self.frame.page.hints.push(Hint { key, label });
        self.hints.push(effect);
    }

    pub fn handle(&mut self, input: Input, context: &Context) -> Option<Command<A>> {
        match input {
            Input::KeyDown(key) => return self.press(key, context),
            Input::Press(_) => return self.click(context.input.pointer),
            Input::Release(_) => self.is_dragging = false,
            Input::Pointer(x, _) if self.is_dragging => return self.seek(x).map(Command::Perform),
            Input::Pointer(x, y) => self.hover((x, y)),
            Input::Scroll(rows) => {
                let row = self.frame.page.selected.saturating_add_signed(rows as isize);
                self.select(row.min(self.rows.len().saturating_sub(1)));
            }
            _ => {}
        }
        None
    }

    fn press(&mut self, key: Key, context: &Context) -> Option<Command<A>> {
        let direction = context.settings().keys.direction(key);
        // Holding a key is for running down a list or through a replay, and for nothing else.
        if !context.input.is_repeat
            && let Some(action) = self.action_of(key)
        {
            return Some(Command::Perform(action));
        }
        if let Some(direction) = direction {
            let action = self.action_of(Key::Arrow(direction));
            return action.or_else(|| self.navigate(direction)).map(Command::Perform);
        }
        if context.input.is_repeat {
            return None;
        }
        match key {
            Key::Enter | Key::Space => return self.focus.map(Command::Perform),
            Key::Escape => return Some(Command::Back),
            Key::Tab => return self.navigate(Direction::Down).map(Command::Perform),
            Key::Home => self.select(0),
            Key::End => self.select(self.rows.len().saturating_sub(1)),
            _ => {}
        }
        None
    }

    fn action_of(&self, key: Key) -> Option<A> {
        let bound = self.keys.iter().find(|(bound, _)| *bound == key);
        bound.map(|&(_, action)| action)
    }

    fn navigate(&mut self, direction: Direction) -> Option<A> {
        let selected = self.frame.page.selected;
        let row = *self.rows.get(selected)?;
        let (dx, dy) = direction.delta();
        if dx != 0 && row.step_back.is_some() {
            return if dx < 0 { row.step_back } else { Some(row.choose) };
        }
        if dx == 0 || self.frame.page.style == Style::Gallery {
            let moved = selected as i32 + dx + dy * self.frame.layout.rows_across() as i32;
            self.select(moved.rem_euclid(self.rows.len() as i32) as usize);
        }
        None
    }

    fn select(&mut self, row: usize) {
        self.focus = self.rows.get(row).map(|row| row.choose);
    }

    fn hover(&mut self, pointer: (i32, i32)) {
        self.hovered_hint = None;
        match self.frame.layout.target_at(&self.frame.page, pointer) {
            Some(Target::Row(row) | Target::Previous(row)) => self.select(row),
            Some(Target::Hint(hint)) if !matches!(self.hints[hint], HintEffect::None) => {
                self.hovered_hint = Some(hint);
            }
            _ => {}
        }
    }

    fn click(&mut self, pointer: (i32, i32)) -> Option<Command<A>> {
        self.hover(pointer);
        self.hovered_hint = None;
        let action = match self.frame.layout.target_at(&self.frame.page, pointer)? {
            Target::Previous(row) => self.rows[row].step_back,
            Target::Row(row) => Some(self.rows[row].choose),
            Target::Hint(hint) => match self.hints[hint] {
                HintEffect::None => None,
                HintEffect::ChooseFocused => self.focus,
                HintEffect::Run(command) => return Some(command),
            },
            Target::Stage => self.board_action,
            Target::Timeline => {
                self.is_dragging = true;
                self.seek(pointer.0)
            }
        };
        action.map(Command::Perform)
    }

    fn seek(&self, x: i32) -> Option<A> {
        let (_, last_tick) = self.frame.hud.timeline;
        Some(self.timeline_action?(self.frame.layout.tick_at(x, last_tick)))
    }
}

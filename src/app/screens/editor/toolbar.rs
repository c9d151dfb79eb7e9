//! The bars round the editor's grid. The arrows belong to the grid, so each button has a key.

use super::action::Action;
use super::drawing::Drawing;
use crate::app::editor::{Document, Tool};
use crate::app::input::Key;
use crate::app::ui::{Ui, layout};
use crate::draw::{BODY, Focus, Ink, Page, Rect, SMALL};

const BAR_HEIGHT: i32 = 46;
const STATUS_HEIGHT: i32 = 28;
const GAP: i32 = 6;

const COMMANDS: [(&str, u8, Action); 5] = [
    ("Details", b'N', Action::OpenDetails),
    ("Play", b'P', Action::Play),
    ("Let a bot try", b'B', Action::LetBotTry),
    ("Save", b'K', Action::Save),
    ("Share", b'C', Action::Share),
];

/// Returns the room for the grid.
pub fn view(ui: &mut Ui<Action>, drawing: &Drawing, document: &Document) -> Rect {
    let bars = layout::content(ui);
    let mut room = layout::above_footer(ui).inset(GAP, 0);
    let within_bars = |strip: Rect| Rect { x: bars.x, width: bars.width, ..strip };
    room.cut_top(GAP);
    let mut tools = within_bars(room.cut_top(BAR_HEIGHT));
    button(ui, tools.cut_right(146), drawing.symmetry.label(), b'X', Action::NextSymmetry, false);
    tools.cut_right(GAP);
    for (index, tool) in Tool::ALL.into_iter().enumerate() {
        let area = tools.column(index, Tool::ALL.len(), GAP);
        button(ui, area, tool.label(), b'1' + index as u8, Action::Use(tool), tool == drawing.tool);
    }
    room.cut_bottom(GAP);
    let commands = within_bars(room.cut_bottom(BAR_HEIGHT));
    for (index, (label, letter, action)) in COMMANDS.into_iter().enumerate() {
        button(ui, commands.column(index, COMMANDS.len(), GAP), label, letter, action, false);
    }
    let status = within_bars(room.cut_bottom(STATUS_HEIGHT));
    view_status(ui, status, drawing.tool, document);
    ui.frame.notice_area = status.shifted(0, -GAP / 2);
    add_keys(ui);
    room.inset(0, GAP / 2)
}

fn button(ui: &mut Ui<Action>, area: Rect, label: &str, letter: u8, action: Action, is_lit: bool) {
    let focus = if is_lit { Focus::Here } else { Focus::Elsewhere };
    ui.keyed_button_face(area.inset(0, 3), label, &char::from(letter).to_string(), focus);
    ui.clickable(area, action);
    ui.letter(letter, action);
}

fn view_status(page: &mut Page, mut area: Rect, tool: Tool, document: &Document) {
    let findings = &document.findings;
    let mark = if document.has_unsaved_work() { " (not saved)" } else { "" };
    let name = Rect { width: area.width / 3, ..area };
    let name_width = page.label(name, BODY.bold(), format_args!("{}{mark}", document.name()));
    area.cut_left(name_width + 2 * GAP);
    let ink = match findings.words {
        None => Ink::Quiet,
        Some(_) if findings.is_playable => Ink::Accent,
        Some(_) => Ink::Bad,
    };
    page.label(area, SMALL.ink(ink).right(), findings.words.unwrap_or(tool.how_to()));
}

fn add_keys(ui: &mut Ui<Action>) {
    ui.note("←↑↓→", "move");
    ui.note("Space", "draw");
    ui.hint("Z", "undo", Action::Undo);
    ui.hint("Y", "redo", Action::Redo);
    ui.hint("I", "zoom in", Action::Zoom(1));
    ui.hint("O", "out", Action::Zoom(-1));
    ui.back_hint("back");
    ui.key(Key::Control(b'Z'), Action::Undo);
    ui.key(Key::Control(b'Y'), Action::Redo);
    ui.key(Key::Control(b'S'), Action::Save);
    ui.key(Key::Control(b'C'), Action::Share);
}

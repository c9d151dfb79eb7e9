//! The title screen's other ways to play, each with its next goal, and its row of buttons.

use super::action::Action;
use crate::adventure::AdventureProgress;
use crate::app::context::Context;
use crate::app::screens::daily;
use crate::app::ui::Ui;
use crate::app::ui::layout::GAP;
use crate::draw::{BODY, Icon, LARGE, Rect, SMALL};

const BUTTONS: [(&str, Icon, Action); 5] = [
    ("Records", Icon::Records, Action::Records),
    ("Editor", Icon::Editor, Action::Editor),
    ("Watch", Icon::Watch, Action::Watch),
    ("Options", Icon::Gear, Action::Options),
    ("Help", Icon::Question, Action::Help),
];
const LINE_HEIGHT: i32 = 26;

pub fn view_ways_to_play(ui: &mut Ui<Action>, area: Rect, context: &Context) {
    let place = |index| area.row(index, 3, GAP - 2);
    view_adventure(ui, place(0), context);
    view_daily(ui, place(1), context);
    let mut lines = picture_tile(ui, place(2), "Versus", Icon::Versus, Action::Versus);
    ui.label(lines.cut_top(LINE_HEIGHT), SMALL.quiet(), "A friend, or the rivals");
    ui.label(lines, SMALL.quiet(), "First to three rounds");
}

pub fn view_buttons(ui: &mut Ui<Action>, area: Rect) {
    for (index, (label, icon, action)) in BUTTONS.into_iter().enumerate() {
        let button = area.column(index, BUTTONS.len(), GAP);
        ui.tile(button, label, action);
        let mut inside = button.inset(8, 10);
        ui.label(inside.cut_bottom(26), BODY.bold().centred(), label);
        ui.icon(inside.centred(36, 36), icon);
    }
}

fn view_adventure(ui: &mut Ui<Action>, area: Rect, context: &Context) {
    let progress = context.store.progress();
    let mut lines = picture_tile(ui, area, "Adventure", Icon::Adventure, Action::Adventure);
    let next = match progress.next_level() {
        Some(level) => format!("Next: {}", level.name()),
        None => "Gold on every level".into(),
    };
    ui.label(lines.cut_top(LINE_HEIGHT), SMALL.quiet(), next);
    let medals = progress.medals();
    let count = format_args!("{medals}/{}", AdventureProgress::ALL_MEDALS);
    ui.label(lines.cut_right(58), SMALL.bold().right(), count);
    let bar = lines.centred(lines.width, 10);
    ui.progress_bar(bar, medals as u64, AdventureProgress::ALL_MEDALS as u64);
}

fn view_daily(ui: &mut Ui<Action>, area: Rect, context: &Context) {
    let (_, _, day) = context.today().parts();
    let lines = picture_tile(ui, area, "Daily", Icon::Daily(day), Action::Daily);
    daily::tile::view(ui, lines, context);
}

/// Returns the room for two lines under its title.
fn picture_tile(ui: &mut Ui<Action>, area: Rect, title: &str, icon: Icon, action: Action) -> Rect {
    ui.tile(area, title, action);
    let mut inside = area.inset(15, 15);
    ui.icon(inside.cut_left(inside.height), icon);
    inside.cut_left(15);
    ui.label(inside.cut_top(32), LARGE, title);
    inside
}

//! The title screen's other ways to play, each with its next goal, and its row of buttons.

use super::action::Action;
use crate::app::context::Context;
use crate::app::screens::daily;
use crate::app::ui::layout::GAP;
use crate::app::ui::{Ui, words};
use crate::draw::{BODY, Icon, LARGE, Rect, SMALL};
use crate::format::levels;

const BUTTONS: [(&str, Icon, Action); 4] = [
    ("Records", Icon::Records, Action::Records),
    ("Watch", Icon::Watch, Action::Watch),
    ("Options", Icon::Gear, Action::Options),
    ("Help", Icon::Question, Action::Help),
];
const LINE_HEIGHT: i32 = 26;

pub fn view_ways_to_play(ui: &mut Ui<Action>, area: Rect, context: &Context) {
    let place = |index| area.row(index, 3, GAP - 2);
    view_campaign(ui, place(0), context);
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

fn view_campaign(ui: &mut Ui<Action>, area: Rect, context: &Context) {
    let progress = context.store.progress();
    let mut lines = picture_tile(ui, area, "Campaign", Icon::Adventure, Action::Campaign);
    let next = if progress.cleared() == levels::COUNT {
        "Every maze is cleared".into()
    } else {
        format!("Next: {}", words::capitalized(&levels::id(progress.frontier()).replace('-', " ")))
    };
    ui.label(lines.cut_top(LINE_HEIGHT), SMALL.quiet(), next);
    let count = format_args!("{}/{}", progress.cleared(), levels::COUNT);
    ui.label(lines.cut_right(58), SMALL.bold().right(), count);
    let bar = lines.centred(lines.width, 10);
    ui.progress_bar(bar, progress.cleared() as u64, levels::COUNT as u64);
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

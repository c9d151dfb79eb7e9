//! How to play: the keys, the things on the board, and the twists.

use crate::app::context::Context;
use crate::app::screen::{Screen, Transition};
use crate::app::ui::Ui;
use crate::app::ui::layout::{self, GAP};
use crate::draw::{BODY, Focus, Icon, Ink, Page, Rect, SMALL};
use crate::game::{Item, Twist};

const THINGS: [(Icon, &str, &str); 10] = [
    (Icon::Item(Item::Food), "Food", "Scores, and makes you longer."),
    (Icon::Wall, "Wall", "Ends the game, as any body does."),
    (Icon::Portal, "Portal", "Leads to its twin."),
    (Icon::Item(Item::Bonus), "Star", "Worth up to five meals, if you are quick."),
    (Icon::Item(Item::Slow), "Hourglass", "Slows time for a while."),
    (Icon::Item(Item::Shrink), "Shrink", "Takes a third off your length."),
    (Icon::Item(Item::Double), "Double", "Doubles your points for a while."),
    (Icon::Snake(1), "Rival", "Wants your food and your space."),
    (Icon::Ghost, "Ghost", "A past game. It cannot hurt you."),
    (Icon::Coin, "Best", "Your record with this setup."),
];

pub struct HelpScreen;

/// The topic with the focus is the one that is shown.
#[derive(Clone, Copy, PartialEq)]
pub enum Topic {
    Keys,
    Board,
    Twists,
}

impl Screen for HelpScreen {
    type Action = Topic;

    fn view(&self, ui: &mut Ui<Topic>, context: &Context) {
        let mut room = layout::heading(ui, "Help");
        let tabs =
            [("Keys", Topic::Keys), ("On the board", Topic::Board), ("Twists", Topic::Twists)];
        ui.button_row(room.cut_top(40).centred(540, 40), &tabs);
        room.cut_top(GAP);
        ui.card(room, Focus::Elsewhere);
        let inside = room.inset(22, 12);
        match ui.focus().unwrap_or(Topic::Keys) {
            Topic::Keys => view_keys(ui, inside, context),
            Topic::Board => view_entries(ui, inside, &THINGS),
            Topic::Twists => {
                let entry = |twist: Twist| (Icon::Twist(twist), twist.title(), twist.summary());
                view_entries(ui, inside, &Twist::ALL.map(entry));
            }
        }
        ui.note("←→", "topic");
        ui.back_hint("back");
    }

    fn perform(&mut self, _topic: Topic, _context: &mut Context) -> Transition {
        Transition::Stay
    }
}

fn view_keys(page: &mut Page, area: Rect, context: &Context) {
    let steering = context.settings().keys.describe_both();
    let lines = [
        (steering.as_str(), "Steer. The number pad and the mouse do too."),
        ("P or Space", "Pause, and go on."),
        ("R", "Start again, when paused or against the clock."),
        ("B", "After a crash, rewind and practise."),
        ("V or K", "After a game, watch it again, or save it."),
        ("G", "After a game, race its ghost."),
        ("C", "After a game, copy a challenge to send to a friend."),
        ("Ctrl+V", "On the title screen, open a challenge or a level."),
        ("M", "Sound on or off."),
        ("F11", "Full screen."),
        ("Esc", "Pause, then back. A game that you leave is kept."),
    ];
    for (index, (keys, meaning)) in lines.into_iter().enumerate() {
        let mut line = area.row(index, lines.len(), 0);
        let cap = line.cut_left(170).cut_right(page.key_width(keys));
        page.key_cap(cap, keys, page.theme.card_edge, Ink::Text);
        line.cut_left(GAP);
        page.label(line, BODY, meaning);
    }
}

/// Two columns of icons, each with its name and a line about it.
fn view_entries(page: &mut Page, area: Rect, entries: &[(Icon, &str, &str)]) {
    let rows = entries.len().div_ceil(2).max(5);
    for (index, &(icon, name, meaning)) in entries.iter().enumerate() {
        let cell = area.column(index % 2, 2, GAP).row(index / 2, rows, 0);
        let mut cell = cell.centred(cell.width, 72);
        let patch = cell.cut_left(56).cut_top(56).centred(46, 46);
        page.rounded(patch, 11, page.theme.well);
        page.icon(patch.inset(6, 6), icon);
        cell.cut_left(6);
        page.label(cell.cut_top(28).shifted(0, 3), BODY.bold(), name);
        page.paragraph(cell, SMALL.quiet(), meaning);
    }
}

//! The keys, and what each thing on the board does.

use crate::app::context::Context;
use crate::app::screen::{Screen, Transition};
use crate::app::ui::Menu;
use crate::draw::{Icon, Style};
use crate::game::Item;

const KEYS: [(&str, &str); 4] = [
    ("Pause", "P or Space"),
    ("Restart, when paused", "R"),
    ("Rewind, after a crash", "B"),
    ("Sound on or off", "M"),
];

const THINGS: [(Icon, &str, &str); 9] = [
    (Icon::Item(Item::Food), "Food", "scores, and makes you longer"),
    (Icon::Item(Item::Bonus), "Bonus", "up to five meals' points, if quick"),
    (Icon::Item(Item::Slow), "Slow", "slows time for a while"),
    (Icon::Item(Item::Shrink), "Shrink", "takes a third off your length"),
    (Icon::Item(Item::Double), "Double", "doubles your points for a while"),
    (Icon::Portal, "Portal", "leads to its twin"),
    (Icon::Wall, "Wall", "ends the game, as bodies do"),
    (Icon::Snake(1), "Rival", "wants your food and your space"),
    (Icon::Ghost, "Ghost", "a past game; it cannot hurt you"),
];

pub struct HelpScreen;

/// A row only informs. It takes the focus so that a long list can be scrolled.
#[derive(Clone, Copy, PartialEq)]
pub struct Topic(&'static str);

impl Screen for HelpScreen {
    type Action = Topic;

    fn view(&self, menu: &mut Menu<Topic>, context: &Context) {
        menu.heading(Style::List, "Help");
        let keys = &context.settings().keys;
        let steering = keys.describe_both();
        menu.row("Steer", &steering, Topic("Steer")).faint = true;
        for (label, keys) in KEYS {
            menu.row(label, keys, Topic(label)).faint = true;
        }
        for (icon, label, meaning) in THINGS {
            let row = menu.row(label, meaning, Topic(label));
            row.icon = icon;
            row.faint = true;
        }
        menu.list_hints(None);
        menu.back_hint("back");
    }

    fn perform(&mut self, _topic: Topic, _context: &mut Context) -> Transition {
        Transition::Stay
    }
}

//! The keys of a game that is running. It has no card.

use super::action::Action;
use crate::app::input::Key;
use crate::app::play::Session;
use crate::app::ui::{Menu, speed_hints};
use crate::draw::Style;

pub fn view(session: &Session, menu: &mut Menu<Action>) {
    menu.heading(Style::Game, "");
    if session.has_living_player() {
        menu.note("←↑↓→", "steer");
    } else {
        speed_hints(menu, Action::ChangeSpeed);
    }
    if session.has_pilot() {
        menu.hint("O", "route", Action::ToggleRoute);
        menu.hint("T", "take over", Action::TakeOver);
    }
    menu.hint("P", "pause", Action::Pause);
    menu.key(Key::Space, Action::Pause);
    menu.key(Key::Escape, Action::Pause);
}

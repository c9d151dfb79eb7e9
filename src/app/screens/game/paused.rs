//! The card of a paused game.

use super::action::Action;
use crate::app::input::Key;
use crate::app::play::Session;
use crate::app::ui::Menu;
use crate::draw::Style;

pub fn view(session: &Session, menu: &mut Menu<Action>) {
    menu.heading(Style::Game, "Paused");
    menu.lettered_row("Resume", b'P', Action::Resume);
    if session.has_pilot() {
        menu.lettered_row("Take over", b'T', Action::TakeOver);
        let label = if session.shows_route { "Hide the route" } else { "Show the route" };
        menu.lettered_row(label, b'O', Action::ToggleRoute);
    }
    menu.lettered_row("Restart", b'R', Action::PlayOn);
    menu.row("Menu", "Esc", Action::Leave);
    if session.has_living_player() {
        // The pointer may be resting on another row, and this key promises to resume.
        menu.key(Key::Space, Action::Resume);
        menu.note("←↑↓→", "steer");
        menu.hint("Space", "resume", Action::Resume);
        menu.note("Tab", "move");
    } else {
        menu.list_hints(Some("choose"));
    }
    menu.key(Key::Escape, Action::Leave);
    menu.hint("Esc", "menu", Action::Leave);
}

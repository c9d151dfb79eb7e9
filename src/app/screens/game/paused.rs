//! The card of a paused game.

use super::action::Action;
use super::card::Arrangement;
use crate::app::input::Key;
use crate::app::play::LiveGame;
use crate::app::ui::{Ui, words};
use crate::draw::TITLE;

const HEADING_HEIGHT: i32 = 56;
const MAIN_HEIGHT: i32 = 48;
const BUTTON_HEIGHT: i32 = 38;
const GAP: i32 = 10;

pub fn view(game: &LiveGame, place: &Arrangement, ui: &mut Ui<Action>) {
    let way_back = words::capitalized(game.plan.way_back());
    let mut buttons = vec![("Restart", Action::PlayOn), (&way_back, Action::Leave)];
    if game.session.has_pilot() {
        buttons.insert(0, ("Take over", Action::TakeOver));
        ui.letter(b'T', Action::TakeOver);
    }
    let height = HEADING_HEIGHT + MAIN_HEIGHT + buttons.len() as i32 * (GAP + BUTTON_HEIGHT);
    let mut room = place.card(ui, height);
    ui.label(room.cut_top(HEADING_HEIGHT).shifted(0, -6), TITLE.centred(), "Paused");
    ui.main_button(room.cut_top(MAIN_HEIGHT), "Resume", "Space", Action::Resume);
    for (label, action) in buttons {
        room.cut_top(GAP);
        ui.button(room.cut_top(BUTTON_HEIGHT), label, action);
    }
    ui.note("↑↓", "move");
    // The pointer may be resting on another button, and these keys promise to resume.
    ui.hint("P", "resume", Action::Resume);
    ui.key(Key::Space, Action::Resume);
    ui.hint("R", "restart", Action::PlayOn);
    ui.hint("Esc", game.plan.way_back(), Action::Leave);
}

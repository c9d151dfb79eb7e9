//! A game that is running, or counting down to it. It has keys and no card.

use super::action::Action;
use crate::app::input::Key;
use crate::app::play::{LiveGame, Session};
use crate::app::ui::{Ui, speed_hints};
use crate::draw::{Ink, Page, TITLE};
use crate::game::Direction;

const BUBBLE_SIDE: i32 = 56;

pub fn view(game: &LiveGame, ui: &mut Ui<Action>) {
    let session = &game.session;
    if session.has_living_player() {
        ui.note("←↑↓→", "steer");
        if let Some(board) = ui.board {
            ui.on_background_click(Action::SteerByPointer(board));
        }
    } else {
        speed_hints(ui, Action::ChangeSpeed);
    }
    if session.has_pilot() {
        ui.hint("O", "route", Action::ToggleRoute);
        ui.hint("T", "take over", Action::TakeOver);
    }
    if game.plan.restarts_at_once() {
        ui.hint("R", "restart", Action::PlayOn);
    }
    ui.hint("P", "pause", Action::Pause);
    ui.key(Key::Space, Action::Pause);
    ui.key(Key::Escape, Action::Pause);
    if session.programs.are_slow() {
        ui.prompt("Waiting for a program to answer");
    }
    if let Some(count) = session.count() {
        view_count(session, ui, count);
    }
}

/// A lone player watches the head, so the count goes beside it and clear of the way ahead.
fn view_count(session: &Session, page: &mut Page, count: u32) {
    let Some(board) = page.board else { return };
    let frame = page.to_units(board.frame);
    let mut bubble = frame.centred(BUBBLE_SIDE, BUBBLE_SIDE);
    if session.replay.rules.players == 1 {
        let snake = session.state().snake(0);
        let head = page.to_units(board.cell_area(snake.head));
        let reach = head.width + BUBBLE_SIDE * 3 / 4;
        let (dx, dy) = match snake.heading {
            Direction::Left | Direction::Right => (0, if head.y < bubble.y { 1 } else { -1 }),
            Direction::Up | Direction::Down => (if head.x < bubble.x { 1 } else { -1 }, 0),
        };
        bubble = head.centred(BUBBLE_SIDE, BUBBLE_SIDE).shifted(dx * reach, dy * reach);
    }
    page.edged(bubble, BUBBLE_SIDE / 2, (3, page.theme.background), page.theme.accent);
    page.label(bubble, TITLE.ink(Ink::OnAccent).centred(), count);
}

//! A game that waits for its first key. Nothing covers the board, so that the way ahead is seen.

use super::action::Action;
use crate::app::context::Context;
use crate::app::play::{GameKind, LiveGame};
use crate::app::settings::KeySet;
use crate::app::ui::{Ui, words};
use crate::draw::{BODY, Ink, Page};
use crate::game::Goal;

pub fn view(game: &LiveGame, ui: &mut Ui<Action>, context: &Context) {
    let session = &game.session;
    let rules = &session.replay.rules;
    let occasion = match (&game.plan.kind, rules.meals_to_win(), &rules.level) {
        (GameKind::Practice { .. }, ..) => "Practice: ".into(),
        (GameKind::Race(ghost), ..) => {
            format!("Beat {}'s {}: ", words::player_name(&ghost.replay.name), ghost.performance)
        }
        (GameKind::Match { .. }, ..) => format!("Round {}: ", u64::from(rules.round) + 1),
        (_, Some(meals), Some(level)) => format!("{}, eat {meals}: ", level.name()),
        _ if rules.goal != Goal::Endless => format!("{}: ", rules.goal),
        _ => String::new(),
    };
    let request = if session.has_refused_a_key() {
        "a snake cannot turn straight back"
    } else if session.people() == 2 {
        "both press a direction"
    } else {
        "press a direction to go"
    };
    match game.plan.kind {
        GameKind::Adventure(level) if !session.has_refused_a_key() => ui.prompt(level.hint()),
        _ => ui.prompt(&words::capitalized(&format!("{occasion}{request}"))),
    }
    if session.state().is_versus() {
        for seat in 0..rules.players {
            view_tag(game, ui, seat, context);
        }
    }
    if let Some(board) = ui.board {
        ui.on_background_click(Action::SteerByPointer(board));
    }
    ui.note("←↑↓→", "steer");
    ui.hint("Esc", "back", Action::Leave);
}

/// Says whose snake this is, over its head.
fn view_tag(game: &LiveGame, page: &mut Page, seat: usize, context: &Context) {
    let session = &game.session;
    let Some(board) = page.board else { return };
    if !session.is_person(seat) {
        return;
    }
    let (text, ground) = if session.is_ready(seat) {
        ("Ready!".into(), page.theme.good)
    } else if session.people() == 2 {
        (context.settings().keys.describe(KeySet::of_seat(seat)), page.theme.text)
    } else {
        ("You".into(), page.theme.text)
    };
    let style = BODY.bold().ink(Ink::Background).centred();
    let head = page.to_units(board.cell_area(session.state().snake(seat).head));
    let tag = head.centred(page.text_width(style, &text) + 20, 28);
    let reach = head.height / 2 + 26;
    let is_at_top = tag.y - reach < page.to_units(board.board).y;
    let tag = tag.shifted(0, if is_at_top { reach } else { -reach });
    page.rounded(tag, 14, ground);
    page.label(tag, style, text);
}

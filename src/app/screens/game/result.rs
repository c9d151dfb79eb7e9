//! The card at the end of a game: what happened, and what next.

use super::action::Action;
use crate::app::context::Context;
use crate::app::input::Key;
use crate::app::play::{GameKind, LiveGame};
use crate::app::ui::{Menu, NameField, name_row};
use crate::draw::Style;
use crate::format::PlayTime;
use crate::game::{ROUND_TICKS, Status};

struct Verdict {
    heading: &'static str,
    text: String,
    /// The label of the row that plays on.
    onward: &'static str,
}

pub fn view(
    game: &LiveGame,
    typing: Option<&NameField>,
    menu: &mut Menu<Action>,
    context: &Context,
) {
    let state = game.session.state();
    let verdict = match state.status {
        Status::Decided(winner) => round_verdict(game, winner),
        _ => solo_verdict(game, context),
    };
    menu.heading(Style::Game, verdict.heading);
    menu.text(&verdict.text);
    let (label, onward) = match game.sequel(context) {
        Some(_) => (verdict.onward, Action::PlayOn),
        None => ("Choose a level", Action::Leave),
    };
    menu.row(label, "Space", onward);
    // Whichever row a nudged mouse has selected, these play on.
    menu.board_action = Some(onward);
    menu.key(Key::Space, onward);
    menu.key(Key::Ascii(b'R'), onward);
    if state.status == Status::Crashed {
        menu.lettered_row("Rewind", b'B', Action::Rewind);
        menu.key(Key::Backspace, Action::Rewind);
    }
    menu.lettered_row("Watch the replay", b'V', Action::Watch);
    if !state.is_versus() {
        menu.key(Key::Ascii(b'G'), Action::Race);
    }
    if game.place.is_some() {
        menu.lettered_row("Top ten", b'T', Action::OpenTable);
        name_row(menu, typing, context, Action::EditName);
    }
    if typing.is_none() {
        menu.hint("K", "save the replay", Action::Keep);
        menu.list_hints(Some("choose"));
        menu.key(Key::Escape, Action::Leave);
        menu.hint("Esc", "menu", Action::Leave);
    }
}

fn solo_verdict(game: &LiveGame, context: &Context) -> Verdict {
    let session = &game.session;
    let outcome = session.replay.outcome;
    let time = PlayTime::from_millis(outcome.millis);
    let crash = session.crash_report().join("");
    let in_campaign = matches!(game.plan.kind, GameKind::Campaign { .. });
    let goes_on = game.sequel(context).is_some();
    let met_goal = session.replay.rules.meals_to_win() == Some(session.state().meals());
    let (heading, cause, onward) = match outcome.status {
        Status::Won if !goes_on => ("You win", "The campaign is complete!".into(), ""),
        Status::Won if in_campaign => ("Cleared", format!("Done in {time}."), "Next level"),
        Status::Won if met_goal => ("You win", format!("Level cleared in {time}."), "Play again"),
        Status::Won => ("You win", format!("The board is full, in {time}."), "Play again"),
        Status::Stalled => ("Game over", "The bot found no way to eat.".into(), "Play again"),
        _ if in_campaign && goes_on => ("Life lost", crash, "Try again"),
        _ => ("Game over", crash, "Play again"),
    };
    let mut text = format!("{cause}\nScore {} · Length {}", outcome.score, outcome.length);
    if game.is_new_best() {
        text.push_str("\nA new best!");
    } else if let Some(place) = game.place {
        text.push_str(&format!("\nNumber {place} in the top ten"));
    }
    Verdict { heading, text, onward }
}

fn round_verdict(game: &LiveGame, winner: Option<u8>) -> Verdict {
    let state = game.session.state();
    let mut text = game.session.crash_report().join("\n");
    if state.snakes().iter().filter(|snake| snake.is_alive()).count() > 1 {
        let why = if state.ticks >= ROUND_TICKS { "Time is up" } else { "The board is full" };
        text = format!("{why}: length decides.\n{text}");
    }
    let Some(winner) = winner else {
        return Verdict { heading: "Draw", text, onward: "Next round" };
    };
    let wins = game.session.seat(winner.into()).wins();
    if game.plan.is_match_won_by(state.status) {
        let text = format!("{wins} the match!\n{text}");
        Verdict { heading: "Match over", text, onward: "New match" }
    } else {
        let text = format!("{wins} the round.\n{text}");
        Verdict { heading: "Round over", text, onward: "Next round" }
    }
}

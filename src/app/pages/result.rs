//! The panel at the end of a game: what happened, and what next.

use super::Menu;
use crate::app::play::Play;
use crate::app::screen::Action;
use crate::app::session::Session;
use crate::app::{App, Key, campaign};
use crate::draw::Style;
use crate::format::PlayTime;
use crate::game::{Cause, ROUND_TICKS, Status};

/// A heading, the lines under it, and the label of the row that plays on.
struct Verdict(String, String, &'static str);

pub fn over(app: &App, play: &Play) -> Menu {
    let (session, replay) = (&play.session, &play.session.replay);
    let Verdict(heading, text, onward) = match replay.outcome.status {
        Status::Decided(winner) => round_verdict(play, winner),
        _ => solo_verdict(play),
    };
    let mut menu = Menu::new(Style::Game, &heading);
    menu.page.text = text;
    let campaign_ended = replay.series.lives > 0 && play.next.series.lives == 0;
    menu.stage_action = if campaign_ended { Action::Back } else { Action::PlayAgain };
    menu.row(if campaign_ended { "Choose a level" } else { onward }, "Space", menu.stage_action);
    // Whichever row a nudged mouse has selected, these play on.
    menu.key(Key::Space, menu.stage_action);
    menu.key(Key::Ascii(b'R'), menu.stage_action);
    if replay.outcome.status == Status::Crashed {
        menu.lettered_row("Rewind", "B", Action::Practise);
        menu.key(Key::Backspace, Action::Practise);
    }
    menu.lettered_row("Watch the replay", "V", Action::View);
    menu.key(Key::Ascii(b'K'), Action::Keep);
    if !session.state().is_versus() {
        menu.key(Key::Ascii(b'G'), Action::Race);
    }
    if play.place.is_some() {
        menu.lettered_row("Top ten", "T", Action::OpenTable);
        menu.name_row(app);
    }
    menu.hint("K", "save the replay", Action::Keep);
    menu.with_list_hints("choose", "menu")
}

fn solo_verdict(play: &Play) -> Verdict {
    let (session, replay) = (&play.session, &play.session.replay);
    let (outcome, in_campaign) = (replay.outcome, replay.series.lives > 0);
    let cleared = replay.rules.goal() == Some(session.state().meals());
    let is_last = campaign::level_of(&replay.rules) == campaign::level_of(&play.next.rules);
    let (time, crash) =
        (PlayTime::from_millis(outcome.millis), || crash_report(session, 0).join(""));
    let (heading, cause, onward) = match outcome.status {
        Status::Won if in_campaign && is_last => {
            ("You win", "The campaign is complete!".into(), "")
        }
        Status::Won if in_campaign => ("Cleared", format!("Done in {time}."), "Next level"),
        Status::Won if cleared => ("You win", format!("Level cleared in {time}."), "Play again"),
        Status::Won => ("You win", format!("The board is full, in {time}."), "Play again"),
        Status::Stalled => ("Game over", "The bot found no way to eat.".into(), "Play again"),
        _ if play.next.series.lives > 0 && in_campaign => ("Life lost", crash(), "Try again"),
        _ => ("Game over", crash(), "Play again"),
    };
    let standing = match play.place {
        _ if play.is_new_best() => "\nA new best!".into(),
        Some(place) => format!("\nNumber {place} in the top ten"),
        None => String::new(),
    };
    let text = format!("{cause}\nScore {} · Length {}{standing}", outcome.score, outcome.length);
    Verdict(heading.into(), text, onward)
}

fn round_verdict(play: &Play, winner: Option<u8>) -> Verdict {
    let (session, state) = (&play.session, play.session.state());
    let mut text = crash_report(session, 0).join("\n");
    if state.snakes().iter().filter(|snake| snake.is_alive()).count() > 1 {
        let why = if state.ticks >= ROUND_TICKS { "Time is up" } else { "The board is full" };
        text = format!("{why}: length decides.\n{text}");
    }
    let Some(name) = winner.map(|seat| seat_name(session, seat.into())) else {
        return Verdict("Draw".into(), text, "Next round");
    };
    let verb = if name == "You" { "win" } else { "wins" };
    match play.next.champion() {
        Some(_) => {
            Verdict("Match over".into(), format!("{name} {verb} the match!\n{text}"), "New match")
        }
        None => {
            Verdict("Round over".into(), format!("{name} {verb} the round.\n{text}"), "Next round")
        }
    }
}

/// Who hit what after `tick`, a line each.
pub fn crash_report(session: &Session, tick: u64) -> Vec<String> {
    let mut lines = Vec::new();
    for (seat, snake) in session.state().snakes().iter().enumerate() {
        let Some(crash) = snake.crash.filter(|crash| crash.tick > tick) else { continue };
        let name = seat_name(session, seat);
        let other = |seat: u8| match seat_name(session, seat.into()) {
            name if name == "You" => "you".into(),
            name => name,
        };
        lines.push(match crash.cause {
            Cause::Wall => format!("{name} hit a wall."),
            Cause::Body(owner) if usize::from(owner) != seat => {
                format!("{name} ran into {}.", other(owner))
            }
            Cause::Body(_) if name == "You" => "You ran into yourself.".into(),
            Cause::Body(_) => format!("{name} bit its own body."),
            Cause::HeadOn(owner) => format!("{name} met {} head-on.", other(owner)),
        });
    }
    lines
}

pub fn seat_name(session: &Session, seat: usize) -> String {
    let rules = &session.replay.rules;
    match (seat.checked_sub(rules.players), rules.players, rules.rivals) {
        (None, ..) if seat == 0 && session.has_pilot() => "The bot".into(),
        (None, 1, _) => "You".into(),
        (None, ..) => format!("Player {}", seat + 1),
        (Some(_), _, 1) => "Rival".into(),
        (Some(rival), ..) => format!("Rival {}", rival + 1),
    }
}

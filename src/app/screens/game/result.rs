//! The card at the end of a game: the number first, then what happened, then what next.

use super::action::Action;
use super::advice;
use super::card::{self, Arrangement};
use super::split_list;
use super::verdict::Verdict;
use crate::app::context::Context;
use crate::app::input::Key;
use crate::app::play::LiveGame;
use crate::app::screens::daily;
use crate::app::ui::{NameField, Ui, medal_icon, name_row};
use crate::draw::{BODY, HUGE, Ink, Page, Rect, SMALL, TITLE, TextStyle};
use crate::game::Status;

const MEDAL_HEIGHT: i32 = 68;
const HEADING_HEIGHT: i32 = 46;
const NUMBER_HEIGHT: i32 = 80;
const STANDING_HEIGHT: i32 = 26;
const NAME_HEIGHT: i32 = 64;
const MAIN_HEIGHT: i32 = 48;
const BUTTON_HEIGHT: i32 = 36;
const GAP: i32 = 10;
const STORY: TextStyle = BODY.centred();
const STORY_WIDTH: i32 = card::WIDTH - 2 * card::MARGIN - GAP;

/// Whether the card asks who is playing.
pub enum NameQuestion {
    NotAsked,
    Asked,
    Typing(NameField),
}

pub fn view(
    game: &LiveGame,
    question: &NameQuestion,
    place: &Arrangement,
    ui: &mut Ui<Action>,
    context: &Context,
) {
    let verdict = Verdict::of(game);
    let splits = game.splits.as_ref().map_or(&[][..], |splits| splits.taken());
    let headline_height = headline_height(&verdict);
    let story_height = story_height(ui, &verdict);
    let advice_height = advice::height(ui, game);
    let splits_height = split_list::height(splits);
    let name_height = if matches!(question, NameQuestion::NotAsked) { 0 } else { NAME_HEIGHT };
    let buttons_height = 2 * GAP + MAIN_HEIGHT + BUTTON_HEIGHT;
    let daily_height = daily::result::height(&game.session.replay);
    let height = headline_height
        + daily_height
        + advice_height
        + story_height
        + splits_height
        + name_height
        + buttons_height;
    let mut room = place.card(ui, height);

    let onward = if game.has_sequel() { Action::PlayOn } else { Action::Leave };
    ui.prefer(onward);
    view_headline(ui, room.cut_top(headline_height), &verdict);
    daily::result::view(ui, room.cut_top(daily_height), &game.session.replay, context);
    advice::view(ui, room.cut_top(advice_height), game);
    view_story(ui, room.cut_top(story_height), &verdict);
    split_list::view(ui, room.cut_top(splits_height), splits);
    view_name_question(ui, room.cut_top(name_height), question, context);
    room.cut_top(GAP);
    ui.main_button(room.cut_top(MAIN_HEIGHT), verdict.onward, "Space", onward);
    room.cut_top(GAP);
    let has_crashed = game.session.state().status == Status::Crashed;
    let share = if game.plan.raced_ghost().is_some() { "Answer" } else { "Share" };
    let buttons = [("Rewind", Action::Rewind), ("Replay", Action::Watch), (share, Action::Share)];
    if game.adventure.is_some() && game.session.is_won() && game.session.replay.ranking.is_ranked()
    {
        ui.button_row(room, &[("Retry", Action::Retry), buttons[1], buttons[2]]);
    } else {
        ui.button_row(room, if has_crashed { &buttons } else { &buttons[1..] });
    }
    if !matches!(question, NameQuestion::Typing(_)) {
        add_keys(game, onward, ui);
    }
}

fn headline_height(verdict: &Verdict) -> i32 {
    let medal_height = if verdict.medal.is_some() { MEDAL_HEIGHT } else { 0 };
    medal_height + HEADING_HEIGHT + NUMBER_HEIGHT + STANDING_HEIGHT
}

fn view_headline(page: &mut Page, mut area: Rect, verdict: &Verdict) {
    if verdict.medal.is_some() {
        page.icon(area.cut_top(MEDAL_HEIGHT).square(), medal_icon(verdict.medal));
    }
    let ink = if verdict.is_glad { Ink::Accent } else { Ink::Text };
    page.label(area.cut_top(HEADING_HEIGHT), TITLE.ink(ink).centred(), &verdict.heading);
    page.label(area.cut_top(NUMBER_HEIGHT).inset(GAP, 0), HUGE.centred(), &verdict.number);
    page.label(area, BODY.quiet().centred(), &verdict.standing);
}

fn story_height(page: &Page, verdict: &Verdict) -> i32 {
    match page.paragraph_height(STORY_WIDTH, STORY, &verdict.story) {
        0 => 0,
        text_height => text_height + GAP * 5 / 2,
    }
}

fn view_story(page: &mut Page, mut area: Rect, verdict: &Verdict) {
    if !area.is_empty() {
        area.cut_top(GAP);
        page.well(area);
        page.paragraph(area.inset(GAP / 2, GAP * 3 / 4), STORY, &verdict.story);
    }
}

fn view_name_question(
    ui: &mut Ui<Action>,
    mut area: Rect,
    question: &NameQuestion,
    context: &Context,
) {
    let typing = match question {
        NameQuestion::NotAsked => return,
        NameQuestion::Asked => None,
        NameQuestion::Typing(field) => Some(field),
    };
    ui.label(area.cut_top(28).shifted(0, 2), SMALL.quiet().centred(), "Who is playing? Press N");
    name_row(ui, area, typing, context, Action::EditName);
}

fn add_keys(game: &LiveGame, onward: Action, ui: &mut Ui<Action>) {
    let state = game.session.state();
    // Whichever button a nudged mouse has selected, these play on.
    ui.key(Key::Space, onward);
    ui.letter(b'R', onward);
    ui.key(Key::Control(b'C'), Action::Share);
    if state.status == Status::Crashed {
        ui.hint("B", "rewind", Action::Rewind);
        ui.key(Key::Backspace, Action::Rewind);
    }
    ui.hint("V", "replay", Action::Watch);
    ui.hint("K", "save", Action::Keep);
    ui.hint("C", "share", Action::Share);
    if game.adventure.is_some() {
        ui.hint("R", "retry", Action::Retry);
    } else if !state.is_versus() {
        ui.hint("G", "race it", Action::Race);
    }
    if game.place.is_some() {
        ui.hint("T", "top ten", Action::OpenTable);
        ui.letter(b'N', Action::EditName);
    }
    ui.hint("Esc", game.plan.way_back(), Action::Leave);
}

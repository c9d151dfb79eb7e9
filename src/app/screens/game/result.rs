//! The card at the end of a game: the number first, then what happened, then what next.

use super::action::Action;
use super::card::{self, Arrangement};
use super::verdict::{Mood, Verdict};
use crate::app::context::Context;
use crate::app::input::Key;
use crate::app::play::LiveGame;
use crate::app::ui::{NameField, Ui, name_row};
use crate::draw::{BODY, HUGE, Icon, Ink, MedalIcon, SMALL, TITLE, TextStyle};
use crate::game::Status;

const TROPHY_HEIGHT: i32 = 76;
const HEADING_HEIGHT: i32 = 46;
const NUMBER_HEIGHT: i32 = 80;
const STANDING_HEIGHT: i32 = 26;
const NAME_HEIGHT: i32 = 64;
const MAIN_HEIGHT: i32 = 48;
const BUTTON_HEIGHT: i32 = 36;
const GAP: i32 = 10;
const STORY: TextStyle = BODY.centred();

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
    let story_width = card::WIDTH - 2 * card::MARGIN - GAP;
    let story_height = ui.paragraph_height(story_width, STORY, &verdict.story) + GAP + GAP / 2;
    let trophy_height = if verdict.mood == Mood::Champion { TROPHY_HEIGHT } else { 0 };
    let name_height = if matches!(question, NameQuestion::NotAsked) { 0 } else { NAME_HEIGHT };
    let words_height = HEADING_HEIGHT + NUMBER_HEIGHT + STANDING_HEIGHT + story_height;
    let buttons_height = MAIN_HEIGHT + BUTTON_HEIGHT + 3 * GAP;
    let mut room = place.card(ui, trophy_height + words_height + name_height + buttons_height);

    if verdict.mood == Mood::Champion {
        let trophy = room.cut_top(trophy_height).centred(TROPHY_HEIGHT, TROPHY_HEIGHT);
        ui.icon(trophy, Icon::Medal(MedalIcon::Gold));
    }
    let ink = if verdict.mood == Mood::Plain { Ink::Text } else { Ink::Accent };
    ui.label(room.cut_top(HEADING_HEIGHT), TITLE.ink(ink).centred(), &verdict.heading);
    ui.label(room.cut_top(NUMBER_HEIGHT), HUGE.centred(), &verdict.number);
    ui.label(room.cut_top(STANDING_HEIGHT), BODY.quiet().centred(), &verdict.standing);
    room.cut_top(GAP);
    let story = room.cut_top(story_height);
    ui.well(story);
    ui.paragraph(story.inset(GAP / 2, GAP * 3 / 4), STORY, &verdict.story);

    let onward = if game.has_sequel() { Action::PlayOn } else { Action::Leave };
    ui.prefer(onward);
    let mut name = room.cut_top(name_height);
    let typing = match question {
        NameQuestion::Typing(field) => Some(field),
        NameQuestion::NotAsked | NameQuestion::Asked => None,
    };
    if name_height > 0 {
        ui.label(
            name.cut_top(28).shifted(0, 2),
            SMALL.quiet().centred(),
            "Who is playing? Press N",
        );
        name_row(ui, name, typing, context, Action::EditName);
    }
    room.cut_top(GAP);
    ui.main_button(room.cut_top(MAIN_HEIGHT), verdict.onward, "Space", onward);
    room.cut_top(GAP);
    let has_crashed = game.session.state().status == Status::Crashed;
    let buttons = [("Rewind", Action::Rewind), ("Replay", Action::Watch), ("Save", Action::Keep)];
    ui.button_row(room, if has_crashed { &buttons } else { &buttons[1..] });
    if typing.is_none() {
        add_keys(game, onward, ui);
    }
}

fn add_keys(game: &LiveGame, onward: Action, ui: &mut Ui<Action>) {
    let state = game.session.state();
    // Whichever button a nudged mouse has selected, these play on.
    ui.key(Key::Space, onward);
    ui.letter(b'R', onward);
    ui.letter(b'K', Action::Keep);
    if state.status == Status::Crashed {
        ui.hint("B", "rewind", Action::Rewind);
        ui.key(Key::Backspace, Action::Rewind);
    }
    ui.hint("V", "replay", Action::Watch);
    if !state.is_versus() {
        ui.hint("G", "race it", Action::Race);
    }
    if game.place.is_some() {
        ui.hint("T", "top ten", Action::OpenTable);
        ui.letter(b'N', Action::EditName);
    }
    ui.hint("Esc", "menu", Action::Leave);
}

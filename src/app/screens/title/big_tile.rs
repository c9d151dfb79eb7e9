//! The tile that Enter plays: the game that was left, or else the one that is set up.

use super::action::Action;
use crate::app::context::Context;
use crate::app::ui::{Ui, words};
use crate::draw::{BoardView, Icon, LARGE, Page, Rect, SMALL, TITLE};
use crate::store::{Entry, TableKey};

const STRIP_HEIGHT: i32 = 64;
const BUTTON_SIDE: i32 = 44;
const GAP: i32 = 8;

pub fn view(ui: &mut Ui<Action>, area: Rect, board: Option<BoardView>, context: &Context) {
    let unfinished = context.store.unfinished();
    match unfinished.first() {
        Some(_) => ui.tile(area, "Continue", Action::Continue),
        None => ui.tile(area, "Play", Action::Play),
    }
    let mut inside = area.inset(20, 10);
    let mut strip = inside.cut_bottom(STRIP_HEIGHT);
    inside.cut_top(6);
    if let Some(board) = board {
        let card = ui.theme.card;
        ui.place_board(inside, board.state, card);
    }
    let set_up = strip.cut_right(BUTTON_SIDE).centred(BUTTON_SIDE, BUTTON_SIDE);
    strip.cut_right(GAP);
    match unfinished.first() {
        Some(game) => {
            let new = strip.cut_right(62).centred(62, BUTTON_SIDE - 3).shifted(0, -1);
            strip.cut_right(GAP);
            if unfinished.len() > 1 {
                let more = strip.cut_right(80).centred(80, new.height).shifted(0, -1);
                strip.cut_right(GAP);
                let focus = ui.control(more, "Unfinished games", Action::Unfinished);
                ui.button_face(more, &format!("{} more", unfinished.len() - 1), focus);
            }
            ui.button(new, "New", Action::Play);
            view_left_game(ui, strip, game);
        }
        None => view_set_up_game(ui, strip, context),
    }
    ui.icon_button(set_up, "Set up", Icon::Sliders, Action::SetUp);
}

fn view_left_game(page: &mut Page, mut strip: Rect, game: &Entry) {
    let rules = &game.summary.rules;
    let standing = if rules.snakes() > 1 {
        format!("round {}", u64::from(rules.round) + 1)
    } else {
        words::counted(game.summary.outcome.score, "point")
    };
    page.label(strip.cut_top(40).shifted(0, 2), TITLE.accent(), "Continue");
    let line = format_args!("{} · {standing}", words::game_name(rules));
    page.label(strip.shifted(1, -2), SMALL.quiet(), line);
}

fn view_set_up_game(page: &mut Page, mut strip: Rect, context: &Context) {
    let rules = context.settings().solo_rules();
    let play_width = page.label(strip, TITLE.accent(), "Play");
    strip.cut_left(play_width + 2 * GAP);
    if let Some(best) = context.store.table(&TableKey::open(&rules)).best() {
        strip.cut_right(GAP);
        let width = page.label(strip, LARGE.right(), best.summary.performance());
        strip.cut_right(width + 4);
        page.icon(strip.cut_right(26).centred(26, 26), Icon::Coin);
        strip.cut_right(GAP);
    }
    let details = words::game_details(&rules);
    let mut lines = strip.centred(strip.width, 2 * SMALL.line_height());
    page.label(lines.cut_top(SMALL.line_height()), SMALL.quiet(), words::game_name(&rules));
    page.label(lines, SMALL.quiet(), if details.is_empty() { "Endless" } else { &details });
}

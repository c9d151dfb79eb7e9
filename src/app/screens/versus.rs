//! Setting up a match.

use super::setup::SetupScreen;
use crate::app::context::Context;
use crate::app::play::{Plan, Preview, Seat};
use crate::app::screen::{Screen, Transition};
use crate::app::settings::{KeySet, Setting, SettingChange};
use crate::app::ui::layout::{self, GAP};
use crate::app::ui::{Ui, setting_row, words};
use crate::draw::{BODY, BoardView, Focus, Icon, Page, Rect};
use crate::game::{Rules, Setup};
use std::time::Duration;

const RULES_OF_A_MATCH: &str = "The last snake alive takes the round. Three rounds win the match.";

#[derive(Default)]
pub struct VersusScreen {
    preview: Preview,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Play,
    Change(SettingChange),
    SetUpBoard,
}

impl Screen for VersusScreen {
    type Action = Action;

    fn view(&self, ui: &mut Ui<Action>, context: &Context) {
        let mut room = layout::heading(ui, "Versus");
        let play = room.cut_bottom(52).centred(300, 52);
        room.cut_bottom(GAP);
        let mut column = layout::rows_column(&mut room);
        ui.prefer(Action::Play);
        for setting in [Setting::Players, Setting::Rivals, Setting::RivalSkill] {
            setting_row(ui, layout::next_row(&mut column), setting, context, Action::Change);
        }
        let rules = context.settings().versus_rules();
        let board = words::game_title(&context.settings().solo_rules());
        ui.row(layout::next_row(&mut column), "Board", &board, Action::SetUpBoard);
        column.cut_top(GAP / 2);
        view_line_up(ui, column, &rules, context);
        ui.main_button(play, "Play", "", Action::Play);
        let text = match ui.focus() {
            Some(Action::Change(change)) => change.setting.explain(context.settings()),
            Some(Action::SetUpBoard) => "A match has the board and the twists of your solo game.",
            Some(Action::Play) | None => RULES_OF_A_MATCH,
        };
        layout::preview_card(ui, room, self.board(context), text);
        ui.frame.wake = self.preview.wake(context);
        ui.menu_hints();
    }

    fn perform(&mut self, action: Action, context: &mut Context) -> Transition {
        match action {
            Action::Play => {
                let plan = Plan::new(context.settings().versus_rules(), None, context.look());
                Transition::play(plan, context)
            }
            Action::SetUpBoard => Transition::open(SetupScreen::for_versus()),
            Action::Change(change) => {
                context.apply(change);
                Transition::Stay
            }
        }
    }

    fn update(
        &mut self,
        elapsed: Duration,
        _: Option<Action>,
        context: &mut Context,
    ) -> Transition {
        // Bots take the people's places.
        let setup = context.settings().versus();
        let rivals = setup.players + setup.rivals - 1;
        self.preview.play(Setup { players: 1, rivals, ..setup }, elapsed, context);
        Transition::Stay
    }

    fn board(&self, context: &Context) -> Option<BoardView<'_>> {
        self.preview.view(context)
    }
}

/// Who will play, and with which keys.
fn view_line_up(page: &mut Page, area: Rect, rules: &Rules, context: &Context) {
    page.card(area, Focus::Elsewhere);
    let mut lines = area.centred(area.width - 3 * GAP, 48 * rules.snakes() as i32);
    for index in 0..rules.snakes() {
        let seat = Seat::at(index, rules, None);
        let keys = &context.settings().keys;
        let steering = match seat {
            Seat::You => keys.describe_both(),
            Seat::Player(index) => keys.describe(KeySet::of_seat(index)),
            Seat::Bot(_) | Seat::Rival(_) | Seat::Program(_) | Seat::Twin => {
                format!("{} rival", rules.rival_skill.name())
            }
        };
        let mut line = lines.cut_top(48);
        page.icon(line.cut_left(46).centred(34, 34), Icon::Snake(index as u8));
        let name_width = page.label(line, BODY.bold(), seat);
        line.cut_left(name_width + GAP);
        page.label(line, BODY.quiet().right(), steering);
    }
}

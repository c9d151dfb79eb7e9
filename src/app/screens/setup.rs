//! Everything that shapes a solo game, beside a preview of it.

use super::levels::LevelsScreen;
use crate::app::context::Context;
use crate::app::play::{Plan, Preview};
use crate::app::screen::{Screen, Transition};
use crate::app::settings::{Setting, SettingChange};
use crate::app::ui::layout::{self, GAP};
use crate::app::ui::{Ui, setting_row, words};
use crate::draw::{BoardView, Icon, Rect};
use crate::game::Twist;
use std::time::Duration;

const SETTINGS: [Setting; 5] =
    [Setting::Mode, Setting::Difficulty, Setting::Size, Setting::Edges, Setting::Foods];
const TWIST_HEIGHT: i32 = 56;
const PLAY_HEIGHT: i32 = 52;

#[derive(Default)]
pub struct SetupScreen {
    preview: Preview,
    purpose: Purpose,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Purpose {
    #[default]
    Solo,
    /// Choosing the board of a match, which the screen below starts.
    Versus,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Change(SettingChange),
    ChooseLevel,
    Toggle(Twist),
    Play,
    Done,
}

impl SetupScreen {
    pub fn for_versus() -> Self {
        Self { purpose: Purpose::Versus, ..Self::default() }
    }
}

impl Screen for SetupScreen {
    type Action = Action;

    fn view(&self, ui: &mut Ui<Action>, context: &Context) {
        let mut room = layout::heading(ui, "Set up a game");
        let play = room.cut_bottom(PLAY_HEIGHT).centred(300, PLAY_HEIGHT);
        room.cut_bottom(GAP);
        let twists = room.cut_bottom(TWIST_HEIGHT);
        room.cut_bottom(GAP);
        let column = layout::rows_column(&mut room);
        let row = |index| column.row(index, SETTINGS.len() + 1, layout::ROW_GAP);
        for (index, setting) in SETTINGS.into_iter().enumerate() {
            setting_row(ui, row(index), setting, context, Action::Change);
        }
        let level = context.settings().setup.level.as_ref();
        let level_name = level.map_or("Open board", |level| level.name());
        ui.row(row(SETTINGS.len()), "Level", level_name, Action::ChooseLevel);
        for (index, twist) in Twist::ALL.into_iter().enumerate() {
            view_twist(ui, twists.column(index, Twist::ALL.len(), 5), twist, context);
        }
        match self.purpose {
            Purpose::Solo => {
                ui.main_button(play, "Play", "P", Action::Play);
                ui.letter(b'P', Action::Play);
            }
            Purpose::Versus => ui.main_button(play, "Done", "", Action::Done),
        }
        let text = explain(ui.focus(), context);
        layout::preview_card(ui, room, self.board(context), &text);
        ui.frame.wake = self.preview.wake(context);
        ui.menu_hints();
    }

    fn perform(&mut self, action: Action, context: &mut Context) -> Transition {
        match action {
            Action::Change(change) => context.apply(change),
            Action::ChooseLevel => return Transition::open(LevelsScreen::new(context)),
            Action::Toggle(twist) => context.change_settings(|settings| {
                let twists = &mut settings.setup.twists;
                twists.set(twist, !twists.has(twist));
            }),
            Action::Done => return Transition::Done,
            Action::Play => return Transition::play(Plan::solo(context), context),
        }
        Transition::Stay
    }

    fn update(
        &mut self,
        elapsed: Duration,
        _: Option<Action>,
        context: &mut Context,
    ) -> Transition {
        self.preview.play(context.settings().solo(), elapsed, context);
        Transition::Stay
    }

    fn board(&self, context: &Context) -> Option<BoardView<'_>> {
        self.preview.view(context)
    }
}

fn view_twist(ui: &mut Ui<Action>, area: Rect, twist: Twist, context: &Context) {
    let is_on = context.settings().setup.twists.has(twist);
    let focus = ui.control(area, twist.title(), Action::Toggle(twist));
    ui.toggle_face(area, Icon::Twist(twist), is_on, focus);
}

fn explain(focus: Option<Action>, context: &Context) -> String {
    match focus {
        Some(Action::Change(change)) => change.setting.explain(context.settings()).into(),
        Some(Action::ChooseLevel) => "An open board, a built-in maze or one of your own.".into(),
        Some(Action::Toggle(twist)) => format!("{}: {}", twist.title(), twist.summary()),
        Some(Action::Play | Action::Done) | None => {
            words::game_title(&context.settings().solo_rules())
        }
    }
}

//! Everything that shapes a solo game, beside a preview of it.

use super::levels::LevelsScreen;
use crate::app::context::Context;
use crate::app::play::{Plan, Preview};
use crate::app::screen::{Screen, Transition};
use crate::app::settings::{Setting, SettingChange};
use crate::app::ui::layout::{self, GAP};
use crate::app::ui::{Ui, setting_row, words};
use crate::draw::{BoardView, Icon, Rect};
use crate::game::{Twist, Twists};
use crate::sound::Cue;
use std::time::Duration;

const SETTINGS: [Setting; 6] = [
    Setting::Mode,
    Setting::Goal,
    Setting::Difficulty,
    Setting::Size,
    Setting::Edges,
    Setting::Foods,
];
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
    Shuffle,
    Play,
    Done,
}

impl SetupScreen {
    pub fn for_versus() -> Self {
        Self { purpose: Purpose::Versus, ..Self::default() }
    }

    /// Why `twist` cannot be added, if it cannot.
    fn objection(&self, twist: Twist, context: &Context) -> Option<String> {
        if self.purpose == Purpose::Versus && twist.is_solo_only() {
            return Some(format!("{} is for one snake only.", twist.title()));
        }
        let other = context.settings().setup.twists.clash_with(twist)?;
        Some(words::clash(twist, other))
    }

    fn toggle(&self, twist: Twist, context: &mut Context) {
        let is_on = context.settings().setup.twists.has(twist);
        if !is_on {
            if let Some(objection) = self.objection(twist, context) {
                return context.refuse(&objection);
            }
            context.play_sound(Cue::Twist(twist));
        }
        context.change_settings(|settings| settings.setup.twists.set(twist, !is_on));
    }

    fn view_twist(&self, ui: &mut Ui<Action>, area: Rect, twist: Twist, context: &Context) {
        let is_on = context.settings().setup.twists.has(twist);
        let focus = ui.control(area, twist.title(), Action::Toggle(twist));
        ui.toggle_face(area, Icon::Twist(twist), is_on, focus);
        if self.objection(twist, context).is_some() {
            let background = ui.theme.background;
            ui.veil(area.inset(4, 4), background);
        }
    }

    fn explain(&self, focus: Option<Action>, context: &Context) -> String {
        match focus {
            Some(Action::Change(change)) => change.setting.explain(context.settings()).into(),
            Some(Action::ChooseLevel) => {
                "An open board, a built-in maze or one of your own.".into()
            }
            Some(Action::Toggle(twist)) => match self.objection(twist, context) {
                Some(objection) => objection,
                None => words::twist_line(twist),
            },
            Some(Action::Shuffle | Action::Play | Action::Done) | None => {
                words::game_title(&context.settings().solo_rules())
            }
        }
    }
}

impl Screen for SetupScreen {
    type Action = Action;

    fn view(&self, ui: &mut Ui<Action>, context: &Context) {
        let mut room = layout::heading(ui, "Set up a game");
        let mut buttons = room.cut_bottom(PLAY_HEIGHT);
        let play = buttons.cut_right(300);
        let shuffle = buttons.cut_left(190).inset(0, 4);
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
            self.view_twist(ui, twists.column(index, Twist::ALL.len(), 2), twist, context);
        }
        ui.button(shuffle, "Shuffle twists", Action::Shuffle);
        match self.purpose {
            Purpose::Solo => {
                ui.main_button(play, "Play", "P", Action::Play);
                ui.letter(b'P', Action::Play);
            }
            Purpose::Versus => ui.main_button(play, "Done", "", Action::Done),
        }
        let text = self.explain(ui.focus(), context);
        layout::preview_card(ui, room, self.board(context), &text);
        ui.frame.wake = self.preview.wake(context);
        ui.menu_hints();
    }

    fn perform(&mut self, action: Action, context: &mut Context) -> Transition {
        match action {
            Action::Change(change) => context.apply(change),
            Action::ChooseLevel => return Transition::open(LevelsScreen::new(context)),
            Action::Toggle(twist) => self.toggle(twist, context),
            Action::Shuffle => {
                let snakes = if self.purpose == Purpose::Versus { 2 } else { 1 };
                let twists = Twists::shuffled(context.seeds.u64(..), snakes);
                context.change_settings(|settings| settings.setup.twists = twists);
            }
            Action::Done => return Transition::Done,
            Action::Play => return Transition::play(Plan::solo(context), context),
        }
        Transition::Stay
    }

    fn update(
        &mut self,
        elapsed: Duration,
        focus: Option<Action>,
        context: &mut Context,
    ) -> Transition {
        let mut setup = context.settings().solo();
        // A twist shows itself while it has the focus, before it is chosen.
        if let Some(Action::Toggle(twist)) = focus
            && self.objection(twist, context).is_none()
        {
            setup.twists.set(twist, true);
        }
        self.preview.play(setup, elapsed, context);
        Transition::Stay
    }

    fn board(&self, context: &Context) -> Option<BoardView<'_>> {
        self.preview.view(context)
    }
}

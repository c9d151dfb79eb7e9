//! Setting up a match.

use crate::app::context::Context;
use crate::app::play::{Plan, Preview};
use crate::app::screen::{Screen, Transition};
use crate::app::settings::{Setting, SettingChange};
use crate::app::ui::{Menu, setting_row};
use crate::draw::{BoardView, Style};
use crate::game::Setup;
use std::time::Duration;

#[derive(Default)]
pub struct VersusScreen {
    preview: Preview,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Play,
    Change(SettingChange),
}

impl Screen for VersusScreen {
    type Action = Action;

    fn view(&self, menu: &mut Menu<Action>, context: &Context) {
        menu.heading(Style::Preview, "Versus");
        menu.row("Play", "", Action::Play);
        for setting in [Setting::Players, Setting::Rivals, Setting::RivalSkill] {
            setting_row(menu, setting, context, Action::Change);
        }
        menu.text("The last snake alive takes the round. Three rounds win the match.");
        menu.board_action = Some(Action::Play);
        menu.frame.wake = self.preview.wake(context);
        menu.list_hints(Some("choose"));
        menu.back_hint("back");
    }

    fn perform(&mut self, action: Action, context: &mut Context) -> Transition {
        match action {
            Action::Play => {
                let plan = Plan::new(context.settings().versus_rules(), None, context.look());
                Transition::play(plan, context)
            }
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

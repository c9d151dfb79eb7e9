//! Choosing twists.

use crate::app::context::Context;
use crate::app::play::{Plan, Preview};
use crate::app::screen::{Screen, Transition};
use crate::app::settings::{Setting, SettingChange};
use crate::app::ui::{Menu, setting_row};
use crate::draw::{BoardView, Style};
use crate::game::Twist;
use std::time::Duration;

#[derive(Default)]
pub struct TwistsScreen {
    preview: Preview,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Change(SettingChange),
    Play,
}

impl Screen for TwistsScreen {
    type Action = Action;

    fn view(&self, menu: &mut Menu<Action>, context: &Context) {
        menu.heading(Style::Preview, "Twists");
        for twist in Twist::ALL {
            setting_row(menu, Setting::Twist(twist), context, Action::Change);
        }
        menu.row("Play", "", Action::Play);
        if let Some(Action::Change(SettingChange { setting: Setting::Twist(twist), .. })) =
            menu.focus()
        {
            menu.text(twist.summary());
        }
        menu.board_action = Some(Action::Play);
        menu.frame.wake = self.preview.wake(context);
        menu.list_hints(Some("choose"));
        menu.back_hint("back");
    }

    fn perform(&mut self, action: Action, context: &mut Context) -> Transition {
        match action {
            Action::Change(change) => {
                context.apply(change);
                Transition::Stay
            }
            Action::Play => Transition::play(Plan::solo(context), context),
        }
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

//! The board, the look, the keys and the name.

use super::keys::KeysScreen;
use crate::app::context::Context;
use crate::app::input::Input;
use crate::app::play::Preview;
use crate::app::screen::{Screen, Transition};
use crate::app::settings::{KeySet, Setting, SettingChange};
use crate::app::ui::{Edit, Menu, NameField, name_row, setting_row};
use crate::draw::{BoardView, Style};
use std::time::Duration;

const SETTINGS: [Setting; 6] = [
    Setting::Size,
    Setting::Edges,
    Setting::Foods,
    Setting::Theme,
    Setting::Motion,
    Setting::Sound,
];

#[derive(Default)]
pub struct OptionsScreen {
    preview: Preview,
    typing: Option<NameField>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Change(SettingChange),
    OpenKeys,
    EditName,
}

impl Screen for OptionsScreen {
    type Action = Action;

    fn view(&self, menu: &mut Menu<Action>, context: &Context) {
        menu.heading(Style::Preview, "Options");
        for setting in SETTINGS {
            setting_row(menu, setting, context, Action::Change);
        }
        let keys = &context.settings().keys;
        menu.row(
            "Keys",
            &format!("{}, {}", keys.describe(KeySet::Right), keys.describe(KeySet::Left)),
            Action::OpenKeys,
        );
        name_row(menu, self.typing.as_ref(), context, Action::EditName);
        match menu.focus() {
            Some(Action::Change(change)) => menu.text(change.setting.explain(context.settings())),
            Some(Action::EditName) => menu.text("The name beside your scores."),
            Some(Action::OpenKeys) | None => {}
        }
        menu.frame.wake = self.preview.wake(context);
        if self.typing.is_none() {
            menu.list_hints(Some("choose"));
            menu.back_hint("back");
        }
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Option<Transition> {
        match self.typing.as_mut()?.handle(input, context.input.is_repeat) {
            Edit::Continues => {}
            Edit::Accepted => self.close(context),
            Edit::Cancelled => self.typing = None,
        }
        Some(Transition::Stay)
    }

    fn perform(&mut self, action: Action, context: &mut Context) -> Transition {
        match action {
            Action::Change(change) => context.apply(change),
            Action::OpenKeys => return Transition::open(KeysScreen::default()),
            Action::EditName => self.typing = Some(NameField::default()),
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

    fn close(&mut self, context: &mut Context) {
        if let Some(field) = self.typing.take() {
            context.rename(field.text());
        }
    }
}

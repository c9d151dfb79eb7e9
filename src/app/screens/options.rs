//! What is about the player rather than about a game: name, look, sound and keys.

use super::keys::KeysScreen;
use super::skins::{SkinsScreen, skin_name};
use crate::app::context::Context;
use crate::app::input::Input;
use crate::app::play::Preview;
use crate::app::screen::{Screen, Transition};
use crate::app::settings::{KeySet, Setting, SettingChange};
use crate::app::ui::{Edit, NameField, Ui, layout, name_row, setting_row};
use crate::draw::BoardView;
use std::time::Duration;

const SETTINGS: [Setting; 6] = [
    Setting::Theme,
    Setting::Motion,
    Setting::Sound,
    Setting::Volume,
    Setting::Fullscreen,
    Setting::FrameRate,
];

#[derive(Default)]
pub struct OptionsScreen {
    preview: Preview,
    typing: Option<NameField>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    EditName,
    Change(SettingChange),
    OpenSkins,
    OpenKeys,
}

impl Screen for OptionsScreen {
    type Action = Action;

    fn view(&self, ui: &mut Ui<Action>, context: &Context) {
        let mut room = layout::heading(ui, "Options");
        let column = layout::rows_column(&mut room);
        let row = |index| column.row(index, SETTINGS.len() + 3, layout::ROW_GAP);
        name_row(ui, row(0), self.typing.as_ref(), context, Action::EditName);
        ui.row(row(1), "Skin", skin_name(context.settings().skin), Action::OpenSkins);
        for (index, setting) in SETTINGS.into_iter().enumerate() {
            setting_row(ui, row(index + 2), setting, context, Action::Change);
        }
        let keys = &context.settings().keys;
        let keys = format!("{}, {}", keys.describe(KeySet::Right), keys.describe(KeySet::Left));
        ui.row(row(SETTINGS.len() + 2), "Keys", &keys, Action::OpenKeys);
        let text = match ui.focus() {
            Some(Action::Change(change)) => change.setting.explain(context.settings()),
            Some(Action::OpenSkins) => "What your snake wears. The adventure's medals earn more.",
            Some(Action::OpenKeys) => "The keys that steer, for one player or two.",
            Some(Action::EditName) | None => "The name beside your scores.",
        };
        layout::preview_card(ui, room, self.board(context), text);
        ui.frame.wake = self.preview.wake(context);
        if self.typing.is_none() {
            ui.menu_hints();
        }
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Option<Transition> {
        match self.typing.as_mut()?.handle(input, &context.input) {
            Edit::Continues => {}
            Edit::Accepted => self.close(context),
            Edit::Cancelled => self.typing = None,
        }
        Some(Transition::Stay)
    }

    fn perform(&mut self, action: Action, context: &mut Context) -> Transition {
        match action {
            Action::EditName => self.typing = Some(NameField::default()),
            Action::Change(change) => context.apply(change),
            Action::OpenSkins => return Transition::open(SkinsScreen),
            Action::OpenKeys => return Transition::open(KeysScreen::default()),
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

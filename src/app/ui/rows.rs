//! Rows that several screens have.

use super::menu::Menu;
use super::name_field::NameField;
use crate::app::context::Context;
use crate::app::input::Key;
use crate::app::settings::{Setting, SettingChange};
use crate::game::Direction;

/// `action` wraps a change in the screen's own type of action.
pub fn setting_row<A: Copy + PartialEq>(
    menu: &mut Menu<A>,
    setting: Setting,
    context: &Context,
    action: fn(SettingChange) -> A,
) {
    let back = action(SettingChange { setting, step: -1 });
    let on = action(SettingChange { setting, step: 1 });
    menu.stepper(setting.label(), &setting.value(context.settings()), back, on);
}

/// While a name is being typed, this also gives the hints.
pub fn name_row<A: Copy + PartialEq>(
    menu: &mut Menu<A>,
    typing: Option<&NameField>,
    context: &Context,
    edit: A,
) {
    let Some(field) = typing else {
        menu.row("Name", context.name(), edit);
        return;
    };
    menu.row("Name", &format!("{}_", field.text()), edit);
    menu.note("Type", "your name");
    menu.note("Enter", "done");
    menu.note("Esc", "cancel");
}

/// Up and down change the speed of a game that is being watched.
pub fn speed_hints<A: Copy + PartialEq>(menu: &mut Menu<A>, change_speed: fn(isize) -> A) {
    menu.hint("↓", "slower", change_speed(-1));
    menu.hint("↑", "faster", change_speed(1));
    menu.key(Key::Arrow(Direction::Down), change_speed(-1));
    menu.key(Key::Arrow(Direction::Up), change_speed(1));
}

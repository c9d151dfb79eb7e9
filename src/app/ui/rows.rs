//! Rows and hints that several screens have.

use super::builder::Ui;
use super::name_field::NameField;
use super::words;
use crate::app::context::Context;
use crate::app::settings::{Setting, SettingChange};
use crate::draw::{Icon, MedalIcon, Rect};
use crate::replay::Medal;

/// `action` wraps a change in the screen's own type of action.
pub fn setting_row<A: Copy + PartialEq>(
    ui: &mut Ui<A>,
    area: Rect,
    setting: Setting,
    context: &Context,
    action: fn(SettingChange) -> A,
) {
    let back = action(SettingChange { setting, step: -1 });
    let on = action(SettingChange { setting, step: 1 });
    let value = words::capitalized(&setting.value(context.settings()));
    ui.stepper(area, setting.label(), &value, back, on);
}

/// While a name is being typed, this also gives the hints.
pub fn name_row<A: Copy + PartialEq>(
    ui: &mut Ui<A>,
    area: Rect,
    typing: Option<&NameField>,
    context: &Context,
    edit: A,
) {
    let Some(field) = typing else {
        ui.row(area, "Name", context.name(), edit);
        return;
    };
    ui.row(area, "Name", &format!("{}_", field.text()), edit);
    ui.prompt("Type your name");
    ui.note("Enter", "done");
    ui.note("Esc", "cancel");
}

/// Up and down change the speed of a game that is being watched.
pub fn speed_hints<A: Copy + PartialEq>(ui: &mut Ui<A>, change_speed: fn(isize) -> A) {
    ui.hint("↓", "slower", change_speed(-1));
    ui.hint("↑", "faster", change_speed(1));
}

/// The medal, or the empty place for one.
pub fn medal_icon(medal: Option<Medal>) -> Icon {
    Icon::Medal(match medal {
        None => MedalIcon::Empty,
        Some(Medal::Bronze) => MedalIcon::Bronze,
        Some(Medal::Silver) => MedalIcon::Silver,
        Some(Medal::Gold) => MedalIcon::Gold,
    })
}

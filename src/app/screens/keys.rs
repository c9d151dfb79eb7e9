//! The steering keys of both players.

use crate::app::context::Context;
use crate::app::input::Input;
use crate::app::screen::{Screen, Transition};
use crate::app::settings::{Binding, Bindings, KeySet};
use crate::app::ui::Menu;
use crate::draw::Style;
use crate::game::Direction;

const DIRECTIONS: [(Direction, &str); 4] = [
    (Direction::Up, "up"),
    (Direction::Down, "down"),
    (Direction::Left, "left"),
    (Direction::Right, "right"),
];

#[derive(Default)]
pub struct KeysScreen {
    /// The binding that the next key will be given to.
    waiting: Option<Binding>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Rebind(Binding),
    Reset,
}

impl Screen for KeysScreen {
    type Action = Action;

    fn view(&self, menu: &mut Menu<Action>, context: &Context) {
        menu.heading(Style::List, "Keys");
        menu.text("When one person plays, both sets of keys steer.");
        for player in 0..2 {
            for (direction, word) in DIRECTIONS {
                let binding = Binding { set: KeySet::of_seat(player), direction };
                let label = format!("Player {} {word}", player + 1);
                let key = context.settings().keys.name_of(binding);
                let value = if self.waiting == Some(binding) { "press a key" } else { &key };
                menu.row(&label, value, Action::Rebind(binding));
            }
        }
        menu.row("Reset to arrows and WASD", "", Action::Reset);
        if self.waiting.is_some() {
            menu.note("Press", "a letter, a digit or an arrow");
            menu.note("Esc", "cancel");
        } else {
            menu.list_hints(Some("choose"));
            menu.back_hint("back");
        }
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Option<Transition> {
        let binding = self.waiting?;
        match input {
            Input::KeyDown(key) if !context.input.is_repeat => {
                context.change_settings(|settings| settings.keys.bind(binding, key));
                self.waiting = None;
            }
            Input::Press(_) => self.waiting = None,
            _ => {}
        }
        Some(Transition::Stay)
    }

    fn perform(&mut self, action: Action, context: &mut Context) -> Transition {
        match action {
            Action::Rebind(binding) => self.waiting = Some(binding),
            Action::Reset => {
                context.change_settings(|settings| settings.keys = Bindings::default());
            }
        }
        Transition::Stay
    }
}

//! The steering keys of both players.

use crate::app::context::Context;
use crate::app::input::Input;
use crate::app::screen::{Screen, Transition};
use crate::app::settings::{Binding, Bindings, KeySet};
use crate::app::ui::Ui;
use crate::app::ui::layout::{self, GAP};
use crate::draw::{BODY, Icon, LARGE};
use crate::game::Direction;

const DIRECTIONS: [(Direction, &str); 4] = [
    (Direction::Up, "Up"),
    (Direction::Down, "Down"),
    (Direction::Left, "Left"),
    (Direction::Right, "Right"),
];

const SIDES: [(KeySet, &str); 2] = [(KeySet::Left, "Player 1"), (KeySet::Right, "Player 2")];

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

    fn view(&self, ui: &mut Ui<Action>, context: &Context) {
        let mut room = layout::heading(ui, "Keys").centred(640, 420);
        let about = "Alone, you can steer with either set, with the number pad or by clicking.";
        ui.label(room.cut_top(40), BODY.quiet().centred(), about);
        room.cut_top(GAP);
        let columns = room.cut_top(270);
        for (index, (set, title)) in SIDES.into_iter().enumerate() {
            let mut column = columns.column(index, SIDES.len(), 2 * GAP);
            let mut header = column.cut_top(50);
            ui.icon(header.cut_left(44).centred(34, 34), Icon::Snake(set.seat() as u8));
            ui.label(header, LARGE, title);
            for (direction, word) in DIRECTIONS {
                let binding = Binding { set, direction };
                let key = context.settings().keys.name_of(binding);
                let value = if self.waiting == Some(binding) { "press a key" } else { &key };
                ui.row(layout::next_row(&mut column), word, value, Action::Rebind(binding));
            }
        }
        ui.button(room.cut_top(44).centred(320, 44), "Reset to WASD and arrows", Action::Reset);
        if self.waiting.is_some() {
            ui.prompt("Press a letter, a digit or an arrow");
            ui.note("Esc", "cancel");
        } else {
            ui.menu_hints();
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

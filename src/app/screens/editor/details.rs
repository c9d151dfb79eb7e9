//! The editor's panel for a level's name, size, goal and twists.

use super::action::{Action, DetailChange};
use crate::app::context::Context;
use crate::app::editor::{Document, resized};
use crate::app::input::Input;
use crate::app::ui::layout::{self, GAP};
use crate::app::ui::{Edit, NameField, Ui, words};
use crate::draw::{BODY, BoardLayout, GridPicture, Icon};
use crate::game::{LevelGrid, Twist};

const LONGEST_NAME: usize = 40;
const LARGEST_GOAL: u32 = 1_000_000;
const HELD_KEY_STRIDE: isize = 3;
const TWIST_HEIGHT: i32 = 56;

pub struct Details {
    typing: Option<NameField>,
    /// Every new size is cut from this, so that growing again brings back what shrinking took.
    first_grid: LevelGrid,
}

impl Details {
    pub fn new(document: &Document) -> Self {
        Self { typing: None, first_grid: document.level.grid.clone() }
    }

    pub fn view(&self, ui: &mut Ui<Action>, document: &Document) {
        let level = &document.level;
        let grid = &level.grid;
        let mut room = layout::heading(ui, "Details");
        let done = room.cut_bottom(52).centred(300, 52);
        let caption = room.cut_bottom(4 * GAP);
        let twists = room.cut_bottom(TWIST_HEIGHT);
        room.cut_bottom(GAP);
        let column = layout::rows_column(&mut room);
        let row = |index| column.row(index, 6, layout::ROW_GAP).shifted(0, column.height / 6);
        let name =
            self.typing.as_ref().map_or(document.name(), |field| format!("{}_", field.text()));
        ui.row(row(0), "Name", &name, Action::Change(DetailChange::Name));
        let goal = level.goal.map_or("None".into(), |meals| format!("Eat {meals}"));
        let steppers = [
            ("Width", grid.width().to_string(), [-1, 1].map(DetailChange::Width)),
            ("Height", grid.height().to_string(), [-1, 1].map(DetailChange::Height)),
            ("Goal", goal, [-1, 1].map(DetailChange::Goal)),
        ];
        for (index, (label, value, [back, on])) in steppers.into_iter().enumerate() {
            ui.stepper(row(index + 1), label, &value, Action::Change(back), Action::Change(on));
        }
        for (index, twist) in Twist::ALL.into_iter().enumerate() {
            let area = twists.column(index, Twist::ALL.len(), 2);
            let focus =
                ui.control(area, twist.title(), Action::Change(DetailChange::Toggle(twist)));
            ui.toggle_face(area, Icon::Twist(twist), level.defaults.twists.has(twist), focus);
        }
        if let Some(Action::Change(DetailChange::Toggle(twist))) = ui.focus() {
            ui.label(caption, BODY.quiet().centred(), words::twist_line(twist));
        }
        let layout = BoardLayout::fit_size(ui.to_pixels(room), grid.width(), grid.height());
        ui.grid(room, GridPicture { grid: grid.clone(), marks: Vec::new(), layout });
        ui.main_button(done, "Done", "", Action::CloseDetails);
        if self.typing.is_some() {
            ui.prompt("Type the level's name");
            ui.note("Enter", "done");
        } else {
            ui.note("←↑↓→", "move");
            ui.enter_hint("choose");
            ui.hint("Esc", "back", Action::CloseDetails);
        }
    }

    /// Returns whether the input was for the name.
    pub fn handle(&mut self, input: Input, document: &mut Document, context: &Context) -> bool {
        let Some(field) = &mut self.typing else { return false };
        match field.handle(input, &context.input) {
            Edit::Continues => {}
            Edit::Accepted => self.accept_name(document, context),
            Edit::Cancelled => self.typing = None,
        }
        true
    }

    pub fn accept_name(&mut self, document: &mut Document, context: &Context) {
        if let Some(field) = self.typing.take()
            && !field.text().is_empty()
        {
            document.level.name = field.text().trim().into();
            document.commit(context);
        }
    }

    pub fn apply(&mut self, change: DetailChange, document: &mut Document, context: &mut Context) {
        let level = &mut document.level;
        let (width, height) = (level.grid.width(), level.grid.height());
        let stride = if context.input.is_repeat { HELD_KEY_STRIDE } else { 1 };
        match change {
            DetailChange::Name => self.typing = Some(NameField::with_limit(LONGEST_NAME)),
            DetailChange::Width(step) => {
                level.grid = resized(&self.first_grid, stepped(width, step * stride), height)
            }
            DetailChange::Height(step) => {
                level.grid = resized(&self.first_grid, width, stepped(height, step * stride))
            }
            DetailChange::Goal(step) => {
                let meals = level.goal.unwrap_or(0).saturating_add_signed(step).min(LARGEST_GOAL);
                level.goal = if meals == 0 { None } else { Some(meals) };
            }
            DetailChange::Toggle(twist) => {
                let twists = &mut level.defaults.twists;
                match twists.clash_with(twist) {
                    Some(other) if !twists.has(twist) => {
                        context.refuse(&words::clash(twist, other))
                    }
                    _ => twists.set(twist, !twists.has(twist)),
                }
            }
        }
        document.commit(context);
    }
}

fn stepped(side: usize, step: isize) -> usize {
    side.saturating_add_signed(step).clamp(*LevelGrid::SIDES.start(), *LevelGrid::SIDES.end())
}

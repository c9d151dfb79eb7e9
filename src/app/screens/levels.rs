//! Choosing a level.

use crate::app::context::Context;
use crate::app::play::Preview;
use crate::app::screen::{Screen, Transition};
use crate::app::settings::{LevelChoice, LevelProblem, Settings};
use crate::app::ui::{Ui, layout};
use crate::draw::BoardView;
use std::time::Duration;

pub struct LevelsScreen {
    choices: Vec<LevelChoice>,
    /// The settings as they would be if the level with the focus were chosen.
    trial: Option<(Choose, Settings)>,
    preview: Preview,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Choose {
    OpenBoard,
    Level(usize),
}

impl LevelsScreen {
    pub fn new(context: &Context) -> Self {
        let choices = LevelChoice::all(context.store.folder());
        Self { choices, trial: None, preview: Preview::default() }
    }

    fn current(&self, context: &Context) -> Choose {
        let name = &context.settings().level_name;
        let index = self.choices.iter().position(|choice| choice.name == *name);
        index.map_or(Choose::OpenBoard, Choose::Level)
    }

    fn settings_with(&self, choose: Choose, context: &Context) -> Result<Settings, &LevelProblem> {
        let mut settings = context.settings().clone();
        match choose {
            Choose::OpenBoard => settings.choose_level("", None),
            Choose::Level(index) => {
                let choice = &self.choices[index];
                settings.choose_level(&choice.name, Some(choice.file.as_ref()?));
            }
        }
        Ok(settings)
    }

    fn explain(&self, choose: Choose, context: &Context) -> String {
        if let Choose::Level(index) = choose {
            match &self.choices[index].file {
                Err(problem) => return problem.to_string(),
                Ok(file) => {
                    if let Some(goal) = file.level.goal() {
                        return format!("Eat {goal} to clear it.");
                    }
                }
            }
        }
        format!("Your own levels go in\n{}", context.store.folder().path("levels").display())
    }
}

impl Screen for LevelsScreen {
    type Action = Choose;

    fn view(&self, ui: &mut Ui<Choose>, context: &Context) {
        let mut room = layout::heading(ui, "Level");
        let column = layout::rows_column(&mut room);
        ui.prefer(self.current(context));
        let choose = |row: usize| row.checked_sub(1).map_or(Choose::OpenBoard, Choose::Level);
        for row in ui.list(column, 40, self.choices.len() + 1, &choose) {
            let (title, size) = match choose(row.index) {
                Choose::OpenBoard => ("Open board", String::new()),
                Choose::Level(index) => {
                    (self.choices[index].title(), size_of(&self.choices[index]))
                }
            };
            ui.fill_row(&row, title, &size);
        }
        let text = self.explain(ui.focus().unwrap_or(Choose::OpenBoard), context);
        layout::preview_card(ui, room, self.board(context), &text);
        ui.frame.wake = self.preview.wake(context);
        ui.list_hints("choose");
    }

    fn perform(&mut self, choose: Choose, context: &mut Context) -> Transition {
        match self.settings_with(choose, context) {
            Ok(chosen) => {
                context.change_settings(|settings| *settings = chosen);
                Transition::Back
            }
            Err(problem) => Transition::refuse(&problem.to_string(), context),
        }
    }

    fn update(
        &mut self,
        elapsed: Duration,
        focus: Option<Choose>,
        context: &mut Context,
    ) -> Transition {
        let focus = focus.unwrap_or(self.current(context));
        if self.trial.as_ref().is_none_or(|(tried, _)| *tried != focus) {
            self.trial = self.settings_with(focus, context).ok().map(|settings| (focus, settings));
        }
        match &self.trial {
            Some((_, settings)) => self.preview.play(settings.solo(), elapsed, context),
            None => self.preview = Preview::default(),
        }
        Transition::Stay
    }

    fn board(&self, context: &Context) -> Option<BoardView<'_>> {
        self.preview.view(context)
    }
}

fn size_of(choice: &LevelChoice) -> String {
    match choice.file.as_ref().map(|file| file.level.size()) {
        Ok((width, height)) => format!("{width}×{height}"),
        Err(_) => "broken".into(),
    }
}

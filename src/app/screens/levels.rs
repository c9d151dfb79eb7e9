//! Choosing a level.

use crate::app::context::Context;
use crate::app::play::Preview;
use crate::app::screen::{Screen, Transition};
use crate::app::settings::{LevelChoice, LevelProblem, Settings};
use crate::app::ui::{Ui, layout};
use crate::draw::BoardView;
use std::time::Duration;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Choose(Pick),
    Share { level: usize },
}

pub struct LevelsScreen {
    choices: Vec<LevelChoice>,
    /// The settings as they would be if the level with the focus were chosen.
    trial: Option<(Pick, Settings)>,
    preview: Preview,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Pick {
    OpenBoard,
    Level(usize),
}

impl LevelsScreen {
    pub fn new(context: &Context) -> Self {
        let choices = LevelChoice::all(context.store.folder());
        Self { choices, trial: None, preview: Preview::default() }
    }

    fn current(&self, context: &Context) -> Pick {
        let name = &context.settings().level_name;
        let index = self.choices.iter().position(|choice| choice.name == *name);
        index.map_or(Pick::OpenBoard, Pick::Level)
    }

    fn focused(&self, focus: Option<Action>, context: &Context) -> Pick {
        match focus {
            Some(Action::Choose(pick)) => pick,
            _ => self.current(context),
        }
    }

    fn settings_with(&self, pick: Pick, context: &Context) -> Result<Settings, &LevelProblem> {
        let mut settings = context.settings().clone();
        match pick {
            Pick::OpenBoard => settings.choose_level("", None),
            Pick::Level(index) => {
                let choice = &self.choices[index];
                settings.choose_level(&choice.name, Some(choice.file.as_ref()?));
            }
        }
        Ok(settings)
    }

    fn explain(&self, pick: Pick, context: &Context) -> String {
        if let Pick::Level(index) = pick {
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
    type Action = Action;

    fn view(&self, ui: &mut Ui<Action>, context: &Context) {
        let mut room = layout::heading(ui, "Level");
        let column = layout::rows_column(&mut room);
        ui.prefer(Action::Choose(self.current(context)));
        let pick = |row: usize| row.checked_sub(1).map_or(Pick::OpenBoard, Pick::Level);
        for row in ui.list(column, 40, self.choices.len() + 1, &|row| Action::Choose(pick(row))) {
            let (title, size) = match pick(row.index) {
                Pick::OpenBoard => ("Open board", String::new()),
                Pick::Level(index) => (self.choices[index].title(), size_of(&self.choices[index])),
            };
            ui.fill_row(&row, title, &size);
        }
        let focus = self.focused(ui.focus(), context);
        if let Pick::Level(level) = focus {
            ui.hint("C", "share", Action::Share { level });
        }
        let text = self.explain(focus, context);
        layout::preview_card(ui, room, self.board(context), &text);
        ui.frame.wake = self.preview.wake(context);
        ui.list_hints("choose");
    }

    fn perform(&mut self, action: Action, context: &mut Context) -> Transition {
        let pick = match action {
            Action::Choose(pick) => pick,
            Action::Share { level } => {
                match &self.choices[level].file {
                    Ok(file) => context.sharing.send_level(file.clone()),
                    Err(problem) => context.refuse(&problem.to_string()),
                }
                return Transition::Stay;
            }
        };
        match self.settings_with(pick, context) {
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
        focus: Option<Action>,
        context: &mut Context,
    ) -> Transition {
        let focus = self.focused(focus, context);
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

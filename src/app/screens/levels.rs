//! Choosing a level.

use crate::app::context::Context;
use crate::app::play::Preview;
use crate::app::screen::{Screen, Transition};
use crate::app::settings::{LevelChoice, LevelProblem, Settings};
use crate::app::ui::Menu;
use crate::draw::{BoardView, Style};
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

    fn view(&self, menu: &mut Menu<Choose>, context: &Context) {
        menu.heading(Style::Preview, "Level");
        menu.prefer(self.current(context));
        menu.row("Open board", "", Choose::OpenBoard);
        for (index, choice) in self.choices.iter().enumerate() {
            let value = match &choice.file {
                Ok(file) => format!("{}x{}", file.level.size().0, file.level.size().1),
                Err(_) => "broken".into(),
            };
            menu.row(choice.title(), &value, Choose::Level(index));
        }
        menu.text(&self.explain(menu.focus().unwrap_or(Choose::OpenBoard), context));
        menu.board_action = menu.focus();
        menu.frame.wake = self.preview.wake(context);
        menu.list_hints(Some("choose"));
        menu.back_hint("back");
    }

    fn perform(&mut self, choose: Choose, context: &mut Context) -> Transition {
        match self.settings_with(choose, context) {
            Ok(chosen) => {
                context.change_settings(|settings| *settings = chosen);
                Transition::Done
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

//! The level editor: a grid under a bar of tools.

mod action;
mod details;
mod drawing;
mod toolbar;
mod viewport;

use crate::app::context::Context;
use crate::app::editor::Document;
use crate::app::input::Input;
use crate::app::play::Plan;
use crate::app::screen::{Screen, Transition};
use crate::app::ui::Ui;
use crate::bot::BotKind;
use action::Action;
use details::Details;
use drawing::Drawing;
use std::time::Duration;

pub struct EditorScreen {
    document: Document,
    drawing: Drawing,
    /// The panel with the name, the size and the rules, while it is open.
    details: Option<Details>,
}

impl EditorScreen {
    pub fn new(document: Document) -> Self {
        Self { drawing: Drawing::new(&document.level.grid), document, details: None }
    }

    fn try_out(&self, pilot: Option<BotKind>, context: &mut Context) -> Transition {
        let file = match self.document.playable() {
            Ok(file) => file,
            Err(fault) => return Transition::refuse(fault, context),
        };
        match Plan::of_level(file, pilot, context.look()) {
            Ok(plan) => Transition::play(plan.into_trial(), context),
            Err(error) => Transition::refuse(&error.to_string(), context),
        }
    }

    fn save(&mut self, context: &mut Context) {
        let place = self.document.save(context);
        let note = if self.document.findings.is_playable { "" } else { ", not playable yet" };
        context.notices.show(&format!("Saved as {}{note}", place.display()));
    }
}

impl Screen for EditorScreen {
    type Action = Action;

    fn view(&self, ui: &mut Ui<Action>, _context: &Context) {
        if let Some(details) = &self.details {
            return details.view(ui, &self.document);
        }
        let room = toolbar::view(ui, &self.drawing, &self.document);
        self.drawing.view(ui, room, &self.document);
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Option<Transition> {
        let is_taken = match &mut self.details {
            Some(details) => details.handle(input, &mut self.document, context),
            None => self.drawing.handle(input, &mut self.document, context),
        };
        is_taken.then_some(Transition::Stay)
    }

    fn perform(&mut self, action: Action, context: &mut Context) -> Transition {
        let document = &mut self.document;
        self.drawing.end_stroke(document, context);
        context.notices.clear_news();
        match action {
            Action::Use(tool) => self.drawing.tool = tool,
            Action::NextSymmetry => self.drawing.symmetry = self.drawing.symmetry.next(),
            Action::Zoom(steps) => self.drawing.zoom(steps),
            Action::Undo => document.undo(context),
            Action::Redo => document.redo(context),
            Action::OpenDetails => self.details = Some(Details::new(document)),
            Action::CloseDetails => self.details = None,
            Action::Change(change) => {
                if let Some(details) = &mut self.details {
                    details.apply(change, document, context);
                }
            }
            Action::Play => return self.try_out(None, context),
            Action::LetBotTry => return self.try_out(Some(BotKind::Autopilot), context),
            Action::Save => self.save(context),
            Action::Share => match document.playable() {
                Ok(file) => context.sharing.send_level(file),
                Err(fault) => context.refuse(fault),
            },
        }
        self.drawing.keep_within(&self.document.level.grid);
        Transition::Stay
    }

    fn update(&mut self, _: Duration, _: Option<Action>, _: &mut Context) -> Transition {
        self.drawing.check_stroke(&mut self.document);
        Transition::Stay
    }

    fn close(&mut self, context: &mut Context) {
        if let Some(details) = &mut self.details {
            details.accept_name(&mut self.document, context);
        }
        self.drawing.end_stroke(&mut self.document, context);
        if self.document.has_unsaved_work() {
            context.notices.show("Your unsaved work is kept as a draft.");
        }
    }
}

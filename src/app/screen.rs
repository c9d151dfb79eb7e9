//! What every screen provides, and how one leads to another.

use super::context::Context;
use super::input::Input;
use super::play::{LiveGame, Plan};
use super::ui::{Command, Frame, Ui};
use crate::draw::BoardView;
use std::time::Duration;

/// A screen owns its state, its input and its picture.
pub trait Screen: 'static {
    /// What its buttons and keys do. An action carries its object, as in `Watch(entry)`.
    type Action: Copy + PartialEq;

    /// Describes the whole screen. The painter finds what has changed since the last time.
    fn view(&self, ui: &mut Ui<Self::Action>, context: &Context);

    fn perform(&mut self, action: Self::Action, context: &mut Context) -> Transition;

    /// Sees each input before the buttons and keys do. `None` passes it on to them.
    fn handle(&mut self, _input: Input, _context: &mut Context) -> Option<Transition> {
        None
    }

    fn update(
        &mut self,
        _elapsed: Duration,
        _focus: Option<Self::Action>,
        _context: &mut Context,
    ) -> Transition {
        Transition::Stay
    }

    fn board(&self, _context: &Context) -> Option<BoardView<'_>> {
        None
    }

    /// Called once, when the screen or the window closes.
    fn close(&mut self, _context: &mut Context) {}
}

#[must_use]
pub enum Transition {
    Stay,
    /// Stays, and puts the focus back on the main button.
    Refocus,
    Open(Box<dyn OpenScreen>),
    Back,
    /// Goes back, and puts the focus there on the main button.
    Done,
    /// Goes back, and on from there.
    BackThen(Box<Transition>),
    /// Shows this game, in place of any other and of the screens that were opened over that one.
    Play(Box<LiveGame>),
}

impl Transition {
    pub fn open(screen: impl Screen) -> Self {
        Self::Open(open(screen))
    }

    pub fn play(plan: Plan, context: &mut Context) -> Self {
        Self::show(LiveGame::start(plan, context), context)
    }

    /// Shows a game, or says why it could not start.
    pub fn show(game: Result<LiveGame, String>, context: &mut Context) -> Self {
        match game {
            Ok(game) => Self::Play(Box::new(game)),
            Err(reason) => Self::refuse(&reason, context),
        }
    }

    /// Stays, and says why.
    pub fn refuse(reason: &str, context: &mut Context) -> Self {
        context.refuse(reason);
        Self::Stay
    }
}

/// Any screen together with its controls, which lets screens with different actions share one stack.
pub trait OpenScreen {
    fn handle(&mut self, input: Input, context: &mut Context) -> Transition;
    fn update(&mut self, elapsed: Duration, context: &mut Context) -> Transition;
    fn view(&mut self, context: &Context);
    fn frame(&self) -> &Frame;
    fn board(&self, context: &Context) -> Option<BoardView<'_>>;
    fn refocus(&mut self);
    fn close(&mut self, context: &mut Context);
}

pub fn open<S: Screen>(screen: S) -> Box<dyn OpenScreen> {
    Box::new(WithUi { screen, ui: Ui::default() })
}

struct WithUi<S: Screen> {
    screen: S,
    ui: Ui<S::Action>,
}

impl<S: Screen> OpenScreen for WithUi<S> {
    fn handle(&mut self, input: Input, context: &mut Context) -> Transition {
        if let Some(transition) = self.screen.handle(input, context) {
            return transition;
        }
        match self.ui.handle(input, context) {
            Some(Command::Perform(action)) => self.screen.perform(action, context),
            Some(Command::Back) => Transition::Back,
            None => {
                context.handle_anywhere(input);
                Transition::Stay
            }
        }
    }

    fn update(&mut self, elapsed: Duration, context: &mut Context) -> Transition {
        self.screen.update(elapsed, self.ui.focus(), context)
    }

    fn view(&mut self, context: &Context) {
        self.ui.describe(context, &|ui| self.screen.view(ui, context));
    }

    fn frame(&self) -> &Frame {
        &self.ui.frame
    }

    fn board(&self, context: &Context) -> Option<BoardView<'_>> {
        self.screen.board(context)
    }

    fn refocus(&mut self) {
        self.ui.forget_focus();
    }

    fn close(&mut self, context: &mut Context) {
        self.screen.close(context);
    }
}

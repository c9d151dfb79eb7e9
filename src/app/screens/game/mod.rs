//! A game being played. Each of its phases has a card, in a file of its own.

mod action;
mod paused;
mod ready;
mod result;
mod running;

use super::loading::load;
use super::table::TableScreen;
use super::viewer::{race, watch};
use crate::app::context::Context;
use crate::app::input::Input;
use crate::app::play::{LiveGame, Phase, live_hud};
use crate::app::screen::{Screen, Transition};
use crate::app::ui::{Edit, Menu, NameField};
use crate::app::window_state::{Activity, Title};
use crate::draw::BoardView;
use crate::replay::Timeline;
use crate::store::ReplaySource;
use action::Action;
use std::sync::Arc;
use std::time::Duration;

/// Keys that were meant to save the snake must not dismiss its result.
const INPUT_IGNORED_FOR: Duration = Duration::from_millis(500);

/// How far a rewind goes back.
const REWIND: Duration = Duration::from_secs(3);

pub struct GameScreen {
    game: Box<LiveGame>,
    typing: Option<NameField>,
}

impl GameScreen {
    pub fn new(game: Box<LiveGame>) -> Self {
        Self { game, typing: None }
    }

    fn ignores_input(&self) -> bool {
        let session = &self.game.session;
        session.phase() == Phase::Over && session.time_since_end() < INPUT_IGNORED_FOR
    }

    /// Pauses a game that someone could lose by not looking.
    fn pause_for_absence(&mut self) {
        let session = &self.game.session;
        if session.phase() == Phase::Running && session.has_living_player() {
            self.game.pause();
        }
    }

    fn accept_name(&mut self, context: &mut Context) {
        if let Some(field) = self.typing.take() {
            context.rename(field.text());
            self.game.rename(context);
        }
    }

    fn activity(&self) -> Activity {
        match self.game.session.phase() {
            Phase::Ready => Activity::Ready,
            Phase::Running => Activity::Playing,
            Phase::Paused => Activity::Paused,
            Phase::Over if self.game.session.is_won() => Activity::Won,
            Phase::Over => Activity::Lost,
        }
    }
}

impl Screen for GameScreen {
    type Action = Action;

    fn view(&self, menu: &mut Menu<Action>, context: &Context) {
        let session = &self.game.session;
        let score = session.state().snake(0).score;
        menu.frame.theme = self.game.plan.look.theme(session.replay.rules.mode);
        menu.frame.hud = live_hud(&self.game);
        menu.frame.title = Title::Game { activity: self.activity(), score };
        menu.frame.wake = session.wake();
        match session.phase() {
            Phase::Ready => ready::view(&self.game, menu, context),
            Phase::Running => running::view(session, menu),
            Phase::Paused => paused::view(session, menu),
            Phase::Over => result::view(&self.game, self.typing.as_ref(), menu, context),
        }
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Option<Transition> {
        if let Some(field) = &mut self.typing {
            match field.handle(input, context.input.is_repeat) {
                Edit::Continues => {}
                Edit::Cancelled => self.typing = None,
                Edit::Accepted => {
                    self.accept_name(context);
                    return Some(Transition::Refocus);
                }
            }
            return Some(Transition::Stay);
        }
        match input {
            Input::Focus(false) => self.pause_for_absence(),
            Input::KeyDown(_) | Input::Press(_) if self.ignores_input() => {}
            Input::KeyDown(_) if context.input.is_repeat => {}
            Input::KeyDown(key) => {
                let binding = context.settings().keys.binding(key)?;
                let session = &self.game.session;
                if session.phase() == Phase::Over || !session.has_living_player() {
                    return None;
                }
                self.game.session.steer(binding.set.seat(), binding.direction);
            }
            _ => return None,
        }
        Some(Transition::Stay)
    }

    fn perform(&mut self, action: Action, context: &mut Context) -> Transition {
        let game = &mut self.game;
        let look = game.plan.look;
        let replay = |game: &LiveGame| ReplaySource::Loaded(Arc::new(game.session.replay.clone()));
        match action {
            Action::Pause => game.pause(),
            Action::Resume => game.session.resume(),
            Action::ChangeSpeed(steps) => game.session.pacer.change_speed(steps),
            Action::ToggleRoute => game.session.shows_route = !game.session.shows_route,
            Action::TakeOver => game.take_over(context),
            Action::PlayOn => {
                let Some(plan) = game.sequel(context) else { return Transition::Done };
                return Transition::show(game.play_on(plan, context), context);
            }
            Action::Rewind => return rewind(replay(game), game, context),
            Action::Watch => return watch(replay(game), look, context),
            Action::Race => return race(replay(game), look, context),
            Action::Keep => context.keep(&game.session.replay),
            Action::OpenTable => {
                return Transition::open(TableScreen::new(game.table(context), game.place));
            }
            Action::EditName => self.typing = Some(NameField::default()),
            Action::Leave => return Transition::Done,
            Action::Nothing => {}
        }
        Transition::Stay
    }

    fn update(
        &mut self,
        elapsed: Duration,
        _: Option<Action>,
        context: &mut Context,
    ) -> Transition {
        if self.game.session.pacer.is_stall(elapsed, self.game.session.state().delay) {
            self.pause_for_absence();
        }
        self.game.advance(elapsed, context);
        Transition::Stay
    }

    fn board(&self, _context: &Context) -> Option<BoardView<'_>> {
        Some(self.game.view())
    }

    fn close(&mut self, context: &mut Context) {
        self.accept_name(context);
        self.game.leave(context);
    }
}

/// Practises from a little before the crash.
fn rewind(source: ReplaySource, game: &LiveGame, context: &mut Context) -> Transition {
    let state = game.session.state();
    let ticks_back = REWIND.as_micros().div_ceil(state.delay.as_micros()) as u64;
    let tick = state.ticks.saturating_sub(ticks_back);
    let origin = game.sequel(context).unwrap_or(game.plan.clone());
    let then = move |mut timeline: Timeline, context: &mut Context| {
        timeline.seek(tick);
        let practice =
            LiveGame::practise(timeline.replay(), timeline.game().clone(), origin, context);
        Transition::show(practice, context)
    };
    load(source, Box::new(then), context)
}

//! A game being played. Each of its phases has a card, in a file of its own.

mod action;
mod advice;
mod briefing;
mod card;
mod paused;
mod ready;
mod result;
mod running;
mod split_list;
mod verdict;

use super::loading::load;
use super::records::RecordsScreen;
use super::viewer::{race, watch};
use crate::app::context::Context;
use crate::app::input::{Input, Key};
use crate::app::play::{GameKind, Lead, LiveGame, Phase, turn_towards};
use crate::app::screen::{Screen, Transition};
use crate::app::settings::{KeySet, Motion};
use crate::app::ui::hud::{self, Corner, Hud};
use crate::app::ui::{Edit, NameField, Ui};
use crate::app::window_state::{Activity, Title, Wake};
use crate::draw::{BoardLayout, BoardView};
use crate::game::{Direction, Status};
use crate::replay::{Performance, Timeline};
use crate::sound::Cue;
use crate::store::ReplaySource;
use action::Action;
use card::Arrangement;
use result::NameQuestion;
use std::sync::Arc;
use std::time::Duration;

/// Keys that were meant to save the snake must not dismiss its result.
const INPUT_IGNORED_FOR: Duration = Duration::from_millis(500);

pub struct GameScreen {
    game: Box<LiveGame>,
    question: NameQuestion,
}

impl GameScreen {
    pub fn new(game: Box<LiveGame>) -> Self {
        Self { game, question: NameQuestion::NotAsked }
    }

    fn ignores_input(&self) -> bool {
        let session = &self.game.session;
        session.phase() == Phase::Over && session.time_since_end() < INPUT_IGNORED_FOR
    }

    /// Against the clock, a bad start is not worth a pause and a card.
    fn is_quick_restart(&self, key: Key, context: &Context) -> bool {
        let is_free = context.settings().keys.binding(key).is_none();
        key == Key::Ascii(b'R')
            && is_free
            && !context.input.is_repeat
            && self.game.plan.restarts_at_once()
    }

    /// Pauses a game that someone could lose by not looking.
    fn pause_for_absence(&mut self) {
        let session = &self.game.session;
        let is_moving = matches!(session.phase(), Phase::Running | Phase::Counting { .. });
        if is_moving && session.has_living_player() {
            self.game.pause();
        }
    }

    fn accept_name(&mut self, context: &mut Context) {
        if let NameQuestion::Typing(field) = &self.question {
            context.rename(field.text());
            self.game.rename(context);
            self.question = NameQuestion::Asked;
        }
    }

    fn corner(&self) -> Corner {
        let session = &self.game.session;
        if let Some(attempt) = &self.game.adventure
            && session.replay.ranking.is_ranked()
            && let Some((medal, time)) = attempt.medal_in_reach(session.state().time_played())
        {
            return Corner::Medal(medal, time);
        }
        match self.game.plan.kind {
            GameKind::Practice { .. } => Corner::Practice,
            GameKind::Race(ref ghost) => Corner::Target(ghost.performance),
            GameKind::Demo(_) | GameKind::Program => Corner::Speed(session.pacer.speed()),
            _ if !session.replay.ranking.is_ranked() => Corner::Nothing,
            _ => match self.game.best {
                Some(Performance::Points(best)) if session.state().snake(0).score > best => {
                    Corner::NewBest
                }
                Some(best) => Corner::Best(best),
                None => Corner::Nothing,
            },
        }
    }

    /// The crash is seen first, unless nothing is to be animated.
    fn shows_card(&self) -> bool {
        match self.game.session.phase() {
            Phase::Paused => true,
            Phase::Over => !self.ignores_input() || self.game.motion() == Motion::Step,
            Phase::Ready | Phase::Counting { .. } | Phase::Running => false,
        }
    }

    /// With one person playing, both sets of keys are theirs.
    fn seat_of(&self, keys: KeySet) -> usize {
        let session = &self.game.session;
        if session.people() == 2 { keys.seat() } else { usize::from(!session.is_person(0)) }
    }

    fn steer(&mut self, seat: usize, direction: Direction, context: &mut Context) {
        let session = &mut self.game.session;
        if session.steer(seat, direction) {
            context.play_sound(Cue::Turn);
        } else if session.has_refused_a_key() {
            context.play_sound(Cue::Refused);
        }
    }

    /// The mouse lies on the right, so it shares a snake with the keys there.
    fn steer_by_pointer(&mut self, board: BoardLayout, context: &mut Context) {
        let session = &self.game.session;
        let seat = self.seat_of(KeySet::Right);
        let head = board.cell_area(session.state().snake(seat).head).centred(0, 0);
        let (x, y) = context.input.pointer;
        let heading = session.planned_heading(seat);
        self.steer(seat, turn_towards((x - head.x, y - head.y), heading, board.cell), context);
    }

    fn activity(&self) -> Activity {
        match self.game.session.phase() {
            Phase::Ready | Phase::Counting { .. } => Activity::Ready,
            Phase::Running => Activity::Playing,
            Phase::Paused => Activity::Paused,
            Phase::Over if self.game.session.is_won() => Activity::Won,
            Phase::Over => Activity::Lost,
        }
    }
}

impl Screen for GameScreen {
    type Action = Action;

    fn view(&self, ui: &mut Ui<Action>, context: &Context) {
        let game = &self.game;
        let session = &game.session;
        let state = session.state();
        let replay = &session.replay;
        ui.theme = game.plan.look.theme(replay.rules.mode);
        ui.frame.title = Title::Game { activity: self.activity(), score: state.snake(0).score };
        ui.frame.wake = session.wake(game.motion());
        if game.coach.is_thinking() {
            ui.frame.wake = Wake::Frame;
        }
        let card = self.shows_card().then(|| Arrangement::find(ui, state, game.coach.way_out()));
        let stage = card.as_ref().map_or(hud::stage(ui), |card| card.stage);
        let frame = hud::place_board(ui, stage, state);
        let seats = &session.seats();
        let lead = game.ghost.as_ref().map(|ghost| ghost.lead);
        let split = game.splits.as_ref().map_or(Lead::Unknown, |splits| splits.lead());
        if let (GameKind::Adventure(level), Phase::Ready) = (&game.plan.kind, session.phase()) {
            let bar = hud::bar(ui, frame);
            briefing::view(ui, bar, *level, &replay.rules);
        } else {
            Hud { state, replay, seats, corner: self.corner(), lead, split }.show(ui, frame);
        }
        match (session.phase(), &card) {
            (Phase::Ready, _) => ready::view(game, ui, context),
            (Phase::Counting { .. } | Phase::Running, _) => running::view(game, ui),
            (Phase::Paused, Some(card)) => paused::view(game, card, ui),
            (Phase::Over, Some(card)) => result::view(game, &self.question, card, ui, context),
            (Phase::Paused | Phase::Over, None) => {}
        }
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Option<Transition> {
        if let NameQuestion::Typing(field) = &mut self.question {
            match field.handle(input, &context.input) {
                Edit::Continues => {}
                Edit::Cancelled => self.question = NameQuestion::Asked,
                Edit::Accepted => {
                    self.accept_name(context);
                    return Some(Transition::Refocus);
                }
            }
            return Some(Transition::Stay);
        }
        match input {
            Input::Focus(false) => self.pause_for_absence(),
            Input::KeyDown(key) if self.is_quick_restart(key, context) => {
                return Some(self.perform(Action::Retry, context));
            }
            Input::KeyDown(_) | Input::Press(_) if self.ignores_input() => {}
            // A key that is still held from play must not move the focus on a card.
            Input::KeyDown(_) if context.input.is_repeat => {}
            Input::KeyDown(key) => {
                let binding = context.settings().keys.binding(key)?;
                let session = &self.game.session;
                if matches!(session.phase(), Phase::Paused | Phase::Over)
                    || !session.has_living_player()
                {
                    return None;
                }
                self.steer(self.seat_of(binding.set), binding.direction, context);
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
            Action::Retry => {
                let plan = game.plan.after(Status::Playing, context.today());
                let plan = plan.expect("any game can be started again");
                return Transition::show(game.play_on(plan, context), context);
            }
            Action::Rewind => return rewind(replay(game), game, context),
            Action::Watch => return watch(replay(game), look, context),
            Action::Race => return race(replay(game), look, context),
            Action::Keep => context.keep(&game.session.replay),
            Action::Share => context.sharing.send_game(Arc::new(game.session.replay.clone())),
            Action::OpenTable => {
                let key = game.table(context).key;
                return Transition::open(RecordsScreen::of_table(key, game.place, context));
            }
            Action::EditName => self.question = NameQuestion::Typing(NameField::default()),
            Action::Leave => return Transition::Done,
            Action::SteerByPointer(board) => self.steer_by_pointer(board, context),
        }
        Transition::Stay
    }

    fn update(
        &mut self,
        elapsed: Duration,
        _: Option<Action>,
        context: &mut Context,
    ) -> Transition {
        if self.game.session.pacer.is_stall(elapsed, self.game.session.delay()) {
            self.pause_for_absence();
        }
        let had_place = self.game.place.is_some();
        self.game.advance(elapsed, context);
        if !had_place && self.game.place.is_some() && context.settings().name.is_empty() {
            // The question is asked once: the login name stands unless it is changed.
            self.question = NameQuestion::Asked;
            context.rename(&self.game.session.replay.name);
        }
        Transition::Stay
    }

    fn board(&self, context: &Context) -> Option<BoardView<'_>> {
        let skin = if self.game.session.has_pilot() { None } else { context.skin() };
        Some(BoardView { skin, ..self.game.view() })
    }

    fn close(&mut self, context: &mut Context) {
        self.accept_name(context);
        self.game.leave(context);
    }
}

/// Practises from a little before the last chance.
fn rewind(source: ReplaySource, game: &LiveGame, context: &mut Context) -> Transition {
    let tick = advice::rewind_tick(game);
    let origin = game.sequel(context).unwrap_or(game.plan.clone());
    let then = move |mut timeline: Timeline, context: &mut Context| {
        timeline.seek(tick);
        let practice = LiveGame::practise(&timeline, origin, context);
        Transition::show(practice, context)
    };
    load(source, Box::new(then), context)
}

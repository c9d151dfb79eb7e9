//! The ways of starting a game.

use super::play::{Plan, Play};
use super::screen::Screen;
use super::session::{Phase, Session};
use super::settings::resolved;
use super::viewer::Viewer;
use super::{App, campaign};
use crate::bot::BotKind;
use crate::game::{Date, Rules, Setup};
use crate::replay::{Ranking, Replay, Series};
use crate::store::Run;
use std::sync::Arc;
use std::time::Duration;

/// How far a rewind goes back.
const REWIND: Duration = Duration::from_secs(3);

/// What the window opens on.
pub enum Launch {
    Menu,
    Game { rules: Rules, seed: Option<u64>, bot: Option<BotKind> },
    Replay(Arc<Replay>),
    Race(Arc<Replay>),
}

type Outcome = Result<(), String>;

impl App {
    pub(super) fn launch(&mut self, launch: Launch) {
        let outcome = match launch {
            Launch::Menu => Ok(()),
            Launch::Game { rules, seed, bot } => {
                self.start(Plan { seed, pilot: bot, ..Plan::new(rules, self.flag_look) })
            }
            Launch::Replay(replay) => {
                self.open(Screen::Viewer(Box::new(Viewer::new(replay, self.flag_look))), 0);
                Ok(())
            }
            Launch::Race(replay) => self.race(replay),
        };
        outcome.unwrap_or_else(|fault| self.notify(&fault));
    }

    pub(super) fn play_setup(&mut self, setup: &Setup, pilot: Option<BotKind>) -> Outcome {
        self.start(Plan { pilot, ..Plan::new(resolved(setup), self.look()) })
    }

    pub(super) fn watch_autopilot(&mut self) -> Outcome {
        self.play_setup(&self.settings.solo(), Some(BotKind::Autopilot))
    }

    pub(super) fn play_daily(&mut self) -> Outcome {
        let (rules, seed) = Rules::daily(self.today());
        self.start(Plan { seed: Some(seed), ..Plan::new(rules, self.look()) })
    }

    pub(super) fn play_campaign(&mut self, level: usize) -> Outcome {
        if level > self.store.progress().frontier() {
            return Err("Clear the levels before this one first.".into());
        }
        let series = Series { lives: campaign::LIVES, ..Series::default() };
        self.start(Plan { series, ..Plan::new(campaign::rules(level), self.look()) })
    }

    pub(super) fn race(&mut self, ghost: Arc<Replay>) -> Outcome {
        if ghost.rules.snakes() > 1 {
            return Err("Only a solo game can be raced.".into());
        }
        let plan = Plan::new(ghost.rules.clone(), self.look());
        self.start(Plan { seed: Some(ghost.seed), ghost: Some(ghost), ..plan })
    }

    pub(super) fn play_again(&mut self) -> Outcome {
        let Screen::Play(play) = &mut self.screen else { return Ok(()) };
        let mut plan = play.next.clone();
        if plan.champion().is_some() {
            plan.series = Series::default();
            plan.rules = plan.rules.for_round(0);
        }
        let upcoming = play.upcoming.take();
        // A race of a past daily stays that race.
        if plan.ghost.is_none() && plan.rules.daily.is_some() {
            let (rules, seed) = Rules::daily(self.today());
            plan.rules = rules;
            plan.seed = Some(seed);
        }
        match upcoming {
            Some(run) => self.take_up(run, plan),
            None => self.start(plan),
        }
    }

    /// Saves the next round at once, so that a match outlives a kill between rounds.
    pub(super) fn prepare_next_round(&mut self) {
        if let Screen::Play(play) = &self.screen
            && play.is_between_rounds()
        {
            let run = play.run.clone();
            let next = self.new_replay(&play.next.clone());
            self.store.begin_round(&run, &next);
            if let Screen::Play(play) = &mut self.screen {
                play.upcoming = Some(run);
            }
        }
    }

    pub(super) fn continue_game(&mut self, index: usize) -> Outcome {
        let id = self.store.unfinished()[index].id.clone();
        let run = self.store.resume(&id)?;
        if let Screen::Unfinished = self.screen {
            self.leave();
        }
        let plan = Plan::like(&run.replay(), self.look());
        self.take_up(run, plan)
    }

    pub(super) fn practise(&mut self) -> Outcome {
        let name = self.name().to_owned();
        let (state, plan) = match &mut self.screen {
            Screen::Play(play) if play.session.has_pilot() && play.session.phase != Phase::Over => {
                play.session.take_over();
                (play.session.replay.name, play.next.pilot, play.is_practice) = (name, None, true);
                return Ok(());
            }
            Screen::Play(play) => (play.session.state(), Plan { pilot: None, ..play.next.clone() }),
            Screen::Viewer(viewer) => {
                let plan =
                    Plan { series: Series::default(), ..Plan::like(viewer.replay(), viewer.look) };
                (viewer.state(), plan)
            }
            _ => return Ok(()),
        };
        let rewind = (REWIND.as_micros() as u64).div_ceil(state.delay.as_micros() as u64);
        let tick = state.ticks.saturating_sub(if state.is_over() { rewind } else { 0 });
        let mut replay = Replay::clone(&*self.replay_in_hand()?);
        (replay.ranking, replay.series) = (Ranking::Unranked, Series::default());
        (replay.name, replay.date) = (name, self.today());
        let session = Session::new(replay, tick, None)?;
        let run = self.run_of(&session.replay);
        self.enter(session, plan, run, true);
        Ok(())
    }

    pub(super) fn today(&self) -> Date {
        Date::from_unix_seconds(self.now.as_secs())
    }

    fn start(&mut self, plan: Plan) -> Outcome {
        let replay = self.new_replay(&plan);
        let run = self.run_of(&replay);
        if plan.pilot.is_none() {
            // A restarted round is saved before the one that it replaces is ended.
            self.store.checkpoint(&run, &replay);
        }
        self.take_up(run, plan)
    }

    fn new_replay(&mut self, plan: &Plan) -> Replay {
        let seed = plan.seed.unwrap_or_else(|| self.seeds.u32(..).into());
        let mut replay = Replay::new(&plan.rules, seed);
        replay.name = plan.pilot.map_or(self.name(), |bot| bot.name()).into();
        if plan.pilot.is_none() && plan.rules.snakes() == 1 {
            replay.ranking = if plan.seed.is_some() { Ranking::OnSeed } else { Ranking::Open };
        }
        (replay.date, replay.series) = (self.today(), plan.series);
        replay
    }

    fn run_of(&mut self, replay: &Replay) -> Run {
        self.store.begin(replay, self.now.as_millis() as u64, self.seeds.u32(..))
    }

    /// Plays `run` on from wherever it has come to.
    fn take_up(&mut self, run: Run, plan: Plan) -> Outcome {
        let replay = run.replay();
        let tick = replay.outcome.ticks;
        let mut session = Session::new(replay, tick, plan.pilot)?;
        if tick > 0 {
            session.phase = Phase::Paused;
        }
        self.enter(session, plan, run, false);
        Ok(())
    }

    /// A game takes the place of any other, and of the screens that were opened over that one.
    fn enter(&mut self, session: Session, next: Plan, run: Run, is_practice: bool) {
        let is_game = |screen: &Screen| matches!(screen, Screen::Play(_));
        while is_game(&self.screen) || self.trail.iter().any(|(screen, _)| is_game(screen)) {
            if let Some(Screen::Play(play)) = self.leave() {
                play.abandon(&mut self.store);
            }
        }
        let mut play = Box::new(Play::new(session, next, run, &self.store));
        play.is_practice = is_practice;
        self.open(Screen::Play(play), 0);
    }
}

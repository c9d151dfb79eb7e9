//! A game that counts: its session, its place in the store, and the game that follows it.

mod keeping;

use super::adventure::{AdventureTry, chosen_ghost};
use super::coach::Coach;
use super::ghost::{Ghost, GhostRun};
use super::plan::{GameKind, Plan};
use super::reactions::Reactions;
use super::session::{Phase, Session};
use super::splits::Splits;
use crate::app::context::Context;
use crate::app::settings::Motion;
use crate::bot::program::Lineup;
use crate::draw::BoardView;
use crate::game::{Goal, Status};
use crate::replay::{Performance, Ranking, Replay, Series, Timeline};
use crate::sound::Cue;
use crate::store::{Run, Table, TableKey};
use std::sync::Arc;
use std::time::Duration;

/// The most play that a killed process can lose.
const CHECKPOINT_INTERVAL: Duration = Duration::from_secs(2);
/// Steps up the list of speeds at which bots play out a round that people are out of.
const BOTS_ALONE_SPEEDUP: isize = 3;

pub struct LiveGame {
    pub plan: Plan,
    pub session: Session,
    pub ghost: Option<Ghost>,
    pub splits: Option<Splits>,
    pub adventure: Option<AdventureTry>,
    /// What there is to beat: the ghost of a race, or else the best in its table.
    pub best: Option<Performance>,
    /// Its place in that table, once it has ended.
    pub place: Option<usize>,
    pub coach: Coach,
    reactions: Reactions,
    /// `None` once the store has it back, or the next round has it.
    run: Option<Run>,
    unsaved: Duration,
}

impl LiveGame {
    pub fn start(plan: Plan, context: &mut Context) -> Result<Self, String> {
        let replay = blank_replay(&plan, context);
        let run = context.begin_run(&replay);
        let mut session = Session::begin(replay, plan.pilot())?;
        session.seat_programs(&plan.lineup)?;
        let mut game = Self::new(plan, session, run, &[], context);
        // A round that is started again is saved before the one that it replaces is ended.
        game.checkpoint(context);
        Ok(game)
    }

    /// Plays on a game that was left. `timeline` is at the last moment of `run`.
    pub fn resume(run: Run, timeline: &Timeline, context: &Context) -> Result<Self, String> {
        let replay = run.replay();
        let plan = Plan::continuing(&replay, context.look());
        let mut session = Session::take_up(replay, timeline.game().clone(), None)?;
        if session.state().ticks > 0 {
            session.pause();
        }
        Ok(Self::new(plan, session, run, timeline.meal_times(), context))
    }

    /// Plays on, unranked, from the moment that `timeline` is at.
    pub fn practise(
        timeline: &Timeline,
        origin: Plan,
        context: &mut Context,
    ) -> Result<Self, String> {
        let mut replay = Replay::clone(timeline.replay());
        replay.ranking = Ranking::Unranked;
        replay.series = Series::default();
        replay.name = context.name().into();
        replay.date = context.today();
        let session = Session::take_up(replay, timeline.game().clone(), None)?;
        let run = context.begin_run(&session.replay);
        let meals = timeline.state().snake(0).meals as usize;
        Ok(Self::new(
            origin.into_practice(),
            session,
            run,
            &timeline.meal_times()[..meals],
            context,
        ))
    }

    fn new(
        plan: Plan,
        session: Session,
        run: Run,
        meal_times: &[Duration],
        context: &Context,
    ) -> Self {
        let mut game = Self {
            plan,
            session,
            ghost: None,
            splits: None,
            adventure: None,
            best: None,
            place: None,
            coach: Coach::default(),
            reactions: Reactions::default(),
            run: Some(run),
            unsaved: Duration::ZERO,
        };
        game.look_up_table(meal_times, context);
        game
    }

    /// Finds what there is to beat. `meal_times` are those of the game so far.
    fn look_up_table(&mut self, meal_times: &[Duration], context: &Context) {
        let table = self.table(context);
        self.best = table.best().map(|entry| entry.summary.performance());
        let raced = self.plan.raced_ghost();
        if let Some(ghost) = &raced {
            self.best = Some(ghost.performance);
        }
        if let Some(level) = self.plan.adventure_level() {
            self.adventure = Some(AdventureTry::new(level, context));
        } else if let Goal::Sprint(meals) = self.plan.rules.goal {
            let best = raced.or_else(|| GhostRun::of_entry(table.best()?).map(Arc::new));
            self.splits = Some(Splits::new(meals, best, meal_times));
        }
        self.reactions = Reactions::new(&self.session, self.best);
        self.ghost = ghost_run(&self.plan, &table, context).map(Ghost::new);
        if let Some(ghost) = &mut self.ghost {
            ghost.after_tick(self.session.state());
        }
    }

    pub fn performance(&self) -> Performance {
        Performance::of(&self.plan.rules, &self.session.replay.outcome)
    }

    /// For a game that has ended.
    pub fn is_new_best(&self) -> bool {
        self.place.is_some() && Some(self.performance()) > self.best
    }

    pub fn table(&self, context: &Context) -> Table {
        context.store.table(&TableKey::of(&self.session.replay.summary()))
    }

    /// The game that playing on starts.
    pub fn sequel(&self, context: &Context) -> Option<Plan> {
        self.plan.after(self.session.state().status, context.today())
    }

    pub fn has_sequel(&self) -> bool {
        self.plan.after(self.session.state().status, self.session.replay.date).is_some()
    }

    pub fn motion(&self) -> Motion {
        self.plan.look.motion(self.plan.rules.mode)
    }

    pub fn view(&self) -> BoardView<'_> {
        let mut view = self.session.view(self.motion());
        view.ghost = self.ghost.as_ref().map(Ghost::state);
        if self.motion() == Motion::Smooth && self.session.phase() == Phase::Running {
            view.since_best = self.reactions.since_best;
        }
        if view.since_crash.is_none() {
            view.way_out = self.coach.way_out();
        }
        view
    }

    pub fn pause(&mut self) {
        if self.session.phase() == Phase::Running {
            self.session.replay.interruptions.note_pause();
        }
        self.reactions.forget_count();
        self.session.pause();
    }

    pub fn take_over(&mut self, context: &Context) {
        self.session.take_over();
        self.session.replay.name = context.name().into();
        self.plan = self.plan.clone().into_practice();
    }

    pub fn advance(&mut self, elapsed: Duration, context: &mut Context) {
        let was_running = self.session.phase() == Phase::Running;
        let was_over = self.session.phase() == Phase::Over;
        let had_living_player = self.session.has_living_player();
        self.coach.update();
        self.reactions.pass_time(elapsed);
        self.session.advance(elapsed, &mut |session| {
            self.reactions.after_tick(session, context);
            if let Some(ghost) = &mut self.ghost {
                ghost.after_tick(session.state());
            }
            if let Some(split) =
                self.splits.as_mut().and_then(|splits| splits.after_tick(session.state()))
            {
                Reactions::sound_split(split.lead, context);
            }
        });
        self.reactions.follow_count(self.session.count(), context);
        if self.session.phase() == Phase::Over {
            if !was_over {
                self.conclude(context);
            }
            return;
        }
        if had_living_player && !self.session.has_living_player() {
            self.session.pacer.change_speed(BOTS_ALONE_SPEEDUP);
        }
        if was_running {
            self.unsaved += elapsed;
        }
        let has_come_to_rest = !was_running && !self.unsaved.is_zero();
        if self.unsaved >= CHECKPOINT_INTERVAL || has_come_to_rest {
            self.checkpoint(context);
        }
    }

    fn conclude(&mut self, context: &mut Context) {
        // The card repeats any word of an earlier crash.
        context.notices.clear_news();
        if self.session.state().status == Status::Crashed {
            self.coach = Coach::start(Arc::new(self.session.replay.clone()), context.patience);
        }
        self.keep_result(context);
        if self
            .adventure
            .as_ref()
            .is_some_and(|attempt| attempt.betters_the_medal(&self.session.replay))
        {
            context.play_sound(Cue::Medal);
        } else if self.is_new_best() {
            context.play_sound(Cue::NewBest);
        } else if self.session.is_won() {
            context.play_sound(Cue::Win);
        }
    }
}

fn blank_replay(plan: &Plan, context: &mut Context) -> Replay {
    let seed = plan.seed.unwrap_or_else(|| context.seeds.u32(..).into());
    let mut replay = Replay::new(&plan.rules, seed);
    replay.name = plan.pilot().map_or(context.name(), |bot| bot.name()).into();
    if plan.lineup.seats().contains(&0) {
        replay.name = Lineup::REPLAY_NAME.into();
    }
    replay.ranking = plan.ranking();
    replay.date = context.today();
    replay.series = plan.series();
    replay
}

fn ghost_run(plan: &Plan, table: &Table, context: &Context) -> Option<Arc<GhostRun>> {
    match &plan.kind {
        GameKind::Race(run) => Some(run.clone()),
        // The daily is a race against one's best run of the day.
        GameKind::Daily => GhostRun::of_entry(table.best()?).map(Arc::new),
        GameKind::Adventure(level) => chosen_ghost(*level, table, context).map(Arc::new),
        GameKind::Practice { afterwards } => ghost_run(afterwards, table, context),
        GameKind::Solo
        | GameKind::Trial
        | GameKind::Match { .. }
        | GameKind::Demo(_)
        | GameKind::Program => None,
    }
}

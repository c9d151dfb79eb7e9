//! When a game is saved, set aside and filed, so that none is ever lost.

use super::{LiveGame, blank_replay};
use crate::app::context::Context;
use crate::app::play::{Phase, Plan, Session};
use crate::game::Status;
use std::time::Duration;

impl LiveGame {
    /// Starts `plan`. A game in progress ends here, with the score that it has.
    pub fn play_on(&mut self, plan: Plan, context: &mut Context) -> Result<Self, String> {
        if self.is_between_rounds()
            && let Some(run) = self.run.take()
        {
            let session = Session::begin(run.replay(), None)?;
            return Ok(Self::new(plan, session, run, &[], context));
        }
        let mut next = Self::start(plan, context)?;
        if self.is_in_progress() {
            self.file(context);
            self.run = None;
            next.look_up_table(&[], context);
        }
        Ok(next)
    }

    /// Gives the game that has just ended the name that the player has now.
    pub fn rename(&mut self, context: &mut Context) {
        self.session.replay.name = context.name().into();
        self.file(context);
    }

    /// Leaves, to come back later if there is anything to come back to.
    pub fn leave(&mut self, context: &mut Context) {
        let Some(run) = self.run.take() else { return };
        if self.is_in_progress() {
            context.store.suspend(run, &self.session.replay);
        } else if self.is_between_rounds() {
            let next_round = run.replay();
            context.store.suspend(run, &next_round);
        }
    }

    fn is_in_progress(&self) -> bool {
        let has_begun = self.session.state().ticks > 0 || self.session.replay.rules.round > 0;
        has_begun && self.session.phase() != Phase::Over && self.plan.is_kept()
    }

    fn is_between_rounds(&self) -> bool {
        let status = self.session.state().status;
        matches!(status, Status::Decided(_))
            && self.adventure.is_none()
            && self.plan.is_kept()
            && !self.plan.is_match_won_by(status)
    }

    pub(super) fn checkpoint(&mut self, context: &Context) {
        if let Some(run) = &self.run
            && self.is_in_progress()
        {
            context.store.checkpoint(run, &self.session.replay);
        }
        self.unsaved = Duration::ZERO;
    }

    /// For a game that has just ended.
    pub(super) fn keep_result(&mut self, context: &mut Context) {
        if self.is_between_rounds()
            && let (Some(run), Some(next)) = (&self.run, self.sequel(context))
        {
            // The next round is saved at once, so that a match outlives a kill between rounds.
            let next_round = blank_replay(&next, context);
            context.store.begin_round(run, &next_round);
            context.store.set_last_game(&self.session.replay);
        } else {
            self.file(context);
        }
    }

    fn file(&mut self, context: &mut Context) {
        if !self.plan.is_kept() {
            context.store.set_last_game(&self.session.replay);
        } else if let Some(run) = &self.run {
            context.store.finish(run, &self.session.replay);
            self.place = self.table(context).place_of(run.id());
        }
    }
}

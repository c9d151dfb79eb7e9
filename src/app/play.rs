//! A game that counts: a session, where it stands in its table, and what follows it.

use super::Look;
use super::campaign;
use super::ghost::Ghost;
use super::session::{Phase, Session};
use crate::bot::BotKind;
use crate::format::levels;
use crate::game::{Rules, Status};
use crate::replay::{Ranking, Replay, Series};
use crate::store::{Run, Store, Table, TableKey};
use std::sync::Arc;
use std::time::Duration;

pub const ROUNDS_TO_WIN: u8 = 3;

/// The most play that a killed process can lose.
const CHECKPOINT_INTERVAL: Duration = Duration::from_secs(2);

/// All that it takes to start a game.
#[derive(Clone)]
pub struct Plan {
    pub rules: Rules,
    /// Without one, each game gets a fresh seed.
    pub seed: Option<u64>,
    pub pilot: Option<BotKind>,
    pub ghost: Option<Arc<Replay>>,
    pub series: Series,
    pub look: Look,
}

pub struct Play {
    pub session: Session,
    /// The game that playing again starts.
    pub next: Plan,
    /// The best score by these rules before this game.
    pub best: u64,
    /// Its place in the table, once it has ended.
    pub place: Option<usize>,
    pub table: Table,
    /// It is being played again from some moment of another game.
    pub is_practice: bool,
    /// The next round of the match, which is saved as soon as this one ends.
    pub upcoming: Option<Run>,
    pub run: Run,
    unsaved: Duration,
}

impl Plan {
    pub fn new(rules: Rules, look: Look) -> Self {
        Self { rules, seed: None, pilot: None, ghost: None, series: Series::default(), look }
    }

    /// For a game like the one in `replay`.
    pub fn like(replay: &Replay, look: Look) -> Self {
        let is_known = replay.ranking == Ranking::OnSeed || replay.rules.daily.is_some();
        let seed = is_known.then_some(replay.seed);
        Self { seed, series: replay.series, ..Self::new(replay.rules.clone(), look) }
    }

    /// Moves a match or the campaign on past a game that ended in `state`.
    fn follow(&mut self, status: Status) {
        let (rules, series) = (&mut self.rules, &mut self.series);
        if let Status::Decided(winner) = status {
            winner.into_iter().for_each(|seat| series.wins[usize::from(seat)] += 1);
            *rules = rules.for_round(rules.round.wrapping_add(1));
            self.seed = self.seed.map(|seed| seed.wrapping_add(1));
        } else if let Some(level) = campaign::level_of(rules).filter(|_| series.lives > 0) {
            match status {
                Status::Won if level + 1 < levels::COUNT => *rules = campaign::rules(level + 1),
                Status::Won => series.lives = 0,
                _ => series.lives -= 1,
            }
        }
    }

    /// The seat that has won the match.
    pub fn champion(&self) -> Option<usize> {
        self.series.wins.iter().position(|&wins| wins >= ROUNDS_TO_WIN)
    }
}

impl Play {
    pub fn new(mut session: Session, next: Plan, run: Run, store: &Store) -> Self {
        let table = store.table(&TableKey::of(&session.replay.summary()));
        let best = table.best();
        // The daily challenge is a race against one's best run of the day.
        let daily = best.filter(|best| best.summary.rules.daily.is_some());
        let daily = daily.and_then(|best| best.source.load().ok());
        let ghost = next.ghost.clone().or(daily).filter(|ghost| ghost.seed == session.replay.seed);
        let mut ghost = ghost.map(Ghost::new);
        ghost.iter_mut().for_each(|ghost| ghost.keep_up(session.state()));
        session.ghost = ghost;
        let best = best.map_or(0, |best| best.summary.outcome.score);
        Self {
            session,
            next,
            best,
            place: None,
            table,
            is_practice: false,
            upcoming: None,
            run,
            unsaved: Duration::ZERO,
        }
    }

    pub fn is_new_best(&self) -> bool {
        self.session.replay.ranking.is_ranked() && self.session.replay.outcome.score > self.best
    }

    pub fn is_between_rounds(&self) -> bool {
        let decided = matches!(self.session.state().status, Status::Decided(_));
        decided && self.matters() && self.next.champion().is_none()
    }

    /// Returns whether the game has just ended.
    pub fn advance(&mut self, elapsed: Duration, store: &mut Store) -> bool {
        let was_running = self.session.phase == Phase::Running;
        self.session.advance(elapsed);
        if was_running && self.session.phase == Phase::Over {
            if !self.is_practice {
                self.next.follow(self.session.state().status);
            }
            if self.is_between_rounds() {
                store.set_last_game(&self.session.replay);
            } else {
                self.finish(store);
            }
            return true;
        }
        self.unsaved += if was_running { elapsed } else { Duration::ZERO };
        let at_rest = !was_running && !self.unsaved.is_zero();
        if (self.unsaved >= CHECKPOINT_INTERVAL || at_rest) && self.can_be_continued() {
            store.checkpoint(&self.run, &self.session.replay);
            self.unsaved = Duration::ZERO;
        }
        false
    }

    /// Ends the game here, and keeps its score.
    pub fn finish(&mut self, store: &mut Store) {
        store.finish(&self.run, &self.session.replay);
        self.table = store.table(&self.table.key);
        self.place = self.table.place_of(self.run.id());
    }

    /// Leaves for another game. One in progress ends here, with the score that it has.
    pub fn abandon(mut self, store: &mut Store) {
        if self.can_be_continued() { self.finish(store) } else { self.suspend(store) }
    }

    /// Leaves, to come back later if there is anything to come back to.
    pub fn suspend(self, store: &mut Store) {
        if self.can_be_continued() {
            store.suspend(self.run, &self.session.replay);
        } else if let Some(run) = self.upcoming {
            let replay = run.replay();
            store.suspend(run, &replay);
        }
    }

    fn can_be_continued(&self) -> bool {
        let begun = self.session.state().ticks > 0 || self.session.replay.rules.round > 0;
        begun && self.session.phase != Phase::Over && self.matters()
    }

    /// Practice and bots' games are not continued.
    fn matters(&self) -> bool {
        !self.is_practice && !self.session.has_pilot()
    }
}

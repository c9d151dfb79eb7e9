//! What the players can do to a session: steer it, set it going and stop it.

use super::{Phase, Player, Session};
use crate::app::play::pacer::Pacer;
use crate::app::play::turn_queue::TurnQueue;
use crate::game::Direction;
use std::time::Duration;

const COUNT_FROM: u32 = 3;
/// The time for each number of the count before a round, and of the shorter one after a pause.
const ROUND_BEAT: Duration = Duration::from_millis(600);
const RESUME_BEAT: Duration = Duration::from_millis(350);

impl Session {
    pub fn has_refused_a_key(&self) -> bool {
        self.players.iter().any(|player| player.refused.is_some())
    }

    /// The number that the count has come to.
    pub fn count(&self) -> Option<u32> {
        let Phase::Counting { beat, left } = self.phase else {
            return None;
        };
        Some(left.as_micros().div_ceil(beat.as_micros()) as u32)
    }

    /// The way that a snake will be going once its queued turns are played.
    pub fn planned_heading(&self, seat: usize) -> Direction {
        self.players[seat].turns.last().unwrap_or(self.state().snake(seat).moved)
    }

    /// Returns whether the turn counts.
    pub fn steer(&mut self, seat: usize, way: Direction) -> bool {
        let snake = *self.state().snake(seat);
        if !self.is_person(seat) || !snake.is_alive() {
            return false;
        }
        let player = &mut self.players[seat];
        match self.phase {
            Phase::Paused | Phase::Over => false,
            Phase::Running => player.turns.push(&snake, way),
            Phase::Counting { .. } if player.is_ready => player.turns.push(&snake, way),
            Phase::Ready | Phase::Counting { .. } => {
                if !snake.may_turn(snake.moved, way) {
                    player.refused = Some(way);
                    return false;
                }
                // The first key is the first move, however soon the second follows it.
                *player =
                    Player { turns: TurnQueue::starting_with(way), is_ready: true, refused: None };
                if self.phase == Phase::Ready {
                    self.start_if_all_are_ready();
                }
                true
            }
        }
    }

    fn start_if_all_are_ready(&mut self) {
        if self.people() == 1 {
            self.run();
        } else if self.players.iter().all(|player| player.is_ready) {
            self.phase = Phase::Counting { beat: ROUND_BEAT, left: COUNT_FROM * ROUND_BEAT };
        }
    }

    /// Moves at once.
    pub(super) fn run(&mut self) {
        self.pacer.skip(self.delay());
        self.phase = Phase::Running;
        self.just_started = true;
    }

    /// A person gets a count in which to find the head. Their first turn in it replaces any that
    /// were waiting.
    pub fn resume(&mut self) {
        if !self.has_living_player() {
            return self.run();
        }
        for player in &mut self.players {
            player.is_ready = false;
            player.refused = None;
        }
        self.phase = Phase::Counting { beat: RESUME_BEAT, left: COUNT_FROM * RESUME_BEAT };
    }

    pub fn pause(&mut self) {
        if self.phase != Phase::Over {
            self.phase = Phase::Paused;
            self.pacer.reset();
        }
    }

    pub fn take_over(&mut self) {
        self.bots.dismiss_pilot();
        self.pilot = None;
        self.phase = Phase::Ready;
        self.pacer = Pacer::default();
        self.shows_route = false;
    }
}

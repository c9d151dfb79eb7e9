//! What is known of a game without playing it again.

use super::outcome::Outcome;
use super::performance::Performance;
use crate::game::wording::counted;
use crate::game::{Date, Goal, MAX_SNAKES, Rules, Status};
use std::fmt;

/// A replay without its turns: all that a list of games shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReplaySummary {
    pub rules: Rules,
    pub seed: u64,
    pub outcome: Outcome,
    pub name: String,
    pub date: Date,
    pub ranking: Ranking,
    pub interruptions: Interruptions,
    pub series: Series,
}

/// Which games a game competes with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ranking {
    /// None: it is a bot's, a round of versus, or practice.
    #[default]
    Unranked,
    /// All that have its rules. Nobody knew where its food would be.
    Open,
    /// Those that have its rules and its seed, since its food could be known.
    OnSeed,
}

/// The chances that a player had to stop and think.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Interruptions {
    pub pauses: u32,
    /// How often the game was left and taken up again.
    pub continues: u32,
}

/// What a game is a part of, as things stood when it began.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Series {
    /// The lives left in the campaign of version 0.1, or none in any other game.
    pub lives: u8,
    /// The rounds of the match that each snake has won.
    pub wins: [u8; MAX_SNAKES],
}

impl Series {
    /// `wins`, with the round that stands at `status` counted too.
    pub fn wins_after(self, status: Status) -> [u8; MAX_SNAKES] {
        let mut wins = self.wins;
        if let Status::Decided(Some(winner)) = status {
            wins[usize::from(winner)] += 1;
        }
        wins
    }
}

impl ReplaySummary {
    pub fn performance(&self) -> Performance {
        Performance::of(&self.rules, &self.outcome)
    }

    /// Whether it has a result that its table would take.
    pub(crate) fn earns_a_place(&self) -> bool {
        if !self.ranking.is_ranked() || !self.rules.twists.is_ranked() {
            return false;
        }
        match self.rules.goal {
            Goal::Sprint(_) => self.outcome.status == Status::Won,
            Goal::Endless | Goal::Blitz(_) => self.outcome.score > 0,
        }
    }
}

impl Ranking {
    pub fn is_ranked(self) -> bool {
        self != Self::Unranked
    }
}

impl Interruptions {
    pub fn note_pause(&mut self) {
        self.pauses = self.pauses.saturating_add(1);
    }

    pub(crate) fn note_continue(&mut self) {
        self.continues = self.continues.saturating_add(1);
    }

    pub fn is_empty(self) -> bool {
        self == Self::default()
    }
}

/// Such as `3 pauses, 1 continue`, or nothing.
impl fmt::Display for Interruptions {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let mut separator = "";
        for (count, noun) in [(self.pauses, "pause"), (self.continues, "continue")] {
            if count > 0 {
                write!(out, "{separator}{}", counted(count.into(), noun))?;
                separator = ", ";
            }
        }
        Ok(())
    }
}

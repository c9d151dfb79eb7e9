//! Medals, and what each of them takes.

use super::performance::Performance;
use super::summary::ReplaySummary;
use crate::game::{Daily, Goal};

/// The greater is the better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
}

/// The least that earns each medal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MedalTargets {
    pub bronze: Performance,
    pub silver: Performance,
    pub gold: Performance,
}

impl Medal {
    pub const ALL: [Self; 3] = [Self::Bronze, Self::Silver, Self::Gold];

    pub fn name(self) -> &'static str {
        match self {
            Self::Bronze => "Bronze",
            Self::Silver => "Silver",
            Self::Gold => "Gold",
        }
    }
}

impl MedalTargets {
    pub fn of_daily(daily: &Daily) -> Self {
        let [bronze, silver, gold] = daily.targets().map(|target| match daily.rules.goal {
            Goal::Sprint(_) => Performance::Time { millis: target },
            Goal::Endless | Goal::Blitz(_) => Performance::Points(target),
        });
        Self { bronze, silver, gold }
    }

    pub fn target(&self, medal: Medal) -> Performance {
        match medal {
            Medal::Bronze => self.bronze,
            Medal::Silver => self.silver,
            Medal::Gold => self.gold,
        }
    }

    /// The best medal that `performance` earns.
    pub fn medal_for(&self, performance: Performance) -> Option<Medal> {
        Medal::ALL.into_iter().rfind(|&medal| performance >= self.target(medal))
    }

    /// The first medal that `performance` does not earn.
    pub fn next_medal(&self, performance: Performance) -> Option<Medal> {
        Medal::ALL.into_iter().find(|&medal| performance < self.target(medal))
    }
}

impl ReplaySummary {
    /// What it has earned, if it is a person's game of a daily.
    pub(crate) fn daily_medal(&self) -> Option<Medal> {
        if !self.ranking.is_ranked() {
            return None;
        }
        let daily = Daily::played_by(&self.rules, self.seed)?;
        MedalTargets::of_daily(&daily).medal_for(self.performance())
    }
}

//! What kind of game is to be played, and which game follows it.

use super::ghost::GhostRun;
use crate::adventure::AdventureLevel;
use crate::app::context::Context;
use crate::app::settings::Look;
use crate::bot::BotKind;
use crate::bot::program::Lineup;
use crate::format::level::LevelFile;
use crate::game::{Daily, Date, Goal, MAX_SNAKES, Rules, Status};
use crate::game::{Setup, SetupError};
use crate::replay::{Ranking, Replay, Series};
use std::sync::Arc;

pub const ROUNDS_TO_WIN: u8 = 3;

#[derive(Clone)]
pub enum GameKind {
    Solo,
    Daily,
    Adventure(AdventureLevel),
    /// Against the ghost of a recorded game, on its seed.
    Race(Arc<GhostRun>),
    /// `wins` are the rounds that each snake has won so far.
    Match {
        wins: [u8; MAX_SNAKES],
        pilot: Option<BotKind>,
    },
    /// A level from the editor is being tried.
    Trial,
    /// A bot plays alone.
    Demo(BotKind),
    /// A program plays alone.
    Program,
    /// Playing on from some moment of another game. Playing again starts `afterwards`.
    Practice {
        afterwards: Box<Plan>,
    },
}

/// All that it takes to start a game.
#[derive(Clone)]
pub struct Plan {
    pub kind: GameKind,
    pub rules: Rules,
    /// Without one, each game gets a fresh seed.
    pub seed: Option<u64>,
    pub look: Look,
    pub lineup: Lineup,
}

impl Plan {
    /// A game by `rules`, with `pilot` in the player's place if there is one.
    pub fn new(rules: Rules, pilot: Option<BotKind>, look: Look) -> Self {
        let kind = match pilot {
            _ if rules.snakes() > 1 => GameKind::Match { wins: [0; MAX_SNAKES], pilot },
            Some(bot) => GameKind::Demo(bot),
            None if rules.daily.is_some() => GameKind::Daily,
            None => GameKind::Solo,
        };
        Self { kind, rules, seed: None, look, lineup: Lineup::default() }
    }

    /// This game, with programs in the seats of `lineup`.
    pub fn with_programs(mut self, lineup: Lineup) -> Self {
        if self.rules.snakes() == 1 && !lineup.commands.is_empty() {
            self.kind = GameKind::Program;
        }
        self.lineup = lineup;
        self
    }

    /// The game that the player has set up.
    pub fn solo(context: &Context) -> Self {
        let settings = context.settings();
        Self {
            seed: settings.level_defaults.seed,
            ..Self::new(settings.solo_rules(), None, context.look())
        }
    }

    /// A level as its file has it, under the usual rules.
    pub fn of_level(
        file: LevelFile,
        pilot: Option<BotKind>,
        look: Look,
    ) -> Result<Self, SetupError> {
        let level = Some(Arc::new(file.level));
        let rules = Setup { level, twists: file.defaults.twists, ..Setup::default() }.resolve()?;
        Ok(Self { seed: file.defaults.seed, ..Self::new(rules, pilot, look) })
    }

    /// The same game, neither ranked nor kept. A bot's game is neither already.
    pub fn into_trial(mut self) -> Self {
        if self.pilot().is_none() {
            self.kind = GameKind::Trial;
        }
        self
    }

    /// What leaving this game leads to.
    pub fn way_back(&self) -> &'static str {
        if matches!(self.kind, GameKind::Trial) { "editor" } else { "menu" }
    }

    pub fn daily(date: Date, look: Look) -> Self {
        let Daily { rules, seed, .. } = Daily::of(date);
        Self { kind: GameKind::Daily, rules, seed: Some(seed), look, lineup: Lineup::default() }
    }

    pub fn adventure(level: AdventureLevel, look: Look) -> Self {
        let kind = GameKind::Adventure(level);
        let look = look.in_world(level.world_index());
        Self {
            kind,
            rules: level.rules(),
            seed: Some(level.seed()),
            look,
            lineup: Lineup::default(),
        }
    }

    pub fn race(ghost: GhostRun, look: Look) -> Self {
        let rules = ghost.replay.rules.clone();
        let seed = Some(ghost.replay.seed);
        let look = look.for_replay(&ghost.replay);
        Self { kind: GameKind::Race(Arc::new(ghost)), rules, seed, look, lineup: Lineup::default() }
    }

    /// A new game like the one in `replay`.
    pub fn like(replay: &Replay, look: Look) -> Self {
        if let Some(level) = AdventureLevel::of(&replay.rules, replay.seed) {
            return Self::adventure(level, look);
        }
        let mut plan = Self::new(replay.rules.clone(), None, look);
        if replay.rules.daily.is_some() || replay.ranking == Ranking::OnSeed {
            plan.seed = Some(replay.seed);
        }
        plan
    }

    /// The game in `replay`, at its place in its match.
    pub fn continuing(replay: &Replay, look: Look) -> Self {
        let mut plan = Self::like(replay, look);
        if let GameKind::Match { wins, .. } = &mut plan.kind {
            *wins = replay.series.wins;
        }
        plan
    }

    /// Practice of this game, after which playing again starts this game without its pilot.
    pub fn into_practice(self) -> Self {
        let mut afterwards = self.clone();
        match &mut afterwards.kind {
            GameKind::Demo(_) => afterwards.kind = GameKind::Solo,
            GameKind::Match { pilot, .. } => *pilot = None,
            _ => {}
        }
        Self { kind: GameKind::Practice { afterwards: Box::new(afterwards) }, ..self }
    }

    pub fn raced_ghost(&self) -> Option<Arc<GhostRun>> {
        match &self.kind {
            GameKind::Race(ghost) => Some(ghost.clone()),
            _ => None,
        }
    }

    /// The level of the adventure that is being played or practised.
    pub fn adventure_level(&self) -> Option<AdventureLevel> {
        match &self.kind {
            GameKind::Adventure(level) => Some(*level),
            GameKind::Practice { afterwards } => afterwards.adventure_level(),
            _ => None,
        }
    }

    pub fn pilot(&self) -> Option<BotKind> {
        match self.kind {
            GameKind::Demo(bot) => Some(bot),
            GameKind::Match { pilot, .. } => pilot,
            _ => None,
        }
    }

    pub fn ranking(&self) -> Ranking {
        match self.kind {
            _ if !self.rules.twists.is_ranked() => Ranking::Unranked,
            GameKind::Match { .. }
            | GameKind::Demo(_)
            | GameKind::Program
            | GameKind::Trial
            | GameKind::Practice { .. } => Ranking::Unranked,
            GameKind::Solo | GameKind::Daily | GameKind::Adventure(_) | GameKind::Race(_) => {
                if self.seed.is_some() { Ranking::OnSeed } else { Ranking::Open }
            }
        }
    }

    /// Whether R starts it again even while it is running.
    pub fn restarts_at_once(&self) -> bool {
        self.rules.goal != Goal::Endless || self.adventure_level().is_some()
    }

    /// Whether a game that is left is kept to be continued. Practice and bots' games are not.
    pub fn is_kept(&self) -> bool {
        self.pilot().is_none()
            && self.lineup.commands.is_empty()
            && !matches!(self.kind, GameKind::Practice { .. } | GameKind::Trial)
    }

    /// What the replay says of the match that the game is a part of.
    pub fn series(&self) -> Series {
        match self.kind {
            GameKind::Match { wins, .. } => Series { wins, ..Series::default() },
            _ => Series::default(),
        }
    }

    /// Whether a round that ends in `status` is the last of its match.
    pub fn is_match_won_by(&self, status: Status) -> bool {
        match (&self.kind, status) {
            (GameKind::Match { wins, .. }, Status::Decided(Some(winner))) => {
                wins[usize::from(winner)] + 1 >= ROUNDS_TO_WIN
            }
            _ => false,
        }
    }

    /// The game that follows one which stopped in `status`. The end of the adventure has none.
    pub fn after(&self, status: Status, today: Date) -> Option<Self> {
        match (&self.kind, status) {
            (GameKind::Practice { afterwards }, _) => afterwards.after(Status::Playing, today),
            (GameKind::Daily, _) => Some(Self::daily(today, self.look)),
            (_, Status::Playing) => Some(self.clone()),
            (GameKind::Adventure(level), Status::Won | Status::Decided(Some(0))) => {
                Some(Self::adventure(level.next()?, self.look))
            }
            (&GameKind::Match { wins, pilot }, Status::Decided(winner)) => {
                Some(self.next_round(wins, winner, pilot))
            }
            _ => Some(self.clone()),
        }
    }

    fn next_round(
        &self,
        mut wins: [u8; MAX_SNAKES],
        winner: Option<u8>,
        pilot: Option<BotKind>,
    ) -> Self {
        let mut round = self.rules.round.wrapping_add(1);
        if self.is_match_won_by(Status::Decided(winner)) {
            wins = [0; MAX_SNAKES];
            round = 0;
        } else if let Some(winner) = winner {
            wins[usize::from(winner)] += 1;
        }
        Self {
            kind: GameKind::Match { wins, pilot },
            rules: self.rules.for_round(round),
            seed: self.seed.map(|seed| seed.wrapping_add(1)),
            look: self.look,
            lineup: self.lineup.clone(),
        }
    }
}

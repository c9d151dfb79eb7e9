//! One level of the adventure.

use super::routes::stored_route;
use super::targets::{targets_for_duel, targets_for_route};
use super::worlds::{AdventureWorld, LEVELS_IN_A_WORLD, LevelRow, WORLDS};
use crate::format::levels;
use crate::game::{Goal, Level, Rules, Setup, Status};
use crate::replay::share::game_message;
use crate::replay::{Medal, MedalTargets, Performance, Ranking, Replay, ReplaySummary};
use std::sync::Arc;

/// An earlier level is less.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct AdventureLevel(usize);

/// The medal that a game earned, in the adventure or in a daily.
pub fn medal_of(game: &ReplaySummary) -> Option<Medal> {
    match AdventureLevel::cleared_by(game) {
        Some(level) => level.medal_for(game.outcome.millis),
        None => game.daily_medal(),
    }
}

/// The message that shares a game, with its place in the adventure and its medal if it has them.
pub fn message_about(replay: &Replay) -> String {
    let level = AdventureLevel::of(&replay.rules, replay.seed);
    let title = level.map(|level| format!("adventure {}", level.title()));
    game_message(replay, title, medal_of(&replay.summary()))
}

impl AdventureLevel {
    pub const COUNT: usize = WORLDS.len() * LEVELS_IN_A_WORLD;
    pub const FIRST: Self = Self(0);

    /// In the order of play.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (0..Self::COUNT).map(Self)
    }

    /// Such as "1-2 Windfall".
    pub fn title(self) -> String {
        format!("{}-{} {}", self.world_index() + 1, self.number(), self.name())
    }

    /// The levels of the world at `world_index`.
    pub fn all_in(world_index: usize) -> impl Iterator<Item = Self> {
        let first = world_index * LEVELS_IN_A_WORLD;
        (first..first + LEVELS_IN_A_WORLD).map(Self)
    }

    /// Finds the level that is played on the built-in level of that id or title.
    pub fn named(name: &str) -> Option<Self> {
        let title = name.replace('-', " ");
        Self::all().find(|level| level.name().eq_ignore_ascii_case(&title))
    }

    /// The level that has exactly these rules and this seed.
    pub fn of(rules: &Rules, seed: u64) -> Option<Self> {
        Self::all().find(|level| level.seed() == seed && level.rules() == *rules)
    }

    /// The level that `game` won. Practice and bots' games, which are unranked, clear nothing.
    pub(crate) fn cleared_by(game: &ReplaySummary) -> Option<Self> {
        let is_won = matches!(game.outcome.status, Status::Won | Status::Decided(Some(0)));
        if is_won && game.ranking.is_ranked() { Self::of(&game.rules, game.seed) } else { None }
    }

    pub fn index(self) -> usize {
        self.0
    }

    pub fn next(self) -> Option<Self> {
        if self.0 + 1 < Self::COUNT { Some(Self(self.0 + 1)) } else { None }
    }

    pub(crate) fn world_index(self) -> usize {
        self.0 / LEVELS_IN_A_WORLD
    }

    pub fn world(self) -> &'static AdventureWorld {
        &WORLDS[self.world_index()]
    }

    /// Counts from 1 in each world.
    pub fn number(self) -> usize {
        self.0 % LEVELS_IN_A_WORLD + 1
    }

    pub fn name(self) -> &'static str {
        self.row().name
    }

    /// What files and flags call it.
    pub fn id(self) -> &'static str {
        levels::id(self.maze_index())
    }

    pub fn seed(self) -> u64 {
        self.row().seed
    }

    /// One line of advice.
    pub fn hint(self) -> &'static str {
        self.row().hint
    }

    /// The name of the rival, if it is a duel.
    pub fn rival(self) -> Option<&'static str> {
        if self.number() == LEVELS_IN_A_WORLD { Some(self.world().rival) } else { None }
    }

    /// The built-in level that it is played on.
    fn maze(self) -> Level {
        levels::load(self.maze_index())
    }

    pub fn rules(self) -> Rules {
        let mut setup = Setup::from_words(self.row().rules).expect("a test reads every row");
        let maze = self.maze();
        // As a Sprint to the maze's own goal, it is ranked by time.
        if let Some(meals) = maze.goal()
            && self.rival().is_none()
        {
            setup.goal = Goal::Sprint(meals);
        }
        setup.level = Some(Arc::new(maze));
        setup.resolve().expect("a test resolves every level's rules")
    }

    pub fn targets(self) -> MedalTargets {
        let route_millis = stored_route(self.0).best_millis;
        if self.rival().is_some() {
            targets_for_duel(route_millis)
        } else {
            targets_for_route(route_millis)
        }
    }

    /// The medal for clearing it in `millis`.
    pub fn medal_for(self, millis: u64) -> Option<Medal> {
        self.targets().medal_for(Performance::Time { millis })
    }

    /// The slowest time that earns `medal`.
    pub fn millis_for(self, medal: Medal) -> u64 {
        match self.targets().target(medal) {
            Performance::Time { millis } => millis,
            Performance::Points(_) => unreachable!("every target of the adventure is a time"),
        }
    }

    /// A run that earns gold.
    pub fn gold_run(self) -> Replay {
        let turns = stored_route(self.0).gold_turns;
        let mut replay = Replay::from_turns(&self.rules(), self.seed(), turns)
            .expect("a test plays every gold run");
        replay.name = Medal::Gold.name().into();
        replay.ranking = Ranking::OnSeed;
        replay
    }

    pub(super) fn maze_index(self) -> usize {
        levels::find(self.name()).expect("a test loads every level")
    }

    fn row(self) -> &'static LevelRow {
        &self.world().levels[self.number() - 1]
    }
}

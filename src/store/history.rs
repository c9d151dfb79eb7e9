//! What is remembered of all games, whether or not they earned a place.

use crate::format::document::{self, ParseError};
use crate::game::Date;
use crate::game::text::{ValueError, big_number};
use crate::replay::ReplaySummary;

const KIND: &str = "history";
const RECENT_GAMES: usize = 50;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct History {
    pub games: u64,
    pub millis: u64,
    pub points: u64,
    /// The greatest length at which a game has ended.
    pub longest: u64,
    /// The days whose daily was played on the day, in order.
    daily_days: Vec<u32>,
    /// The ids of the games that ended last, oldest first. They are all counted above.
    pub(super) recent: Vec<String>,
}

impl History {
    pub(crate) fn has_played_daily(&self, date: Date) -> bool {
        self.daily_days.binary_search(&date.0).is_ok()
    }

    /// The days in a row up to today. It is not broken until today is over.
    pub fn streak(&self, today: Date) -> u32 {
        let mut end = today.0;
        if self.has_played_daily(today) {
            end += 1;
        }
        let mut start = end;
        while start > 0 && self.has_played_daily(Date(start - 1)) {
            start -= 1;
        }
        end - start
    }

    pub fn longest_streak(&self) -> u32 {
        let mut longest = 0;
        let mut streak = 0;
        let mut next_day = 0;
        for &day in &self.daily_days {
            streak = if day == next_day { streak + 1 } else { 1 };
            longest = longest.max(streak);
            next_day = day + 1;
        }
        longest
    }

    /// A game that is among the recent ones is not counted again, so a save can be repeated.
    pub(super) fn add_game(&mut self, id: &str, game: &ReplaySummary) {
        if self.recent.iter().any(|recent| recent == id) {
            return;
        }
        self.games = self.games.saturating_add(1);
        self.millis = self.millis.saturating_add(game.outcome.millis);
        self.points = self.points.saturating_add(game.outcome.score);
        self.longest = self.longest.max(game.outcome.length);
        self.note_daily(game);
        if is_id(id) {
            self.add_recent(id);
        }
    }

    /// An earlier day's daily can be played, but does not mend a streak.
    pub(super) fn note_daily(&mut self, game: &ReplaySummary) {
        if game.ranking.is_ranked() && game.rules.daily == Some(game.date) {
            self.add_daily_day(game.date);
        }
    }

    /// Makes up for what is missing here from `other`, which counts some of the same games.
    pub(super) fn make_at_least(&mut self, other: Self) {
        self.games = self.games.max(other.games);
        self.millis = self.millis.max(other.millis);
        self.points = self.points.max(other.points);
        self.longest = self.longest.max(other.longest);
        if self.recent.is_empty() {
            self.recent = other.recent;
        }
    }

    fn add_daily_day(&mut self, date: Date) {
        if let Err(index) = self.daily_days.binary_search(&date.0) {
            self.daily_days.insert(index, date.0);
        }
    }

    fn add_recent(&mut self, id: &str) {
        self.recent.push(id.to_owned());
        if self.recent.len() > RECENT_GAMES {
            self.recent.remove(0);
        }
    }

    pub(super) fn to_text(&self) -> String {
        let mut pairs = vec![
            ("games", self.games.to_string()),
            ("millis", self.millis.to_string()),
            ("points", self.points.to_string()),
            ("longest", self.longest.to_string()),
        ];
        for &day in &self.daily_days {
            pairs.push(("daily", Date(day).to_string()));
        }
        for id in &self.recent {
            pairs.push(("recent", id.clone()));
        }
        document::write(KIND, &pairs)
    }

    /// As much as can be read, and the first fault.
    pub(super) fn salvage(text: &str) -> (Self, Result<(), ParseError>) {
        let mut history = Self::default();
        let verdict = document::read(KIND, text, &mut |key, value| history.set(key, value));
        (history, verdict)
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), String> {
        let any_number = || big_number(value, 0..=u64::MAX);
        match key {
            "games" => self.games = any_number()?,
            "millis" => self.millis = any_number()?,
            "points" => self.points = any_number()?,
            "longest" => self.longest = any_number()?,
            "daily" => self.add_daily_day(Date::parse(value)?),
            "recent" if is_id(value) => self.add_recent(value),
            "recent" => return Err("expected letters, digits and -".into()),
            _ => return Err(ValueError::UnknownKey.into()),
        }
        Ok(())
    }
}

/// An id becomes a part of a path, so it must not be able to lead anywhere else.
fn is_id(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
}

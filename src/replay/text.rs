//! A replay as a document. `docs/formats.md` describes every key.

use super::outcome::Outcome;
use super::record::Replay;
use super::summary::Ranking;
use super::turns::MAX_REPLAY_TICKS;
use crate::format::document::{self, Checksum, Pairs, ParseError};
use crate::format::level::{self, MAX_LEVEL_BYTES};
use crate::game::text::{big_number, choice, excerpt, number, plain};
use crate::game::{Date, MAX_SNAKES, Rules, Setup, Status, ValueError};
use std::fmt;
use std::sync::Arc;

const KIND: &str = "replay";
const TURN_KEYS: [&str; MAX_SNAKES] = ["turns", "turns2", "turns3", "turns4"];
const RANKINGS: [(Ranking, &str); 3] =
    [(Ranking::Unranked, "no"), (Ranking::Open, "yes"), (Ranking::OnSeed, "seed")];
const STATUSES: [(Status, &str); 10] = [
    (Status::Playing, "playing"),
    (Status::Crashed, "crashed"),
    (Status::Won, "won"),
    (Status::Stalled, "stalled"),
    (Status::TimeUp, "timeup"),
    (Status::Decided(None), "draw"),
    (Status::Decided(Some(0)), "winner 1"),
    (Status::Decided(Some(1)), "winner 2"),
    (Status::Decided(Some(2)), "winner 3"),
    (Status::Decided(Some(3)), "winner 4"),
];

/// All of the rules, the level too, with nothing left to a mode that a release might change.
pub fn rule_pairs(rules: &Rules) -> Pairs {
    let mut pairs = rules.spelled_out().pairs();
    if let Some(level) = &rules.level {
        for line in level::lines(level) {
            pairs.push(("level", line));
        }
    }
    pairs
}

fn name_of<T: PartialEq>(value: T, names: &[(T, &'static str)]) -> &'static str {
    let row = names.iter().find(|(named, _)| *named == value);
    row.expect("every value has a name").1
}

fn named<T: Copy>(name: &str, names: &[(T, &str)]) -> Result<T, ValueError> {
    let words: Vec<&str> = names.iter().map(|(_, word)| *word).collect();
    Ok(names[choice(name, &words)?].0)
}

impl fmt::Display for Outcome {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { ticks, score, length, millis, .. } = self;
        let status = name_of(self.status, &STATUSES);
        write!(out, "'{status}' at tick {ticks} ({millis} ms), score {score}, length {length}")
    }
}

impl Replay {
    pub fn to_text(&self) -> String {
        // The result comes first, so that a file that is cut short still holds its score.
        let Outcome { ticks, score, length, millis, .. } = self.outcome;
        let mut pairs = vec![
            ("name", plain(&self.name)),
            ("date", self.date.to_string()),
            ("ranked", name_of(self.ranking, &RANKINGS).into()),
            ("result", name_of(self.outcome.status, &STATUSES).into()),
        ];
        let numbers = [
            ("score", score),
            ("final-length", length),
            ("millis", millis),
            ("ticks", ticks),
            ("seed", self.seed),
        ];
        for (key, value) in numbers {
            pairs.push((key, value.to_string()));
        }
        let counts = [
            ("pauses", self.interruptions.pauses),
            ("continues", self.interruptions.continues),
            ("lives", self.series.lives.into()),
        ];
        for (key, count) in counts {
            if count > 0 {
                pairs.push((key, count.to_string()));
            }
        }
        if self.rules.snakes() > 1 {
            let [a, b, c, d] = self.series.wins;
            pairs.push(("wins", format!("{a} {b} {c} {d}")));
        }
        pairs.append(&mut rule_pairs(&self.rules));
        for (key, turns) in TURN_KEYS.into_iter().zip(&self.turns) {
            for line in turns.lines() {
                pairs.push((key, line));
            }
        }
        for (seat, forfeit) in self.forfeits.iter().enumerate() {
            if let Some(tick) = forfeit {
                pairs.push(("forfeit", format!("{} {tick}", seat + 1)));
            }
        }
        if self.is_cut_off {
            pairs.push(("cut-off", "yes".into()));
        }
        pairs.push(("checksum", Checksum::of(&pairs)));
        document::write(KIND, &pairs)
    }

    pub fn parse(text: &str) -> Result<Self, ParseError> {
        let (replay, verdict) = Self::salvage(text);
        verdict?;
        Ok(replay)
    }

    /// As much of a replay as can be read, and its first fault.
    pub fn salvage(text: &str) -> (Self, Result<(), ParseError>) {
        let usual = Setup::default().resolve().expect("the defaults are valid");
        let mut draft = PartialReplay {
            replay: Self::new(&usual, 0),
            setup: Setup::default(),
            level: String::new(),
            checksum: Checksum::default(),
            sealed: false,
        };
        let lines = document::read(KIND, text, &mut |key, value| draft.set(key, value));
        let whole = draft.complete().map_err(ParseError::about_document);
        (draft.replay, lines.and(whole))
    }
}

/// A replay that is being read.
struct PartialReplay {
    replay: Replay,
    setup: Setup,
    level: String,
    checksum: Checksum,
    sealed: bool,
}

impl PartialReplay {
    fn set(&mut self, key: &str, value: &str) -> Result<(), String> {
        if self.sealed {
            return Err("nothing may follow the checksum".into());
        }
        if key == "checksum" {
            self.sealed = true;
            if value != self.checksum.digits() {
                return Err("no match; the file is edited or cut short".into());
            }
            return Ok(());
        }
        self.checksum.add(key, value);
        let replay = &mut self.replay;
        let any_number = || big_number(value, 0..=u64::MAX);
        match key {
            "name" => replay.name = plain(excerpt(value)),
            "date" => replay.date = Date::parse(value)?,
            "ranked" => replay.ranking = named(value, &RANKINGS)?,
            "result" => replay.outcome.status = named(value, &STATUSES)?,
            "score" => replay.outcome.score = any_number()?,
            "final-length" => replay.outcome.length = any_number()?,
            "millis" => replay.outcome.millis = any_number()?,
            "ticks" => replay.outcome.ticks = big_number(value, 0..=MAX_REPLAY_TICKS)?,
            "seed" => replay.seed = any_number()?,
            "pauses" => replay.interruptions.pauses = number(value, 0..=u32::MAX)?,
            "continues" => replay.interruptions.continues = number(value, 0..=u32::MAX)?,
            "lives" => replay.series.lives = number(value, 0..=9)? as u8,
            "wins" => {
                for (wins, count) in replay.series.wins.iter_mut().zip(value.split(' ')) {
                    *wins = number(count, 0..=9)? as u8;
                }
            }
            "cut-off" => replay.is_cut_off = choice(value, &["no", "yes"])? == 1,
            "forfeit" => {
                let (snake, tick) = value.split_once(' ').unwrap_or((value, ""));
                let seat = number(snake, 1..=MAX_SNAKES as u32)? as usize - 1;
                replay.forfeits[seat] = Some(big_number(tick, 1..=MAX_REPLAY_TICKS)?);
            }
            "level" if (self.level.len() + value.len()) as u64 > MAX_LEVEL_BYTES => {
                return Err("the level is past the limit of 1 MiB".into());
            }
            "level" => self.level.extend([value, "\n"]),
            _ => match TURN_KEYS.iter().position(|&turns| turns == key) {
                Some(seat) => {
                    replay.turns[seat].read_line(value).map_err(|error| error.to_string())?
                }
                None => self.setup.set(key, value)?,
            },
        }
        Ok(())
    }

    fn complete(&mut self) -> Result<(), String> {
        // Even a file that is cut short may have its rules, and so its table.
        let rules = self.rules();
        if let Ok(rules) = &rules {
            self.replay.rules = rules.clone();
        }
        if !self.sealed {
            return Err("the file is cut short; a replay ends with its checksum".into());
        }
        let Replay { turns, outcome, .. } = &self.replay;
        if turns.iter().any(|turns| turns.last_tick() > outcome.ticks) {
            return Err("it has turns after its last tick".into());
        }
        rules?;
        Ok(())
    }

    fn rules(&mut self) -> Result<Rules, String> {
        if !self.level.is_empty() {
            let level =
                level::parse_stored(&self.level).map_err(|error| format!("level:{error}"))?.level;
            self.setup.level = Some(Arc::new(level));
        }
        Ok(self.setup.resolve()?)
    }
}

//! Who steers each snake, and the words for what has happened to them.

use crate::adventure::resident_rival;
use crate::bot::BotKind;
use crate::game::{Cause, MAX_SNAKES, Rules, Skill};
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    /// The only person playing.
    You,
    /// One of two people, counted from 0.
    Player(usize),
    /// A bot in the player's place.
    Bot(BotKind),
    Rival(&'static str),
    /// One of the command line's programs, counted from 0.
    Program(usize),
    /// The second snake of `mirror`.
    Twin,
}

fn rival_names(skill: Skill) -> [&'static str; MAX_SNAKES - 1] {
    match skill {
        Skill::Easy => ["Noodle", "Pickle", "Sprout"],
        Skill::Normal => ["Basil", "Maple", "Ziggy"],
        Skill::Hard => ["Viper", "Mamba", "Cobra"],
        Skill::Master => ["Hydra", "Naga", "Basilisk"],
    }
}

impl Seat {
    pub fn at(index: usize, rules: &Rules, pilot: Option<BotKind>) -> Self {
        match pilot {
            _ if index >= rules.snakes() => Self::Twin,
            _ if index >= rules.players => {
                let usual_name = rival_names(rules.rival_skill)[index - rules.players];
                Self::Rival(resident_rival(rules).unwrap_or(usual_name))
            }
            Some(bot) if index == 0 => Self::Bot(bot),
            _ if rules.players == 1 => Self::You,
            _ => Self::Player(index),
        }
    }

    /// Every seat of a game. Those past its last snake mean nothing.
    pub fn all(rules: &Rules, pilot: Option<BotKind>) -> [Self; MAX_SNAKES] {
        std::array::from_fn(|index| Self::at(index, rules, pilot))
    }

    /// "You win" or "Player 2 wins".
    pub fn wins(self) -> String {
        if self == Self::You { "You win".into() } else { format!("{self} wins") }
    }

    /// `seat_at` gives the seat of whichever snake was hit.
    pub fn describe_crash(self, cause: Cause, seat_at: impl Fn(usize) -> Self) -> String {
        match cause {
            Cause::Wall => format!("{self} hit a wall."),
            Cause::Forfeit => format!("{self} gave up."),
            Cause::HeadOn(other) => {
                format!("{self} met {} head-on.", seat_at(other.into()).as_object())
            }
            Cause::Body(owner) => match seat_at(owner.into()) {
                owner if owner != self => format!("{self} ran into {}.", owner.as_object()),
                Self::You => "You ran into yourself.".into(),
                _ => format!("{self} bit its own body."),
            },
        }
    }

    /// The name as it stands inside a sentence.
    fn as_object(self) -> String {
        match self {
            Self::You | Self::Twin => self.to_string().to_ascii_lowercase(),
            _ => self.to_string(),
        }
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::You => out.write_str("You"),
            Self::Player(index) => write!(out, "Player {}", index + 1),
            Self::Bot(BotKind::Autopilot) => out.write_str("Autopilot"),
            Self::Bot(_) => out.write_str("Bot"),
            Self::Twin => out.write_str("The twin"),
            Self::Program(index) => write!(out, "Program {}", index + 1),
            Self::Rival(name) => out.write_str(name),
        }
    }
}

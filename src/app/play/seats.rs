//! Who steers each snake, and the words for what has happened to them.

use crate::game::{Cause, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    /// The only person playing.
    You,
    /// One of two people, counted from 0.
    Player(usize),
    /// A bot in the player's place.
    Pilot,
    OnlyRival,
    /// One of several, counted from 0.
    Rival(usize),
}

impl Seat {
    pub fn at(index: usize, rules: &Rules, has_pilot: bool) -> Self {
        if index == 0 && has_pilot {
            Self::Pilot
        } else if index < rules.players {
            if rules.players == 1 { Self::You } else { Self::Player(index) }
        } else if rules.rivals == 1 {
            Self::OnlyRival
        } else {
            Self::Rival(index - rules.players)
        }
    }

    pub fn name(self) -> String {
        match self {
            Self::You => "You".into(),
            Self::Player(index) => format!("Player {}", index + 1),
            Self::Pilot => "The bot".into(),
            Self::OnlyRival => "Rival".into(),
            Self::Rival(index) => format!("Rival {}", index + 1),
        }
    }

    /// The name as it stands inside a sentence.
    fn as_object(self) -> String {
        if self == Self::You { "you".into() } else { self.name() }
    }

    /// "You win" or "Player 2 wins".
    pub fn wins(self) -> String {
        let verb = if self == Self::You { "win" } else { "wins" };
        format!("{} {verb}", self.name())
    }

    /// `seat_at` gives the seat of whichever snake was hit.
    pub fn describe_crash(self, cause: Cause, seat_at: impl Fn(usize) -> Self) -> String {
        let name = self.name();
        match cause {
            Cause::Wall => format!("{name} hit a wall."),
            Cause::Forfeit => format!("{name} gave up."),
            Cause::HeadOn(other) => {
                format!("{name} met {} head-on.", seat_at(other.into()).as_object())
            }
            Cause::Body(owner) => match seat_at(owner.into()) {
                owner if owner != self => format!("{name} ran into {}.", owner.as_object()),
                Self::You => "You ran into yourself.".into(),
                _ => format!("{name} bit its own body."),
            },
        }
    }
}

//! Which run is raced in the adventure.

use crate::game::ValueError;
use crate::game::text::choice;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum GhostChoice {
    #[default]
    Best,
    Gold,
    None,
}

impl GhostChoice {
    const ALL: [Self; 3] = [Self::Best, Self::Gold, Self::None];

    pub fn parse(name: &str) -> Result<Self, ValueError> {
        Ok(Self::ALL[choice(name, &Self::ALL.map(Self::name))?])
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Best => "best",
            Self::Gold => "gold",
            Self::None => "none",
        }
    }

    pub fn next(self) -> Self {
        match self {
            Self::Best => Self::Gold,
            Self::Gold => Self::None,
            Self::None => Self::Best,
        }
    }
}

//! What sets the skills apart.

use crate::game::Skill;

/// No skill looks further ahead than this.
pub const MAX_DEPTH: i32 = 24;

#[derive(Clone, Copy)]
pub struct Style {
    /// The steps that one decision may take. It always looks one move ahead.
    pub budget: usize,
    /// The steps that trying a move counts as.
    pub steps_per_move: usize,
    /// The most moves that it looks ahead.
    pub max_depth: i32,
    /// The most cells that it floods to judge one position.
    pub sight: usize,
    /// Whether it plays for territory and against its foe, or only for food and a way out.
    pub contests: bool,
    /// Whether it knows that a round of three or four goes on after its foe has crashed.
    pub minds_third_snakes: bool,
    /// The percentage of moves on which it would rather go straight on than towards food.
    pub daydreams: u32,
}

impl Style {
    const HARD: Self = Self {
        budget: 50_000,
        steps_per_move: 1,
        max_depth: 12,
        sight: 4000,
        contests: true,
        minds_third_snakes: false,
        daydreams: 0,
    };

    const MASTER: Self = Self {
        budget: 100_000,
        steps_per_move: 4,
        max_depth: MAX_DEPTH,
        minds_third_snakes: true,
        ..Self::HARD
    };

    pub fn of(skill: Skill) -> Self {
        let simple = Self { budget: 0, contests: false, ..Self::HARD };
        match skill {
            Skill::Easy => Self { sight: 6, daydreams: 55, ..simple },
            Skill::Normal => Self { sight: 400, daydreams: 35, ..simple },
            Skill::Hard => Self::HARD,
            Skill::Master => Self::MASTER,
        }
    }
}

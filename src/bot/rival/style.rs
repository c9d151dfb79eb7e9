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
    /// The percentage of moves on which it would rather go straight on than towards food.
    pub daydreams: u32,
    /// The score when both snakes crash, where a meal is 600.
    pub draw: i32,
}

impl Style {
    const HARD: Self = Self {
        budget: 50_000,
        steps_per_move: 1,
        max_depth: 12,
        sight: 4000,
        contests: true,
        daydreams: 0,
        // Better only than losing, or than a tight trap.
        draw: -4000,
    };

    const MASTER: Self = Self {
        budget: 70_000,
        steps_per_move: 4,
        max_depth: MAX_DEPTH,
        // It expects a foe to crash on purpose only when well behind, and so stands its ground.
        // `CONTESTED` still keeps it from risking that on the move that it really makes.
        draw: 1500,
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

//! What sets the three skills apart.

use crate::game::Difficulty;

#[derive(Clone, Copy)]
pub struct Skill {
    /// The moves tried and cells flooded for one decision. It always looks one move ahead.
    pub budget: usize,
    /// The most cells that it floods to judge one position.
    pub sight: usize,
    /// Whether it plays for territory and against its foe, or only for food and a way out.
    pub contests: bool,
    /// The percentage of moves on which it would rather go straight on than towards food.
    pub daydreams: u32,
}

impl Skill {
    pub fn of(difficulty: Difficulty) -> Self {
        match difficulty {
            Difficulty::Easy => Self { budget: 0, sight: 6, contests: false, daydreams: 55 },
            Difficulty::Normal => Self { budget: 0, sight: 400, contests: false, daydreams: 35 },
            Difficulty::Hard => Self { budget: 50_000, sight: 4000, contests: true, daydreams: 0 },
        }
    }
}

//! What sets the three skills apart.

use crate::game::Difficulty;

pub struct Skill {
    /// The cells that it may flood for one decision. One move ahead is searched whatever it costs.
    pub budget: usize,
    /// The most cells that it floods to judge one position.
    pub sight: usize,
    /// The worth of a cell that it reaches before any other snake.
    pub territory: i32,
    /// The worth of an opponent's loss, in percent of its own gain.
    pub spite: i32,
    /// The worth of a move along the shortest way to food.
    pub urge: i32,
    /// The percentage of moves on which it would rather go straight on than towards food.
    pub daydreams: u32,
}

impl Skill {
    pub fn of(difficulty: Difficulty) -> &'static Self {
        match difficulty {
            Difficulty::Easy => {
                &Self { budget: 0, sight: 16, territory: 0, spite: 0, urge: 100, daydreams: 25 }
            }
            Difficulty::Normal => {
                &Self { budget: 0, sight: 200, territory: 0, spite: 0, urge: 100, daydreams: 0 }
            }
            Difficulty::Hard => &Self {
                budget: 40_000,
                sight: 4000,
                territory: 4,
                spite: 100,
                urge: 20,
                daydreams: 0,
            },
        }
    }
}

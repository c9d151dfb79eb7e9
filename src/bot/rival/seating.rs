//! Who is who in a search.

use crate::game::{GameState, MAX_SNAKES};

#[derive(Clone, Copy)]
pub struct Seating {
    pub own: usize,
    /// The nearest other snake.
    pub foe: Option<usize>,
    living: [usize; MAX_SNAKES],
    others: usize,
}

impl Seating {
    pub fn new(state: &GameState, own: usize) -> Self {
        let mut seating = Self { own, foe: None, living: [own; MAX_SNAKES], others: 0 };
        let mut least_distance = usize::MAX;
        for (seat, snake) in state.snakes().iter().enumerate() {
            if seat == own || !snake.is_alive() {
                continue;
            }
            seating.living[seating.others] = seat;
            seating.others += 1;
            let distance = state.board.distance(state.snake(own).head, snake.head);
            if distance < least_distance {
                least_distance = distance;
                seating.foe = Some(seat);
            }
        }
        seating
    }

    /// The living snakes, with the one that searches last.
    pub fn living(&self) -> &[usize] {
        &self.living[..=self.others]
    }

    pub fn others(&self) -> &[usize] {
        &self.living[..self.others]
    }
}

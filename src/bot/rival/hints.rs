//! The moves that proved best earlier in a search. Trying them first lets alpha-beta cut off far
//! more of the rest. A wrong hint costs only time, so questions may share a slot.

use crate::bot::lookahead::Body;
use crate::game::Direction;

const SLOT_BITS: u32 = 14;

/// A choice of move, as the slots that hold hints for it.
#[derive(Clone, Copy)]
pub struct Question {
    pub seat: usize,
    /// For this snake's head alone, which fits many positions roughly.
    loose_slot: usize,
    /// For both heads.
    close_slot: usize,
}

impl Question {
    pub fn new(seat: usize, body: &Body, other: &Body, in_answer_to: Option<Direction>) -> Self {
        let loose_key = (seat as u64) << 20 | u64::from(body.head) << 2 | body.moved as u64;
        let other_way = in_answer_to.unwrap_or(other.moved);
        let other_key =
            u64::from(body.head_number) << 20 | u64::from(other.head) << 2 | other_way as u64;
        Self { seat, loose_slot: slot(loose_key), close_slot: slot(other_key << 24 | loose_key) }
    }
}

fn slot(key: u64) -> usize {
    // Multiplying by a large odd number stirs every bit of the key into the top ones.
    (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (u64::BITS - SLOT_BITS)) as usize
}

pub struct Hints(Vec<Option<Direction>>);

impl Hints {
    pub fn new() -> Self {
        Self(vec![None; 1 << SLOT_BITS])
    }

    pub fn clear(&mut self) {
        self.0.fill(None);
    }

    pub fn note(&mut self, question: Question, best: Direction) {
        self.0[question.loose_slot] = Some(best);
        self.0[question.close_slot] = Some(best);
    }

    pub fn put_best_first(&self, question: Question, ways: &mut [Direction; 3]) {
        for slot in [question.loose_slot, question.close_slot] {
            if let Some(index) = ways.iter().position(|&way| Some(way) == self.0[slot]) {
                ways.swap(0, index);
            }
        }
    }
}

//! The shapes of the patterns that snakes wear.

use crate::draw::raster::point::{Vec2, distance_to_line, length, smaller};
use crate::draw::theme::Pattern;

/// A place on the body within one cell, in cells.
#[derive(Clone, Copy)]
pub struct PatternSpot {
    /// From the middle of this stretch of body, as the screen has it.
    pub offset: Vec2,
    /// Along the spine from that middle, and away from the spine.
    pub along: f32,
    pub across: f32,
    /// The same two, as they would be if the body did not bend here.
    pub straight: Vec2,
}

impl PatternSpot {
    /// A place on something that is flat, and faces right.
    pub fn flat(offset: Vec2) -> Self {
        let across = offset.1.abs();
        Self { offset, along: offset.0, across, straight: (offset.0, across) }
    }
}

/// How far outside the pattern's marks `spot` is. Inside them it is negative.
pub fn distance_to_marks(pattern: Pattern, spot: PatternSpot) -> f32 {
    let x = spot.offset.0.abs();
    let y = spot.offset.1;
    match pattern {
        Pattern::Plain => 1.0,
        Pattern::Diamonds => (x + y.abs() - 0.235) * 0.707,
        Pattern::Spots => length((x, y)) - 0.155,
        Pattern::Rings => (length((x, y)) - 0.15).abs() - 0.052,
        Pattern::Stripe => spot.across - 0.08,
        Pattern::Rails => (spot.across - 0.115).abs() - 0.045,
        Pattern::Bands => (spot.along.abs() - 0.17) * 0.85,
        Pattern::Chevrons => distance_to_line(spot.straight, (0.1, 0.0), (-0.08, 0.16)) - 0.07,
        Pattern::Sparks => smaller(x + 0.36 * y.abs(), y.abs() + 0.36 * x) - 0.092,
        Pattern::Hearts => {
            let lobe = distance_to_line((x, y), (0.085, -0.06), (0.0, 0.12));
            lobe - (0.08 - 0.4 * y.clamp(-0.06, 0.14))
        }
    }
}

//! The pools of light on a dark board.

use super::planner::FramePlanner;
use crate::draw::board::piece::STEP;
use crate::draw::board::tile::UNLIT;
use crate::draw::raster::point::{Vec2, length, within_one};
use crate::game::{Light, OUTSIDE};

/// The light starts to fade this many cells inside its radius, and fades over this many.
const FADES_FROM: f32 = 1.1;
const FADES_OVER: f32 = 2.4;

/// Darkness moves in steps of this, so that a cell that hardly changes is not repainted.
const COARSENESS: u8 = 4;

/// The light glides this many steps at a time, which its soft edge hides.
const GLIDE_STEPS: i8 = 8;

pub fn add_lights(plan: &mut FramePlanner) {
    if !plan.view.is_dark() {
        return;
    }
    for light in plan.view.state.lights() {
        let middle = glide_of(plan, light);
        let darkness_at = |x: i32, y: i32| {
            let distance = length((x as f32 - 0.5 - middle.0, y as f32 - 0.5 - middle.1));
            let fading = within_one((distance - light.radius as f32 + FADES_FROM) / FADES_OVER);
            let eased = fading * fading * (3.0 - 2.0 * fading);
            (eased * f32::from(UNLIT[0] / COARSENESS)) as u8 * COARSENESS
        };
        let reach = light.radius as i32 + 2;
        for dy in -reach..=reach {
            let mut right = [UNLIT[0]; 2];
            for dx in -reach..=reach {
                let left = right;
                right = [darkness_at(dx + 1, dy), darkness_at(dx + 1, dy + 1)];
                let corners = [left[0], right[0], left[1], right[1]];
                if corners != UNLIT {
                    light_cell(plan, light, (dx, dy), corners);
                }
            }
        }
    }
}

fn light_cell(plan: &mut FramePlanner, light: Light, step: (i32, i32), corners: [u8; 4]) {
    let cell = plan.view.state.board.beside(light.cell, step);
    if cell != OUTSIDE {
        for (darkness, corner) in plan.tile(cell).darkness.iter_mut().zip(corners) {
            *darkness = corner.min(*darkness);
        }
    }
}

/// The light of a head glides with it. This is how far that is from its cell, in cells.
fn glide_of(plan: &FramePlanner, light: Light) -> Vec2 {
    let state = plan.view.state;
    let Some(seat) = state.snakes().iter().position(|snake| snake.head == light.cell) else {
        return (0.0, 0.0);
    };
    let behind = f32::from(plan.lag(state, seat) / GLIDE_STEPS * GLIDE_STEPS) / f32::from(STEP);
    let (dx, dy) = state.snake(seat).moved.delta();
    (-behind * dx as f32, -behind * dy as f32)
}

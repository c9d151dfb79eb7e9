//! The pools of light on a dark board. A cell is lit evenly, which keeps a frame cheap.

use super::planner::Planner;
use crate::draw::board::piece::{FULL, STEP};
use crate::draw::raster::point::{Point, length, within_one};
use crate::game::{Light, OUTSIDE};

/// The light starts to fade this many cells inside its radius, and is gone this many outside.
const FADES_FROM: f32 = 1.6;
const FADES_TO: f32 = 0.8;

pub fn add_lights(plan: &mut Planner) {
    if !plan.view.is_dark() {
        return;
    }
    for light in plan.view.state.lights() {
        let middle = glide_of(plan, light);
        let reach = light.radius as i32 + 1;
        for dy in -reach..=reach {
            for dx in -reach..=reach {
                let distance = length((dx as f32 - middle.0, dy as f32 - middle.1));
                let fading =
                    (distance - light.radius as f32 + FADES_FROM) / (FADES_FROM + FADES_TO);
                let fading = within_one(fading);
                let darkness = (fading * fading * f32::from(FULL)) as u8;
                if darkness == FULL {
                    continue;
                }
                let cell = plan.view.state.board.beside(light.cell, (dx, dy));
                if cell != OUTSIDE {
                    let tile = plan.tile(cell);
                    tile.darkness = tile.darkness.min(darkness);
                }
            }
        }
    }
}

/// The light of a head glides with it. This is how far that is from its cell, in cells.
fn glide_of(plan: &Planner, light: Light) -> Point {
    let state = plan.view.state;
    let Some(seat) = state.snakes().iter().position(|snake| snake.head == light.cell) else {
        return (0.0, 0.0);
    };
    let behind = f32::from(plan.lag(state, seat)) / f32::from(STEP);
    let (dx, dy) = state.snake(seat).moved.delta();
    (-behind * dx as f32, -behind * dy as f32)
}

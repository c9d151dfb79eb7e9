//! Good news: passing the best score, and winning.

use super::planner::FramePlanner;
use crate::draw::board::figure::{FigureKind, Words};
use crate::draw::board::piece::FULL;
use crate::draw::raster::point::{around, within_one};
use std::time::Duration;

const BEST_TIME: Duration = Duration::from_millis(1400);
const BEST_STARS: u8 = 6;

/// The width of the band of sparkles, in cells.
const BAND_CELLS: f32 = 8.0;

/// Stars burst from the meal that did it, under words that float up above its points.
pub fn add_new_best(plan: &mut FramePlanner) {
    let view = plan.view;
    let Some(time) = view.since_best else { return };
    let Some(bite) = view.state.snake(0).last_bite else { return };
    if !view.is_animated() || time >= BEST_TIME || view.state.is_over() {
        return;
    }
    let age = time.div_duration_f32(BEST_TIME);
    let middle = plan.middle(bite.cell);
    let youth = 1.0 - within_one(age * 2.0);
    let reach = plan.unit() * (1.9 - 1.4 * youth * youth);
    for star in 0..BEST_STARS {
        let at = around(middle, reach, f32::from(star) / f32::from(BEST_STARS) + age / 6.0);
        plan.add(at, 0.55 * youth.sqrt(), FigureKind::Star(plan.theme.gold));
    }
    let has_room = middle.1 - 2.8 * plan.unit() > plan.layout.board.y as f32;
    let lift = if has_room { -0.85 } else { 2.8 };
    plan.add_label((middle.0, middle.1 + lift * plan.unit()), Words::Best, age);
}

/// A band of sparkles crosses the board from corner to corner, and leaves a rainbow behind it.
pub fn add_celebration(plan: &mut FramePlanner) {
    let Some(progress) = plan.view.celebration else { return };
    let board = &plan.view.state.board;
    let length = (board.width() + board.height()) as f32 + BAND_CELLS;
    let front = length * f32::from(progress) / f32::from(u8::MAX);
    for cell in board.cells() {
        let (x, y) = board.xy(cell);
        let depth = within_one((front - (x + y) as f32) / BAND_CELLS);
        let sparkle = ((1.0 - (2.0 * depth - 1.0).abs()) * f32::from(FULL)) as u8;
        if sparkle > 0 && x % 2 == y % 2 {
            plan.tile(cell).sparkle = sparkle;
        }
        if !board.is_open(cell)
            && let Some(piece) = &mut plan.tile(cell).piece
        {
            piece.tint_strengths = [(depth * f32::from(FULL)) as u8; 2];
        }
    }
}

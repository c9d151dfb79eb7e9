//! A crash: a freeze, a squash, the colour draining, and stars.

use super::planner::FramePlanner;
use super::snakes::tint_neck;
use crate::draw::board::figure::FigureKind;
use crate::draw::board::piece::{Eyes, FULL, Tint};
use crate::draw::board::view::CRASH_TIME;
use crate::draw::raster::point::{Vec2, around, within_one};
use crate::game::Snake;

/// The freeze takes this share of the crash's time.
const FREEZE: f32 = 0.18;

/// How flat the head is, through the rest of it. It stays as the last.
const SQUASHES: [u8; 8] = [9, 16, 16, 13, 8, 5, 7, 8];

const MOST_DRAINED_CELLS: f32 = 26.0;

/// A wreck that has left the board keeps its mark for this many ticks.
const WRECK_TICKS: u64 = 8;

pub fn add_crash(plan: &mut FramePlanner, seat: usize) {
    let view = plan.view;
    let snake = view.state.snake(seat);
    let Some(crash) = snake.crash else { return };
    if snake.length == 0 {
        if view.state.ticks - crash.tick < WRECK_TICKS {
            add_stars(plan, plan.middle(snake.head), 1.0);
        }
        return;
    }

    let mut progress = 1.0;
    if let Some(time) = view.since_crash
        && view.is_animated()
    {
        progress = time.div_duration_f32(CRASH_TIME);
    }
    let is_frozen = progress < FREEZE;
    let progress = within_one((progress - FREEZE) / (1.0 - FREEZE));
    if let Some(piece) = &mut plan.tile(snake.head).piece
        && let Some(head) = &mut piece.head
    {
        head.face.eyes = if is_frozen { Eyes::Startled } else { Eyes::Crossed };
        head.face.mouth = if is_frozen { FULL / 2 } else { 0 };
        if !is_frozen {
            head.squash = SQUASHES[(progress * (SQUASHES.len() - 1) as f32) as usize];
        }
    }
    if !is_frozen {
        drain(plan, snake, progress);
        add_stars(plan, above_head(plan, snake), progress);
    }
}

/// The tail keeps its colour, so that a snake is still known by it.
fn drain(plan: &mut FramePlanner, snake: &Snake, progress: f32) {
    let reach = (snake.length as f32 * 0.7 + 1.0).min(MOST_DRAINED_CELLS);
    tint_neck(plan, snake, Tint::Drained, reach * progress, reach * 0.5);
}

fn above_head(plan: &FramePlanner, snake: &Snake) -> Vec2 {
    let (x, y) = plan.middle(snake.head);
    let unit = plan.unit();
    let board = plan.layout.board;
    let x = x.min(board.right() as f32 - 0.85 * unit).max(board.x as f32 + 0.85 * unit);
    let has_room = y - 1.2 * unit > board.y as f32;
    (x, if has_room { y - 0.75 * unit } else { y + 0.85 * unit })
}

/// Three stars circle `middle` as they grow, and come to rest in an arch.
fn add_stars(plan: &mut FramePlanner, middle: Vec2, progress: f32) {
    let unit = plan.unit();
    let colour = if plan.theme.is_pixelated { plan.theme.dark } else { plan.theme.light };
    let spin = (1.0 - progress) * (1.0 - progress) * 0.7;
    for star in 0..3 {
        let (x, y) = around((0.0, 0.0), unit, star as f32 / 3.0 - 0.25 - spin);
        let at = (middle.0 + 0.64 * x, middle.1 + 0.15 * y);
        plan.add(at, 0.52 * within_one(progress * 3.0), FigureKind::Star(colour));
    }
}

//! What points things out: routes, halos, marks, rings and the coach's way out.

use super::planner::Planner;
use crate::draw::board::figure::FigureKind;
use crate::draw::board::tile::Ground;
use crate::draw::raster::colour::{Colour, brightness, darker, lighter};
use crate::game::{Cell, Direction};

const HALO_REACH: i32 = 3;

/// The way out is as long as the snake, but its start is what there is to learn.
const WAY_OUT_CELLS: usize = 12;
const DOTS_PER_MOVE: u8 = 3;

pub fn add_floor_signs(plan: &mut Planner) {
    let view = plan.view;
    for &cell in view.route {
        if view.state.board.is_empty(cell) {
            plan.tile(cell).ground = Ground::Route;
        }
    }
    for &(cell, mark) in view.marks {
        plan.tile(cell).mark = Some(mark);
    }
    if !plan.layout.has_detail() {
        for (seat, snake) in view.state.snakes().iter().enumerate() {
            if snake.length > 0 {
                add_halo(plan, snake.head, Some(seat as u8));
            }
        }
        for (cell, _) in view.state.items() {
            add_halo(plan, cell, None);
        }
    }
}

pub fn add_head_signs(plan: &mut Planner, seat: usize) {
    let view = plan.view;
    let snake = view.state.snake(seat);
    if snake.length == 0 {
        return;
    }
    if view.ringed[seat] {
        let colour = if is_floor_light(plan) { plan.theme.dark } else { plan.theme.light };
        plan.add(plan.head_point(snake), 1.9, ring(plan, colour));
    }
    if let Some(way) = view.refused[seat] {
        let cells = plan.unit() / plan.layout.cell as f32;
        plan.add(plan.moved(plan.head_point(snake), way, cells), 0.9, FigureKind::NoEntry);
    }
}

pub fn add_way_out(plan: &mut Planner) {
    let view = plan.view;
    let Some(&start) = view.way_out.first() else { return };
    let colour = review_colour(plan);
    for (index, cells) in view.way_out.windows(2).take(WAY_OUT_CELLS).enumerate() {
        let neighbours = view.state.board.neighbours(cells[0]);
        let Some(way) = neighbours.iter().position(|&cell| cell == cells[1]) else { break };
        let way = Direction::ALL[way];
        for dot in 1..=DOTS_PER_MOVE {
            let share = f32::from(dot) / f32::from(DOTS_PER_MOVE);
            // Each dot is placed from its nearer cell, since a move may cross an edge or a portal.
            let at = if share < 0.5 {
                plan.moved(plan.middle(cells[0]), way, share)
            } else {
                plan.moved(plan.middle(cells[1]), way, share - 1.0)
            };
            let is_inside_ring = index == 0 && dot < DOTS_PER_MOVE;
            if !is_inside_ring {
                plan.add(at, 0.2 - 0.007 * index as f32, FigureKind::Dot(colour));
            }
        }
    }
    plan.add(plan.middle(start), 1.4, ring(plan, colour));
}

fn ring(plan: &Planner, colour: Colour) -> FigureKind {
    FigureKind::Ring { colour, thickness: (plan.unit() as i32 / 11).max(2) }
}

/// The theme's colour is for cards, and a floor may be light where they are dark.
fn review_colour(plan: &Planner) -> Colour {
    let review = plan.theme.review;
    match (is_floor_light(plan), brightness(review) > 128) {
        (true, true) => darker(review, 140),
        (false, false) => lighter(review, 140),
        _ => review,
    }
}

fn is_floor_light(plan: &Planner) -> bool {
    brightness(plan.theme.floor[0]) > 128
}

fn add_halo(plan: &mut Planner, cell: Cell, seat: Option<u8>) {
    plan.tiles_around(cell, HALO_REACH, &|tile, _| {
        if tile.ground == Ground::Floor {
            tile.ground = Ground::Halo(seat);
        }
    });
}

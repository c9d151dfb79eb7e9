//! What points things out: routes, halos, marks, rings and the coach's way out.

use super::planner::{FramePlanner, area_around, way_between};
use crate::draw::board::figure::{BoardFigure, FigureKind};
use crate::draw::board::piece::STEP;
use crate::draw::board::tile::Ground;
use crate::draw::board::view::WAY_OUT_MOVES;
use crate::draw::raster::colour::{Colour, brightness, darker, lighter};
use crate::game::{Cell, Direction, OUTSIDE};

const HALO_REACH: i32 = 3;

const DOTS_PER_MOVE: u8 = 3;

pub fn add_floor_signs(plan: &mut FramePlanner) {
    let view = plan.view;
    for &cell in view.route {
        if view.state.board.is_empty(cell) && !view.state.is_plate(cell) {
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
        for waiting in view.state.crates.iter() {
            add_halo(plan, waiting.cell, None);
        }
    }
}

pub fn add_head_signs(plan: &mut FramePlanner, seat: usize) {
    let view = plan.view;
    let snake = view.state.snake(seat);
    if snake.length == 0 {
        return;
    }
    let colour = if is_floor_light(plan) { plan.theme.dark } else { plan.theme.light };
    if view.ringed[seat] {
        plan.add(plan.head_point(seat), 1.9, ring(plan, colour));
    }
    if view.state.has_swapped(seat) && !view.state.is_over() {
        // A ring closes in on the new head, which the eye has yet to find.
        let early = 1.0 - f32::from(view.glide.unwrap_or(STEP)) / f32::from(STEP);
        plan.add(plan.head_point(seat), 1.7 + 2.3 * early * early, ring(plan, colour));
        add_arrow(plan, seat, snake.heading, 1.3, colour);
    }
    if view.state.has_waited(seat) && view.state.steered_by(seat) == seat {
        for way in Direction::ALL {
            if snake.may_turn(snake.moved, way) && view.state.is_safe(seat, way) {
                add_arrow(plan, seat, way, 1.0, colour);
            }
        }
    }
    if let Some(way) = view.refused[seat] {
        let cells = plan.unit() / plan.layout.cell as f32;
        plan.add(plan.moved(plan.head_point(seat), way, cells), 0.9, FigureKind::NoEntry);
    }
}

/// It keeps to a corner of the head, where it hides neither the way ahead nor either turn.
pub fn add_multiplier(plan: &mut FramePlanner) {
    let state = plan.view.state;
    let Some(multiplier) = state.multiplier else { return };
    if state.is_over() || state.ticks == 0 || state.ticks >= multiplier.closes {
        return;
    }
    let unit = plan.unit().max(20.0);
    let width = (unit * 1.1) as i32;
    let (x, y) = plan.head_point(0);
    let board = plan.layout.board;
    let x = if x + 1.6 * unit < board.right() as f32 { x + 1.05 * unit } else { x - 1.05 * unit };
    let y = if y - 1.6 * unit > board.y as f32 { y - 1.05 * unit } else { y + 1.05 * unit };
    let left = multiplier.share_left(state.ticks);
    let step = left - multiplier.share_left(state.ticks + 1);
    let lag = f32::from(plan.lag(state, 0)) / f32::from(STEP);
    let filled = ((left + step * lag).min(1.0) * width as f32) as i32;
    let kind = FigureKind::Multiplier { value: multiplier.value(state.ticks), filled };
    plan.figures.push(BoardFigure { area: area_around((x, y), width, width), kind });
}

pub fn add_way_out(plan: &mut FramePlanner) {
    let view = plan.view;
    let Some(&start) = view.way_out.first() else { return };
    let colour = review_colour(plan);
    for (index, cells) in view.way_out.windows(2).take(WAY_OUT_MOVES).enumerate() {
        let Some(way) = way_between(&view.state.board, cells[0], cells[1]) else { break };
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

/// An arrow that is `distance` units from a head, and points away from it.
fn add_arrow(plan: &mut FramePlanner, seat: usize, way: Direction, distance: f32, colour: Colour) {
    let cells = distance * plan.unit() / plan.layout.cell as f32;
    plan.add(plan.moved(plan.head_point(seat), way, cells), 0.7, FigureKind::Arrow(way, colour));
}

fn ring(plan: &FramePlanner, colour: Colour) -> FigureKind {
    FigureKind::Ring { colour, thickness: (plan.unit() as i32 / 11).max(2) }
}

/// The theme's colour is for cards, and a floor may be light where they are dark.
fn review_colour(plan: &FramePlanner) -> Colour {
    let review = plan.theme.review;
    match (is_floor_light(plan), brightness(review) > 128) {
        (true, true) => darker(review, 140),
        (false, false) => lighter(review, 140),
        _ => review,
    }
}

fn is_floor_light(plan: &FramePlanner) -> bool {
    brightness(plan.theme.floor[0]) > 128
}

fn add_halo(plan: &mut FramePlanner, cell: Cell, seat: Option<u8>) {
    for dy in -HALO_REACH..=HALO_REACH {
        for dx in -HALO_REACH..=HALO_REACH {
            let near = plan.view.state.board.beside(cell, (dx, dy));
            let is_within = dx * dx + dy * dy <= HALO_REACH * HALO_REACH + 1;
            if near != OUTSIDE && is_within && plan.tile(near).ground == Ground::Floor {
                plan.tile(near).ground = Ground::Halo(seat);
            }
        }
    }
}

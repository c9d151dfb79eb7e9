//! A meal: the item going down, its crumbs, its points and the bulge that it makes.

use super::planner::FramePlanner;
use crate::draw::board::art::items::colour_of;
use crate::draw::board::figure::{FigureKind, Words};
use crate::draw::board::piece::{FULL, STEP};
use crate::draw::board::tile::{Sprite, Thing};
use crate::draw::raster::point::around;
use crate::game::{Bite, Item};

const CRUMBS: u8 = 7;
const CRUMB_MILLIS: f32 = 440.0;
const POINTS_MILLIS: f32 = 700.0;

/// The size of the bulge on each tick from the meal's own.
const BULGE_SIZES: [u8; 8] = [0, 16, 16, 16, 14, 11, 7, 3];

pub fn add_meal(plan: &mut FramePlanner, seat: usize) {
    let state = plan.view.state;
    let snake = state.snake(seat);
    let Some(bite) = snake.last_bite else { return };
    let Some(millis) = plan.millis_since(bite.tick) else { return };

    // The item stays until the head covers it.
    let lag = plan.lag(state, seat);
    if bite.tick == state.ticks && lag > 0 {
        let size = FULL.min(lag as u8 / 4 * 4 + 4);
        plan.tile(bite.cell).sprite =
            Some(Sprite { size, ..Sprite::whole(Thing::Item(bite.item)) });
    }
    if bite.item == Item::Food && snake.reshaped_at < Some(bite.tick) {
        add_bulge(plan, seat, bite);
    }

    let since_bitten = millis - state.delay.as_secs_f32() * 1000.0 * 0.75;
    if (0.0..CRUMB_MILLIS).contains(&since_bitten) {
        add_crumbs(plan, bite, since_bitten / CRUMB_MILLIS);
    }
    if (0.0..POINTS_MILLIS).contains(&since_bitten) && bite.points > 0 {
        let age = since_bitten / POINTS_MILLIS;
        plan.add_label(plan.middle(bite.cell), Words::Points(bite.points), age);
    }
}

/// The meal stays where it was eaten while the body slides over it, and so goes down the neck.
fn add_bulge(plan: &mut FramePlanner, seat: usize, bite: Bite) {
    let state = plan.view.state;
    let snake = state.snake(seat);
    let age = (state.ticks - bite.tick) as usize;
    let Some(&size) = BULGE_SIZES.get(age) else { return };
    // It swells as the head uncovers it.
    let size = if age == 1 { size.min((STEP - plan.lag(state, seat)) as u8 / 4 * 4) } else { size };
    for (index, cell) in (0..age + 2).zip(snake.cells(&state.board).rev()) {
        let bulge_at = index as i8 - age as i8;
        if size > 0
            && bulge_at.abs() <= 1
            && let Some(piece) = &mut plan.tile(cell).piece
        {
            piece.bulge = size;
            piece.bulge_at = bulge_at;
        }
    }
}

fn add_crumbs(plan: &mut FramePlanner, bite: Bite, age: f32) {
    let theme = plan.theme;
    let flesh = colour_of(theme, bite.item);
    let colours = [flesh, theme.light, flesh, theme.leaf];
    let middle = plan.middle(bite.cell);
    let youth = 1.0 - age;
    let reach = plan.unit() * (1.4 - 0.75 * youth * youth);
    // No two meals scatter alike.
    let slant = (bite.tick % 8) as f32 * 0.11;
    for crumb in 0..CRUMBS {
        let turns = slant + f32::from(crumb) / f32::from(CRUMBS);
        let distance = if crumb % 2 == 0 { reach } else { 0.8 * reach };
        let colour = colours[usize::from(crumb) % colours.len()];
        plan.add(around(middle, distance, turns), 0.23 * youth.sqrt(), FigureKind::Dot(colour));
    }
}

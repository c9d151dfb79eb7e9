//! What lies on the floor: food, pickups, crates with their plates, and shed skin.

use super::planner::{FramePlanner, way_between};
use crate::draw::board::piece::{FULL, STEP};
use crate::draw::board::tile::{BADGES, Ground, Slide, Sprite, Thing};
use crate::game::{Cell, Event, GameState, MAX_SNAKES, SkinCell, Twist};

/// The sizes that a new thing goes through, during the tick on which it appears.
const POP_SIZES: [u8; 8] = [5, 8, 11, 14, 17, 18, 18, 17];

pub fn add_items(plan: &mut FramePlanner) {
    let state = plan.view.state;
    for &cell in state.foods.iter() {
        plan.tile(cell).sprite = Some(Sprite::whole(food_on(state, cell)));
    }
    for pickup in state.pickups.iter() {
        let ticks_left = pickup.expires.saturating_sub(state.ticks);
        let steps = ticks_left * (STEP as u64 - 1) / pickup.lifetime();
        let sprite = Sprite::whole(Thing::Item(pickup.item));
        plan.tile(pickup.cell).sprite = Some(Sprite { time_left: Some(steps as i8), ..sprite });
    }
    add_crates(plan);
    for (index, skin) in state.skin.iter().enumerate() {
        plan.tile(skin.cell).sprite = Some(Sprite::whole(husk(state, index)));
    }

    let Some(glide) = plan.view.glide else { return };
    if glide >= STEP || state.ticks == 0 || state.is_over() {
        return;
    }
    for &event in state.events() {
        if let Event::Appeared { cell, .. } = event
            && let Some(sprite) = &mut plan.tile(cell).sprite
        {
            sprite.size = POP_SIZES[glide as usize * POP_SIZES.len() / STEP as usize];
        }
    }
    for &event in state.events() {
        if let Event::Slid { from, to } = event {
            add_slide(plan, from, to, glide);
        }
    }
}

fn food_on(state: &GameState, cell: Cell) -> Thing {
    let is_locked = !state.board.is_open(cell);
    Thing::Food {
        number: state.food_number(cell).map(|number| number as u8),
        is_locked,
        has_legs: !is_locked && state.rules.twists.has(Twist::Runaway),
    }
}

/// A crate wears the badge of its plate, which depends on the plate's place so that it lasts.
fn add_crates(plan: &mut FramePlanner) {
    let state = plan.view.state;
    let mut is_taken = [false; BADGES as usize];
    for waiting in state.crates.iter() {
        let mut badge = if state.rules.foods == 1 { 0 } else { waiting.plate as u8 % BADGES };
        for _ in 0..BADGES {
            if is_taken[usize::from(badge)] {
                badge = (badge + 1) % BADGES;
            }
        }
        is_taken[usize::from(badge)] = true;
        plan.tile(waiting.plate).ground = Ground::Plate(badge);
        plan.tile(waiting.cell).sprite = Some(Sprite::whole(Thing::Crate(Some(badge))));
    }
}

/// A cell of skin goes on into those that were left just before and after it. Each snake leaves
/// one a tick at most, so they are near it in the list.
fn husk(state: &GameState, index: usize) -> Thing {
    let skin = state.skin[index];
    if skin.is_crumbling(state.ticks) {
        let ticks_left = skin.crumbles.saturating_sub(state.ticks);
        return Thing::Husk {
            decay: 3 - (ticks_left * 3 / (SkinCell::WARNING + 1)) as u8,
            links: 0,
        };
    }
    let first = index.saturating_sub(2 * MAX_SNAKES);
    let end = state.skin.len().min(index + 2 * MAX_SNAKES);
    let mut links = 0;
    for place in first..end {
        let other = state.skin[place];
        // A tail that has stood still leaves a gap in time, but none in the list.
        let is_next = other.crumbles.abs_diff(skin.crumbles) == 1 || place.abs_diff(index) == 1;
        if is_next
            && !other.is_crumbling(state.ticks)
            && let Some(way) = way_between(&state.board, skin.cell, other.cell)
        {
            links |= 1 << way as u8;
        }
    }
    Thing::Husk { decay: 0, links }
}

/// Something that has moved is drawn in both of its cells, each of which shows its own part.
fn add_slide(plan: &mut FramePlanner, from: Cell, to: Cell, glide: i8) {
    let state = plan.view.state;
    let Some(way) = way_between(&state.board, from, to) else { return };
    let Some(mut sprite) = plan.tile(to).sprite else { return };
    let is_pushed = state.events().contains(&Event::Twist { twist: Twist::Crates, cell: to });
    if is_pushed && !matches!(sprite.thing, Thing::Crate(_)) {
        // It opens when it has come to rest on its plate.
        sprite.thing = Thing::Crate(None);
    }
    sprite.size = FULL;
    plan.tile(to).sprite = Some(Sprite { slide: Slide { way, steps: glide - STEP }, ..sprite });
    let left = &mut plan.tile(from).sprite;
    if left.is_none() {
        *left = Some(Sprite { slide: Slide { way, steps: glide }, ..sprite });
    }
}

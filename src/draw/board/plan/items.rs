//! Food and pickups, and how they pop in.

use super::planner::Planner;
use crate::draw::board::tile::{FULL, ItemSprite, STEP};
use crate::game::Item;

/// The sizes that a new item goes through.
const POP_SIZES: [u8; 8] = [4, 8, 12, 16, 18, 18, 17, 17];
const POP_MILLIS_EACH: f32 = 32.0;

pub fn add_items(plan: &mut Planner) {
    let state = plan.view.state;
    for &cell in state.foods.iter() {
        plan.tile(cell).item = Some(ItemSprite::whole(Item::Food));
    }
    if let Some(&newest) = state.foods.last()
        && let Some(tick) = latest_meal(plan)
    {
        let size = size_since(plan, tick);
        plan.tile(newest).item = Some(ItemSprite { size, ..ItemSprite::whole(Item::Food) });
    }
    for pickup in state.pickups.iter() {
        let steps =
            pickup.expires.saturating_sub(state.ticks) * (STEP as u64 - 1) / pickup.lifetime();
        let size = size_since(plan, pickup.appeared);
        let time_left = Some(steps as i8);
        plan.tile(pickup.cell).item = Some(ItemSprite { item: pickup.item, size, time_left });
    }
}

/// The tick on which the newest food took the place of one that was eaten.
fn latest_meal(plan: &Planner) -> Option<u64> {
    let mut latest = None;
    for snake in plan.view.state.snakes() {
        if let Some(bite) = snake.last_bite
            && bite.item == Item::Food
        {
            latest = latest.max(Some(bite.tick));
        }
    }
    latest
}

fn size_since(plan: &Planner, tick: u64) -> u8 {
    let Some(millis) = plan.millis_since(tick) else { return FULL };
    *POP_SIZES.get((millis / POP_MILLIS_EACH) as usize).unwrap_or(&FULL)
}

//! The keys that only some games have: those of twists and of a Blitz.

use super::values::Values;
use crate::game::{GameState, Twist};

pub fn write(line: &mut Values, state: &GameState) {
    if !state.pickups.is_empty() {
        write_pickups(line, state);
    }
    if !state.board.portals().is_empty() {
        write_portals(line, state);
    }
    if !state.blocks.is_empty() {
        line.text(r#","new_walls":"#);
        line.cells(&state.blocks);
    }
    if state.slow_until > state.ticks {
        line.text(r#","slow_until":"#);
        line.number(state.slow_until);
    }
    if state.rules.twists.has(Twist::Crates) {
        write_crates(line, state);
    }
    if state.rules.twists.has(Twist::Shed) {
        write_skin(line, state);
    }
    write_blitz(line, state);
}

fn write_pickups(line: &mut Values, state: &GameState) {
    line.text(r#","items":["#);
    for pickup in state.pickups.iter() {
        line.begin_element();
        line.text(r#"{"kind":""#);
        line.text(pickup.item.name());
        line.text(r#"","expires":"#);
        line.number(pickup.expires);
        line.text(r#","cell":"#);
        line.cell(pickup.cell);
        line.text("}");
    }
    line.text("]");
}

fn write_portals(line: &mut Values, state: &GameState) {
    line.text(r#","portals":["#);
    for pair in state.board.portals() {
        line.begin_element();
        line.cells(pair);
    }
    line.text("]");
}

fn write_crates(line: &mut Values, state: &GameState) {
    line.text(r#","crates":["#);
    for waiting in state.crates.iter() {
        line.begin_element();
        line.cell(waiting.cell);
    }
    line.text(r#"],"plates":["#);
    for waiting in state.crates.iter() {
        line.begin_element();
        line.cell(waiting.plate);
    }
    line.text("]");
}

fn write_skin(line: &mut Values, state: &GameState) {
    line.text(r#","skin":["#);
    for skin in state.skin.iter() {
        line.begin_element();
        line.cell(skin.cell);
    }
    line.text(r#"],"skin_crumbles":["#);
    for skin in state.skin.iter() {
        line.begin_element();
        line.number(skin.crumbles);
    }
    line.text("]");
}

fn write_blitz(line: &mut Values, state: &GameState) {
    if let Some(time_left) = state.time_left() {
        line.text(r#","time_left_ms":"#);
        line.number(time_left.as_millis() as u64);
    }
    if let Some(multiplier) = state.multiplier {
        line.text(r#","multiplier":"#);
        line.number(multiplier.value(state.ticks).into());
        line.text(r#","quick_until":"#);
        line.number(multiplier.closes);
    }
}

//! When each twist is heard.

use crate::app::context::Context;
use crate::game::{Event, GameState, Item, Twist};
use crate::sound::Cue;

/// These change the whole game and never act, so they are heard as it begins.
const HEARD_AT_THE_START: [Twist; 2] = [Twist::Mirror, Twist::Dark];

pub fn sound_twists(state: &GameState, context: &mut Context) {
    for event in state.events() {
        let twist = match *event {
            Event::Twist { twist, .. } => twist,
            Event::Appeared { item: Item::Bonus, .. } => Twist::Bonus,
            Event::Appeared { item, .. } if item != Item::Food => Twist::PowerUps,
            _ => continue,
        };
        context.play_sound(Cue::Twist(twist));
    }
    if (0..state.snakes().len()).any(|seat| has_left_portal(state, seat)) {
        context.play_sound(Cue::Twist(Twist::Portals));
    }
    for twist in HEARD_AT_THE_START {
        if state.ticks == 1 && state.rules.twists.has(twist) {
            context.play_sound(Cue::Twist(twist));
        }
    }
}

/// The board leads a snake through a portal like any other move, so the tick does not report it.
fn has_left_portal(state: &GameState, seat: usize) -> bool {
    let snake = state.snake(seat);
    if snake.crash.is_some() || state.has_waited(seat) || state.has_swapped(seat) {
        return false;
    }
    let behind = state.board.beside(snake.head, snake.moved.opposite().delta());
    state.board.other_end(behind).is_some()
}

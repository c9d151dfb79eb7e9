//! A game that cannot be lost.

use super::Twist;
use super::definition::{Definition, Rescue};
use super::tune::{Instrument, Tune};
use crate::game::board::{Direction, MAX_SNAKES};
use crate::game::collisions::{JudgedMove, JudgedMoves};
use crate::game::events::Event;
use crate::game::snake::Wait;
use crate::game::state::GameState;
use crate::game::world::World;

pub(super) const TWIST: Definition = Definition {
    name: "zen",
    title: "Zen",
    summary: "You cannot crash: the snake waits for you. Never ranked.",
    icon: [
        ".##...##.",
        "####.####",
        "#########",
        "#########",
        "#########",
        ".#######.",
        "..#####..",
        "...###...",
        "....#....",
    ],
    tune: Tune { instrument: Instrument::Bell, semitones: &[-5], beat_millis: 0, loudness: 35 },
    refuses: &[],
    is_solo_only: true,
    is_ranked: false,
    least_foods: 1,
    weight: 0,
    extra_moves: 0,
    keeps_plain_moves: true,
    rescue: Rescue::AtAnyTime,
    at_start: None,
    before_move: Some(wait_rather_than_crash),
    at_meal: None,
    deal_food: None,
    after_dealing: None,
    when_due: None,
};

fn wait_rather_than_crash(world: &mut World, moves: &mut JudgedMoves) {
    let state = &mut world.state;
    let is_crash = |made: &JudgedMove| matches!(made, JudgedMove::Crash(..));
    if !moves.iter().any(is_crash) || state.seats[0].forfeits {
        return;
    }
    *moves = [JudgedMove::Stay; MAX_SNAKES];
    let first = state.seats[0];
    if first.last_wait.is_none_or(|wait| wait.tick + 1 != state.ticks) {
        state.report(Event::Twist { twist: Twist::Zen, cell: first.head });
    }
    let is_shut_in = !has_safe_turn(state);
    for seat in state.team(0) {
        let snake = &mut state.seats[seat];
        snake.last_wait = Some(Wait { tick: state.ticks, heading: snake.heading });
        snake.reshaped_at = Some(state.ticks);
        if is_shut_in && snake.length > 1 {
            snake.owed = 0;
            snake.shorten_to(&mut state.board, snake.length - 1);
            state.board_revision += 1;
        }
    }
}

fn has_safe_turn(state: &GameState) -> bool {
    let snake = state.snake(0);
    Direction::ALL.into_iter().any(|way| snake.may_turn(snake.moved, way) && state.is_safe(0, way))
}

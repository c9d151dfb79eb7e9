//! One pair of portals. The board itself leads snakes through them.

use super::definition::{Definition, Rescue};
use super::tune::{Instrument, Tune};
use crate::game::board::{is_in_the_open, ring};
use crate::game::seed::RollPurpose;
use crate::game::state::GameState;
use crate::game::world::World;

pub(super) const TWIST: Definition = Definition {
    name: "portals",
    title: "Portals",
    summary: "Go into one, and come out of the other.",
    icon: [
        "..#####..",
        ".#.....#.",
        "#...##..#",
        "#..#..#.#",
        "#.#...#.#",
        "#.#..#..#",
        "#.#.....#",
        "#..#...#.",
        "....###..",
    ],
    tune: Tune {
        instrument: Instrument::Bubble,
        semitones: &[-5, 2, 9, 16],
        beat_millis: 32,
        loudness: 45,
    },
    refuses: &[],
    is_solo_only: false,
    is_ranked: true,
    least_foods: 1,
    weight: 1,
    extra_moves: 0,
    keeps_plain_moves: true,
    rescue: Rescue::Never,
    at_start: Some(place_pair),
    before_move: None,
    at_meal: None,
    deal_food: None,
    after_dealing: None,
    when_due: None,
};

/// Both ends stand in the open, so that every way in has a way out, and far apart if they can. A
/// cramped board has no room for a pair.
fn place_pair(world: &mut World) {
    let mut rolls = world.seed.rolls(RollPurpose::Portal, 0);
    let state = &world.state;
    let GameState { board, field, .. } = state;
    let suits = |cell| is_in_the_open(board, field, cell) && !state.is_straight_ahead(cell);
    let Some(first) = field.pick(board, &mut rolls, &suits) else {
        return;
    };
    let touching = ring(board, first);
    let far = (board.width() + board.height()) / 3;
    for least_distance in [far, 1] {
        let is_apart =
            |cell| board.distance(first, cell) >= least_distance && !touching.contains(&cell);
        if let Some(second) = field.pick(board, &mut rolls, &|cell| is_apart(cell) && suits(cell)) {
            world.state.board.add_portals(&[[first, second]]);
            return;
        }
    }
}

//! Seeded random games over every mode, level and number of snakes, with the twists that only add
//! things to the board.

use crate::support::{assert_grid_matches, field, level_rules, random_level, rules, way_to};
use fastrand::Rng;
use snake::format::levels;
use snake::game::{
    Cause, Cell, Content, Direction, Game, GameState, MODES, Rules, Snake, Status, Twist,
};

const GAMES: u64 = 3000;
const MAX_TICKS: usize = 300;

/// The way of each seat on each tick.
type Turns = Vec<Vec<Direction>>;

fn random_rules(rng: &mut Rng) -> Rules {
    let mode = rng.choice(&MODES).unwrap().name;
    let [rivals, foods, growth] = [[0, 0, 0, 1, 2, 3], [1, 1, 1, 2, 5, 50], [1, 1, 1, 2, 3, 50]]
        .map(|odds| odds[rng.usize(..6)]);
    let mut words = format!("mode {mode} rivals {rivals} foods {foods} growth {growth}");
    for twist in [Twist::Walls, Twist::Portals, Twist::Bonus, Twist::PowerUps]
        .into_iter()
        .filter(|_| rng.bool())
    {
        words += &format!(" twist {}", twist.name());
    }
    match rng.u8(..30) {
        0 => rules(&words),
        1..=2 => level_rules(levels::load(rng.usize(..levels::COUNT)), &words),
        3..=12 => level_rules(random_level(rng), &words),
        _ => {
            let (width, height) = (rng.u8(4..9), rng.u8(4..7));
            let edges = if rng.bool() { "wall" } else { "wrap" };
            rules(&format!("{words} size {width}x{height} edges {edges}"))
        }
    }
}

/// Mostly sensible, with a blunder now and then.
fn choose_turns(state: &GameState, rng: &mut Rng) -> Vec<Direction> {
    let items: Vec<Cell> = state.items().map(|(cell, _)| cell).collect();
    let choose = |seat| match rng.u8(..100) {
        0 => Direction::from_bits(rng.u8(..)),
        _ => way_to(state, seat, &items),
    };
    (0..state.snakes().len()).map(choose).collect()
}

fn play_tick(game: &mut Game, turns: &[Direction]) {
    for (seat, &way) in turns.iter().enumerate() {
        game.steer(seat, way);
    }
    game.tick();
}

/// Plays random game `number`, showing `watch` every position.
fn play_random_game(number: u64, mut watch: impl FnMut(&Game)) -> (Game, Turns) {
    let mut rng = Rng::with_seed(number);
    let (mut game, mut turns) = (Game::new(&random_rules(&mut rng), number), Turns::new());
    watch(&game);
    while !game.state().is_over() && turns.len() < MAX_TICKS {
        turns.push(choose_turns(game.state(), &mut rng));
        play_tick(&mut game, turns.last().unwrap());
        watch(&game);
    }
    (game, turns)
}

fn is_covered(game: &Game) -> bool {
    let board = &game.state().board;
    field(game).into_iter().all(|cell| matches!(board.content(cell), Content::Snake(_)))
}

/// All that must not depend on who sits where, with the snakes listed from seat `first` on.
fn outcome(state: &GameState, first: usize) -> impl PartialEq + std::fmt::Debug {
    let count = state.snakes().len();
    let place = |seat: u8| ((usize::from(seat) + count - first) % count) as u8;
    let mut snakes: Vec<Snake> = state.snakes().to_vec();
    snakes.rotate_left(first);
    for crash in snakes.iter_mut().filter_map(|snake| snake.crash.as_mut()) {
        crash.cause = match crash.cause {
            Cause::Wall | Cause::Forfeit => crash.cause,
            Cause::Body(owner) => Cause::Body(place(owner)),
            // Of three heads in one cell, each may name either of the others.
            Cause::HeadOn(_) => Cause::HeadOn(0),
        };
    }
    let tally = |snake: &Snake| {
        let cells: Vec<Cell> = snake.cells(&state.board).collect();
        (cells, snake.heading, snake.owed, snake.score, snake.last_bite, snake.crash)
    };
    let snakes: Vec<_> = snakes.iter().map(tally).collect();
    let status = match state.status {
        Status::Decided(winner) => Status::Decided(winner.map(place)),
        status => status,
    };
    let items: Vec<_> = state.items().collect();
    (status, snakes, items, state.blocks.clone(), state.time_played())
}

#[test]
fn the_grid_matches_the_bodies_and_food_lasts_until_the_field_is_covered() {
    let (mut full_boards, mut outlived_a_rival) = (0, 0);
    for number in 0..GAMES {
        let (game, _) = play_random_game(number, |game| {
            assert_grid_matches(game);
            let state = game.state();
            assert_eq!(state.foods.is_empty(), is_covered(game), "game {number}");
            assert!(state.foods.len() <= game.rules().foods as usize, "game {number}");
            assert!(state.is_over() || !is_covered(game), "game {number}");
        });
        full_boards += u32::from(is_covered(&game));
        outlived_a_rival += u32::from(game.state().snakes().iter().any(|snake| snake.length == 0));
    }
    assert!(full_boards > 20 && outlived_a_rival > 300, "{full_boards}, {outlived_a_rival}");
}

#[test]
fn the_same_turns_reproduce_a_game_and_changing_seats_changes_only_the_seats() {
    for number in GAMES..2 * GAMES {
        let (original, turns) = play_random_game(number, |_| {});
        let rules = original.rules();
        // Symmetric starts keep their seats. The others pass round the table with each round.
        let rounds = if rules.level.is_some() || rules.snakes() == 3 { rules.snakes() } else { 1 };
        for round in 0..rounds {
            let mut setup = rules.spelled_out();
            setup.round = round as u32;
            let mut again = Game::new(&setup.resolve().unwrap(), number);
            for mut ways in turns.iter().cloned() {
                ways.rotate_left(round);
                play_tick(&mut again, &ways);
            }
            let expected = outcome(original.state(), round);
            assert_eq!(outcome(again.state(), 0), expected, "game {number}, round {round}");
        }
    }
}

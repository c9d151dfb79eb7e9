//! The twists: blocks, portals, the bonus and power-ups.

use crate::support::{
    assert_no_traps, chase, distances, field, floor, game, level_rules, next_meal, tour,
};
use snake::format::levels;
use snake::game::{Cell, Content, Direction, Game, GameState, Item, Pickup, Status};

/// The next `count` cells that the first snake enters if it keeps going, up to a wall.
fn course(state: &GameState, count: usize) -> Vec<Cell> {
    let (board, snake) = (&state.board, state.snake(0));
    let onward = |&cell: &Cell| board.is_floor(cell).then(|| board.neighbour(cell, snake.heading));
    std::iter::successors(Some(snake.head), onward).skip(1).take(count).collect()
}

/// Games on a roomy board, each played to the tick on which `item` first appears.
fn first_sights(twist: &str, item: Item) -> Vec<(Game, Pickup)> {
    let sight = |seed| {
        let mut game = game(&format!("edges wrap twist {twist}"), seed);
        while next_meal(&mut game) && game.state().meals() < 20 {
            if let Some(&pickup) = game.state().pickups.iter().find(|pickup| pickup.item == item) {
                return Some((game, pickup));
            }
        }
        None
    };
    let sights: Vec<_> = (0..20).filter_map(sight).collect();
    assert!(sights.len() >= 10, "{item:?} appeared in {} games", sights.len());
    sights
}

/// Goes for the pickup, and returns the position on the tick before it is eaten.
fn fetch(game: &mut Game, pickup: Pickup) -> GameState {
    loop {
        let before = game.state().clone();
        chase(game, &[pickup.cell]);
        assert!(!game.state().is_over() && game.state().ticks <= pickup.expires);
        if game.state().snake(0).head == pickup.cell {
            return before;
        }
    }
}

/// Plays one tick that eats nothing.
fn idle(game: &mut Game) {
    let state = game.state();
    let (board, head) = (&state.board, state.snake(0).head);
    let room = |&way: &Direction| {
        let moves = distances(board, &[board.neighbour(head, way)], |cell| board.is_empty(cell));
        moves.iter().flatten().count()
    };
    let ways = Direction::ALL.into_iter().filter(|&way| board.is_empty(board.neighbour(head, way)));
    game.steer(0, ways.max_by_key(room).unwrap());
    game.tick();
}

#[test]
fn a_block_appears_after_every_second_meal_and_never_just_ahead() {
    for seed in 0..30 {
        let mut game = game("twist walls,portals foods 3", seed);
        while next_meal(&mut game) {
            let state = game.state();
            assert_eq!(state.blocks.len() as u32, state.meals() / 2);
            if state.meals().is_multiple_of(2) {
                let block = *state.blocks.last().unwrap();
                assert_eq!(state.board.content(block), Content::Wall);
                assert!(!course(state, 5).contains(&block));
                assert!(state.board.distance(state.snake(0).head, block) > 2);
            }
        }
    }
}

#[test]
fn blocks_make_no_dead_end_no_cut_and_no_room_with_one_door() {
    let words = "twist walls,portals,powerups foods 4";
    let boards = ["size 6x6", "size 9x7", "size 14x4", "size 8x8 edges wrap", "size 12x10"];
    let open = boards
        .iter()
        .flat_map(|board| (0..40).map(move |seed| game(&format!("{words} {board}"), seed)));
    let mazes =
        (0..levels::COUNT).map(|index| Game::new(&level_rules(levels::load(index), words), 0));
    let mut blocks = 0;
    for (index, mut game) in open.chain(mazes).enumerate() {
        while next_meal(&mut game) {}
        assert_no_traps(&game.state().board, &format!("game {index}"));
        blocks += game.state().blocks.len();
    }
    assert!(blocks > 1000, "{blocks}");
}

#[test]
fn the_portals_are_one_seeded_pair_that_can_be_entered_from_every_side() {
    let mut pairs = Vec::new();
    for (size, seed) in
        ["20x16", "8x8"].into_iter().flat_map(|size| (0..50).map(move |seed| (size, seed)))
    {
        let game = game(&format!("twist portals size {size}"), seed);
        let board = &game.state().board;
        let &[[one, other]] = board.portals() else { panic!("{size}, seed {seed}") };
        for (entry, exit) in [(one, other), (other, one)] {
            for way in Direction::ALL {
                let (from, to) =
                    (board.beside(entry, way.opposite().delta()), board.beside(exit, way.delta()));
                assert!(board.is_floor(from) && board.is_floor(to));
                assert_eq!(board.neighbour(from, way), to);
            }
        }
        let head = game.state().snake(0).head;
        assert!(course(game.state(), 4).iter().zip(head + 1..).all(|(&cell, next)| cell == next));
        assert_eq!(field(&game), floor(board));
        pairs.push([one, other]);
    }
    pairs.dedup();
    assert!(pairs.len() > 95);
}

#[test]
fn a_bonus_follows_every_fifth_meal_and_lasts_long_enough_to_be_reached() {
    for seed in 0..20 {
        let mut game = game("twist bonus,walls edges wrap", seed);
        while next_meal(&mut game) && game.state().meals() <= 20 {
            let state = game.state();
            let fresh = state.pickups.iter().find(|pickup| pickup.appeared == state.ticks);
            assert_eq!(fresh.is_some(), state.meals().is_multiple_of(5));
            if let Some(bonus) = fresh {
                let board = &state.board;
                let moves = distances(board, &[state.snake(0).head], |cell| board.is_open(cell));
                assert!(bonus.lifetime() > 2 * moves[usize::from(bonus.cell)].unwrap());
            }
        }
    }
}

#[test]
fn a_bonus_scores_its_worth_and_is_no_meal() {
    for (mut game, bonus) in first_sights("bonus", Item::Bonus) {
        let before = *fetch(&mut game, bonus).snake(0);
        let after = game.state().snake(0);
        assert_eq!(after.score - before.score, 10 * bonus.worth(game.state().ticks));
        assert_eq!((after.meals, after.length), (before.meals, before.length));
    }
}

#[test]
fn a_bonus_falls_from_five_meals_to_one_and_then_goes() {
    for (mut game, bonus) in first_sights("bonus", Item::Bonus) {
        let mut worths = Vec::new();
        while game.state().board.content(bonus.cell) == Content::Item(Item::Bonus) {
            worths.push(bonus.worth(game.state().ticks + 1));
            idle(&mut game);
        }
        assert_eq!((game.state().ticks, game.state().pickups.len()), (bonus.expires, 0));
        worths.dedup();
        assert_eq!(worths, [5, 4, 3, 2, 1]);
    }
}

#[test]
fn slow_time_stretches_the_delay_for_forty_ticks() {
    for (mut game, slow) in first_sights("powerups", Item::Slow) {
        fetch(&mut game, slow);
        for _ in 0..40 {
            assert_eq!(game.state().delay.as_millis(), 200);
            idle(&mut game);
        }
        assert_eq!(game.state().delay.as_millis(), 125);
    }
}

#[test]
fn shrink_takes_off_a_third_down_to_the_starting_length() {
    for (mut game, shrink) in first_sights("powerups", Item::Shrink) {
        let length = fetch(&mut game, shrink).snake(0).length;
        assert_eq!(game.state().snake(0).length, (length - length / 3).max(3));
    }
}

#[test]
fn points_count_double_for_eighty_ticks() {
    for (mut game, double) in first_sights("powerups", Item::Double) {
        fetch(&mut game, double);
        let until = game.state().ticks + 80;
        assert_eq!(game.state().snake(0).double_until, until);
        let mut score = game.state().snake(0).score;
        // It may run into another double on the way.
        while game.state().ticks <= until && next_meal(&mut game) {
            let snake = game.state().snake(0);
            score += if game.state().ticks <= snake.double_until { 20 } else { 10 };
            assert_eq!(snake.score, score);
        }
    }
}

#[test]
fn pickups_never_keep_a_board_from_being_filled() {
    for seed in 0..100 {
        let mut game = game("size 6x4 growth 2 twist bonus,powerups", seed);
        tour(&mut game, |_| {});
        assert_eq!((game.state().status, game.state().snake(0).length), (Status::Won, 24));
    }
}

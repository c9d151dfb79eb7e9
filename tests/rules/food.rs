//! Where food appears.

use crate::support::{body, field, game, level_rules, next_meal, tour};
use snake::format::level;
use snake::game::{Cell, Game, Status};

/// Asserts that the counts are as even as chance allows, by Pearson's test at four deviations.
#[track_caller]
fn assert_uniform(counts: &[u32]) {
    let expected = f64::from(counts.iter().sum::<u32>()) / counts.len() as f64;
    let deviation = |&count: &u32| (f64::from(count) - expected).powi(2) / expected;
    let (chi_square, freedom) =
        (counts.iter().map(deviation).sum::<f64>(), counts.len() as f64 - 1.0);
    assert!(chi_square < freedom + 4.0 * (2.0 * freedom).sqrt(), "{counts:?}");
}

/// How many of the cells that were free for `food` come before it in reading order.
fn rank_among_free(game: &Game, food: Cell) -> usize {
    (0..food).filter(|&cell| game.state().board.is_empty(cell)).count()
}

#[test]
fn the_first_food_is_uniform_over_the_free_cells() {
    let mut counts = [0; 6 * 5 - 2];
    for seed in 0..5000 {
        let game = game("size 6x5", seed);
        counts[rank_among_free(&game, game.state().foods[0])] += 1;
    }
    assert_uniform(&counts);
}

#[test]
fn the_last_foods_are_uniform_too() {
    // With three cells free in 144, random guesses often fail and the free cells are counted.
    let mut counts = [0; 3];
    for seed in 0..600 {
        tour(&mut game("size 12x12 length 130", seed), |game| {
            let state = game.state();
            let just_ate = state.snake(0).last_bite.is_some_and(|bite| bite.tick == state.ticks);
            if just_ate && state.snake(0).length == 141 {
                counts[rank_among_free(game, state.foods[0])] += 1;
            }
        });
    }
    assert!(counts.iter().sum::<u32>() > 300);
    assert_uniform(&counts);
}

#[test]
fn food_is_topped_up_as_far_as_the_free_cells_allow_until_the_board_is_full() {
    for (foods, growth, seed) in [(1, 1, 0), (1, 7, 1), (50, 1, 2), (50, 50, 3)] {
        let mut game = game(&format!("size 10x9 foods {foods} growth {growth}"), seed);
        tour(&mut game, |game| {
            let free = 90 - game.state().snake(0).length as usize;
            assert_eq!(game.state().foods.len(), free.min(foods));
        });
        assert_eq!((game.state().status, game.state().snake(0).length), (Status::Won, 90));
    }
}

#[test]
fn two_runs_of_one_seed_meet_the_same_food_unless_a_body_is_in_the_way() {
    let (mut same, mut displaced) = (0, 0);
    for seed in 0..40 {
        // Their lengths and routes differ, so one often has to draw again where the other does not.
        let mut runs = ["growth 1", "growth 3 start 15,3"].map(|words| game(words, seed));
        while runs.iter_mut().all(next_meal) {
            let [one, other] = runs.each_ref().map(Game::state);
            let is_covered_in = |run, food| body(run, 0).contains(&one.board.xy(food));
            if one.foods == other.foods {
                same += 1;
            } else {
                assert!(is_covered_in(one, other.foods[0]) || is_covered_in(other, one.foods[0]));
                displaced += 1;
            }
        }
    }
    assert!(displaced > 50 && same > 3 * displaced, "{same} the same, {displaced} displaced");
}

#[test]
fn a_seed_gives_the_same_game_in_every_release() {
    let mut full = game("size 12x12", 7);
    tour(&mut full, |_| {});
    assert_eq!(full.state().ticks, 5458);

    let mut twisted = game("size 10x8 foods 2 twist walls,portals,bonus,powerups", 7);
    while next_meal(&mut twisted) {}
    let state = twisted.state();
    assert_eq!((state.ticks, state.snake(0).score), (131, 340));
    assert_eq!(state.board.portals(), [[67, 24]]);
    assert_eq!(*state.blocks, [65, 42, 63, 17, 36, 12, 44, 48, 61, 79, 0, 40]);
}

/// Asserts that the field is the start and the cells drawn as `+`, and that only they get food.
#[track_caller]
fn assert_field(picture: &str) {
    let rows: Vec<&str> = picture.split_whitespace().collect();
    let level = level::parse(&rows.join("\n").replace('+', "."), "field").unwrap();
    let game = Game::new(&level_rules(level, "foods 50 length 1"), 0);
    let marks = (0..).zip(rows.concat().into_bytes());
    let drawn: Vec<Cell> =
        marks.filter(|(_, mark)| b"+@".contains(mark)).map(|(cell, _)| cell).collect();
    assert_eq!(field(&game), drawn);
    assert_eq!(game.state().foods.len(), drawn.len() - 1);
    assert!(game.state().foods.iter().all(|food| drawn.contains(food)));
}

#[test]
fn closed_rooms_and_dead_ends_get_no_food() {
    assert_field(
        "###########
         #@+++++#..#
         #++##++#..#
         #.#########
         #.....#####
         ##.########
         ###########",
    );
}

#[test]
fn the_field_reaches_through_edges_and_portals() {
    assert_field(
        "#+#######
         #@+1#1++#
         #++###++#
         #+#######",
    );
}

#[test]
fn portals_that_lead_back_to_a_dead_end_are_no_way_out_of_it() {
    assert_field(
        "#####
         #@++#
         #+++#
         ##.##
         #1.1#
         #####",
    );
}

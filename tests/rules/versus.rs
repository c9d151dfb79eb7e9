//! Several snakes: who crashes, who stays, and who takes the round.

use crate::scene::play;
use crate::support::{body, game, level_rules};
use snake::format::level;
use snake::game::Cause::{Body, HeadOn, Wall};
use snake::game::{Game, ROUND_TICKS, Status};

#[test]
fn two_heads_that_enter_one_cell_both_crash_and_neither_eats() {
    let strip = "
        a>*<b  -,-  a>*<b
        .....       .....
        .....       .....
        .....       .....";
    let scene = play("", strip);
    assert_eq!(scene.causes(), [Some(HeadOn(1)), Some(HeadOn(0))]);
    assert_eq!((scene.status(), scene.game.state().meals()), (Status::Decided(None), 0));
}

#[test]
fn two_heads_that_swap_cells_both_crash_even_with_no_bodies() {
    let strip = "
        .><.  -,-  .><.
        ....       ....
        ....       ....
        *...       *...";
    assert_eq!(play("", strip).causes(), [Some(HeadOn(1)), Some(HeadOn(0))]);
}

#[test]
fn a_head_may_follow_another_tail_from_either_seat() {
    let strip = "
        a>b>..  --,--  ..a>b>  -,-  >..a>b
        ......         ......       ......
        ......         ......       ......
        *.....         *.....       *.....";
    play("", strip);
    let strip = "
        ..<a<b  --,--  <a<b..
        ......         ......
        ......         ......
        *.....         *.....";
    play("", strip);
}

#[test]
fn the_tail_of_a_snake_that_eats_is_in_the_way() {
    let strip = "
        a>b>*.  -,-  a>bb>.
        ......       ......
        ......       ......
        ......       ......";
    let scene = play("", strip);
    assert_eq!(
        (scene.causes(), scene.status()),
        (vec![Some(Body(1)), None], Status::Decided(Some(1)))
    );
}

#[test]
fn the_tail_of_a_snake_that_crashes_is_judged_as_if_it_moved() {
    let strip = "
        a>b>#  -,-  .a>>#
        .....       .....
        .....       .....
        *....       *....";
    let scene = play("", strip);
    assert_eq!(
        (scene.causes(), scene.status()),
        (vec![None, Some(Wall)], Status::Decided(Some(0)))
    );
}

#[test]
fn food_that_two_heads_contest_holds_back_neither_tail() {
    let strip = "
        a>b>*<c  -,-,-  .a>>*<c
        .......         .......
        .......         .......
        .......         .......";
    assert_eq!(play("", strip).causes(), [None, Some(HeadOn(2)), Some(HeadOn(1))]);
}

#[test]
fn a_crashed_snake_leaves_the_board_after_that_tick() {
    let strip = "
        aa>#..  -,-,-  ...#..  -,U,-  ...#..
        ......         ......         ...^..
        bb>...         .bb>..         ..bb..
        cc>..*         .cc>.*         ..cc>*";
    let scene = play("", strip);
    assert_eq!((scene.snake(0).length, scene.status()), (0, Status::Playing));
}

#[test]
fn a_snake_is_in_the_way_during_the_tick_of_its_crash() {
    let strip = "
        aa>#..  -,U,-  aa>#..
        bb>...         bb>...
        ......         ......
        cc>..*         .cc>.*";
    let scene = play("", strip);
    assert_eq!(scene.causes(), [Some(Wall), Some(Body(0)), None]);
    assert_eq!(scene.status(), Status::Decided(Some(2)));
}

#[test]
fn a_round_that_runs_out_goes_to_the_longest_snake_or_is_drawn() {
    let neither_eats = "
        a>....
        ...*..
        b>....
        ......";
    let the_second_eats = "
        a>....
        ......
        b>..*.
        ......";
    for (strip, winner) in [(neither_eats, None), (the_second_eats, Some(1))] {
        let mut game = play("", strip).game;
        while !game.state().is_over() {
            game.tick();
        }
        assert_eq!(game.state().status, Status::Decided(winner));
        assert_eq!(game.state().ticks, ROUND_TICKS);
    }
}

#[test]
fn two_or_four_snakes_start_as_images_of_each_other() {
    for (width, height) in [(4, 4), (5, 7), (20, 16), (43, 27)] {
        for rivals in [1, 3] {
            let game = game(&format!("size {width}x{height} rivals {rivals}"), 0);
            let image = |seat, flip_x, flip_y| -> Vec<(usize, usize)> {
                let flip = |at, side: usize, flip| if flip { side - 1 - at } else { at };
                let cells = body(game.state(), seat).into_iter();
                cells.map(|(x, y)| (flip(x, width, flip_x), flip(y, height, flip_y))).collect()
            };
            let flips = [(false, false), (true, true), (true, false), (false, true)];
            for (seat, (flip_x, flip_y)) in flips.into_iter().enumerate().take(rivals + 1) {
                assert_eq!(image(seat, flip_x, flip_y), body(game.state(), 0));
            }
        }
    }
}

#[test]
fn a_cell_that_two_starting_bodies_want_goes_with_the_place_and_not_the_seat() {
    let level = level::parse("<.>.\n....\n....\n....", "back to back").unwrap();
    let [first, second] = [0, 1].map(|round| {
        Game::new(&level_rules(level.clone(), &format!("players 2 round {round}")), 0)
    });
    assert_eq!(body(first.state(), 0), body(second.state(), 1));
    assert_eq!(body(first.state(), 1), body(second.state(), 0));
}

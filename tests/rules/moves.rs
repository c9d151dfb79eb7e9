//! One snake: moving, growing, crashing and winning.

use crate::scene::play;
use crate::support::{body, game};
use snake::game::{Cause, Crash, Direction, Status};

#[test]
fn the_body_follows_the_head_one_cell_a_tick() {
    let strip = "
        aa>..  -  .aa>.  D  ..aa.  L-  .....
        .....     .....     ...v.      .<aa.
        .....     .....     .....      .....
        ....*     ....*     ....*      ....*";
    assert_eq!(play("", strip).game.state().ticks, 4);
}

#[test]
fn a_turn_straight_back_is_ignored() {
    let strip = "
        a>..  L  .a>.
        ....     ....
        ....     ....
        ...*     ...*";
    play("", strip);
}

#[test]
fn two_turns_before_one_tick_cannot_reverse_the_snake() {
    let mut game = game("", 0);
    game.steer(0, Direction::Up);
    game.steer(0, Direction::Left);
    game.tick();
    assert_eq!(body(game.state(), 0), [(5, 7), (5, 8), (4, 8)]);
}

#[test]
fn a_snake_of_one_cell_may_reverse_until_it_eats() {
    let strip = "
        .>*.  L  <.*.  RR  .a>.  L  ..a>
        ....     ....      ....     ....
        ....     ....      ....     ....
        ....     ....      ....     ....";
    play("", strip);
}

#[test]
fn the_tail_stays_put_from_the_tick_of_a_meal_until_the_growth_is_paid() {
    let strip = "
        .......  -  .......  --  .......  -  .......
        a>*....     aa>....      aaaa>..     .aaaa>.
        .......     .......      .......     .......
        .......     .......      .......     .......";
    let scene = play("growth 3 points 7", strip);
    assert_eq!((scene.snake(0).score, scene.snake(0).meals), (7, 1));
}

#[test]
fn a_meal_adds_to_the_growth_already_owed() {
    let strip = "
        >**....  --  aa>....  --  aaaa>..  -  .aaaa>.
        .......      .......      .......     .......
        .......      .......      .......     .......
        .......      .......      .......     .......";
    assert_eq!(play("growth 2", strip).snake(0).score, 20);
}

#[test]
fn the_head_may_enter_the_cell_that_the_tail_leaves() {
    let strip = "
        aaa>  DL  ..aa  U  ..^a  RDLU  ..^a
        ....      ..<a     ..aa        ..aa
        ....      ....     ....        ....
        *...      *...     *...        *...";
    assert_eq!(play("", strip).status(), Status::Playing);
}

#[test]
fn a_tail_that_owes_growth_is_in_the_way() {
    let strip = "
        .aa>  DL  ..aa  U  ..aa
        ..*.      ..<a     ..<a
        ....      ....     ....
        ....      ....     ....";
    assert_eq!(play("growth 2", strip).causes(), [Some(Cause::Body(0))]);
}

#[test]
fn a_crash_leaves_the_snake_where_it_was_and_counts_as_a_tick() {
    let strip = "
        aa>.#  -  .aa>#  -  .aa>#  DDL  .aa>#
        .....     .....     .....       .....
        .....     .....     .....       .....
        *....     *....     *....       *....";
    let scene = play("", strip);
    assert_eq!((scene.status(), scene.game.state().ticks), (Status::Crashed, 2));
    assert_eq!(scene.snake(0).crash, Some(Crash { cause: Cause::Wall, tick: 2, length: 3 }));
}

#[test]
fn entering_the_body_is_a_crash() {
    let strip = "
        aaaa>  DL  ..aaa  U  ..aaa
        .....      ...<a     ...<a
        .....      .....     .....
        *....      *....     *....";
    assert_eq!(play("", strip).causes(), [Some(Cause::Body(0))]);
}

#[test]
fn an_edge_is_a_wall_or_wraps() {
    let exits = [
        (Direction::Up, "2,0", (2, 3)),
        (Direction::Right, "4,1", (0, 1)),
        (Direction::Down, "2,3", (2, 0)),
        (Direction::Left, "0,1", (4, 1)),
    ];
    for (way, start, opposite) in exits {
        let [walled, wrapped] = ["wall", "wrap"].map(|edges| {
            let mut game = game(&format!("size 5x4 length 1 start {start} edges {edges}"), 0);
            game.steer(0, way);
            game.tick();
            game
        });
        assert_eq!(walled.state().status, Status::Crashed);
        assert_eq!(body(wrapped.state(), 0)[0], opposite);
    }
}

#[test]
fn a_portal_keeps_the_heading_and_the_tail_follows_through() {
    let strip = "
        aa>1..  -  .aa1..  D-  ...1..  -  ..v1..
        ......     ......      ......     ......
        .1....     .1>...      .1a...     .1....
        .....*     .....*      ..a..*     ..a..*
        ......     ......      ..v...     ..a...";
    play("", strip);
}

#[test]
fn one_move_can_pass_through_several_portals() {
    let strip = "
        a>1...  -  .a1...
        .12...     .12...
        ...2..     ...2>.
        *.....     *.....";
    play("", strip);
}

#[test]
fn a_body_that_does_not_fit_unrolls() {
    let strip = "
        #a>....  --  #aaa>..  -  #.aaa>.
        .......      .......     .......
        .......      .......     .......
        *......      *......     *......";
    assert_eq!(play("length 4", strip).snake(0).score, 0);
}

#[test]
fn covering_the_field_wins_and_a_dead_end_is_no_part_of_it() {
    let strip = "
        #####  D  #####  L  #####
        #a>.#     #aa.#     #aa.#
        #**##     #*v##     #<a##
        #####     #####     #####";
    assert_eq!(play("", strip).status(), Status::Won);
}

#[test]
fn a_snake_that_goes_eight_ticks_a_cell_without_a_meal_stalls() {
    let strip = "
        a>..  -  .a>.
        ....     ....
        *...     *...
        ....     ....";
    let mut game = play("", strip).game;
    while !game.state().is_over() {
        game.tick();
        game.stall_if_starved();
    }
    game.tick();
    assert_eq!((game.state().status, game.state().ticks), (Status::Stalled, 8 * 16));
}

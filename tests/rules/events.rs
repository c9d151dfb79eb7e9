//! What a tick reports, and the other ways of moving a game on.

use crate::support::{chase, game};
use snake::bot::{BotKind, Bots};
use snake::game::{Cause, Direction, Event, Game, Item, OUTSIDE, Status};

#[test]
fn a_meal_and_a_crash_are_reported_on_their_tick_alone() {
    let mut game = game("", 1);
    let food = game.state().foods[0];
    while game.state().meals() == 0 {
        chase(&mut game, &[food]);
        assert_eq!(game.state().events().is_empty(), game.state().meals() == 0);
    }
    let meal = Event::Ate { seat: 0, item: Item::Food, cell: food, points: 10 };
    let next = Event::Appeared { item: Item::Food, cell: game.state().foods[0] };
    assert_eq!(game.state().events(), [meal, next]);
    while !game.state().is_over() {
        game.tick();
    }
    let crash = Event::Crashed { seat: 0, cause: Cause::Wall, cell: OUTSIDE };
    assert_eq!(game.state().events(), [crash, Event::Ended(Status::Crashed)]);
}

#[test]
fn a_run_is_the_same_as_steering_and_ticking() {
    for seed in 0..200 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let turns: Vec<Direction> = (0..=300).map(|_| Direction::from_bits(rng.u8(..))).collect();
        let turn =
            |tick: u64| if tick.is_multiple_of(3) { Some(turns[tick as usize]) } else { None };
        let mut run =
            game("size 7x6 edges wrap foods 3 twist zen,portals,bonus,powerups,shed", seed);
        let mut stepped = run.clone();
        while run.state().ticks < 300 && !run.state().is_over() {
            let mut asked = run.state().ticks;
            run.run(300.min(asked + rng.u64(1..40)), |tick, _| {
                asked += 1;
                assert_eq!(tick, asked);
                turn(tick)
            });
            while stepped.state().ticks < run.state().ticks {
                if let Some(way) = turn(stepped.state().ticks + 1) {
                    stepped.steer(0, way);
                }
                stepped.tick();
            }
            assert_eq!(run.state().snakes(), stepped.state().snakes(), "seed {seed}");
            assert_eq!(run.state().events(), stepped.state().events(), "seed {seed}");
        }
    }
}

#[test]
fn an_imagined_game_keeps_what_is_seen_and_deals_its_own_future() {
    let second_food = |mut game: Game| {
        let mut bots = Bots::new(&game, Some(BotKind::Autopilot)).unwrap();
        while game.state().meals() == 0 {
            bots.tick(&mut game, None);
        }
        (game.state().ticks, game.state().foods[0])
    };
    let real = game("size 40x40", 1);
    let (real_tick, real_food) = second_food(real.clone());
    let (tick, food) = second_food(Game::imagine(real.state(), 2));
    assert_eq!(tick, real_tick);
    assert_ne!(food, real_food);
}

#[test]
fn a_snake_that_forfeits_crashes_where_it_stands() {
    for words in ["", "twist zen", "rivals 1"] {
        let mut game = game(words, 1);
        let head = game.state().snake(0).head;
        game.forfeit(0);
        game.tick();
        let snake = game.state().snake(0);
        assert_eq!((snake.head, snake.crash.unwrap().cause), (head, Cause::Forfeit));
        assert!(game.state().is_over());
    }
}

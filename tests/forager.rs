//! The autopilot where the forager steers it: in mazes and among obstacles.

use snake::bot::Bots;
use snake::bot::{Bot, BotKind};
use snake::format::{level, levels};
use snake::game::{Cell, Game, GameState, Item, Level, Setup, Skill, Status};
use std::sync::Arc;

fn start(words: &str, level: Option<Level>, seed: u64) -> (Game, Bots) {
    let setup = Setup { level: level.map(Arc::new), ..Setup::from_words(words).unwrap() };
    let game = Game::new(&setup.resolve().unwrap(), seed);
    let bots = Bots::new(&game, Some(BotKind::Autopilot)).unwrap();
    (game, bots)
}

fn finish((mut game, mut bots): (Game, Bots)) -> GameState {
    bots.play_until(&mut game, u64::MAX);
    game.state().clone()
}

/// The mean percentage of the floor that the snake covers at the end of ten games.
fn mean_fill(words: &str) -> usize {
    let fill = |seed| {
        let end = finish(start(words, None, seed));
        let floor = end.board.cells().filter(|&cell| end.board.is_floor(cell)).count();
        100 * end.snake(0).length as usize / floor
    };
    (0..10).map(fill).sum::<usize>() / 10
}

#[test]
fn clears_every_built_in_level_on_every_difficulty() {
    for index in 0..levels::COUNT {
        for (seed, words) in (0..).zip(["difficulty easy", "difficulty normal", "difficulty hard"])
        {
            let end = finish(start(words, Some(levels::load(index)), seed));
            assert_eq!(end.status, Status::Won, "{}, {words}", levels::id(index));
        }
    }
}

#[test]
fn fills_most_of_a_board_with_obstacles() {
    for (words, least) in
        [("twist portals", 90), ("twist walls", 60), ("twist portals growth 9", 80)]
    {
        let fill = mean_fill(&format!("size 12x12 {words}"));
        assert!(fill >= least, "{words}: {fill}%");
    }
}

#[test]
fn eats_though_it_will_grow_far_longer_than_the_way_back_to_its_tail() {
    let (mut game, mut bots) = start("size 40x40 twist portals growth 50", None, 0);
    bots.play_until(&mut game, 600);
    assert_eq!(game.state().status, Status::Playing);
    assert!(game.state().meals() >= 8, "{} meals", game.state().meals());
}

#[test]
fn plays_to_an_end_where_there_is_no_room_to_stall() {
    // Two loops of eight cells, joined by a bridge.
    let grid = "###########\n#.>.###...#\n#.#.....#.#\n#...###...#\n###########";
    for seed in 0..10 {
        let end = finish(start("", Some(level::parse(grid, "bridge").unwrap()), seed));
        assert!(end.meals() >= 4, "seed {seed}: {} meals", end.meals());
    }
}

#[test]
fn follows_the_route_that_it_shows() {
    let (mut game, mut bots) = start("", Some(levels::load(levels::COUNT - 1)), 0);
    bots.tick(&mut game, None);
    let (mut shown, mut entered) = (bots.route().to_vec(), Vec::<Cell>::new());
    while game.state().meals() == 0 {
        bots.tick(&mut game, None);
        entered.push(game.state().snake(0).head);
    }
    shown.sort_unstable();
    entered.sort_unstable();
    assert!(!shown.is_empty());
    assert_eq!(shown, entered);
}

#[test]
fn takes_bonuses_before_they_expire() {
    let (mut game, mut bots) = start("twist portals,bonus", None, 0);
    let mut bonuses = 0;
    while game.state().meals() < 26 {
        bots.tick(&mut game, None);
        let (now, bite) = (game.state().ticks, game.state().snake(0).last_bite);
        bonuses += u32::from(bite.is_some_and(|bite| (bite.item, bite.tick) == (Item::Bonus, now)));
    }
    assert_eq!(bonuses, 5);
}

#[test]
fn takes_over_in_the_middle_of_a_game() {
    let (mut game, _) = start("", Some(levels::load(levels::COUNT - 1)), 1);
    while !game.state().is_over() {
        let mut newcomer = Bot::new(BotKind::Autopilot, game.state(), 0).unwrap();
        game.steer(0, newcomer.decide(game.state(), 0));
        game.tick();
        game.stall_if_starved();
    }
    assert_eq!(game.state().status, Status::Won);
}

#[test]
fn in_versus_the_autopilot_is_the_hard_rival() {
    let ends = [BotKind::Autopilot, BotKind::Rival(Skill::Hard)].map(|kind| {
        let mut game = start("rivals 1", None, 3).0;
        Bots::new(&game, Some(kind)).unwrap().play_until(&mut game, 60);
        *game.state().snake(0)
    });
    assert!(ends[0] == ends[1] && ends[0].meals > 0);
}

#[test]
fn deciding_allocates_nothing() {
    let (mut game, mut bots) = start("size 10x10 twist walls,portals,bonus,powerups", None, 0);
    let allocations = allocation_counter::measure(|| bots.play_until(&mut game, u64::MAX));
    assert_eq!(allocations.count_total, 0);
    assert!(game.state().meals() >= 20);
}

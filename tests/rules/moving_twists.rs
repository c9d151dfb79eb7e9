//! The twists that change how snakes and food move, one at a time.

use crate::scene::play;
use crate::support::{body, game, level_rules, next_meal, rules};
use snake::bot::{BotKind, Bots};
use snake::format::{level, levels};
use snake::game::{
    Cause, Content, Direction, Event, Game, Setup, SetupError, SkinCell, Status, Twist, Twists,
};
use std::time::Duration;

/// Lets the autopilot play up to `meals`, showing `watch` each tick before and after.
fn watch_autopilot(words: &str, seed: u64, meals: u32, mut watch: impl FnMut(&Game, &Game)) {
    let mut game = game(words, seed);
    let mut bots = Bots::new(&game, Some(BotKind::Autopilot)).unwrap();
    while game.state().meals() < meals {
        let before = game.clone();
        bots.tick(&mut game, None);
        assert!(!game.state().is_over());
        watch(&before, &game);
    }
}

#[test]
fn every_twist_has_an_icon_a_name_of_its_own_and_a_short_summary() {
    for twist in Twist::ALL {
        let is_row = |row: &&str| row.len() == 9 && row.chars().all(|mark| "#.".contains(mark));
        assert!(twist.icon().iter().all(is_row), "{twist:?}");
        assert!(twist.summary().len() <= 64, "{twist:?}");
        assert!(rules(&format!("twist {}", twist.name())).twists.iter().eq([twist]));
    }
}

#[test]
fn few_pairs_are_refused_and_each_by_name() {
    let mut refused = 0;
    for (index, &one) in Twist::ALL.iter().enumerate() {
        for &other in &Twist::ALL[..index] {
            let words = format!("twist {},{}", one.name(), other.name());
            let resolved = Setup::from_words(&words).unwrap().resolve();
            assert_eq!(resolved.is_ok(), one.goes_with(other));
            if let Err(error) = resolved {
                let message = error.to_string();
                assert!(message.contains(one.name()) && message.contains(other.name()));
                refused += 1;
            }
        }
    }
    assert!((1..=6).contains(&refused));
}

#[test]
fn mirror_and_zen_are_solo_only_and_zen_is_never_ranked() {
    for twist in Twist::ALL {
        let setup = Setup::from_words(&format!("rivals 1 twist {}", twist.name())).unwrap();
        let is_solo_only = matches!(twist, Twist::Mirror | Twist::Zen);
        assert_eq!(setup.resolve().err(), is_solo_only.then_some(SetupError::SoloTwist(twist)));
        assert_eq!(setup.twists.is_ranked(), twist != Twist::Zen);
    }
}

#[test]
fn a_shuffle_gives_varied_mixes_that_can_be_played_and_ranked() {
    let mut mixes = Vec::new();
    for seed in 0..200 {
        let rivals = seed as usize % 2;
        let twists = Twists::shuffled(seed, 1 + rivals);
        assert!(Setup { twists, rivals, ..Setup::default() }.resolve().is_ok());
        assert!(twists.is_ranked() && (2..=3).contains(&twists.count()));
        if !mixes.contains(&twists) {
            mixes.push(twists);
        }
    }
    assert!(mixes.len() > 50);
}

#[test]
fn swap_makes_the_tail_the_head_after_a_meal() {
    let strip = "
        aa>...  RD  .<aa..  L  <aaa..
        ...*..      ...a..     ......
        ......      ......     ......
        ......      ......     ......";
    let state = play("twist swap", strip).game.state().clone();
    assert_eq!((state.has_swapped(0), state.extra_delay()), (false, Duration::ZERO));

    let mut game = game("twist swap", 1);
    assert!(next_meal(&mut game));
    assert!(game.state().has_swapped(0));
    assert_eq!(game.state().extra_delay(), game.state().delay);
}

#[test]
fn runaway_food_steps_away_from_a_near_head_on_every_second_tick() {
    let mut steps = 0;
    watch_autopilot("twist runaway foods 3", 1, 20, |before, after| {
        let state = after.state();
        let head = state.snake(0).head;
        for &event in state.events() {
            if let Event::Slid { from, to } = event {
                assert!(state.ticks % 2 == 0 && state.board.distance(head, from) <= 3);
                assert_eq!(state.board.distance(head, to), state.board.distance(head, from) + 1);
                steps += 1;
            }
        }
        for &food in &state.foods {
            let stayed = before.state().foods.contains(&food);
            let is_in_the_open =
                state.board.neighbours(food).map(|next| state.board.is_empty(next));
            let had_to_run = state.ticks % 2 == 0 && state.board.distance(head, food) <= 3;
            assert!(!(stayed && had_to_run && is_in_the_open == [true; 4]), "tick {}", state.ticks);
        }
    });
    assert!(steps > 20);
}

#[test]
fn a_crate_moves_only_when_pushed_and_opens_on_its_plate() {
    let mut opened = 0;
    watch_autopilot("twist crates", 2, 10, |before, after| {
        let Some(&pushed) = before.state().crates.first() else { return };
        let state = after.state();
        assert!(before.state().foods.is_empty());
        if state.snake(0).head != pushed.cell {
            assert_eq!(*state.crates, [pushed]);
        } else if state.board.neighbour(pushed.cell, state.snake(0).moved) == pushed.plate {
            assert_eq!((state.crates.len(), &state.foods[..]), (0, &[pushed.plate][..]));
            opened += 1;
        }
    });
    assert_eq!(opened, 10);
}

#[test]
fn a_crate_pushed_to_the_edge_is_dealt_again_or_is_a_wall() {
    let (mut redealt, mut crashed) = (0, 0);
    for seed in 0..3000 {
        let mut game = game("twist crates", seed);
        let first = game.state().crates[0];
        let row = |cell| game.state().board.xy(cell).1;
        let is_ahead = row(first.cell) == 8 && first.cell > game.state().snake(0).head;
        if !is_ahead || row(first.plate) == 8 {
            continue;
        }
        let plate_is_at_the_edge = game.state().board.xy(first.plate).0 == 19;
        while !game.state().is_over() {
            game.tick();
        }
        let state = game.state();
        if plate_is_at_the_edge {
            assert_eq!(state.board.xy(state.snake(0).head), (18, 8));
            assert_eq!(state.snake(0).crash.unwrap().cause, Cause::Wall);
            crashed += 1;
        } else {
            assert_eq!(state.board.xy(state.snake(0).head), (19, 8));
            assert_eq!(state.crates.len(), 1);
            redealt += 1;
        }
    }
    assert!(redealt > 5 && crashed > 0, "{redealt}, {crashed}");
}

#[test]
fn a_board_with_no_room_for_a_crate_gets_plain_food() {
    let strip = "
        ######
        #>..*#
        #.##.#
        #....#
        ######";
    assert!(play("twist crates", strip).game.state().crates.is_empty());
}

#[test]
fn every_third_meal_leaves_a_skin_that_crumbles() {
    let mut loose = Vec::new();
    let mut laid = 0;
    watch_autopilot("twist shed", 3, 14, |before, after| {
        let state = after.state();
        let old_tail = before.state().snake(0).tail;
        if state.snake(0).tail != old_tail {
            let is_skin = state.board.content(old_tail) == Content::Skin;
            assert_eq!(is_skin, loose.contains(&old_tail));
            loose.retain(|&cell| cell != old_tail);
            laid += u32::from(is_skin);
        }
        if state.meals() > before.state().meals() && state.meals() % 3 == 0 {
            loose = state.snake(0).cells(&state.board).collect();
        }
        for skin in &before.state().skin {
            assert!(skin.crumbles - before.state().ticks <= SkinCell::LIFETIME);
            assert_eq!(state.skin.contains(skin), state.ticks < skin.crumbles);
        }
    });
    assert_eq!(laid, 6 + 9 + 12 + 15);
}

#[test]
fn only_the_lowest_of_three_foods_can_be_eaten() {
    watch_autopilot("twist order", 4, 20, |before, after| {
        let state = after.state();
        assert_eq!(state.foods.len(), 3);
        assert!(state.edible_foods().eq([state.foods[0]]));
        assert_eq!(state.food_number(state.foods[2]), Some(3));
        if state.meals() > before.state().meals() {
            assert_eq!(state.foods[..2], before.state().foods[1..]);
        }
    });
    let is_locked_ahead = |game: &Game| game.state().foods[1] == game.state().board.cell_at(12, 8);
    let mut game = (0..).map(|seed| game("twist order", seed)).find(is_locked_ahead).unwrap();
    for _ in 0..7 {
        game.tick();
    }
    assert_eq!((game.state().status, game.state().meals()), (Status::Crashed, 0));
}

#[test]
fn the_mirror_image_stays_opposite_and_grows_with_either_meal() {
    let mut eaters = [0; 2];
    watch_autopilot("twist mirror", 5, 15, |_, after| {
        let state = after.state();
        let turned: Vec<_> = body(state, 0).into_iter().map(|(x, y)| (19 - x, 15 - y)).collect();
        assert_eq!(body(state, 1), turned);
        assert_eq!(state.snake(0).length, 3 + state.meals());
        assert_eq!(state.snake(0).score, 10 * u64::from(state.meals()));
        for event in state.events() {
            if let Event::Ate { seat, .. } = event {
                eaters[*seat] += 1;
            }
        }
    });
    assert!(eaters[0] > 0 && eaters[1] > 0);
}

#[test]
fn a_mirror_image_starts_with_room_ahead_on_every_level_and_board() {
    let mut starts = Vec::new();
    for index in 0..levels::COUNT {
        starts.push(level_rules(levels::load(index), "twist mirror"));
    }
    for words in ["mode meadow", "mode paper", "size 9x9", "mode pocket size 11x11"] {
        starts.push(rules(&format!("{words} twist mirror")));
    }
    for (seed, rules) in (0..).zip(starts.iter().cycle().take(3 * starts.len())) {
        let mut game = Game::new(rules, seed);
        for _ in 0..3 {
            game.tick();
        }
        assert_eq!(game.state().status, Status::Playing, "{}", rules.title());
    }
}

#[test]
fn the_crash_of_the_mirror_image_alone_ends_the_game() {
    let maze = "########\n#>.....#\n#......#\n#......#\n#......#\n#...#..#\n#......#\n########";
    let mut game = Game::new(&level_rules(level::parse(maze, "").unwrap(), "twist mirror"), 1);
    assert_eq!(body(game.state(), 1), [(6, 6)]);
    for way in [Direction::Right, Direction::Right, Direction::Down] {
        game.steer(0, way);
        game.tick();
    }
    assert_eq!(game.state().status, Status::Crashed);
    assert!(game.state().snake(0).is_alive() && !game.state().snake(1).is_alive());
}

#[test]
fn the_dark_is_lit_near_the_head_and_the_food_and_changes_no_rule() {
    let dark = game("twist dark", 6);
    let state = dark.state();
    assert_eq!(state.foods, game("", 6).state().foods);
    for cell in state.board.cells() {
        let from_head = state.board.distance(state.snake(0).head, cell);
        let from_food = state.board.distance(state.foods[0], cell);
        if from_head <= 4 || from_food <= 2 {
            assert!(state.is_lit(cell));
        } else if from_head > 6 && from_food > 3 {
            assert!(!state.is_lit(cell));
        }
    }
}

#[test]
fn a_zen_snake_waits_for_a_safe_turn() {
    let strip = "
        ######  R---  ######  U-  ######  D  ######
        #aa>.#        #.aa>#      #.aa>#     #..aa#
        #....#        #....#      #....#     #...v#
        #*...#        #*...#      #*...#     #*...#
        ######        ######      ######     ######";
    let scene = play("twist zen", strip);
    assert_eq!((scene.game.state().ticks, scene.game.state().status), (7, Status::Playing));
}

#[test]
fn a_zen_snake_that_is_shut_in_shortens_until_a_turn_opens() {
    let strip = "
        #######  RR  #######  -  #######  ---  #######  L  #######
        #aa>..#      #..aa>#     #...a>#       #....>#     #...<.#
        #...###      #...###     #...###       #...###     #...###
        #*..###      #*..###     #*..###       #*..###     #*..###
        #######      #######     #######       #######     #######";
    assert_eq!(play("twist zen", strip).snake(0).heading, Direction::Left);
}

#[test]
fn a_half_full_board_gets_plain_food() {
    let mut plain = 0;
    watch_autopilot("twist crates size 8x8", 1, 32, |before, after| {
        let state = after.state();
        if state.meals() > before.state().meals() && state.snake(0).length >= 32 {
            assert_eq!((state.foods.len(), state.crates.len()), (1, 0));
            plain += 1;
        }
    });
    assert!(plain > 0);
}

#[test]
fn a_bot_s_zen_game_ends_by_itself() {
    let mut game = game("twist zen,shed,swap size 6x6", 1);
    Bots::new(&game, Some(BotKind::Autopilot)).unwrap().play_until(&mut game, 200_000);
    assert!(game.state().is_over());
}

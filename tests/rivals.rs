//! The rivals, played through the real rules.

use snake::bot::Bots;
use snake::bot::{Bot, BotKind};
use snake::format::level;
use snake::game::Skill::{self, Easy, Hard, Normal};
use snake::game::{Direction, Game, GameState, Setup, Status};
use std::sync::Arc;

fn game(words: &str, seed: u64) -> Game {
    Game::new(&Setup::from_words(words).unwrap().resolve().unwrap(), seed)
}

/// A game on a grid of its own, whose starts are seated in reading order.
fn staged(grid: &str, words: &str, seed: u64) -> Game {
    let level = Some(Arc::new(level::parse(grid, "stage").unwrap()));
    Game::new(&Setup { level, ..Setup::from_words(words).unwrap() }.resolve().unwrap(), seed)
}

fn bots(game: &Game, first_seat: Skill) -> Bots {
    Bots::new(game, Some(BotKind::Rival(first_seat))).unwrap()
}

fn play(mut game: Game, first_seat: Skill, last_tick: u64) -> GameState {
    bots(&game, first_seat).play_until(&mut game, last_tick);
    game.state().clone()
}

/// The decision of a rival that has seen nothing of the game before.
fn decision(skill: Skill, state: &GameState, seat: usize) -> Direction {
    Bot::new(BotKind::Rival(skill), state, seat).unwrap().decide(state, seat)
}

/// Of `duels` duels, in which the two take turns at the first seat.
fn wins(stronger: Skill, weaker: Skill, duels: u64) -> usize {
    let is_won = |&seed: &u64| {
        let seat = (seed % 2) as u8;
        let (first, second) = if seat == 0 { (stronger, weaker) } else { (weaker, stronger) };
        let game = game(&format!("rivals 1 rival-skill {}", second.name()), seed);
        play(game, first, u64::MAX).status == Status::Decided(Some(seat))
    };
    (0..duels).filter(is_won).count()
}

#[test]
fn normal_wins_three_duels_in_four_against_easy() {
    let wins = wins(Normal, Easy, 40);
    assert!(wins >= 30, "{wins} of 40");
}

#[test]
fn hard_wins_three_duels_in_four_against_normal() {
    let wins = wins(Hard, Normal, 4);
    assert!(wins >= 3, "{wins} of 4");
}

#[test]
fn every_skill_goes_for_food_even_far_beyond_its_sight() {
    for skill in Skill::ALL {
        let meals = |words, ticks| play(game(words, 1), skill, ticks).meals();
        assert!(meals("mode classic", 250) >= 10, "{skill:?}");
        assert!(meals("size 100x100", 300) >= 2, "{skill:?}");
    }
}

#[test]
fn every_skill_finds_a_safe_move_if_there_is_one_on_any_board() {
    for board in ["size 4x4", "size 5x9 edges wrap", "size 9x9 growth 50 foods 50", "mode pocket"] {
        for rivals in 0..=3 {
            let words = format!("{board} twist walls,portals,bonus,powerups rivals {rivals}");
            let stages = (0..100).step_by(7).map(|ticks| play(game(&words, rivals), Normal, ticks));
            for state in stages.take_while(|state| !state.is_over()) {
                (0..state.snakes().len()).for_each(|seat| assert_moves_safely(&state, seat));
            }
        }
    }
}

fn assert_moves_safely(state: &GameState, seat: usize) {
    let snake = state.snake(seat);
    let is_safe = |way| way != snake.moved.opposite() && state.is_safe(seat, way);
    if snake.is_alive() && Direction::ALL.into_iter().any(is_safe) {
        for skill in Skill::ALL {
            let way = decision(skill, state, seat);
            assert!(is_safe(way), "{skill:?} in seat {seat} on tick {}", state.ticks);
        }
    }
}

#[test]
fn normal_and_hard_keep_out_of_a_dead_end() {
    let grid = "\
        ################\n\
        #.....##########\n\
        #....>.........#\n\
        #.....##########\n\
        ################";
    for (skill, seed) in (0..8).flat_map(|seed| [(Normal, seed), (Hard, seed)]) {
        assert_ne!(decision(skill, staged(grid, "", seed).state(), 0), Direction::Right);
    }
}

#[test]
fn every_skill_swerves_from_a_head_on_crash() {
    let grid = ".........\n.........\n...>.<...\n.........\n.........";
    for (skill, seed) in (0..8).flat_map(|seed| Skill::ALL.map(|skill| (skill, seed))) {
        let game = staged(grid, "rivals 1", seed);
        assert_ne!(decision(skill, game.state(), 0), Direction::Right, "{skill:?}");
    }
}

#[test]
fn hard_shuts_its_foe_in_a_corridor() {
    let grid = "\
        ###############\n\
        #.......#######\n\
        #......v#######\n\
        #..........<..#\n\
        #.......#######\n\
        #.......#######\n\
        ###############";
    for seed in 0..8 {
        let end = play(staged(grid, "rivals 1 rival-skill hard length 6", seed), Hard, 10);
        assert_eq!(end.status, Status::Decided(Some(0)), "seed {seed}");
    }
}

#[test]
fn a_decision_depends_on_neither_past_ticks_nor_the_turn_that_the_foe_has_chosen() {
    let mut game = game("rivals 1 size 8x8", 3);
    let mut veteran = Bot::new(BotKind::Rival(Hard), game.state(), 0).unwrap();
    for _ in 0..30 {
        let way = veteran.decide(game.state(), 0);
        for turn in Direction::ALL {
            game.steer(1, turn);
            assert_eq!(decision(Hard, game.state(), 0), way);
        }
        game.steer(1, decision(Hard, game.state(), 1));
        game.steer(0, way);
        game.tick();
    }
    assert_eq!(game.state().ticks, 30);
}

#[test]
fn deciding_allocates_nothing() {
    for words in ["size 10x10 rivals 3", "size 250x250 rivals 1"] {
        let mut game = game(words, 0);
        let mut bots = bots(&game, Hard);
        let allocations = allocation_counter::measure(|| bots.play_until(&mut game, 40));
        assert_eq!(allocations.count_total, 0, "{words}");
        assert!(game.state().ticks >= 10, "{words}");
    }
}

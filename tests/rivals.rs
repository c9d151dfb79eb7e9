//! The rivals, played through the real rules.

use snake::bot::{Bot, BotKind, Bots};
use snake::format::level;
use snake::game::Skill::{self, Easy, Hard, Master, Normal};
use snake::game::{Direction, Game, GameState, Setup, Status, Twist};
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
fn wins(stronger: Skill, weaker: Skill, board: &str, duels: u64) -> usize {
    let mut wins = 0;
    for seed in 0..duels {
        let seat = (seed % 2) as u8;
        let first = if seat == 0 { stronger } else { weaker };
        let second = if seat == 0 { weaker } else { stronger };
        let game = game(&format!("{board} rivals 1 rival-skill {}", second.name()), seed);
        if play(game, first, u64::MAX).status == Status::Decided(Some(seat)) {
            wins += 1;
        }
    }
    wins
}

#[test]
fn normal_wins_three_duels_in_four_against_easy() {
    let wins = wins(Normal, Easy, "mode classic", 40);
    assert!(wins >= 30, "{wins} of 40");
}

#[test]
fn hard_wins_three_duels_in_four_against_normal() {
    let wins = wins(Hard, Normal, "mode classic", 4);
    assert!(wins >= 3, "{wins} of 4");
}

#[test]
fn master_wins_most_duels_against_hard() {
    let wins = wins(Master, Hard, "size 8x8", 6);
    assert!(wins >= 4, "{wins} of 6");
}

#[test]
fn master_eats_and_lives_under_every_twist() {
    for twist in Twist::ALL {
        let rivals = if twist.is_solo_only() { 0 } else { 1 };
        let words = format!("size 12x12 rivals {rivals} rival-skill easy twist {}", twist.name());
        let end = play(game(&words, 1), Master, 80);
        assert!(end.snake(0).is_alive(), "{words}");
        assert!(end.snake(0).meals > 0 || end.is_over(), "{words}");
    }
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
            for ticks in (0..100).step_by(7) {
                let state = play(game(&words, rivals), Normal, ticks);
                if state.is_over() {
                    break;
                }
                for seat in 0..state.snakes().len() {
                    assert_moves_safely(&state, seat);
                }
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
fn all_but_easy_keep_out_of_a_dead_end() {
    let grid = "\
        ################\n\
        #.....##########\n\
        #....>.........#\n\
        #.....##########\n\
        ################";
    for skill in [Normal, Hard, Master] {
        for seed in 0..8 {
            assert_ne!(decision(skill, staged(grid, "", seed).state(), 0), Direction::Right);
        }
    }
}

#[test]
fn every_skill_swerves_from_a_head_on_crash() {
    let grid = ".........\n.........\n...>.<...\n.........\n.........";
    for skill in Skill::ALL {
        for seed in 0..8 {
            let game = staged(grid, "rivals 1", seed);
            assert_ne!(decision(skill, game.state(), 0), Direction::Right, "{skill:?}");
        }
    }
}

#[test]
fn hard_and_master_shut_their_foe_in_a_corridor() {
    let grid = "\
        ###############\n\
        #.......#######\n\
        #......v#######\n\
        #..........<..#\n\
        #.......#######\n\
        #.......#######\n\
        ###############";
    for skill in [Hard, Master] {
        for seed in 0..8 {
            let end = play(staged(grid, "rivals 1 rival-skill hard length 6", seed), skill, 10);
            assert_eq!(end.status, Status::Decided(Some(0)), "{skill:?}, seed {seed}");
        }
    }
}

#[test]
fn a_decision_depends_on_neither_past_ticks_nor_the_turn_that_the_foe_has_chosen() {
    for skill in [Hard, Master] {
        let mut game = game("rivals 1 size 8x8", 3);
        let mut veteran = Bot::new(BotKind::Rival(skill), game.state(), 0).unwrap();
        for _ in 0..30 {
            let way = veteran.decide(game.state(), 0);
            for turn in Direction::ALL {
                game.steer(1, turn);
                assert_eq!(decision(skill, game.state(), 0), way);
            }
            game.steer(1, decision(Hard, game.state(), 1));
            game.steer(0, way);
            game.tick();
        }
        assert_eq!(game.state().ticks, 30);
    }
}

#[test]
fn deciding_allocates_nothing() {
    for words in ["size 10x10 rivals 3", "size 250x250 rivals 1", "rivals 1 twist swap"] {
        let mut game = game(&format!("{words} rival-skill hard"), 0);
        let mut bots = bots(&game, Master);
        let allocations = allocation_counter::measure(|| bots.play_until(&mut game, 40));
        assert_eq!(allocations.count_total, 0, "{words}");
        assert!(game.state().ticks >= 10, "{words}");
    }
}

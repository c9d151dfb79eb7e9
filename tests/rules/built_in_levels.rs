//! The built-in levels are fair, and rise.

use crate::support::{assert_no_traps, field, floor, level_rules};
use snake::format::levels;
use snake::game::{Content, Direction, Game, Level};

fn all_levels() -> impl Iterator<Item = Level> {
    (0..levels::COUNT).map(levels::load)
}

fn openings(words: &str) -> impl Iterator<Item = (String, Game)> {
    all_levels().map(|level| (level.name().to_owned(), Game::new(&level_rules(level, words), 0)))
}

#[test]
fn each_is_found_by_its_id_or_its_short_title_and_fits_the_screen() {
    for (index, level) in all_levels().enumerate() {
        let (title, (width, height)) = (level.name(), level.size());
        assert_eq!(levels::id(index), title.to_lowercase().replace(' ', "-"));
        assert_eq!([title, levels::id(index)].map(levels::find), [Some(index); 2]);
        assert!(title.is_ascii() && title.len() <= 12, "{title}");
        assert!(width <= 34 && height <= 26, "{title}");
    }
}

#[test]
fn the_mazes_goals_rise_and_gaps_come_before_portals() {
    let goals: Vec<u32> =
        all_levels().take(levels::MAZES).map(|level| level.goal().unwrap()).collect();
    assert!(goals.is_sorted(), "{goals:?}");
    let stage = |(_, game): (String, Game)| {
        let board = &game.state().board;
        let on_edge = |&cell: &u16| board.xy(cell).0 == 0 || board.xy(cell).1 == 0;
        if board.portals().is_empty() { u8::from(floor(board).iter().any(on_edge)) } else { 2 }
    };
    let mut stages: Vec<u8> = openings("").take(levels::MAZES).map(stage).collect();
    stages.dedup();
    assert_eq!(stages, [0, 1, 2]);
}

#[test]
fn every_snake_starts_with_room_ahead() {
    for (words, runway) in [("", 6), ("mode retro", 6), ("rivals 1", 4), ("rivals 3", 4)] {
        for (title, mut game) in openings(words) {
            (0..runway).for_each(|_| game.tick());
            assert!(game.state().snakes().iter().all(|snake| snake.is_alive()), "{title} {words}");
        }
    }
    for (title, game) in openings("") {
        assert_eq!(game.state().snake(0).length, 3, "{title}");
    }
}

#[test]
fn no_food_can_be_a_death_sentence() {
    for (title, game) in openings("") {
        assert_eq!(field(&game), floor(&game.state().board), "{title}");
        assert_no_traps(&game.state().board, &title);
    }
}

#[test]
fn no_gap_or_portal_leads_into_a_wall() {
    for (title, game) in openings("") {
        let board = &game.state().board;
        for cell in floor(board) {
            for way in Direction::ALL {
                let next = board.neighbour(cell, way);
                let is_hidden_wall =
                    board.content(next) == Content::Wall && board.distance(cell, next) > 1;
                assert!(!is_hidden_wall, "{title}: {way:?} from {:?}", board.xy(cell));
            }
        }
    }
}

//! Games drawn as small text boards.
//!
//! A picture is a level's grid, with `*` for food and `a` to `d` for the bodies of the snakes, whose
//! heads are `^ > v <` and are seated in reading order. A strip is several pictures side by side,
//! with the moves that lead from one to the next written between them on the first row: a word for
//! each seat, joined by commas, of one of `U D L R` a tick, or `-` to keep going.

use crate::support::level_rules;
use snake::format::level;
use snake::game::{Cause, Cell, Content, Direction, Game, Snake, Status};

/// Plays a strip under the rules in `words`, and asserts that each picture is what the board shows.
#[track_caller]
pub fn play(words: &str, strip: &str) -> Scene {
    let mut rows: Vec<Vec<&str>> =
        strip.trim().lines().map(|line| line.split_whitespace().collect()).collect();
    let moves: Vec<&str> = rows[0].iter().copied().skip(1).step_by(2).collect();
    rows[0] = rows[0].iter().copied().step_by(2).collect();
    let picture = |index: usize| rows.iter().map(|row| row[index]).collect::<Vec<_>>().join("\n");

    let mut scene = Scene::new(words, &picture(0));
    for (index, moves) in [""].into_iter().chain(moves).enumerate() {
        scene.play(moves);
        let (expected, actual) = (picture(index), scene.picture());
        assert!(actual == expected, "after '{moves}', expected\n{expected}\n\nbut got\n{actual}");
    }
    scene
}

pub struct Scene {
    pub game: Game,
    /// Later food falls where it will, so pictures show only the food that was drawn.
    drawn_foods: Vec<Cell>,
}

impl Scene {
    /// Finds a seed that puts the food where it is drawn.
    fn new(words: &str, grid: &str) -> Self {
        let count = |marks: &str| grid.chars().filter(|&mark| marks.contains(mark)).count();
        let (foods, rivals, length) = (count("*"), count("^>v<") - 1, count("a") + 1);
        let level = level::parse(&grid.replace(['*', 'a', 'b', 'c', 'd'], "."), "scene").unwrap();
        let rules =
            level_rules(level, &format!("foods {foods} rivals {rivals} length {length} {words}"));
        let marks = (0..).zip(grid.lines().flat_map(str::chars));
        let drawn_foods: Vec<Cell> =
            marks.filter_map(|(cell, mark)| (mark == '*').then_some(cell)).collect();
        let matches =
            |game: &Game| drawn_foods.iter().all(|food| game.state().foods.contains(food));
        let game = (0..10_000).map(|seed| Game::new(&rules, seed)).find(matches);
        Self { game: game.expect("a seed puts the food as drawn"), drawn_foods }
    }

    fn play(&mut self, moves: &str) {
        let words: Vec<&[u8]> = moves.split(',').map(str::as_bytes).collect();
        for tick in 0..words[0].len() {
            for (seat, word) in words.iter().enumerate() {
                if let Some(way) = Direction::from_letter(word[tick].into()) {
                    self.game.steer(seat, way);
                }
            }
            self.game.tick();
            self.drawn_foods.retain(|food| self.game.state().foods.contains(food));
        }
    }

    fn picture(&self) -> String {
        let board = &self.game.state().board;
        let row = |y| (0..board.width()).map(|x| self.mark(board.cell_at(x, y))).collect();
        (0..board.height()).map(row).collect::<Vec<String>>().join("\n")
    }

    pub fn snake(&self, seat: usize) -> &Snake {
        self.game.state().snake(seat)
    }

    pub fn status(&self) -> Status {
        self.game.state().status
    }

    /// What each snake has crashed into.
    pub fn causes(&self) -> Vec<Option<Cause>> {
        let snakes = self.game.state().snakes().iter();
        snakes.map(|snake| snake.crash.map(|crash| crash.cause)).collect()
    }

    fn mark(&self, cell: Cell) -> char {
        let board = &self.game.state().board;
        char::from(match board.content(cell) {
            Content::Wall => b'#',
            Content::Crate => b'X',
            Content::Skin => b'~',
            Content::LockedFood => b'.',
            Content::Portal => {
                b'1' + board.portals().iter().position(|pair| pair.contains(&cell)).unwrap() as u8
            }
            Content::Snake(seat) => match self.snake(seat.into()) {
                snake if snake.head == cell => b"^>v<"[snake.moved as usize],
                _ => b'a' + seat,
            },
            Content::Item(_) if self.drawn_foods.contains(&cell) => b'*',
            Content::Item(_) | Content::Empty => b'.',
        })
    }
}

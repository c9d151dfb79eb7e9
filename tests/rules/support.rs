//! Making games, playing them, and a search of the board that shares no code with the game's.

use fastrand::Rng;
use snake::bot::{Bot, BotKind};
use snake::format::level;
use snake::game::{Board, Cell, Content, Direction, Game, GameState, Level, Rules, Setup};
use std::collections::VecDeque;
use std::sync::Arc;

/// Reads words such as `"mode retro size 30x30"`.
pub fn rules(words: &str) -> Rules {
    Setup::from_words(words).unwrap().resolve().unwrap()
}

pub fn level_rules(level: Level, words: &str) -> Rules {
    Setup { level: Some(Arc::new(level)), ..Setup::from_words(words).unwrap() }.resolve().unwrap()
}

pub fn game(words: &str, seed: u64) -> Game {
    Game::new(&rules(words), seed)
}

/// From head to tail.
pub fn body(state: &GameState, seat: usize) -> Vec<(usize, usize)> {
    let cells: Vec<Cell> = state.snake(seat).cells(&state.board).collect();
    cells.into_iter().rev().map(|cell| state.board.xy(cell)).collect()
}

pub fn field(game: &Game) -> Vec<Cell> {
    game.state().board.cells().filter(|&cell| game.state().is_in_field(cell)).collect()
}

pub fn floor(board: &Board) -> Vec<Cell> {
    board.cells().filter(|&cell| board.is_floor(cell)).collect()
}

/// Lets the cycle bot play to the end, showing `watch` the game after every tick.
pub fn tour(game: &mut Game, mut watch: impl FnMut(&Game)) {
    let mut bot = Bot::new(BotKind::Cycle, game.state(), 0).unwrap();
    while !game.state().is_over() {
        game.steer(0, bot.decide(game.state(), 0));
        game.tick();
        game.stall_if_starved();
        watch(game);
    }
}

/// The safe way that leads soonest to one of `goals`. It looks no further, so it dies in the end.
pub fn way_to(state: &GameState, seat: usize, goals: &[Cell]) -> Direction {
    let (board, snake) = (&state.board, state.snake(seat));
    let moves = distances(board, goals, |cell| board.is_open(cell));
    let allowed = |&way: &Direction| snake.may_turn(snake.moved, way) && state.is_safe(seat, way);
    let remaining =
        |&way: &Direction| moves[usize::from(board.neighbour(snake.head, way))].unwrap_or(u64::MAX);
    Direction::ALL.into_iter().filter(allowed).min_by_key(remaining).unwrap_or(snake.heading)
}

/// Plays one tick in which the first snake makes for `goals`.
pub fn chase(game: &mut Game, goals: &[Cell]) {
    game.steer(0, way_to(game.state(), 0, goals));
    game.tick();
}

/// Chases food until the next meal, and says whether the game goes on after it.
pub fn next_meal(game: &mut Game) -> bool {
    let meals = game.state().meals();
    while game.state().meals() == meals && !game.state().is_over() {
        chase(game, &game.state().foods.clone());
        game.stall_if_starved();
    }
    !game.state().is_over()
}

/// The moves from the nearest of `starts` to each cell.
pub fn distances(
    board: &Board,
    starts: &[Cell],
    passable: impl Fn(Cell) -> bool,
) -> Vec<Option<u64>> {
    let mut moves = vec![None; board.area()];
    let mut queue: VecDeque<(Cell, u64)> = starts.iter().map(|&start| (start, 0)).collect();
    while let Some((cell, distance)) = queue.pop_front() {
        if moves[usize::from(cell)].is_none() {
            moves[usize::from(cell)] = Some(distance);
            let onward = board.neighbours(cell).into_iter().filter(|&next| passable(next));
            queue.extend(onward.map(|next| (next, distance + 1)));
        }
    }
    moves
}

/// Asserts that the floor stays in one piece whichever cell is closed. That rules out a cut, a dead
/// end, and a room whose only door a long snake would block behind it.
#[track_caller]
pub fn assert_no_traps(board: &Board, context: &str) {
    let floor = floor(board);
    for &door in &floor {
        let start = if door == floor[0] { floor[1] } else { floor[0] };
        let moves = distances(board, &[start], |cell| cell != door && board.is_floor(cell));
        let reached = moves.iter().flatten().count();
        assert_eq!(reached, floor.len() - 1, "{context}: {:?} is an only door", board.xy(door));
    }
}

/// Scattered walls, portals and starts, with every kind of dead end and closed room among them.
pub fn random_level(rng: &mut Rng) -> Level {
    loop {
        let (width, height) = (rng.usize(4..9), rng.usize(4..9));
        let mut marks: Vec<char> = "@<^v"[..rng.usize(1..=4)].chars().collect();
        marks.extend("112233"[..2 * rng.usize(0..=3)].chars());
        marks.resize_with(width * height, || if rng.u8(..4) == 0 { '#' } else { '.' });
        rng.shuffle(&mut marks);
        let rows: Vec<String> = marks.chunks(width).map(String::from_iter).collect();
        if let Ok(level) = level::parse(&rows.join("\n"), "random") {
            return level;
        }
    }
}

/// The grid holds the bodies and the things on the board, each on a cell of its own, and no others.
pub fn assert_grid_matches(game: &Game) {
    let state = game.state();
    let board = &state.board;
    let seed = game.seed();
    let mut expected = vec![Content::Empty; board.area()];
    let mut claim = |cell: Cell, content| {
        let earlier = std::mem::replace(&mut expected[usize::from(cell)], content);
        assert_eq!(earlier, Content::Empty, "game {seed}: {content:?} overlaps");
    };
    for (seat, snake) in (0..).zip(state.snakes()) {
        let cells: Vec<Cell> = snake.cells(board).collect();
        for &cell in &cells {
            claim(cell, Content::Snake(seat));
        }
        for pair in cells.windows(2) {
            assert_eq!(board.neighbour(pair[0], board.exit(pair[0])), pair[1], "game {seed}");
            assert_eq!(board.exit(pair[0]), board.entry(pair[1]), "game {seed}");
        }
        if snake.length > 0 {
            assert_eq!((cells[0], cells[cells.len() - 1]), (snake.tail, snake.head), "game {seed}");
        }
    }
    for (cell, item) in state.items() {
        let is_locked = state.food_number(cell).is_some_and(|number| number > 1);
        claim(cell, if is_locked { Content::LockedFood } else { Content::Item(item) });
        assert!(state.is_in_field(cell), "game {seed}: {item:?} is outside the field");
    }
    for waiting in &state.crates {
        claim(waiting.cell, Content::Crate);
    }
    for skin in &state.skin {
        claim(skin.cell, Content::Skin);
    }
    for (cell, expected) in board.cells().zip(expected) {
        let actual = if board.is_floor(cell) { board.content(cell) } else { Content::Empty };
        assert_eq!(actual, expected, "game {seed}");
    }
}

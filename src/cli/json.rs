//! A tick as one line of JSON.

use crate::game::{Board, Cell, Content, Game, GameState, Snake, Status};
use std::fmt::{self, Write as _};
use std::io::{self, Write as _};

/// Lines wait until there are this many bytes of them.
const BUFFER_BYTES: usize = 1 << 16;

#[derive(Default)]
pub struct JsonLines(String);

impl JsonLines {
    pub fn add(&mut self, game: &Game) -> io::Result<()> {
        self.hold(game);
        if self.0.len() < BUFFER_BYTES { Ok(()) } else { self.flush() }
    }

    /// Adds a line that is not printed before the next `flush`.
    pub fn hold(&mut self, game: &Game) {
        write_tick(&mut self.0, game).expect("writing to a string cannot fail");
    }

    pub fn flush(&mut self) -> io::Result<()> {
        io::stdout().write_all(self.0.as_bytes())?;
        self.0.clear();
        Ok(())
    }
}

fn write_tick(out: &mut String, game: &Game) -> fmt::Result {
    let state = game.state();
    let GameState { board, ticks, status, .. } = state;
    write!(out, r#"{{"seed":{},"tick":{ticks},"state":"{}""#, game.seed(), status.name())?;
    match status {
        Status::Decided(Some(seat)) => write!(out, r#","winner":{seat}"#)?,
        Status::Decided(None) => out.push_str(r#","winner":null"#),
        _ => {}
    }
    write!(out, r#","delay_ms":{},"food":"#, (state.delay.as_micros() as u64 + 500) / 1000)?;
    write_cells(out, board, &state.foods)?;
    out.push_str(r#","snakes":"#);
    write_list(out, state.snakes(), &|out, snake| write_snake(out, state, snake))?;
    if *ticks == 0 {
        let (width, height, wrap) = (board.width(), board.height(), board.wraps());
        write!(out, r#","width":{width},"height":{height},"wrap":{wrap},"walls":"#)?;
        let walls = board.cells().filter(|&cell| board.content(cell) == Content::Wall);
        write_cells(out, board, &walls.collect::<Vec<_>>())?;
    }
    write_twists(out, state)?;
    out.write_str("}\n")
}

fn write_snake(out: &mut String, state: &GameState, snake: &Snake) -> fmt::Result {
    let GameState { board, ticks, .. } = state;
    // A crashed snake leaves the board only after the tick of its crash.
    let crash = snake.crash.filter(|crash| crash.tick == *ticks);
    let length = crash.map_or(snake.length, |crash| crash.length);
    let (Snake { score, owed, .. }, alive, heading) =
        (snake, snake.is_alive(), snake.moved.letter());
    out.push_str(r#"{"head":"#);
    write_cell(out, board, snake.head)?;
    write!(out, r#","length":{length},"score":{score},"alive":{alive}"#)?;
    write!(out, r#","heading":"{heading}","owed":{owed}"#)?;
    if snake.double_until > *ticks {
        write!(out, r#","double_until":{}"#, snake.double_until)?;
    }
    if *ticks == 0 {
        let mut body: Vec<Cell> = snake.cells(board).collect();
        body.reverse();
        out.push_str(r#","body":"#);
        write_cells(out, board, &body)?;
    }
    out.write_str("}")
}

fn write_twists(out: &mut String, state: &GameState) -> fmt::Result {
    let board = &state.board;
    if !state.pickups.is_empty() {
        out.push_str(r#","items":"#);
        write_list(out, &state.pickups, &|out, pickup| {
            write!(
                out,
                r#"{{"kind":"{}","expires":{},"cell":"#,
                pickup.item.name(),
                pickup.expires
            )?;
            write_cell(out, board, pickup.cell)?;
            out.write_str("}")
        })?;
    }
    if !board.portals().is_empty() {
        out.push_str(r#","portals":"#);
        write_list(out, board.portals(), &|out, pair| write_cells(out, board, pair))?;
    }
    if !state.blocks.is_empty() {
        out.push_str(r#","new_walls":"#);
        write_cells(out, board, &state.blocks)?;
    }
    if state.slow_until > state.ticks {
        write!(out, r#","slow_until":{}"#, state.slow_until)?;
    }
    Ok(())
}

fn write_cells(out: &mut String, board: &Board, cells: &[Cell]) -> fmt::Result {
    write_list(out, cells, &|out, &cell| write_cell(out, board, cell))
}

fn write_cell(out: &mut String, board: &Board, cell: Cell) -> fmt::Result {
    let (x, y) = board.xy(cell);
    write!(out, "[{x},{y}]")
}

fn write_list<T>(
    out: &mut String,
    items: &[T],
    write_item: &dyn Fn(&mut String, &T) -> fmt::Result,
) -> fmt::Result {
    out.push('[');
    for (index, item) in items.iter().enumerate() {
        out.push_str(if index > 0 { "," } else { "" });
        write_item(out, item)?;
    }
    out.write_str("]")
}

//! A tick as one line of JSON. `docs/bots.md` describes every key.

mod extras;
mod values;

use crate::game::{Cell, Content, Game, GameState, Snake, Status};
use values::Values;

#[derive(Clone, Copy, Debug, Default)]
pub struct LineOptions {
    /// The seat of the program that will read the line. It is not told the seed until the end.
    pub reader_seat: Option<usize>,
    /// Whether a limit on ticks stops the game here.
    pub is_cut_off: bool,
}

/// Adds the line, with its line feed, to `out`.
pub fn write_tick(out: &mut Vec<u8>, game: &Game, options: LineOptions) {
    let mut line = Values { out: std::mem::take(out), board: &game.state().board };
    write_line(&mut line, game, options);
    *out = line.out;
}

fn write_line(line: &mut Values, game: &Game, options: LineOptions) {
    let state = game.state();
    line.text("{");
    if options.reader_seat.is_none() || options.is_cut_off || state.is_over() {
        line.text(r#""seed":"#);
        line.number(game.seed());
        line.text(",");
    }
    line.text(r#""tick":"#);
    line.number(state.ticks);
    write_status(line, state.status);
    if options.is_cut_off {
        line.text(r#","last":true"#);
    }
    if let Some(seat) = options.reader_seat {
        line.text(r#","you":"#);
        line.number(seat as u64);
    }
    line.text(r#","delay_ms":"#);
    line.number((state.delay.as_micros() as u64 + 500) / 1000);
    line.text(r#","food":"#);
    line.cells(&state.foods);
    line.text(r#","snakes":["#);
    for snake in state.snakes() {
        line.begin_element();
        write_snake(line, state, snake);
    }
    line.text("]");
    if state.ticks == 0 {
        write_board(line, state);
    }
    extras::write(line, state);
    line.text("}\n");
}

fn write_status(line: &mut Values, status: Status) {
    line.text(r#","state":""#);
    line.text(status.name());
    line.text("\"");
    if let Status::Decided(winner) = status {
        line.text(r#","winner":"#);
        match winner {
            Some(seat) => line.number(seat.into()),
            None => line.text("null"),
        }
    }
}

fn write_snake(line: &mut Values, state: &GameState, snake: &Snake) {
    // A crashed snake leaves the board only after the tick of its crash.
    let length = match snake.crash {
        Some(crash) if crash.tick == state.ticks => crash.length,
        _ => snake.length,
    };
    line.text(r#"{"head":"#);
    line.cell(snake.head);
    line.text(r#","length":"#);
    line.number(length.into());
    line.text(r#","score":"#);
    line.number(snake.score);
    line.text(r#","alive":"#);
    line.flag(snake.is_alive());
    line.text(r#","heading":""#);
    line.out.push(snake.moved.letter() as u8);
    line.text(r#"","owed":"#);
    line.number(snake.owed.into());
    if snake.double_until > state.ticks {
        line.text(r#","double_until":"#);
        line.number(snake.double_until);
    }
    if let Some(crash) = snake.crash {
        line.text(r#","cause":""#);
        line.text(crash.cause.name());
        line.text("\"");
    }
    if snake.loose_skin.end > 0 {
        line.text(r#","loose_skin":["#);
        line.number(snake.loose_skin.start.into());
        line.text(",");
        line.number(snake.loose_skin.end.into());
        line.text("]");
    }
    if state.ticks == 0 || snake.reshaped_at == Some(state.ticks) {
        let body: Vec<Cell> = snake.cells(&state.board).rev().collect();
        line.text(r#","body":"#);
        line.cells(&body);
    }
    line.text("}");
}

fn write_board(line: &mut Values, state: &GameState) {
    let board = &state.board;
    line.text(r#","width":"#);
    line.number(board.width() as u64);
    line.text(r#","height":"#);
    line.number(board.height() as u64);
    line.text(r#","wrap":"#);
    line.flag(board.wraps());
    let walls: Vec<Cell> =
        board.cells().filter(|&cell| board.content(cell) == Content::Wall).collect();
    line.text(r#","walls":"#);
    line.cells(&walls);
}

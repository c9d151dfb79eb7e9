//! A tick as one line of JSON. `docs/command-line.md` describes every key.

mod values;

use crate::game::{Cell, Content, Game, GameState, Snake, Status};
use values::Values;

/// Adds the line, with its line feed, to `out`.
pub fn write_tick(out: &mut Vec<u8>, game: &Game) {
    let mut line = Values { out: std::mem::take(out), board: &game.state().board };
    write_line(&mut line, game);
    *out = line.out;
}

fn write_line(line: &mut Values, game: &Game) {
    let state = game.state();
    line.text(r#"{"seed":"#);
    line.number(game.seed());
    line.text(r#","tick":"#);
    line.number(state.ticks);
    write_status(line, state.status);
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
    write_pickups(line, state);
    write_obstacles(line, state);
    if state.slow_until > state.ticks {
        line.text(r#","slow_until":"#);
        line.number(state.slow_until);
    }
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
    if state.ticks == 0 {
        let mut body: Vec<Cell> = snake.cells(&state.board).collect();
        body.reverse();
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

fn write_pickups(line: &mut Values, state: &GameState) {
    if state.pickups.is_empty() {
        return;
    }
    line.text(r#","items":["#);
    for pickup in state.pickups.iter() {
        line.begin_element();
        line.text(r#"{"kind":""#);
        line.text(pickup.item.name());
        line.text(r#"","expires":"#);
        line.number(pickup.expires);
        line.text(r#","cell":"#);
        line.cell(pickup.cell);
        line.text("}");
    }
    line.text("]");
}

fn write_obstacles(line: &mut Values, state: &GameState) {
    if !state.board.portals().is_empty() {
        line.text(r#","portals":["#);
        for pair in state.board.portals() {
            line.begin_element();
            line.cells(pair);
        }
        line.text("]");
    }
    if !state.blocks.is_empty() {
        line.text(r#","new_walls":"#);
        line.cells(&state.blocks);
    }
}

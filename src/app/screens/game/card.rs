//! Where a card goes: one of a few fixed places, so that the eye and the pointer know it.

use crate::app::ui::hud;
use crate::draw::{BoardLayout, Focus, Page, Rect, WAY_OUT_MOVES};
use crate::game::{Cell, GameState, OUTSIDE, Status};

pub const WIDTH: i32 = 300;
pub const MARGIN: i32 = 18;

/// From the middle of the window to the near side of a card.
const OFFSET: i32 = 26;

/// The cells of the ring and of the first moves from it.
const WAY_OUT_START: usize = 3;

/// The room for the board, and the strip that a card goes in.
pub struct Arrangement {
    pub stage: Rect,
    strip: Rect,
}

impl Arrangement {
    /// The card goes left or right. It hides no head, nothing that one has hit and not the start
    /// of `way_out`, or else the board makes way. After that it hides the least of the way out,
    /// and then of the snakes.
    pub fn find(page: &Page, state: &GameState, way_out: &[Cell]) -> Self {
        let mut stage = hud::stage(page);
        let layout = BoardLayout::fit(page.to_pixels(stage), state);
        let middle = stage.centred(WIDTH, stage.height);
        let way_out = &way_out[..way_out.len().min(1 + WAY_OUT_MOVES)];
        let mut heads = cells_at_heads(state);
        heads.extend_from_slice(&way_out[..way_out.len().min(WAY_OUT_START)]);
        let mut bodies = Vec::new();
        for snake in state.snakes() {
            bodies.extend(snake.cells(&state.board));
        }
        let hidden = |strip: Rect, cells: &[Cell]| {
            let strip = page.to_pixels(strip);
            cells.iter().filter(|&&cell| !layout.cell_area(cell).overlap(strip).is_empty()).count()
        };
        let places = [-1, 1].map(|side| middle.shifted(side * (WIDTH / 2 + OFFSET), 0));
        // A player who is about to play on must see how the snake lies.
        let most_hidden =
            if state.status == Status::Playing { bodies.len() / 2 } else { bodies.len() };
        let is_clear =
            |&strip: &Rect| hidden(strip, &heads) == 0 && hidden(strip, &bodies) <= most_hidden;
        let clear = places.into_iter().filter(is_clear);
        if let Some(strip) =
            clear.min_by_key(|&strip| (hidden(strip, way_out), hidden(strip, &bodies)))
        {
            return Self { stage, strip };
        }
        let strip = stage.cut_left(WIDTH + MARGIN).centred(WIDTH, stage.height);
        Self { stage, strip }
    }

    /// Draws a card that holds `height` units, and returns the room for them.
    pub fn card(&self, page: &mut Page, height: i32) -> Rect {
        let area = self.strip.centred(WIDTH, height + 2 * MARGIN);
        page.card(area, Focus::Elsewhere);
        area.inset(MARGIN, MARGIN)
    }
}

/// Each head, and the cell that it has hit or is about to enter.
fn cells_at_heads(state: &GameState) -> Vec<Cell> {
    let mut cells = Vec::new();
    for snake in state.snakes() {
        if snake.length > 0 {
            cells.push(snake.head);
            cells.push(state.board.neighbour(snake.head, snake.heading));
        }
    }
    cells.retain(|&cell| cell != OUTSIDE);
    cells
}

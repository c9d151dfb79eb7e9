//! Where a card goes: one of a few fixed places, so that the eye and the pointer know it.

use crate::app::ui::hud;
use crate::draw::{BoardLayout, Focus, Page, Rect};
use crate::game::{Cell, GameState, OUTSIDE};

pub const WIDTH: i32 = 300;
pub const MARGIN: i32 = 18;

/// From the middle of the window to the near side of a card.
const OFFSET: i32 = 36;

/// The room for the board, and the strip that a card goes in.
pub struct Arrangement {
    pub stage: Rect,
    strip: Rect,
}

impl Arrangement {
    /// The card goes left or right, whichever hides no head and nothing that one has hit, and
    /// less of `sights`. If neither does, the board makes way.
    pub fn find(page: &Page, state: &GameState, sights: &[Cell]) -> Self {
        let mut stage = hud::stage(page);
        let layout = BoardLayout::fit(page.to_pixels(stage), state);
        let middle = stage.centred(WIDTH, stage.height);
        let heads = cells_at_heads(state);
        let hidden = |strip: Rect, cells: &[Cell]| {
            let strip = page.to_pixels(strip);
            cells.iter().filter(|&&cell| !layout.cell_area(cell).overlap(strip).is_empty()).count()
        };
        let places = [-1, 1].map(|side| middle.shifted(side * (WIDTH / 2 + OFFSET), 0));
        let clear = places.into_iter().filter(|&strip| hidden(strip, &heads) == 0);
        if let Some(strip) = clear.min_by_key(|&strip| hidden(strip, sights)) {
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

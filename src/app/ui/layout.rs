//! The arrangements that several screens share.

use crate::draw::{BODY, BoardView, DESIGN_SIZE, Focus, Page, Rect, TITLE};

pub const ROW_HEIGHT: i32 = 44;
pub const ROW_GAP: i32 = 6;
pub const GAP: i32 = 14;
pub const HEADING_HEIGHT: i32 = 76;
pub const FOOTER_HEIGHT: i32 = 34;

const MARGIN: i32 = 30;
const WIDEST_CONTENT: i32 = 960;

pub fn above_footer(page: &Page) -> Rect {
    let mut window = page.bounds();
    window.cut_bottom(FOOTER_HEIGHT);
    window
}

/// The middle of the window, above the hints.
pub fn content(page: &Page) -> Rect {
    let window = above_footer(page);
    let width = (window.width - 2 * MARGIN).min(WIDEST_CONTENT);
    let mut content = window.centred(width, DESIGN_SIZE.1 as i32 - FOOTER_HEIGHT);
    content.cut_bottom(GAP);
    content
}

/// Gives a menu its heading, and returns the room under it.
pub fn heading(page: &mut Page, heading: &str) -> Rect {
    let mut room = content(page);
    page.label(room.cut_top(HEADING_HEIGHT).shifted(0, 2), TITLE.centred(), heading);
    room
}

/// Cuts the next row off the top of a column.
pub fn next_row(column: &mut Rect) -> Rect {
    let row = column.cut_top(ROW_HEIGHT);
    column.cut_top(ROW_GAP);
    row
}

/// Cuts the column for rows off the left of `room`, which is left to the preview.
pub fn rows_column(room: &mut Rect) -> Rect {
    let column = room.cut_left(room.width * 9 / 20);
    room.cut_left(GAP);
    column
}

/// A card with a board on it, over a few lines about whatever has the focus.
pub fn preview_card(page: &mut Page, area: Rect, board: Option<BoardView>, text: &str) {
    page.card(area, Focus::Elsewhere);
    let mut inside = area.inset(GAP, GAP);
    let caption = inside.cut_bottom(3 * BODY.line_height());
    if let Some(board) = board {
        page.place_board(inside, board.state, page.theme.card);
    }
    let height = page.paragraph_height(caption.width, BODY, text).min(caption.height);
    page.paragraph(caption.centred(caption.width, height), BODY.quiet().centred(), text);
}

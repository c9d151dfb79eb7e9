//! Snakes away from the board: heads, samples of skins, the logo and the window's icon.

use crate::draw::board::art::face::{HEAD_RADIUS, TONGUE, paint_face};
use crate::draw::board::art::figures::paint_tongue;
use crate::draw::board::art::snake::SnakeArtist;
use crate::draw::board::piece::{DEEPEST_TONE, FAR_BEHIND, Head, Piece, STEP};
use crate::draw::raster::canvas::Canvas;
use crate::draw::raster::colour::CLEAR;
use crate::draw::raster::font::Align;
use crate::draw::raster::pen::{MIDDLE, Pen};
use crate::draw::raster::rect::Rect;
use crate::draw::theme::{Build, Skin, THEMES, Theme};
use crate::game::Direction::{self, Down, Left, Right, Up};

/// The moves that draw an S, from its tail at the bottom left.
const LETTER_S: [Direction; 8] = [Right, Right, Up, Left, Left, Up, Right, Right];

/// Blocks that touch would not read as a letter, so theirs has gaps. It is seven cells high.
#[rustfmt::skip]
const BLOCK_S: [Direction; 18] = [
    Right, Right, Right, Right, Up, Up, Up, Left, Left, Left, Left, Up, Up, Up, Right, Right, Right, Right,
];

pub fn paint_head(pen: &mut Pen, theme: &Theme, seat: usize) {
    let skin = &theme.snakes[seat % theme.snakes.len()];
    if theme.build == Build::Blocks {
        pen.bar((-0.47, -0.47), (0.44, 0.44), skin.head);
    } else {
        pen.disc(MIDDLE, HEAD_RADIUS + 0.02, skin.outline());
        pen.disc(MIDDLE, HEAD_RADIUS - 0.025, skin.deep);
        pen.disc((0.0, -0.03), HEAD_RADIUS - 0.055, skin.bright);
    }
    // Heads that are one colour are told apart by where they look.
    let way = if theme.is_pixelated { [Right, Left, Up, Down][seat % 4] } else { Down };
    paint_face(pen, theme, skin, Head::facing(way).face);
}

pub fn paint_skin(canvas: &mut Canvas, area: Rect, theme: &Theme, skin: &Skin) {
    let theme = &theme.wearing(Some(skin));
    if area.width < 2 * area.height {
        paint_letter_s(canvas, area.square(), theme);
        return;
    }
    let side = area.height.min(area.width / 4).max(1);
    let cells = (area.width / side).clamp(1, 8);
    let moves = &[Right; 7][..cells as usize - 1];
    paint_snake(canvas, area.centred(cells * side, side), side, theme, 0, moves);
}

/// The S is a snake.
pub fn paint_logo(canvas: &mut Canvas, area: Rect, theme: &Theme) {
    let side = (area.height / 3).min(area.width / 14);
    let font = theme.font(side * 14 / 5, theme.text).bold();
    let snake_width = side * 7 / 2;
    let mut rest = area.centred(snake_width + font.width("NAKE"), 3 * side);
    let head = paint_letter_s(canvas, rest.cut_left(snake_width).cut_left(3 * side), theme);
    let tongue = Rect { x: head.right() - 1, width: side * 2 / 5, ..head };
    let colour = if theme.is_pixelated { theme.dark } else { TONGUE };
    paint_tongue(canvas, tongue.centred(tongue.width, side / 3), Right, colour);
    font.draw(canvas, rest, Align::Left, "NAKE");
}

/// Fills the square `area`, and returns the cell of the head.
fn paint_letter_s(canvas: &mut Canvas, area: Rect, theme: &Theme) -> Rect {
    let (columns, rows, moves) = match theme.build {
        Build::Round => (3, 3, &LETTER_S[..]),
        Build::Blocks => (5, 7, &BLOCK_S[..]),
    };
    let side = area.height / rows;
    let letter = area.centred(columns * side, rows * side);
    paint_snake(canvas, letter.shifted(0, (rows - 1) * side), side, theme, 0, moves);
    Rect::new(letter.right() - side, letter.y, side, side)
}

/// The icon of the window, filling the canvas.
pub fn paint_app_icon(canvas: &mut Canvas) {
    let area = canvas.bounds();
    let theme = &THEMES[0];
    canvas.fill(area, theme.floor[0]);
    if area.square().width < 32 {
        paint_head(&mut Pen::within(canvas, area), theme, 0);
    } else {
        let margin = area.square().width / 20;
        paint_skin(canvas, area.square().inset(margin, margin), theme, &theme.snakes[0]);
    }
}

/// A snake whose tail is in the cell at the top left of `tail`, and which has made `moves`.
pub fn paint_snake(
    canvas: &mut Canvas,
    tail: Rect,
    side: i32,
    theme: &Theme,
    seat: u8,
    moves: &[Direction],
) {
    if side < 1 || moves.is_empty() {
        return;
    }
    let mut artist = SnakeArtist::new(side);
    let mut sprite = vec![CLEAR; (side * side) as usize];
    let mut area = Rect::new(tail.x, tail.y, side, side);
    let cells = moves.len() + 1;
    let tone = |index: usize| (usize::from(DEEPEST_TONE) * (cells - index) / cells) as u8;
    for index in 0..cells {
        let entry = moves[index.saturating_sub(1)];
        let exit = moves[index.min(moves.len() - 1)];
        let mut piece = Piece::body(seat, entry, exit);
        piece.tail = *[0, -STEP].get(index).unwrap_or(&FAR_BEHIND);
        piece.tones = [tone(index), tone(index + 1)];
        if index == moves.len() {
            piece.head = Some(Head::facing(entry));
        }
        sprite.fill(CLEAR);
        let cell = &mut Canvas::new(&mut sprite, side as usize, side as usize);
        artist.paint(cell, cell.bounds(), theme, &piece, CLEAR);
        canvas.overlay(area, &sprite);
        let (dx, dy) = exit.delta();
        area = area.shifted(dx * side, dy * side);
    }
}

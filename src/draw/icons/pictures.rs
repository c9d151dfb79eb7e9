//! Medals, and the pictures on the title's tiles. Each is one unit across.

use super::MedalIcon;
use super::snakes::paint_snake;
use crate::draw::raster::colour::{Colour, darker, lighter, mix};
use crate::draw::raster::font::Align;
use crate::draw::raster::pen::{MIDDLE, Pen};
use crate::draw::raster::short_text::ShortText;
use crate::draw::theme::{THEMES, Theme};
use crate::game::Direction::{Down, Left, Right, Up};

pub fn paint_medal(pen: &mut Pen, theme: &Theme, medal: MedalIcon) {
    let metal = match medal {
        MedalIcon::Empty => {
            let colour = mix(theme.card_edge, theme.quiet_text, 50);
            pen.ring(MIDDLE, 0.44, 0.04, colour);
            return pen.star((0.0, 0.015), 0.22, 5, 0.02, colour);
        }
        MedalIcon::Bronze => 0xd98a4e,
        MedalIcon::Silver => 0xcfd8e0,
        MedalIcon::Gold => 0xffc93c,
    };
    pen.disc(MIDDLE, 0.5, darker(metal, 100));
    pen.disc((0.0, -0.012), 0.465, metal);
    pen.disc((0.0, -0.012), 0.35, darker(metal, 42));
    pen.star((0.0, 0.005), 0.25, 5, 0.018, lighter(metal, 170));
}

pub fn paint_adventure(pen: &mut Pen, theme: &Theme) {
    paint_plate(pen, theme, 0x2a6f8f);
    paint_medal(&mut pen.part((-0.17, 0.08), 0.4), theme, MedalIcon::Silver);
    paint_medal(&mut pen.part((0.1, -0.04), 0.54), theme, MedalIcon::Gold);
}

pub fn paint_daily(pen: &mut Pen, theme: &Theme, day: u32) {
    paint_plate(pen, theme, 0x7b4fa3);
    let (paper, header, ink) = if theme.is_pixelated {
        (theme.card, theme.text, theme.text)
    } else {
        (0xfff8e7, 0xff5a4e, 0x3b2558)
    };
    let corner = if theme.is_pixelated { 0.0 } else { 0.08 };
    pen.rounded((-0.3, -0.3), (0.3, 0.32), corner, paper);
    pen.rounded((-0.3, -0.3), (0.3, -0.12), corner, header);
    pen.bar((-0.3, -0.21), (0.3, -0.12), header);
    for x in [-0.15, 0.15] {
        pen.line((x, -0.35), (x, -0.26), 0.028, paper);
    }
    let sheet = pen.area((-0.3, -0.12), (0.3, 0.32));
    let font = theme.font((pen.scale * 0.27) as i32, ink).bold();
    font.draw(pen.canvas, sheet, Align::Centre, ShortText::new(format_args!("{day}")).as_str());
}

pub fn paint_versus(pen: &mut Pen, theme: &Theme) {
    paint_plate(pen, theme, 0xa8553a);
    // The plate is dark in every theme, so the snakes are those that suit a dark floor.
    let theme = if theme.is_pixelated { theme } else { &THEMES[0] };
    // Blocks that touch run together, so they get a finer grid with room between the two.
    let cells = if theme.is_pixelated { 5 } else { 3 };
    let side = (pen.scale * 0.87) as i32 / cells;
    let grid = pen.area((-0.5, -0.5), (0.5, 0.5)).centred(cells * side, cells * side);
    let far = (cells - 1) * side;
    let skipped = if theme.is_pixelated { 0 } else { 2 };
    paint_snake(
        pen.canvas,
        grid.shifted(0, far),
        side,
        theme,
        0,
        &[Up, Up, Up, Up, Right][skipped..],
    );
    paint_snake(
        pen.canvas,
        grid.shifted(far, 0),
        side,
        theme,
        1,
        &[Down, Down, Down, Down, Left][skipped..],
    );
}

fn paint_plate(pen: &mut Pen, theme: &Theme, colour: Colour) {
    if theme.is_pixelated {
        pen.bar((-0.5, -0.5), (0.5, 0.5), theme.card_edge);
    } else {
        pen.rounded((-0.5, -0.5), (0.5, 0.5), 0.16, colour);
    }
}

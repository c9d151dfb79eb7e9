//! The colours of a piece of snake.

use super::things::HUSK;
use crate::draw::board::piece::{DEEPEST_TONE, FULL, Piece, Tint};
use crate::draw::raster::colour::{Colour, OPAQUE, darker, lighter, mix};
use crate::draw::theme::Theme;

const DRAINED: Colour = 0xa39c86;
const FROST: Colour = 0xa5e8ff;
const RAINBOW: [Colour; 7] = [0xff5f6b, 0xff9d3c, 0xffdf45, 0x74e065, 0x4fd2f0, 0x7f93ff, 0xd77cf5];

/// From the outside in.
#[derive(Clone, Copy)]
pub struct BodyColours {
    pub shadow: Colour,
    pub outline: Colour,
    /// The side that is turned from the light.
    pub shade: Colour,
    pub body: Colour,
    pub marks: Colour,
    /// A head that is a block.
    pub head: Colour,
}

impl BodyColours {
    /// At a place between the piece's way in, which is 0, and its way out, which is `OPAQUE`.
    pub fn of(theme: &Theme, piece: &Piece, place: u32, floor: Colour) -> Self {
        let skin = &theme.snakes[usize::from(piece.seat)];
        let at_place = |[from, to]: [u8; 2], most: u8| {
            (u32::from(from) * (OPAQUE - place) + u32::from(to) * place) / u32::from(most)
        };
        let tone = at_place(piece.tones, DEEPEST_TONE);
        // The wave lingers on the bright colour.
        let mut body = mix(skin.bright, skin.deep, tone * tone / OPAQUE);
        let mut marks = skin.marks;
        let mut head = skin.head;
        let strength = at_place(piece.tint_strengths, FULL);
        if strength > 0 {
            let (tinted_body, tinted_marks) = tinted(theme, piece.tint, tone);
            body = mix(body, tinted_body, strength);
            head = mix(head, tinted_body, strength);
            marks = mix(marks, tinted_marks, strength);
        }
        let shade = mix(darker(body, 24), skin.deep & 0xff_0000, 34);
        Self { shadow: darker(floor, 46), outline: skin.outline(), shade, body, marks, head }
    }

    pub fn of_ghost(theme: &Theme, floor: Colour) -> Self {
        let skin = &theme.snakes[0];
        let body = mix(floor, skin.bright, 52);
        Self {
            shadow: floor,
            outline: mix(floor, skin.bright, 130),
            shade: body,
            body,
            marks: body,
            head: body,
        }
    }
}

/// The colours of the body and of its marks.
fn tinted(theme: &Theme, tint: Tint, tone: u32) -> (Colour, Colour) {
    if theme.is_pixelated {
        let fading = if tint == Tint::Drained { 96 } else { 70 };
        return (mix(theme.dark, theme.light, fading), theme.light);
    }
    match tint {
        Tint::Drained => (DRAINED, darker(DRAINED, 80)),
        Tint::Loose => (HUSK, darker(HUSK, 60)),
        Tint::Slow => (FROST, theme.light),
        Tint::Double => (lighter(theme.magic, 40), theme.gold),
        Tint::Rainbow => {
            let place = tone.min(OPAQUE - 1) * (RAINBOW.len() as u32 - 1);
            let index = (place / OPAQUE) as usize;
            (mix(RAINBOW[index], RAINBOW[index + 1], place % OPAQUE), theme.light)
        }
    }
}

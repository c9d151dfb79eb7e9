//! The pictures of what lies on the floor, and the shapes that twists bring.

use super::items::{colour_of, outline_width, paint_fruit, paint_item, paint_pixels};
use super::patterns::{PatternSpot, distance_to_marks};
use crate::draw::board::layout::DETAIL_PIXELS;
use crate::draw::board::tile::{BADGES, Thing};
use crate::draw::raster::colour::{BLACK, CLEAR, Colour, OPAQUE, darker, lighter, mix};
use crate::draw::raster::font::Align;
use crate::draw::raster::pen::{MIDDLE, Pen};
use crate::draw::raster::point::{around, turned};
use crate::draw::raster::short_text::ShortText;
use crate::draw::theme::{Pattern, Theme};
use crate::game::{Direction, Item};

pub const HUSK: Colour = 0xe0cfa3;
const STONE: Colour = 0x8d959e;
const WOOD: Colour = 0xcf9553;

/// Black that lets most of the floor through.
const SHADOW: Colour = mix(CLEAR, BLACK, 50);

/// What a crate and its plate have in common.
const BADGE_LOOKS: [(Pattern, Colour); BADGES as usize] = [
    (Pattern::Spots, 0xf0483e),
    (Pattern::Diamonds, 0x35a7f5),
    (Pattern::Hearts, 0xf76fc0),
    (Pattern::Sparks, 0xffd83d),
    (Pattern::Rings, 0xa375ff),
];

/// The one colour that stands for a thing in a cell too small for its shape.
pub fn plain_colour(theme: &Theme, thing: Thing) -> Colour {
    match thing {
        Thing::Item(item) => colour_of(theme, item),
        Thing::Food { is_locked: false, .. } => theme.food,
        _ if theme.is_pixelated => theme.wall,
        Thing::Food { .. } => STONE,
        Thing::Crate(_) => WOOD,
        Thing::Husk { .. } => darker(HUSK, 40),
    }
}

/// The canvas has to be a sprite, since shadows let the floor through.
pub fn paint_thing(pen: &mut Pen, theme: &Theme, thing: Thing) {
    if !theme.is_pixelated && matches!(thing, Thing::Item(_) | Thing::Food { .. }) {
        pen.line((-0.13, 0.32), (0.13, 0.32), 0.17, SHADOW);
    }
    match thing {
        Thing::Item(item) => paint_item(pen, theme, item),
        Thing::Food { number, is_locked: true, .. } => paint_locked_food(pen, theme, number),
        Thing::Food { number, has_legs, .. } => paint_food(pen, theme, number, has_legs),
        Thing::Crate(badge) => paint_crate(pen, theme, badge),
        Thing::Husk { decay: 0, links } => paint_husk(pen, theme, links),
        Thing::Husk { decay, .. } => paint_flakes(pen, theme, decay),
    }
}

/// Corners to push a crate into, round the crate's own badge.
pub fn paint_plate(pen: &mut Pen, theme: &Theme, badge: u8, floor: Colour) {
    let colour = if theme.is_pixelated { theme.dark } else { BADGE_LOOKS[usize::from(badge)].1 };
    if pen.scale < DETAIL_PIXELS as f32 {
        return pen.bar((-0.5, -0.5), (0.5, 0.5), mix(floor, colour, 170));
    }
    if !theme.is_pixelated {
        pen.rounded((-0.49, -0.49), (0.49, 0.49), 0.14, mix(floor, theme.dark, 190));
    }
    let corner_colour = if theme.is_pixelated { theme.dark } else { theme.light };
    for (x, y) in [(-0.34, -0.34), (0.34, -0.34), (-0.34, 0.34), (0.34, 0.34)] {
        pen.path(&[(x * 0.5, y), (x, y), (x, y * 0.5)], 0.042, corner_colour);
    }
    paint_badge(pen, badge, 0.0, lighter(colour, if theme.is_pixelated { 0 } else { 30 }));
}

fn paint_food(pen: &mut Pen, theme: &Theme, number: Option<u8>, has_legs: bool) {
    if theme.is_pixelated {
        let runner = ["...#...", ".#####.", "#.##.##", "#######", ".#####.", ".#...#.", "##...##"];
        return if has_legs {
            paint_pixels(pen, &runner, theme.dark)
        } else {
            paint_item(pen, theme, Item::Food)
        };
    }
    if has_legs {
        for side in [-1.0, 1.0] {
            let foot = [(0.13 * side, 0.42), (0.27 * side, 0.42)];
            pen.line((0.11 * side, 0.2), foot[0], 0.045, darker(theme.food, 70));
            pen.path(&foot, 0.08, theme.dark);
            pen.path(&foot, 0.045, theme.light);
        }
    }
    let pen = &mut if has_legs { pen.part((0.0, -0.07), 0.88) } else { pen.part(MIDDLE, 1.0) };
    paint_fruit(pen, theme, theme.food, theme.leaf);
    if let Some(number) = number {
        paint_number(pen, theme, number, darker(theme.food, 180));
    } else if has_legs {
        for side in [-0.14, 0.14] {
            pen.disc((side, 0.04), 0.155, darker(theme.food, 180));
            pen.disc((side, 0.04), 0.125, theme.light);
            pen.disc((side * 0.8, 0.04), 0.06, theme.dark);
        }
    }
}

/// It is set in a block of stone, since it is as solid as one.
fn paint_locked_food(pen: &mut Pen, theme: &Theme, number: Option<u8>) {
    if theme.is_pixelated {
        pen.bar((-0.5, -0.5), (0.5, 0.5), theme.wall);
    } else {
        paint_box(pen, 0.12, STONE);
        let fruit = &mut pen.part((0.0, -0.02), 0.8);
        paint_fruit(fruit, theme, mix(STONE, theme.food, 70), lighter(STONE, 70));
    }
    if let Some(number) = number {
        paint_number(pen, theme, number, darker(STONE, 190));
    }
}

fn paint_number(pen: &mut Pen, theme: &Theme, number: u8, outline: Colour) {
    let text = ShortText::new(format_args!("{number}"));
    let mut size = pen.scale * if number < 10 { 0.46 } else { 0.38 };
    if theme.is_pixelated && number < 10 {
        size = pen.scale * 0.66;
    }
    let font = theme.font((size as i32).max(6), theme.light).bold();
    if theme.is_pixelated {
        let area = pen.area((-1.0, -0.5), (1.0, 0.5));
        font.draw(pen.canvas, area, Align::Centre, text.as_str());
    } else {
        let area = pen.area((-0.5, -0.44), (0.5, 0.56));
        font.draw_outlined(pen.canvas, area, text.as_str(), outline, OPAQUE);
    }
}

fn paint_crate(pen: &mut Pen, theme: &Theme, badge: Option<u8>) {
    if theme.is_pixelated {
        pen.bar((-0.5, -0.5), (0.5, 0.5), theme.dark);
        pen.bar((-0.34, -0.34), (0.34, 0.34), theme.light);
        pen.cross(MIDDLE, 0.34, 0.04, theme.dark);
    } else {
        let grain = darker(WOOD, 84);
        paint_box(pen, 0.07, WOOD);
        pen.bar((-0.31, -0.33), (0.31, 0.27), grain);
        for top in [-0.29, -0.1, 0.09] {
            pen.bar((-0.27, top), (0.27, top + 0.155), darker(WOOD, 30));
        }
        pen.cross((0.0, -0.03), 0.29, 0.075, grain);
        pen.cross((0.0, -0.03), 0.31, 0.048, lighter(WOOD, 30));
    }
    if let Some(badge) = badge {
        let pen = &mut pen.part((0.0, -0.02), 1.0);
        if theme.is_pixelated {
            paint_badge(pen, badge, 0.07, theme.light);
            paint_badge(pen, badge, 0.0, theme.dark);
        } else {
            paint_badge(pen, badge, 0.045, darker(WOOD, 190));
            paint_badge(pen, badge, 0.0, BADGE_LOOKS[usize::from(badge)].1);
        }
    }
}

/// The colours of shed skin and of its outline.
fn husk_colours(theme: &Theme) -> (Colour, Colour) {
    if theme.is_pixelated { (theme.light, theme.dark) } else { (HUSK, darker(HUSK, 170)) }
}

/// A dry tube with a net of scales.
fn paint_husk(pen: &mut Pen, theme: &Theme, links: u8) {
    let (colour, outline) = husk_colours(theme);
    let line = 1.3 * outline_width(pen);
    let ends = || {
        let ways = Direction::ALL.into_iter().filter(move |&way| links >> way as u8 & 1 == 1);
        ways.map(Direction::delta)
    };
    for (radius, colour) in [(0.42, outline), (0.42 - line, colour)] {
        pen.disc(MIDDLE, radius, colour);
        for step in ends() {
            pen.line(MIDDLE, turned((1.0, 0.0), step), radius, colour);
        }
    }
    let net = if theme.is_pixelated { outline } else { darker(colour, 70) };
    pen.path(&[(0.25, 0.0), (0.0, 0.25), (-0.25, 0.0), (0.0, -0.25), (0.25, 0.0)], 0.03, net);
    for step in ends() {
        let half_scale = [(0.5, -0.25), (0.25, 0.0), (0.5, 0.25)];
        pen.path(&half_scale.map(|point| turned(point, step)), 0.03, net);
    }
}

/// Skin that is about to go has broken into flakes, which shrink.
fn paint_flakes(pen: &mut Pen, theme: &Theme, decay: u8) {
    let (colour, outline) = husk_colours(theme);
    let line = 1.3 * outline_width(pen);
    let reach = 0.225 - 0.035 * f32::from(decay);
    for flake in 0..4 {
        let turns = flake as f32 / 4.0 + 0.1;
        let middle = around(MIDDLE, 0.27, turns);
        let corners = [0.0, 0.3, 0.52, 0.77].map(|part| around(middle, reach, turns * 1.3 + part));
        pen.polygon(&corners, 0.02 + line, outline);
        pen.polygon(&corners, 0.02, colour);
    }
}

/// A block that fills its cell, outlined and shaded below.
fn paint_box(pen: &mut Pen, corner: f32, colour: Colour) {
    let inside = 0.49 - outline_width(pen);
    pen.rounded((-0.49, -0.49), (0.49, 0.49), corner + 0.03, darker(colour, 180));
    pen.rounded((-inside, -inside), (inside, inside), corner, darker(colour, 60));
    pen.rounded((-inside, -inside), (inside, inside - 0.07), corner, colour);
}

fn paint_badge(pen: &mut Pen, badge: u8, growth: f32, colour: Colour) {
    let pattern = BADGE_LOOKS[usize::from(badge)].0;
    let distance = |offset| distance_to_marks(pattern, PatternSpot::flat(offset)) - growth - 0.01;
    pen.shape(MIDDLE, 0.45, colour, &distance);
}

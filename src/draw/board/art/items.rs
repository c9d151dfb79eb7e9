//! Things to eat.

use crate::draw::board::piece::STEP;
use crate::draw::raster::colour::{Colour, darker, lighter};
use crate::draw::raster::font::trace_art;
use crate::draw::raster::pen::{MIDDLE, Pen};
use crate::draw::raster::point::larger;
use crate::draw::theme::{Fruit, Theme};
use crate::game::Item;

const STEM: Colour = 0x5a3514;

pub fn colour_of(theme: &Theme, item: Item) -> Colour {
    match item {
        Item::Food => theme.food,
        Item::Bonus => theme.gold,
        Item::Slow | Item::Shrink | Item::Double => theme.magic,
    }
}

pub fn paint_item(pen: &mut Pen, theme: &Theme, item: Item) {
    if theme.is_pixelated {
        return paint_pixels(pen, &pixel_art(item), theme.dark);
    }
    let colour = colour_of(theme, item);
    let outline = darker(colour, 180);
    let line = outline_width(pen);
    match item {
        Item::Food => paint_fruit(pen, theme, colour, theme.leaf),
        Item::Bonus => {
            pen.star((0.0, 0.01), 0.36, 5, 0.06 + line, outline);
            pen.star((0.0, 0.01), 0.36, 5, 0.06, darker(colour, 30));
            pen.star((0.0, -0.015), 0.335, 5, 0.05, colour);
            pen.disc((-0.07, -0.09), 0.06, lighter(colour, 190));
        }
        Item::Slow => {
            pen.disc(MIDDLE, 0.38 + line, outline);
            pen.disc(MIDDLE, 0.38, colour);
            let hourglass = [(-0.15, -0.21), (0.15, -0.21), (-0.15, 0.21), (0.15, 0.21)];
            pen.polygon(&hourglass, 0.035, theme.light);
        }
        Item::Shrink => {
            let corners = [(-0.31, -0.27), (0.31, -0.27), (0.0, 0.3)];
            pen.polygon(&corners, 0.09 + line, outline);
            pen.polygon(&corners, 0.09, colour);
            pen.line((-0.13, -0.1), (0.13, -0.1), 0.06, theme.light);
        }
        Item::Double => {
            let reach = 0.36 + line;
            pen.rounded((-reach, -reach), (reach, reach), 0.13 + line, outline);
            pen.rounded((-0.36, -0.36), (0.36, 0.36), 0.13, colour);
            pen.cross((-0.16, 0.05), 0.07, 0.036, theme.light);
            let two = [
                (0.03, -0.13),
                (0.12, -0.19),
                (0.22, -0.13),
                (0.21, -0.03),
                (0.03, 0.17),
                (0.24, 0.17),
            ];
            pen.path(&two, 0.046, theme.light);
        }
    }
}

/// A bar under an item that does not last.
pub fn paint_time_left(pen: &mut Pen, theme: &Theme, steps: i8) {
    let end = -0.36 + 0.72 * f32::from(steps) / f32::from(STEP);
    pen.line((-0.36, 0.425), (0.36, 0.425), 0.075, theme.dark);
    pen.line((-0.36, 0.425), (end, 0.425), 0.04, theme.light);
}

/// In cells. It is never so thin that it fades.
pub fn outline_width(pen: &Pen) -> f32 {
    larger(0.04, 0.7 / larger(pen.scale, 7.0))
}

/// Text art that fills the cell. It is smoothed where square pixels would leave it too small.
pub fn paint_pixels(pen: &mut Pen, art: &[&str; 7], colour: Colour) {
    let area = pen.area((-0.5, -0.5), (0.5, 0.5));
    trace_art(pen.canvas, area, art, colour, area.width >= 14);
}

pub fn paint_fruit(pen: &mut Pen, theme: &Theme, flesh: Colour, leaf: Colour) {
    let line = outline_width(pen);
    let outline = darker(flesh, 180);
    pen.line((0.0, -0.2), (-0.03, -0.39), 0.036, STEM);
    paint_flesh(pen, theme.fruit, line, 0.0, outline);
    paint_flesh(pen, theme.fruit, 0.0, 0.0, darker(flesh, 44));
    paint_flesh(pen, theme.fruit, -0.03, -0.03, flesh);
    pen.stroke(((0.19, -0.385), 0.085), ((0.04, -0.31), 0.035), leaf);
    pen.stroke(((0.19, -0.385), 0.085), ((0.29, -0.44), 0.025), leaf);
    let shine = if theme.fruit == Fruit::Pear { (-0.14, 0.07) } else { (-0.18, -0.06) };
    pen.disc(shine, 0.075, lighter(flesh, 185));
}

/// The fruit's shape, fatter by `growth` and lower by `drop`.
fn paint_flesh(pen: &mut Pen, fruit: Fruit, growth: f32, drop: f32, colour: Colour) {
    match fruit {
        Fruit::Apple => {
            for side in [-1.0, 1.0] {
                let shoulder = ((0.105 * side, 0.02 + drop), 0.29 + growth);
                pen.stroke(shoulder, ((0.07 * side, 0.13 + drop), 0.27 + growth), colour);
            }
        }
        Fruit::Berry => pen.disc((0.0, 0.05 + drop), 0.355 + growth, colour),
        Fruit::Pear => {
            pen.stroke(
                ((0.0, 0.1 + drop), 0.22 + growth),
                ((0.0, -0.17 + drop), 0.155 + growth),
                colour,
            );
            pen.line((-0.04, 0.15 + drop), (0.04, 0.15 + drop), 0.275 + growth, colour);
        }
    }
}

#[rustfmt::skip]
fn pixel_art(item: Item) -> [&'static str; 7] {
    match item {
        Item::Food   => ["...##..", "...#...", ".##.##.", "#######", "#######", "#######", ".#####."],
        Item::Bonus  => ["...#...", "...#...", "#######", ".#####.", "..###..", ".##.##.", ".#...#."],
        Item::Slow   => ["#######", ".#...#.", "..#.#..", "...#...", "..###..", ".#####.", "#######"],
        Item::Shrink => ["#######", "#.....#", "#.###.#", ".#...#.", ".#...#.", "..#.#..", "...#..."],
        Item::Double => ["#######", "##...##", "####.##", "##...##", "##.####", "##...##", "#######"],
    }
}

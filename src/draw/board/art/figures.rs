//! How figures are painted.

use super::face::TONGUE;
use crate::draw::board::figure::{BoardFigure, FigureKind};
use crate::draw::raster::boxes::{disc, ring, rounded_box};
use crate::draw::raster::canvas::Canvas;
use crate::draw::raster::colour::{Colour, OPAQUE, darker};
use crate::draw::raster::pen::{MIDDLE, Pen};
use crate::draw::raster::point::{larger, turned};
use crate::draw::raster::rect::Rect;
use crate::draw::raster::short_text::ShortText;
use crate::draw::theme::Theme;
use crate::game::Direction;

const STOP: Colour = 0xe8382e;

pub fn paint_figure(canvas: &mut Canvas, theme: &Theme, figure: &BoardFigure) {
    let area = figure.area;
    let canvas = &mut canvas.clipped(area);
    let outline = if theme.is_pixelated { theme.light } else { theme.dark };
    match figure.kind {
        FigureKind::Dot(colour) if theme.is_pixelated => canvas.fill(area, colour),
        FigureKind::Dot(colour) => disc(canvas, area, colour),
        FigureKind::Star(colour) => {
            let pen = &mut Pen::within(canvas, area);
            pen.star((0.0, 0.03), 0.39, 5, 0.11, outline);
            pen.star((0.0, 0.03), 0.39, 5, 0.04, colour);
        }
        FigureKind::Ring { colour, thickness } => ring(canvas, area, thickness, colour),
        FigureKind::Tongue(way) => {
            let colour = if theme.is_pixelated { theme.dark } else { TONGUE };
            paint_tongue(canvas, area, way, colour);
        }
        FigureKind::Label { words, size, opacity } => {
            let font = words.font(theme, size);
            font.draw_outlined(canvas, area, words.text().as_str(), outline, opacity);
        }
        FigureKind::Arrow(way, colour) => {
            let corners =
                [(-0.2, -0.33), (0.28, 0.0), (-0.2, 0.33)].map(|point| turned(point, way.delta()));
            Pen::within(canvas, area).polygon(&corners, 0.1, colour);
        }
        FigureKind::Multiplier { value, filled } => {
            paint_multiplier(canvas, area, theme, value, filled)
        }
        FigureKind::NoEntry => {
            let colour = if theme.is_pixelated { theme.dark } else { STOP };
            let pen = &mut Pen::within(canvas, area);
            pen.disc(MIDDLE, 0.5, darker(colour, 170));
            pen.disc(MIDDLE, 0.46, theme.light);
            pen.disc(MIDDLE, 0.39, colour);
            pen.line((-0.2, 0.0), (0.2, 0.0), 0.075, theme.light);
        }
    }
}

fn paint_multiplier(canvas: &mut Canvas, mut area: Rect, theme: &Theme, value: u32, filled: i32) {
    let (colour, outline) = if theme.is_pixelated {
        (theme.dark, theme.light)
    } else if value > 1 {
        (theme.gold, theme.dark)
    } else {
        (theme.light, theme.dark)
    };
    let font = theme.font(area.width * 15 / 32, colour).bold();
    let track = area.cut_bottom(area.width / 4);
    let text = ShortText::new(format_args!("×{value}"));
    font.draw_outlined(canvas, area, text.as_str(), outline, OPAQUE);
    let line = (track.height / 4).max(1);
    rounded_box(canvas, track, theme.corner(track.height / 2), outline);
    let mut bar = track.inset(line, line);
    bar.width = bar.width * filled / track.width.max(1);
    rounded_box(canvas, bar, theme.corner(bar.height / 2), colour);
}

/// It is as long as `area`, and its fork as wide.
pub fn paint_tongue(canvas: &mut Canvas, area: Rect, way: Direction, colour: Colour) {
    let (dx, _) = way.delta();
    let (length, width) =
        if dx == 0 { (area.height, area.width) } else { (area.width, area.height) };
    let mut pen = Pen { scale: larger(width as f32, 1.0), ..Pen::within(canvas, area) };
    let end = length as f32 / pen.scale / 2.0;
    let point = |ahead: f32, aside: f32| turned((ahead, aside), way.delta());
    let fork = point(end - 0.5, 0.0);
    pen.line(point(-end, 0.0), fork, 0.115, colour);
    for side in [-0.3, 0.3] {
        pen.stroke((fork, 0.11), (point(end - 0.1, side), 0.07), colour);
    }
}

//! The bar above the board, and a replay's timeline below it.

use crate::draw::icons::paint_icon;
use crate::draw::raster::boxes::rounded_box;
use crate::draw::raster::canvas::Canvas;
use crate::draw::raster::colour::mix;
use crate::draw::raster::font::{Align, Font};
use crate::draw::raster::rect::Rect;
use crate::draw::scene::{Gauge, Hud, Reading, Scene};
use std::fmt::{self, Write};

const ICON_HEIGHT: i32 = 14;
const GAP: i32 = 4;
const SPACING: i32 = 10;

pub fn paint_hud(canvas: &mut Canvas, scene: &Scene) {
    let (area, unit) = (scene.layout.hud, scene.layout.unit);
    let canvas = &mut canvas.clipped(area);
    canvas.fill(area, scene.theme.card);
    let mut room = area.inset(SPACING * unit / 2, 0);
    for gauge in scene.hud.left.iter().flatten() {
        paint_gauge(canvas, scene, gauge, &mut |width| room.cut_left(width));
    }
    for gauge in scene.hud.right.iter().flatten() {
        paint_gauge(canvas, scene, gauge, &mut |width| room.cut_right(width));
    }
}

/// Paints a gauge in the area that `claim` gives for its width, unless that is too small.
fn paint_gauge(
    canvas: &mut Canvas,
    scene: &Scene,
    gauge: &Gauge,
    claim: &mut dyn FnMut(i32) -> Rect,
) {
    let (theme, unit) = (scene.theme, scene.layout.unit);
    let mut reading = Digits::default();
    _ = write!(reading, "{}", gauge.reading);
    let texts = [
        (theme.font(7 * unit, theme.quiet_text), gauge.label),
        (Font { is_bold: true, ..theme.font(7 * unit, theme.text) }, reading.text()),
    ];
    let padded = |width: i32| if width > 0 { width + GAP * unit } else { 0 };
    let icon_width = if gauge.icon == crate::draw::Icon::None { 0 } else { ICON_HEIGHT * unit };
    let text_width = texts.iter().map(|(font, text)| padded(font.width(text))).sum::<i32>();
    let width = padded(icon_width) + text_width + (SPACING - GAP) * unit;
    let mut area = claim(width);
    if area.width == width {
        area.cut_left((SPACING - GAP) * unit / 2);
        let icon = Rect { width: icon_width, ..area.cut_left(padded(icon_width)) };
        paint_icon(canvas, icon.centred(icon_width, ICON_HEIGHT * unit), theme, gauge.icon);
        for (font, text) in texts {
            font.draw(canvas, area.cut_left(padded(font.width(text))), Align::Left, text);
        }
    }
}

/// How many pixels of the timeline are behind.
pub fn progress(scene: &Scene, hud: &Hud) -> i32 {
    let (tick, last) = hud.timeline;
    (scene.layout.track().width as u64 * tick / last.max(1)) as i32
}

pub fn paint_timeline(canvas: &mut Canvas, scene: &Scene) {
    let Scene { theme, layout, .. } = *scene;
    let (canvas, track) = (&mut canvas.clipped(layout.timeline), layout.track());
    let played = Rect { width: progress(scene, &scene.hud), ..track };
    let knob =
        Rect { x: played.right(), width: 0, ..track }.centred(9 * layout.unit, 9 * layout.unit);
    canvas.fill(layout.timeline, theme.card);
    for (area, opacity) in [(track, 70), (played, 256), (knob, 256)] {
        rounded_box(canvas, area, area.height, mix(theme.card, theme.accent, opacity));
    }
}

impl fmt::Display for Reading {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let repeat = |out: &mut fmt::Formatter, symbol, count: u8| {
            (0..count).try_for_each(|_| out.write_char(symbol))
        };
        match *self {
            Self::None => Ok(()),
            Self::Number(number) => write!(out, "{number}"),
            Self::OutOf(part, whole) => write!(out, "{part}/{whole}"),
            Self::Seconds(seconds) => write!(out, "{}:{:02}", seconds / 60, seconds % 60),
            Self::Tenths(tenths) => write!(out, "{}.{}s", tenths / 10, tenths % 10),
            Self::Speed(percent @ 100..) => write!(out, "x{}", percent / 100),
            Self::Speed(percent) => write!(out, "x1/{}", 100 / percent),
            Self::Hearts(lives) => repeat(out, '♥', lives),
            Self::Standing(length, wins, needed) => {
                write!(out, "{length} ")?;
                repeat(out, '●', wins)?;
                repeat(out, '○', needed.saturating_sub(wins))
            }
        }
    }
}

/// A short text on the stack, since a frame must not allocate.
#[derive(Default)]
struct Digits {
    bytes: [u8; 32],
    length: usize,
}

impl Digits {
    fn text(&self) -> &str {
        str::from_utf8(&self.bytes[..self.length]).unwrap_or_default()
    }
}

impl Write for Digits {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let room = self.bytes.get_mut(self.length..self.length + text.len()).ok_or(fmt::Error)?;
        room.copy_from_slice(text.as_bytes());
        self.length += text.len();
        Ok(())
    }
}

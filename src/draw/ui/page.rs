//! The one list widget, with its heading, its text and the hints below it.

use super::layout::{ARROW_WIDTH, LINE_HEIGHT};
use crate::draw::icons::{Icon, paint_icon};
use crate::draw::raster::boxes::rounded_box;
use crate::draw::raster::canvas::Canvas;
use crate::draw::raster::colour::{Colour, mix};
use crate::draw::raster::font::{Align, Font};
use crate::draw::raster::rect::Rect;
use crate::draw::scene::{Row, Scene, Style};

const PADDING: i32 = 6;
const CORNER: i32 = 5;
/// The widths of the columns of a value, from the right.
const COLUMNS: [i32; 4] = [68, 42, 44, 48];

pub fn paint_page(canvas: &mut Canvas, scene: &Scene) {
    let Scene { theme, layout, page, .. } = *scene;
    let unit = layout.unit;
    if !layout.panel.is_empty() {
        paint_box(canvas, scene, layout.panel, mix(theme.card, theme.text, 110));
        paint_box(canvas, scene, layout.panel.inset(unit, unit), theme.card);
    }
    if page.style == Style::Title {
        paint_icon(canvas, layout.heading, theme, Icon::Logo);
    } else {
        let large = Font { is_bold: true, ..theme.font(14 * unit, theme.accent) };
        let fits = large.width(&page.heading) <= layout.heading.width;
        let font = if fits { large } else { Font { size: 7 * unit, ..large } };
        font.draw(canvas, layout.heading, Align::Centre, &page.heading);
    }
    let ink = if page.is_game() { theme.text } else { theme.quiet_text };
    paint_paragraph(canvas, layout.text, theme.font(7 * unit, ink), &page.text);
    let columns = layout.columns.inset(PADDING * unit, 0);
    paint_columns(canvas, columns, theme.font(7 * unit, theme.quiet_text), page.columns);
    for index in layout.rows.clone() {
        paint_row(canvas, scene, index);
    }
    paint_scrollbar(canvas, scene);
    paint_footer(canvas, scene);
}

fn paint_box(canvas: &mut Canvas, scene: &Scene, area: Rect, colour: Colour) {
    let radius = if scene.theme.is_pixelated { 0 } else { CORNER * scene.layout.unit };
    rounded_box(canvas, area, radius, colour);
}

fn paint_paragraph(canvas: &mut Canvas, mut area: Rect, font: Font, text: &str) {
    let (width, height) = (area.width, LINE_HEIGHT * (font.size / 7));
    for line in font.lines(text, width).take((area.height / height) as usize) {
        font.draw(canvas, area.cut_top(height), Align::Centre, line);
    }
}

fn paint_row(canvas: &mut Canvas, scene: &Scene, index: usize) {
    let Scene { theme, layout, page, .. } = *scene;
    let (row, mut area, unit) = (&page.rows[index], layout.row(index), layout.unit);
    let canvas = &mut canvas.clipped(area);
    let (label, value) = match (index == page.selected && !(row.faint && page.is_game()), row.faint)
    {
        (true, false) => {
            paint_box(canvas, scene, area.inset(0, unit / 2), theme.accent);
            (theme.card, theme.card)
        }
        (true, true) => {
            paint_box(canvas, scene, area.inset(0, unit / 2), theme.card_edge);
            (theme.text, theme.text)
        }
        (false, true) => (theme.quiet_text, theme.text),
        (false, false) => {
            (theme.text, if row.adjustable { theme.accent } else { theme.quiet_text })
        }
    };
    let fonts = [label, value].map(|colour| theme.font(7 * unit, colour));
    if page.style == Style::Gallery {
        return paint_card(canvas, scene, area, row, fonts[0]);
    }
    area = area.inset(PADDING * unit, 0);
    if row.icon != Icon::None {
        let height = area.height - 3 * unit;
        let icon = area.cut_left(2 * height + PADDING * unit).cut_left(2 * height);
        paint_icon(canvas, icon.centred(height, height), theme, row.icon);
    }
    let value_width = if row.adjustable {
        let mut value = layout.value(page, index);
        let taken = area.right() - value.x;
        fonts[1].draw(canvas, value.cut_left(ARROW_WIDTH * unit), Align::Centre, "◀");
        fonts[1].draw(canvas, value.cut_right(ARROW_WIDTH * unit), Align::Centre, "▶");
        fonts[1].draw(canvas, value, Align::Centre, &row.value);
        taken
    } else {
        paint_columns(canvas, area, fonts[1], &row.value)
    };
    area.cut_right(value_width + PADDING * unit);
    fonts[0].draw(canvas, area, Align::Left, &row.label);
}

/// Returns the width taken.
fn paint_columns(canvas: &mut Canvas, mut area: Rect, font: Font, text: &str) -> i32 {
    if !text.contains('\t') {
        return font.draw(canvas, area.cut_right(area.width * 2 / 3), Align::Right, text);
    }
    let width = area.width;
    for (text, column) in text.rsplit('\t').zip(COLUMNS) {
        font.draw(canvas, area.cut_right(column * (font.size / 7)), Align::Right, text);
    }
    width - area.width
}

/// A row of a gallery: a picture over its label and value.
fn paint_card(canvas: &mut Canvas, scene: &Scene, area: Rect, row: &Row, font: Font) {
    let mut area = area.inset(2 * (font.size / 7), 2 * (font.size / 7));
    for text in [&row.value, &row.label] {
        font.draw(canvas, area.cut_bottom(10 * (font.size / 7)), Align::Centre, text);
    }
    paint_icon(canvas, area.inset(0, (font.size / 7) / 2), scene.theme, row.icon);
    if row.faint {
        let veil =
            if font.colour == scene.theme.text { scene.theme.card_edge } else { scene.theme.card };
        canvas.rows(area).flatten().for_each(|pixel| *pixel = mix(*pixel, veil, 170));
    }
}

fn paint_scrollbar(canvas: &mut Canvas, scene: &Scene) {
    let Scene { theme, layout, page, .. } = *scene;
    if layout.rows.len() < page.rows.len() {
        let track =
            Rect { x: layout.list.right() + layout.unit, width: 2 * layout.unit, ..layout.list };
        let y = |row: usize| track.y + (track.height as usize * row / page.rows.len()) as i32;
        let (top, bottom) = (y(layout.rows.start), y(layout.rows.end));
        canvas.fill(track, theme.card_edge);
        canvas.fill(Rect { y: top, height: (bottom - top).max(1), ..track }, theme.accent);
    }
}

fn paint_footer(canvas: &mut Canvas, scene: &Scene) {
    let Scene { theme, layout, page, .. } = *scene;
    let (font, padding) = (theme.font(7 * layout.unit, theme.card), PADDING * layout.unit);
    if page.is_game() && !page.notice.is_empty() {
        canvas.fill(layout.footer, theme.accent);
        font.draw(canvas, layout.footer.inset(padding, 0), Align::Centre, &page.notice);
    }
    canvas.fill(layout.notice, theme.accent);
    paint_paragraph(
        canvas,
        layout.notice.inset(8 * layout.unit, 4 * layout.unit),
        font,
        &page.notice,
    );
    for (index, (hint, area)) in page.hints.iter().zip(layout.hints(page)).enumerate() {
        let hovered = page.hovered_hint == Some(index);
        if hovered {
            paint_box(canvas, scene, area.inset(0, layout.unit), theme.accent);
        }
        let inks = if hovered { [theme.card; 2] } else { [theme.accent, theme.quiet_text] };
        let area = area.inset(padding, 0);
        Font { colour: inks[0], ..font }.draw(canvas, area, Align::Left, hint.key);
        Font { colour: inks[1], ..font }.draw(canvas, area, Align::Right, hint.label);
    }
}

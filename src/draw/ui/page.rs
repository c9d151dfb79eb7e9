//! The one list widget, with its heading, its text and the hints below it.

use super::layout::{ARROW_WIDTH, LINE_HEIGHT};
use crate::draw::icons::{Icon, icon_width, paint_icon, paint_logo};
use crate::draw::raster::canvas::{Canvas, Colour, Rect, mix};
use crate::draw::raster::font::{Align, Font};
use crate::draw::raster::pen::rounded_box;
use crate::draw::scene::{Row, Scene, Style};

const PADDING: i32 = 6;
const CORNER: i32 = 5;
/// The widths of the columns of a value, from the right.
const COLUMNS: [i32; 4] = [68, 42, 44, 48];

pub fn paint_page(canvas: &mut Canvas, scene: &Scene) {
    let Scene { theme, layout, page, .. } = *scene;
    let unit = layout.unit;
    if !layout.panel.is_empty() {
        paint_box(canvas, scene, layout.panel, mix(theme.panel, theme.text, 110));
        paint_box(canvas, scene, layout.panel.inset(unit, unit), theme.panel);
    }
    if page.style == Style::Title {
        paint_logo(&mut canvas.clipped(layout.heading), layout.heading, theme);
    } else {
        let large = Font { bold: true, ..Font::new(2 * unit, theme.accent) };
        let fits = large.width(&page.heading) <= layout.heading.width;
        let font = if fits { large } else { Font { scale: unit, ..large } };
        font.draw(canvas, layout.heading, Align::Centre, &page.heading);
    }
    let ink = if page.is_game() { theme.text } else { theme.faint_text };
    paint_paragraph(canvas, layout.text, Font::new(unit, ink), &page.text);
    let columns = layout.columns.inset(PADDING * unit, 0);
    paint_columns(canvas, columns, Font::new(unit, theme.faint_text), page.columns);
    for index in layout.rows.clone() {
        paint_row(canvas, scene, index);
    }
    paint_scrollbar(canvas, scene);
    paint_footer(canvas, scene);
}

fn paint_box(canvas: &mut Canvas, scene: &Scene, area: Rect, colour: Colour) {
    let radius = if scene.theme.blocky { 0 } else { CORNER * scene.layout.unit };
    rounded_box(canvas, area, radius, colour);
}

fn paint_paragraph(canvas: &mut Canvas, mut area: Rect, font: Font, text: &str) {
    let (width, height) = (area.width, LINE_HEIGHT * font.scale);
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
            (theme.panel, theme.panel)
        }
        (true, true) => {
            paint_box(canvas, scene, area.inset(0, unit / 2), theme.highlight());
            (theme.text, theme.text)
        }
        (false, true) => (theme.faint_text, theme.text),
        (false, false) => {
            (theme.text, if row.adjustable { theme.accent } else { theme.faint_text })
        }
    };
    let fonts = [label, value].map(|colour| Font::new(unit, colour));
    if page.style == Style::Gallery {
        return paint_card(canvas, scene, area, row, fonts[0]);
    }
    area = area.inset(PADDING * unit, 0);
    if row.icon != Icon::None {
        let height = area.height - 3 * unit;
        let icon = area.cut_left(2 * height + PADDING * unit).cut_left(2 * height);
        paint_icon(canvas, icon.centred(icon_width(row.icon, height), height), theme, row.icon);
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
        font.draw(canvas, area.cut_right(column * font.scale), Align::Right, text);
    }
    width - area.width
}

/// A row of a gallery: a picture over its label and value.
fn paint_card(canvas: &mut Canvas, scene: &Scene, area: Rect, row: &Row, font: Font) {
    let mut area = area.inset(2 * font.scale, 2 * font.scale);
    for text in [&row.value, &row.label] {
        font.draw(canvas, area.cut_bottom(10 * font.scale), Align::Centre, text);
    }
    paint_icon(canvas, area.inset(0, font.scale / 2), scene.theme, row.icon);
    if row.faint {
        let veil = if font.colour == scene.theme.text {
            scene.theme.highlight()
        } else {
            scene.theme.panel
        };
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
        canvas.fill(track, theme.highlight());
        canvas.fill(Rect { y: top, height: (bottom - top).max(1), ..track }, theme.accent);
    }
}

fn paint_footer(canvas: &mut Canvas, scene: &Scene) {
    let Scene { theme, layout, page, .. } = *scene;
    let (font, padding) = (Font::new(layout.unit, theme.panel), PADDING * layout.unit);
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
        let inks = if hovered { [theme.panel; 2] } else { [theme.accent, theme.faint_text] };
        let area = area.inset(padding, 0);
        Font { colour: inks[0], ..font }.draw(canvas, area, Align::Left, hint.key);
        Font { colour: inks[1], ..font }.draw(canvas, area, Align::Right, hint.label);
    }
}

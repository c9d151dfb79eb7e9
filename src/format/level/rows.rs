//! The rows of a file, read into a grid.

use super::error::{LevelCause, LevelError};
use super::marks::mark_of;
use super::outline::LevelLine;
use crate::game::{GridFault, LevelGrid};

/// The part of a line that belongs to the grid.
#[derive(Clone, Copy)]
struct GridRow<'a> {
    place: RowPlace,
    text: &'a str,
}

#[derive(Clone, Copy)]
struct RowPlace {
    line: usize,
    /// The characters on the line before the row.
    indent: usize,
}

/// Where each row of a grid stands in its file.
pub struct GridPlace(Vec<RowPlace>);

impl RowPlace {
    fn error(self, x: usize, cause: LevelCause) -> LevelError {
        LevelError::at(self.line, self.indent + x + 1, cause)
    }
}

impl GridPlace {
    pub fn locate(&self, fault: GridFault) -> LevelError {
        self.0[fault.y].error(fault.x, LevelCause::Unplayable(fault.problem))
    }
}

pub fn read_grid(lines: &[&LevelLine]) -> Result<(LevelGrid, GridPlace), LevelError> {
    let rows = framed_rows(lines).unwrap_or_else(|| whole_rows(lines));
    let mut grid = LevelGrid::new(measure(&rows)?, rows.len());
    let mut places = Vec::new();
    for (y, row) in rows.iter().enumerate() {
        for (x, mark) in row.text.chars().filter_map(mark_of).enumerate() {
            grid.set(x, y, mark);
        }
        places.push(row.place);
    }
    Ok((grid, GridPlace(places)))
}

/// Without a frame, nothing tells a margin from floor, so every space counts.
fn whole_rows<'a>(lines: &[&LevelLine<'a>]) -> Vec<GridRow<'a>> {
    let mut rows = Vec::new();
    for line in lines {
        rows.push(GridRow { place: RowPlace { line: line.number, indent: 0 }, text: line.text });
    }
    rows
}

/// The rows without the blank space around them, if that leaves `#` at all four corners.
fn framed_rows<'a>(lines: &[&LevelLine<'a>]) -> Option<Vec<GridRow<'a>>> {
    let first = lines.iter().position(|line| !line.is_blank())?;
    let last = lines.iter().rposition(|line| !line.is_blank())?;
    let margin = margin_of(lines[first].text);
    let width = lines[first].text.trim().chars().count();
    let mut rows = Vec::new();
    for line in &lines[first..=last] {
        let row = without_margin(line, margin, width)?;
        if row.text.chars().count() > width {
            return None;
        }
        rows.push(row);
    }
    for edge in [rows.first()?.text, rows.last()?.text] {
        if !edge.starts_with('#') || !edge.ends_with('#') || edge.chars().count() < width {
            return None;
        }
    }
    Some(rows)
}

/// Fails if the line reaches into the margin.
fn without_margin<'a>(line: &LevelLine<'a>, margin: &str, width: usize) -> Option<GridRow<'a>> {
    let text = line.text.trim_end();
    let own_margin = margin_of(text);
    // Tabs and spaces can look alike. A row that fills the frame fits it in only one way.
    let has_tabs = margin.contains('\t') || own_margin.contains('\t');
    let fills_frame = text.trim_start().chars().count() == width;
    let margin = if text.is_empty() || (has_tabs && fills_frame) { own_margin } else { margin };
    let place = RowPlace { line: line.number, indent: margin.chars().count() };
    Some(GridRow { place, text: text.strip_prefix(margin)? })
}

fn margin_of(text: &str) -> &str {
    &text[..text.len() - text.trim_start().len()]
}

/// Checks that the rows hold only marks and are not too large, and returns their width.
fn measure(rows: &[GridRow]) -> Result<usize, LevelError> {
    if rows.is_empty() {
        return Err(LevelError::at(1, 1, LevelCause::NoGrid));
    }
    let most = *LevelGrid::SIDES.end();
    let mut width = 0;
    for (y, row) in rows.iter().enumerate() {
        for (x, character) in row.text.chars().enumerate() {
            if mark_of(character).is_none() {
                return Err(row.place.error(x, LevelCause::UnknownMark(character)));
            }
        }
        if y == most {
            return Err(row.place.error(0, LevelCause::GridTooLarge));
        }
        if row.text.len() > most {
            return Err(row.place.error(most, LevelCause::GridTooLarge));
        }
        width = width.max(row.text.len());
    }
    Ok(width)
}

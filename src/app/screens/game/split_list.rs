//! A Sprint's splits, on its result card.

use crate::app::play::Split;
use crate::app::ui::hud::show_lead;
use crate::draw::{Page, Rect, SMALL};
use crate::format::PlayTime;

/// A longer Sprint lists every second split, or every third.
const MOST_LISTED: usize = 20;
/// Up to this many stand in one column.
const SHORT_LIST: usize = 5;
const PADDING: i32 = 7;
const GAP: i32 = 8;

fn listed(splits: &[Split]) -> Vec<&Split> {
    let step = splits.len().div_ceil(MOST_LISTED).max(1);
    let mut listed: Vec<&Split> = splits.iter().rev().step_by(step).collect();
    listed.reverse();
    listed
}

fn columns(count: usize) -> usize {
    if count <= SHORT_LIST { 1 } else { 2 }
}

pub fn height(splits: &[Split]) -> i32 {
    let count = listed(splits).len();
    if count == 0 {
        return 0;
    }
    let rows = count.div_ceil(columns(count));
    let line_height = if rows <= SHORT_LIST { 21 } else { 16 };
    rows as i32 * line_height + 2 * PADDING + GAP
}

pub fn view(page: &mut Page, mut area: Rect, splits: &[Split]) {
    let listed = listed(splits);
    if listed.is_empty() {
        return;
    }
    area.cut_top(GAP);
    page.well(area);
    let columns = columns(listed.len());
    let rows = listed.len().div_ceil(columns);
    let inside = area.inset(if columns == 1 { 46 } else { 4 }, PADDING);
    for (index, split) in listed.into_iter().enumerate() {
        let mut line = inside.column(index / rows, columns, 4).row(index % rows, rows, 0);
        let time = PlayTime(split.time);
        page.label(line.cut_left(line.width / 5), SMALL.quiet().right(), split.meals);
        page.label(line.cut_left(line.width * 5 / 9), SMALL.right(), format_args!("{time:.1}"));
        show_lead(page, line, SMALL.right(), split.lead);
    }
}

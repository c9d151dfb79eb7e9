//! A few figures about all of the player's games, and a plot of the latest scores.

use crate::app::ui::time_words;
use crate::draw::{Focus, LARGE, Page, Rect, SMALL};
use crate::game::Goal;
use crate::store::{Entry, History};
use std::sync::Arc;
use std::time::Duration;

const BARS: usize = 24;
const PLOT_WIDTH: i32 = 256;

/// `selected` is the id of the game whose bar stands out.
pub fn view(
    page: &mut Page,
    mut area: Rect,
    history: &History,
    recent_games: &[Arc<Entry>],
    selected: Option<&str>,
) {
    view_plot(page, area.cut_right(PLOT_WIDTH), recent_games, selected);
    area.cut_right(10);
    page.plate(area, Focus::Elsewhere);
    let figures = [
        (history.games.to_string(), "games"),
        (time_words::span(Duration::from_millis(history.millis)), "played"),
        (history.points.to_string(), "points"),
        (history.longest.to_string(), "longest snake"),
    ];
    for (index, (figure, caption)) in figures.iter().enumerate() {
        let mut place = area.inset(8, 14).column(index, figures.len(), 4);
        page.label(place.cut_top(34), LARGE.centred(), figure);
        page.label(place, SMALL.quiet().centred(), caption);
    }
}

fn view_plot(page: &mut Page, area: Rect, recent_games: &[Arc<Entry>], selected: Option<&str>) {
    // Versus and Sprint are not played for points.
    let mut games = Vec::new();
    let mut highest = 0;
    for entry in recent_games {
        let rules = &entry.summary.rules;
        if rules.snakes() == 1 && !matches!(rules.goal, Goal::Sprint(_)) && games.len() < BARS {
            games.push(entry);
            highest = highest.max(entry.summary.outcome.score);
        }
    }
    page.plate(area, Focus::Elsewhere);
    let mut plot = area.inset(12, 8);
    let caption = plot.cut_top(20);
    page.label(caption, SMALL.quiet(), "Last scores");
    if highest > 0 {
        page.label(caption, SMALL.right(), format_args!("up to {highest}"));
    }
    plot.cut_top(3);
    for age in 0..BARS {
        let mut column = plot.column(BARS - 1 - age, BARS, 2);
        let mut height = 3;
        let mut colour = page.theme.card_edge;
        if let Some(entry) = games.get(age) {
            let share = entry.summary.outcome.score as f32 / highest.max(1) as f32;
            height = height.max((share * column.height as f32) as i32);
            let is_selected = selected == Some(entry.id.as_str());
            colour = if is_selected { page.theme.accent } else { page.theme.quiet_text };
        }
        page.rounded(column.cut_bottom(height), 2, colour);
    }
}

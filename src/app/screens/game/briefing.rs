//! A level's name and medal times, in place of the bar above the board until the first move.

use crate::adventure::AdventureLevel;
use crate::app::ui::medal_icon;
use crate::draw::{BODY, LARGE, Page, Rect};
use crate::format::PlayTime;
use crate::game::Rules;
use crate::replay::Medal;

const TARGET_WIDTH: i32 = 112;

pub fn view(page: &mut Page, mut bar: Rect, level: AdventureLevel, rules: &Rules) {
    for medal in Medal::ALL {
        let mut target = bar.cut_right(TARGET_WIDTH);
        target.cut_left(14);
        page.icon(target.cut_left(28).centred(28, 28), medal_icon(Some(medal)));
        target.cut_left(7);
        page.label(target, LARGE, PlayTime::from_millis(level.millis_for(medal)));
    }
    let title_width = page.label(bar, LARGE.accent(), level.title());
    bar.cut_left(title_width + 14);
    if let Some(meals) = rules.meals_to_win() {
        page.label(bar, BODY.quiet(), format_args!("Eat {meals}"));
    }
}

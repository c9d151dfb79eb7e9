//! The daily's lines on its tile of the title screen.

use crate::app::context::Context;
use crate::app::ui::words;
use crate::draw::{Page, Rect, SMALL};
use crate::game::{Daily, Date};

const DAYS_SHOWN: u32 = 7;
const PIP_SIDE: i32 = 13;

/// Its number and name, over a dot for each of the last seven days. Today's is the last.
pub fn view(page: &mut Page, mut area: Rect, context: &Context) {
    let today = context.today();
    let history = context.store.records().history();
    page.label(area.cut_top(26), SMALL.quiet(), Daily::of(today).title());
    for days_ago in (0..DAYS_SHOWN).rev() {
        let date = Date(today.0.saturating_sub(days_ago));
        let pip = area.cut_left(PIP_SIDE + 3).centred(PIP_SIDE, PIP_SIDE);
        page.pip(pip, history.has_played_daily(date));
    }
    let streak = history.streak(today);
    if streak > 0 {
        page.label(area, SMALL.bold().right(), words::counted(streak.into(), "day"));
    }
}

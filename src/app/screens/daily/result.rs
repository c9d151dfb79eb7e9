//! The band that a daily adds to the card at the end of a game.

use super::standing::time_to_next_daily;
use crate::app::context::Context;
use crate::app::ui::{medal_icon, time_words, words};
use crate::draw::{BODY, Page, Rect, SMALL};
use crate::game::Daily;
use crate::replay::{MedalTargets, Replay};

const HEIGHT: i32 = 82;

/// It is nothing for any other game.
pub fn height(replay: &Replay) -> i32 {
    if daily_of(replay).is_some() { HEIGHT } else { 0 }
}

pub fn view(page: &mut Page, mut area: Rect, replay: &Replay, context: &Context) {
    let Some(daily) = daily_of(replay) else { return };
    let targets = MedalTargets::of_daily(&daily);
    let performance = replay.summary().performance();
    let medal = targets.medal_for(performance);
    area.cut_top(6);
    page.label(area.cut_top(24), BODY.bold().centred(), words::game_name(&daily.rules));
    let mut room = area.cut_bottom(48);
    page.icon(room.cut_left(48), medal_icon(medal));
    room.cut_left(8);
    let mut line = String::new();
    if let Some(medal) = medal {
        line = format!("{}! ", medal.name());
    }
    if let Some(next) = targets.next_medal(performance) {
        line.push_str(&format!("{} takes {}", next.name(), words::target(targets.target(next))));
    }
    page.label(room.cut_top(26), BODY.bold().accent(), line);
    let streak = context.store.records().history().streak(context.today());
    let mut note = format!("Next in {}", time_words::span(time_to_next_daily(context)));
    if streak > 0 {
        note = format!("Streak {streak} · {note}");
    }
    page.label(room, SMALL.quiet(), note);
}

fn daily_of(replay: &Replay) -> Option<Daily> {
    if replay.ranking.is_ranked() { Daily::played_by(&replay.rules, replay.seed) } else { None }
}

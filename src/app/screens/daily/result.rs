//! The band that a daily adds to the card at the end of a game.

use super::standing::time_to_next_daily;
use crate::app::context::Context;
use crate::app::ui::{medal_icon, time_words, words};
use crate::draw::{BODY, Page, Rect, SMALL};
use crate::game::Daily;
use crate::replay::{MedalTargets, Replay};

const HEIGHT: i32 = 84;

/// It is nothing for any other game.
pub fn height(replay: &Replay) -> i32 {
    if daily_of(replay).is_some() { HEIGHT } else { 0 }
}

pub fn view(page: &mut Page, mut area: Rect, replay: &Replay, context: &Context) {
    let Some(daily) = daily_of(replay) else { return };
    let targets = MedalTargets::of_daily(&daily);
    let performance = replay.summary().performance();
    let medal = targets.medal_for(performance);
    page.label(area.cut_top(24), BODY.bold().centred(), words::game_name(&daily.rules));
    let mut room = area.centred(area.width, 48).shifted(0, -2);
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
    let streak = words::counted(streak.into(), "day");
    let wait = time_words::span(time_to_next_daily(context));
    page.label(room, SMALL.quiet(), format_args!("{streak} in a row · next in {wait}"));
}

fn daily_of(replay: &Replay) -> Option<Daily> {
    if replay.ranking.is_ranked() { Daily::played_by(&replay.rules, replay.seed) } else { None }
}

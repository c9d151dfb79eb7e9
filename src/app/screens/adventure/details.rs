//! The card under the map: what a level asks for, or what a world brings.

use crate::adventure::{Access, AdventureLevel, AdventureProgress, WORLDS};
use crate::app::context::Context;
use crate::app::settings::GhostChoice;
use crate::app::ui::layout::GAP;
use crate::app::ui::medal_icon;
use crate::draw::{BODY, Focus, Icon, Ink, LARGE, Page, Rect, SMALL};
use crate::format::PlayTime;
use crate::game::Rules;
use crate::replay::Medal;

const MARGIN: i32 = 18;
const TIMES_WIDTH: i32 = 220;
const LINE_HEIGHT: i32 = 30;

pub fn view_level(
    page: &mut Page,
    area: Rect,
    level: AdventureLevel,
    rules: &Rules,
    context: &Context,
) {
    let progress = context.store.progress();
    page.card(area, Focus::Elsewhere);
    let mut inside = area.inset(MARGIN, GAP);
    view_times(page, inside.cut_right(TIMES_WIDTH), level, progress);
    inside.cut_right(MARGIN);
    page.label(inside.cut_top(LINE_HEIGHT + 4), LARGE, level.title());
    page.label(inside.cut_top(LINE_HEIGHT), BODY.accent(), task(level, rules));
    let foot = inside.cut_bottom(LINE_HEIGHT);
    page.paragraph(inside, BODY, level.hint());
    match progress.access(level) {
        Access::Open => view_ghost(page, foot, level, context),
        Access::BySkipping(skipped) => {
            let name = skipped.name();
            let offer = format_args!("You may skip one level in each world: {name}.");
            page.label(foot, SMALL.quiet(), offer);
        }
        Access::Locked => _ = page.label(foot, SMALL.quiet(), "Clear the levels before it."),
    }
}

pub fn view_world(page: &mut Page, area: Rect, world_index: usize) {
    let world = &WORLDS[world_index];
    page.card(area, Focus::Elsewhere);
    let mut inside = area.inset(MARGIN, GAP);
    page.label(inside.cut_top(LINE_HEIGHT + 4), LARGE, world.name);
    for twist in world.twists {
        let line = inside.cut_top(LINE_HEIGHT + 8);
        view_feature(page, line, Icon::Twist(twist), twist.title(), twist.summary());
    }
    view_feature(page, inside, Icon::Snake(1), world.rival, "Waits for you in the last level.");
}

fn view_feature(page: &mut Page, mut line: Rect, icon: Icon, name: &str, summary: &str) {
    page.inked_icon(line.cut_left(28).centred(26, 26), icon, Ink::Accent);
    line.cut_left(10);
    page.label(line.cut_left(110), BODY.bold().accent(), name);
    page.label(line, BODY, summary);
}

/// Such as `Eat 12 · Runaway · Order`.
fn task(level: AdventureLevel, rules: &Rules) -> String {
    let mut task = match level.rival() {
        Some(rival) => format!("Outlast or outgrow {rival}"),
        None => format!("Eat {}", rules.meals_to_win().unwrap_or_default()),
    };
    for twist in rules.twists.iter() {
        task.push_str(" · ");
        task.push_str(twist.title());
    }
    task
}

fn view_ghost(page: &mut Page, mut line: Rect, level: AdventureLevel, context: &Context) {
    let has_best = context.store.progress().times.get(level).is_some();
    let choice = match context.settings().ghost {
        GhostChoice::Best if has_best => "Race your best run",
        GhostChoice::Best => "Race your best run, once you have one",
        GhostChoice::Gold => "Race the gold run",
        GhostChoice::None => "No ghost",
    };
    page.icon(line.cut_left(22).centred(22, 22), Icon::Ghost);
    line.cut_left(8);
    page.label(line, SMALL.quiet(), choice);
}

fn view_times(page: &mut Page, area: Rect, level: AdventureLevel, progress: &AdventureProgress) {
    page.well(area);
    let mut lines = area.inset(GAP, 6);
    for medal in Medal::ALL.into_iter().rev() {
        let mut line = lines.cut_top(LINE_HEIGHT);
        let ink = if progress.medal(level) >= Some(medal) { Ink::Good } else { Ink::Text };
        page.icon(line.cut_left(24).centred(24, 24), medal_icon(Some(medal)));
        line.cut_left(8);
        page.label(line, BODY.ink(ink), medal.name());
        let time = PlayTime::from_millis(level.millis_for(medal));
        page.label(line, BODY.bold().ink(ink).right(), time);
    }
    let best = progress.times.get(level);
    let campaign_best = progress.campaign_times.get(level);
    if campaign_best.is_some() {
        view_own_time(page, lines.cut_bottom(20), "Old campaign", campaign_best);
    }
    view_own_time(page, lines, "Your best", best);
}

fn view_own_time(page: &mut Page, line: Rect, label: &str, millis: Option<u64>) {
    page.label(line, SMALL.quiet(), label);
    match millis.map(PlayTime::from_millis) {
        Some(time) => page.label(line, SMALL.bold().accent().right(), format_args!("{time:.2}")),
        None => page.label(line, SMALL.quiet().right(), "none yet"),
    };
}

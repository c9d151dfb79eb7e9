//! A daily's rules, each as an icon and a line.

use crate::app::ui::words;
use crate::draw::{BODY, Icon, Ink, Page, Rect, SMALL};
use crate::game::{Goal, Item, Rules, Tick, Twist};

const TALLEST_ROW: i32 = 76;
const ICON_SIDE: i32 = 40;

pub fn view(page: &mut Page, mut area: Rect, rules: &Rules) {
    let count = 2 + rules.twists.count() as i32;
    let height = (area.height / count).min(TALLEST_ROW);
    area = area.centred(area.width, height * count);
    let (icon, title, line) = match rules.goal {
        Goal::Endless => (Icon::Infinity, "Endless", "Score all you can before you crash.".into()),
        Goal::Sprint(meals) => (Icon::Flag, "Sprint", format!("Eat {meals} as fast as you can.")),
        Goal::Blitz(seconds) => {
            (Icon::Bolt, "Blitz", format!("{seconds} seconds. Quick meals multiply your points."))
        }
    };
    view_rule(page, area.cut_top(height), icon, title, &line);
    let board = format!("{}×{} board", rules.width, rules.height);
    view_rule(page, area.cut_top(height), Icon::Item(Item::Food), &board, &describe_board(rules));
    for twist in rules.twists.iter() {
        view_rule(page, area.cut_top(height), Icon::Twist(twist), twist.title(), twist.summary());
    }
}

fn view_rule(page: &mut Page, mut area: Rect, icon: Icon, title: &str, line: &str) {
    let plate = area.cut_left(ICON_SIDE).centred(ICON_SIDE, ICON_SIDE);
    page.well(plate);
    if matches!(icon, Icon::Item(_)) {
        page.icon(plate.inset(4, 4), icon);
    } else {
        page.inked_icon(plate.inset(7, 7), icon, Ink::Accent);
    }
    area.cut_left(12);
    let line_height = page.paragraph_height(area.width, SMALL, line);
    let mut room = area.centred(area.width, 22 + line_height);
    page.label(room.cut_top(22), BODY.bold(), title);
    // Where there is no room for a second line, the one line is made smaller.
    if 22 + line_height > area.height + 4 {
        page.label(room.cut_top(SMALL.line_height()), SMALL.quiet(), line);
    } else {
        page.paragraph(room, SMALL.quiet(), line);
    }
}

fn describe_board(rules: &Rules) -> String {
    let mut line = String::from(if rules.wrap { "Open edges" } else { "Walled in" });
    if rules.foods > 1 && !rules.twists.has(Twist::Order) {
        line = format!("{line}, with {}", words::counted(rules.foods.into(), "food"));
    }
    line.push('.');
    if rules.tick == Tick::Ramp {
        line.push_str(" You grow fast, and speed up.");
    } else if rules.growth > 1 {
        line.push_str(" You grow fast.");
    }
    line
}

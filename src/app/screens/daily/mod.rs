//! The daily: a day's rules and medals, beside the streak and the calendar.

mod action;
mod calendar;
pub mod result;
mod rules;
mod standing;
pub mod tile;

use super::records::RecordsScreen;
use super::viewer::{race, watch};
use crate::app::context::Context;
use crate::app::play::{GameKind, Plan};
use crate::app::screen::{Screen, Transition};
use crate::app::ui::layout::{self, GAP};
use crate::app::ui::{Ui, medal_icon, time_words, words};
use crate::app::window_state::Wake;
use crate::draw::{BODY, Focus, Icon, LARGE, Page, Rect, SMALL, TITLE};
use crate::game::{Daily, Date};
use crate::replay::{Medal, MedalTargets, Performance};
use crate::store::TableKey;
use action::Action;
use calendar::Calendar;
use standing::{best_game, time_to_next_daily};
use std::time::Duration;

const CALENDAR_WIDTH: i32 = 312;
const MARGIN: i32 = 18;

pub struct DailyScreen {
    /// An earlier day that has been picked. Without one, the screen moves on at midnight.
    earlier_day: Option<Date>,
    calendar: Calendar,
}

impl DailyScreen {
    pub fn new(context: &Context) -> Self {
        Self { earlier_day: None, calendar: Calendar::new(context.today(), context) }
    }

    fn daily(&self, context: &Context) -> Daily {
        Daily::of(self.earlier_day.unwrap_or(context.today()))
    }

    fn view_day(&self, ui: &mut Ui<Action>, area: Rect, context: &Context) {
        let daily = self.daily(context);
        let best = best_game(&daily, context).map(|entry| entry.summary.performance());
        ui.card(area, Focus::Elsewhere);
        let mut room = area.inset(MARGIN, MARGIN);
        view_name(ui, room.cut_top(58), &daily, context);
        view_medals(ui, room.cut_bottom(112), &daily, best);
        rules::view(ui, room.inset(0, 8), &daily.rules);
        ui.note("←↑↓→", "move");
        ui.enter_hint("choose");
        if best.is_some() {
            ui.hint("V", "watch best", Action::Watch);
            ui.hint("T", "top ten", Action::OpenTable);
            ui.letter(b'G', Action::Race);
        }
        ui.back_hint("back");
    }

    fn play(&self, context: &mut Context) -> Transition {
        let mut plan = Plan::daily(self.daily(context).date, context.look());
        if self.earlier_day.is_some() {
            // So that playing again does not go on to today's.
            plan.kind = GameKind::Solo;
        }
        Transition::play(plan, context)
    }
}

impl Screen for DailyScreen {
    type Action = Action;

    fn view(&self, ui: &mut Ui<Action>, context: &Context) {
        let mut room = layout::heading(ui, "Daily");
        let mut right = room.cut_right(CALENDAR_WIDTH);
        room.cut_right(GAP);
        let label = if self.earlier_day.is_some() { "Play this earlier day" } else { "Play" };
        ui.main_button(right.cut_bottom(56), label, "", Action::Play);
        right.cut_bottom(GAP + 2);
        self.view_day(ui, room, context);

        ui.card(right, Focus::Elsewhere);
        let mut room = right.inset(GAP, GAP);
        view_streak(ui, room.cut_top(88), context);
        let wait = time_to_next_daily(context);
        let next = format!("The next is in {}", time_words::span(wait));
        ui.label(room.cut_bottom(24), BODY.quiet().centred(), next);
        room.cut_bottom(GAP / 2);
        room.cut_top(GAP);
        self.calendar.view(ui, room, self.daily(context).date, context);
        ui.frame.wake = Wake::After(time_words::until_span_changes(wait));
    }

    fn perform(&mut self, action: Action, context: &mut Context) -> Transition {
        let daily = self.daily(context);
        match (action, best_game(&daily, context)) {
            (Action::Play, _) => self.play(context),
            (Action::Pick(date), _) => {
                self.earlier_day = if date == context.today() { None } else { Some(date) };
                Transition::Refocus
            }
            (Action::TurnMonth(step), _) => {
                self.calendar.turn(step, context);
                Transition::Stay
            }
            (_, None) => Transition::Stay,
            (Action::Watch, Some(best)) => watch(best.source.clone(), context.look(), context),
            (Action::Race, Some(best)) => race(best.source.clone(), context.look(), context),
            (Action::OpenTable, Some(_)) => {
                let key = TableKey::open(&daily.rules);
                Transition::open(RecordsScreen::of_table(key, None, context))
            }
        }
    }

    fn update(&mut self, _: Duration, _: Option<Action>, context: &mut Context) -> Transition {
        self.calendar.update(context);
        Transition::Stay
    }
}

fn view_name(page: &mut Page, mut area: Rect, daily: &Daily, context: &Context) {
    let (_, _, day) = daily.date.parts();
    page.icon(area.cut_left(area.height), Icon::Daily(day));
    area.cut_left(GAP);
    let mut caption = time_words::day(daily.date, context.today());
    if let Some(number) = daily.number() {
        caption = format!("No. {number} · {caption}");
    }
    page.label(area.cut_top(22), BODY.quiet(), caption);
    page.label(area, TITLE.accent(), &daily.name);
}

fn view_medals(page: &mut Page, area: Rect, daily: &Daily, best: Option<Performance>) {
    let targets = MedalTargets::of_daily(daily);
    let earned = best.and_then(|best| targets.medal_for(best));
    page.well(area);
    let mut room = area.inset(10, 10);
    let standing = match best {
        Some(best) => format!("Your best is {best}"),
        None => "You have no result yet".into(),
    };
    page.label(room.cut_bottom(28), BODY.centred(), standing);
    for (index, medal) in Medal::ALL.into_iter().enumerate() {
        let mut place = room.column(index, Medal::ALL.len(), 4).centred(116, 44);
        page.icon(place.cut_left(44), medal_icon(Some(medal)));
        place.cut_left(6);
        let target = words::target(targets.target(medal));
        let (name_style, target_style) = if earned >= Some(medal) {
            (SMALL.accent(), LARGE.accent())
        } else {
            (SMALL.quiet(), LARGE)
        };
        page.label(place.cut_top(18), name_style, medal.name());
        page.label(place, target_style, target);
    }
}

fn view_streak(page: &mut Page, area: Rect, context: &Context) {
    let history = context.store.records().history();
    let today = context.today();
    let streak = history.streak(today);
    page.well(area);
    let mut room = area.inset(10, 10);
    let advice = match streak {
        0 => "Play today to start a streak".into(),
        _ if !history.has_played_daily(today) => "Play today to keep it going".into(),
        _ => format!("Your longest is {}", words::counted(history.longest_streak().into(), "day")),
    };
    page.label(room.cut_bottom(26), SMALL.quiet().centred(), advice);
    let style = if streak > 0 { TITLE.accent() } else { TITLE.quiet() };
    page.label(room, style.centred(), words::counted(streak.into(), "day") + " in a row");
}

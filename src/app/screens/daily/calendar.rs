//! A month of dailies, each with the medal that it earned.

use super::action::Action;
use super::standing::best_game;
use crate::app::context::Context;
use crate::app::input::Key;
use crate::app::ui::{Ui, medal_icon, time_words};
use crate::draw::{BODY, Focus, Ink, Rect, SMALL};
use crate::game::{Daily, Date};
use crate::replay::Medal;

const WEEKDAYS: [&str; 7] = ["M", "T", "W", "T", "F", "S", "S"];
const USUAL_WEEKS: usize = 5;
const CELL_GAP: i32 = 3;

pub struct Calendar {
    /// Every day of the month that is showing.
    days: Vec<Day>,
    // When either of these changes, the days are looked up again.
    revision: u64,
    today: Date,
}

struct Day {
    date: Date,
    /// Whether it was played on the day, and so counts for a streak.
    is_played: bool,
    medal: Option<Medal>,
}

impl Calendar {
    /// The month that has `date` in it.
    pub fn new(date: Date, context: &Context) -> Self {
        let records = context.store.records();
        let revision = records.revision();
        let history = records.history();
        let today = context.today();
        let (_, month, day) = date.parts();
        let mut date = Date(date.0 + 1 - day);
        let mut days = Vec::new();
        while date.parts().1 == month {
            let mut medal = None;
            if date.0 <= today.0 {
                let best = best_game(&Daily::of(date), context);
                medal = best.and_then(|entry| entry.summary.daily_medal());
            }
            days.push(Day { date, is_played: history.has_played_daily(date), medal });
            date.0 += 1;
        }
        Self { days, revision, today }
    }

    pub fn update(&mut self, context: &Context) {
        if self.today != context.today() {
            *self = Self::new(context.today(), context);
        } else if self.revision != context.store.records().revision() {
            *self = Self::new(self.days[0].date, context);
        }
    }

    pub fn turn(&mut self, step: i32, context: &Context) {
        if let Some(date) = self.day_beyond(step) {
            *self = Self::new(date, context);
        }
    }

    /// The day before the month or the day after it, if that has had its daily.
    fn day_beyond(&self, step: i32) -> Option<Date> {
        let edge = if step < 0 { self.days.first()? } else { self.days.last()? };
        let date = Date(edge.date.0.checked_add_signed(step)?);
        if (Daily::FIRST_DAY.0..=self.today.0).contains(&date.0) { Some(date) } else { None }
    }

    pub fn view(&self, ui: &mut Ui<Action>, mut area: Rect, picked: Date, context: &Context) {
        self.view_month(ui, area.cut_top(34));
        let letters = area.cut_top(28);
        for (index, letter) in WEEKDAYS.into_iter().enumerate() {
            ui.label(letters.column(index, 7, CELL_GAP), SMALL.quiet().centred(), letter);
        }
        let first_weekday = self.days[0].date.weekday();
        let weeks = (first_weekday + self.days.len()).div_ceil(7).max(USUAL_WEEKS);
        for (index, day) in self.days.iter().enumerate() {
            let place = first_weekday + index;
            let week = area.row(place / 7, weeks, CELL_GAP);
            day.view(ui, week.column(place % 7, 7, CELL_GAP), picked, context);
        }
    }

    fn view_month(&self, ui: &mut Ui<Action>, mut area: Rect) {
        let arrows = [
            (-1, "◀", Key::PageUp, area.cut_left(38)),
            (1, "▶", Key::PageDown, area.cut_right(38)),
        ];
        for (step, arrow, key, place) in arrows {
            ui.key(key, Action::TurnMonth(step));
            if self.day_beyond(step).is_some() {
                ui.button(place.inset(0, 2), arrow, Action::TurnMonth(step));
            }
        }
        let (year, month, _) = self.days[0].date.parts();
        ui.label(area, BODY.bold().centred(), format_args!("{} {year}", time_words::month(month)));
    }
}

impl Day {
    fn view(&self, ui: &mut Ui<Action>, area: Rect, picked: Date, context: &Context) {
        let (_, _, number) = self.date.parts();
        let theme = ui.theme;
        let mut inside = area.inset(5, 5);
        let heading = inside.cut_top(17);
        if self.date.0 > context.today().0 {
            ui.label(heading, SMALL.quiet().centred(), number);
            return;
        }
        let focus = ui.control(area, &self.date.to_string(), Action::Pick(self.date));
        let edge = match focus {
            Focus::Here => (3, theme.accent),
            Focus::Elsewhere if self.date == picked => (2, theme.text),
            Focus::Elsewhere => (1, theme.card_edge),
        };
        ui.edged(area, 8, edge, theme.well);
        let ink = if self.is_played { Ink::Accent } else { Ink::Text };
        ui.label(heading, SMALL.bold().ink(ink).centred(), number);
        if self.medal.is_some() {
            ui.icon(inside.square(), medal_icon(self.medal));
        } else if self.is_played {
            ui.pip(inside.centred(10, 10), true);
        }
    }
}

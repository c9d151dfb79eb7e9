//! The bar above the board.

use super::layout::above_footer;
use super::rows::medal_icon;
use crate::app::play::{Lead, ROUNDS_TO_WIN, Seat};
use crate::draw::{BODY, Icon, Ink, LARGE, Page, Rect, SMALL, TITLE, TextStyle};
use crate::format::PlayTime;
use crate::game::{GameState, Goal, Item, ROUND_TICKS, Twist};
use crate::replay::{Medal, Performance, Replay};
use std::fmt::Display;
use std::time::Duration;

const HEIGHT: i32 = 54;
const NARROWEST: i32 = 696;
const ICON_SIDE: i32 = 28;
const LITTLE_TIME: Duration = Duration::from_secs(10);
const READING: TextStyle = LARGE.quiet();

/// What the right end of the bar says.
#[derive(Clone, Copy)]
pub enum Corner {
    Nothing,
    Best(Performance),
    /// What the ghost of a race reached.
    Target(Performance),
    NewBest,
    /// The best medal that is still in reach, and its time.
    Medal(Medal, Duration),
    Practice,
    /// In percent.
    Speed(u32),
}

pub struct Hud<'a> {
    pub state: &'a GameState,
    pub replay: &'a Replay,
    /// Who steers each snake.
    pub seats: &'a [Seat],
    pub corner: Corner,
    /// How the player stands against a ghost, if there is one.
    pub lead: Option<Lead>,
    /// How the player stood against the best Sprint at the latest split.
    pub split: Lead,
}

/// The room for the board, between the bar and the hints.
pub fn stage(page: &Page) -> Rect {
    let mut window = above_footer(page);
    window.cut_top(HEIGHT);
    window.inset(8, 0)
}

/// Returns where the board's frame lies.
pub fn place_board(page: &mut Page, stage: Rect, state: &GameState) -> Rect {
    page.place_board(stage, state, page.theme.background)
}

/// The bar above a board whose frame is `frame`.
pub fn bar(page: &Page, frame: Rect) -> Rect {
    let width = (frame.width - 20).max(NARROWEST);
    page.bounds().cut_top(HEIGHT).centred(width, HEIGHT).shifted(0, 2)
}

impl Hud<'_> {
    /// Fills the bar above a board whose frame is `frame`.
    pub fn show(&self, page: &mut Page, frame: Rect) {
        let bar = bar(page, frame);
        if self.state.is_versus() { self.show_match(page, bar) } else { self.show_solo(page, bar) }
    }

    fn show_solo(&self, page: &mut Page, mut bar: Rect) {
        let snake = self.state.snake(0);
        let rules = &self.replay.rules;
        let time = PlayTime(self.state.time_played());
        let has_pickups = rules.twists.has(Twist::PowerUps) || rules.twists.has(Twist::Bonus);
        let is_busy = has_pickups || self.lead.is_some();
        // Each gauge has a place of its own, so that none moves when another's digits change.
        let mut first = bar.cut_left(if is_busy { 120 } else { bar.width / 2 - 112 });
        self.show_corner(page, bar.cut_right(130));
        let is_sprint = matches!(rules.goal, Goal::Sprint(_));
        if is_sprint {
            first = first.union(bar.cut_left((230 - first.width).max(0)));
            page.label(first.cut_left(140), TITLE, format_args!("{time:.1}"));
            show_lead(page, first, LARGE, self.split);
        } else {
            page.label(first, TITLE, snake.score);
        }
        let apple = Icon::Item(Item::Food);
        if let Some(goal) = rules.meals_to_win() {
            gauge(page, bar.cut_left(128), apple, READING, format_args!("{}/{goal}", snake.meals));
        } else {
            gauge(page, bar.cut_left(if is_busy { 90 } else { 128 }), apple, READING, snake.meals);
        }
        if let Some(left) = self.state.time_left() {
            show_time_left(page, bar.cut_left(90), left, Ink::Text);
        } else if !is_sprint {
            page.label(bar.cut_left(70), READING, time);
        }
        if let Some(lead) = self.lead {
            let mut area = bar.cut_left(112);
            page.icon(area.cut_left(ICON_SIDE + 4).centred(ICON_SIDE, ICON_SIDE), Icon::Ghost);
            show_lead(page, area, BODY.bold(), lead);
        }
        self.show_effects(page, bar);
    }

    fn show_corner(&self, page: &mut Page, area: Rect) {
        match self.corner {
            Corner::Nothing => {}
            Corner::Best(best) => show_goal(page, area, Icon::Coin, best),
            Corner::Medal(medal, time) => {
                show_goal(page, area, medal_icon(Some(medal)), PlayTime(time))
            }
            Corner::Target(target) => show_goal(page, area, Icon::Flag, target),
            Corner::NewBest => _ = page.label(area, BODY.bold().accent().right(), "New best!"),
            Corner::Practice => _ = page.label(area, BODY.quiet().right(), "Practice"),
            Corner::Speed(percent @ 100..) => {
                page.label(area, BODY.quiet().right(), format_args!("Speed ×{}", percent / 100));
            }
            Corner::Speed(percent) => {
                page.label(area, BODY.quiet().right(), format_args!("Speed 1/{}", 100 / percent));
            }
        }
    }

    fn show_effects(&self, page: &mut Page, mut area: Rect) {
        let state = self.state;
        let effects = [(Item::Slow, state.slow_until), (Item::Double, state.snake(0).double_until)];
        for (item, until) in effects {
            if until > state.ticks && !state.is_over() {
                let left = state.delay * (until - state.ticks) as u32;
                let seconds = left.as_secs() + 1;
                let seconds = format_args!("{seconds}s");
                gauge(page, area.cut_left(68), Icon::Item(item), BODY.quiet(), seconds);
            }
        }
        if let Some(bonus) = state.pickups.iter().find(|pickup| pickup.item == Item::Bonus) {
            let points = bonus.worth(state.ticks + 1) * u64::from(self.replay.rules.points);
            gauge(page, area.cut_left(72), Icon::Item(Item::Bonus), BODY.accent(), points);
        }
    }

    fn show_match(&self, page: &mut Page, mut bar: Rect) {
        let snakes = self.state.snakes().len();
        let time_left = self.state.delay * ROUND_TICKS.saturating_sub(self.state.ticks) as u32;
        let clock = if snakes == 2 {
            bar.centred(110, bar.height)
        } else {
            bar.cut_right(92).shifted(6, 0)
        };
        show_time_left(page, clock.centred(84, clock.height), time_left, Ink::Quiet);
        for seat in 0..snakes {
            let area = match (snakes, seat) {
                (2, 0) => bar.cut_left(200),
                (2, _) => bar.cut_right(200),
                _ => bar.column(seat, snakes, 8),
            };
            self.show_standing(page, area, seat);
        }
    }

    /// A snake's name over the rounds that it has won, beside its length.
    fn show_standing(&self, page: &mut Page, area: Rect, seat: usize) {
        let snake = self.state.snake(seat);
        let panel = area.inset(0, 6);
        page.rounded(panel, 11, page.theme.card);
        let mut inside = panel.inset(6, 3);
        page.icon(inside.cut_left(32).centred(30, 30), Icon::Snake(seat as u8));
        inside.cut_left(4);
        let ink = if snake.is_alive() { Ink::Text } else { Ink::Quiet };
        let length = snake.crash.map_or(snake.length, |crash| crash.length);
        page.label(inside.cut_right(38).shifted(-3, 0), LARGE.ink(ink).right(), length);
        page.label(inside.cut_top(20), SMALL.bold().ink(ink), self.seats[seat]);
        // Only a duel of the adventure is ranked, and it is a single round.
        if self.replay.ranking.is_ranked() {
            if let (0, Corner::Medal(medal, time)) = (seat, self.corner) {
                let left = PlayTime(time.saturating_sub(self.state.time_played()));
                page.icon(inside.cut_left(18).centred(16, 16), medal_icon(Some(medal)));
                page.label(inside.shifted(3, 0), SMALL.accent(), format_args!("{left} left"));
            }
            return;
        }
        let wins = self.replay.series.wins_after(self.state.status)[seat];
        for round in 0..ROUNDS_TO_WIN {
            page.pip(inside.cut_left(14).centred(10, 10), round < wins);
        }
    }
}

fn show_goal(page: &mut Page, mut area: Rect, icon: Icon, goal: impl Display) {
    let width = page.label(area, LARGE.accent().right(), goal);
    area.cut_right(width + 4);
    page.icon(area.cut_right(26).centred(26, 26), icon);
}

fn show_time_left(page: &mut Page, mut area: Rect, left: Duration, ink: Ink) {
    let ink = if left < LITTLE_TIME { Ink::Bad } else { ink };
    // A clock that counts down reads 0:00 only when the time is up.
    let rounded_up = Duration::from_secs((left.as_millis() as u64).div_ceil(1000));
    page.inked_icon(area.cut_left(24).centred(20, 20), Icon::Clock, ink);
    page.label(area.shifted(3, 0), LARGE.ink(ink), PlayTime(rounded_up));
}

/// Seconds gained or lost, with a sign as well as a colour.
pub fn show_lead(page: &mut Page, area: Rect, style: TextStyle, lead: Lead) {
    let good = style.ink(Ink::Good);
    let bad = style.ink(Ink::Bad);
    match lead {
        Lead::Unknown => 0,
        Lead::Level => page.label(area, style.quiet(), "0.0"),
        Lead::Ahead(time) => page.label(area, good, format_args!("-{:.1}", time.as_secs_f32())),
        Lead::Behind(time) => page.label(area, bad, format_args!("+{:.1}", time.as_secs_f32())),
        Lead::MealsAhead(meals) => page.label(area, good, format_args!("{meals} ahead")),
    };
}

fn gauge(page: &mut Page, mut area: Rect, icon: Icon, style: TextStyle, reading: impl Display) {
    if area.width > 2 * ICON_SIDE {
        page.icon(area.cut_left(ICON_SIDE).centred(ICON_SIDE, ICON_SIDE), icon);
        area.cut_left(4);
        page.label(area, style, reading);
    }
}

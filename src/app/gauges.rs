//! What the bar above the board shows.

use super::App;
use super::ghost::Lead;
use super::play::{Play, ROUNDS_TO_WIN};
use super::screen::Screen;
use crate::draw::{Gauge, Hud, Icon, Reading};
use crate::game::{GameState, Item, ROUND_TICKS, Status};
use crate::replay::Replay;

impl App {
    pub(super) fn hud(&self) -> Hud {
        match &self.screen {
            Screen::Play(play) => play_hud(play),
            Screen::Viewer(viewer) => {
                let state = viewer.state();
                let mut hud = game_hud(state, viewer.replay());
                hud.right[0] =
                    hud.right[0].or(gauge(Icon::None, "Tick", Reading::Number(state.ticks)));
                hud.right[1] = speed(viewer.pacer.speed());
                Hud { timeline: (state.ticks, viewer.replay().outcome.ticks), ..hud }
            }
            _ => Hud::default(),
        }
    }
}

fn play_hud(play: &Play) -> Hud {
    let (session, state) = (&play.session, play.session.state());
    let mut hud = game_hud(state, &session.replay);
    if !session.needs_hands() && !state.is_over() {
        hud.right[1] = speed(session.pacer.speed());
    }
    if state.is_versus() {
        return hud;
    }
    hud.right[0] = match session.replay.ranking.is_ranked() {
        true => gauge(Icon::None, "Best", Reading::Number(play.best.max(state.snake(0).score))),
        false if session.has_pilot() => None,
        false => gauge(Icon::None, "Practice", Reading::None),
    };
    let lives = session.replay.series.lives;
    if lives > 0 {
        let lost = state.snake(0).crash.is_some();
        hud.right[1] = gauge(Icon::None, "", Reading::Hearts(lives - u8::from(lost)));
    }
    if lives > 0 || session.ghost.is_some() {
        hud.left[2] = gauge(Icon::None, "", Reading::Seconds(state.time_played().as_secs()));
    }
    hud.left[3] = session.ghost.as_ref().and_then(|ghost| {
        let tenths = |millis: i64| Reading::Tenths((millis.unsigned_abs() + 50) / 100);
        let (label, reading) = match ghost.lead {
            None => ("", Reading::None),
            Some(Lead::Millis(0)) => ("level", Reading::None),
            Some(Lead::Millis(lead @ 1..)) => ("ahead", tenths(lead)),
            Some(Lead::Millis(lag)) => ("behind", tenths(lag)),
            Some(Lead::Meals(meals)) => ("meals ahead", Reading::Number(meals)),
        };
        gauge(Icon::Ghost, label, reading)
    });
    hud
}

/// The gauges that follow from the position alone.
fn game_hud(state: &GameState, replay: &Replay) -> Hud {
    let (mut hud, first) = (Hud::default(), state.snake(0));
    if state.is_versus() {
        for (seat, snake) in (0..).zip(state.snakes()) {
            let won = state.status == Status::Decided(Some(seat));
            let wins = replay.series.wins[usize::from(seat)] + u8::from(won);
            let reading = Reading::Standing(snake.length, wins, ROUNDS_TO_WIN);
            hud.left[usize::from(seat)] = gauge(Icon::Snake(seat), "", reading);
        }
        let label = if state.snakes().len() == 2 { "Ticks left" } else { "" };
        hud.right[0] = gauge(Icon::None, label, Reading::Number(ROUND_TICKS - state.ticks));
    } else {
        hud.left[0] = gauge(Icon::Item(Item::Food), "", Reading::Number(first.score));
        let goal = replay.rules.goal();
        hud.left[1] =
            goal.and_then(|goal| gauge(Icon::None, "Goal", Reading::OutOf(first.meals, goal)));
    }
    let doubled_until = state.snakes().iter().map(|snake| snake.double_until).max();
    let effects = [(Item::Slow, state.slow_until), (Item::Double, doubled_until.unwrap_or(0))];
    for (slot, (item, until)) in hud.right[2..].iter_mut().zip(effects) {
        let millis = until.saturating_sub(state.ticks) * state.delay.as_millis() as u64;
        *slot = gauge(Icon::Item(item), "", Reading::Tenths(millis / 100)).filter(|_| millis > 0);
    }
    let bonus = state.pickups.iter().find(|pickup| pickup.item == Item::Bonus);
    hud.right[4] = bonus.and_then(|bonus| {
        let points = bonus.worth(state.ticks + 1) * u64::from(replay.rules.points);
        gauge(Icon::Item(Item::Bonus), "", Reading::Number(points))
    });
    hud
}

fn speed(percent: u32) -> Option<Gauge> {
    gauge(Icon::None, "Speed", Reading::Speed(percent))
}

fn gauge(icon: Icon, label: &'static str, reading: Reading) -> Option<Gauge> {
    Some(Gauge { icon, label, reading })
}

//! What the bar above the board shows.

use super::ghost::Lead;
use super::live_game::LiveGame;
use super::plan::{GameKind, ROUNDS_TO_WIN};
use crate::draw::{Gauge, Hud, Icon, Reading};
use crate::game::{GameState, Item, ROUND_TICKS, Status};
use crate::replay::Replay;
use std::time::Duration;

pub fn replay_hud(state: &GameState, replay: &Replay, speed: u32) -> Hud {
    let mut hud = game_hud(state, replay);
    hud.right[0] = hud.right[0].or(gauge(Icon::None, "Tick", Reading::Number(state.ticks)));
    hud.right[1] = gauge(Icon::None, "Speed", Reading::Speed(speed));
    hud.timeline = (state.ticks, replay.outcome.ticks);
    hud
}

pub fn live_hud(game: &LiveGame) -> Hud {
    let session = &game.session;
    let state = session.state();
    let mut hud = game_hud(state, &session.replay);
    if !session.has_living_player() && !state.is_over() {
        hud.right[1] = gauge(Icon::None, "Speed", Reading::Speed(session.pacer.speed()));
    }
    let clock = gauge(Icon::None, "", Reading::Seconds(state.time_played().as_secs()));
    let best = gauge(Icon::None, "Best", Reading::Number(game.best.max(state.snake(0).score)));
    match game.plan.kind {
        _ if state.is_versus() => {}
        GameKind::Demo(_) | GameKind::Match { .. } => {}
        GameKind::Practice { .. } => hud.right[0] = gauge(Icon::None, "Practice", Reading::None),
        GameKind::Solo | GameKind::Daily | GameKind::Race(_) => hud.right[0] = best,
        GameKind::Campaign { lives, .. } => {
            let lost = u8::from(!state.snake(0).is_alive());
            hud.right[0] = best;
            hud.right[1] = gauge(Icon::None, "", Reading::Hearts(lives - lost));
            hud.left[2] = clock;
        }
    }
    if let Some(ghost) = &game.ghost {
        let tenths = |time: Duration| Reading::Tenths((time.as_millis() as u64 + 50) / 100);
        let (label, reading) = match ghost.lead {
            Lead::Unknown => ("", Reading::None),
            Lead::Level => ("level", Reading::None),
            Lead::Ahead(time) => ("ahead", tenths(time)),
            Lead::Behind(time) => ("behind", tenths(time)),
            Lead::MealsAhead(meals) => ("meals ahead", Reading::Number(meals as u64)),
        };
        hud.left[2] = clock;
        hud.left[3] = gauge(Icon::Ghost, label, reading);
    }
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
        let goal = replay.rules.meals_to_win();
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

fn gauge(icon: Icon, label: &'static str, reading: Reading) -> Option<Gauge> {
    Some(Gauge { icon, label, reading })
}

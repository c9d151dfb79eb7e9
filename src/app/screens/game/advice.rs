//! What the coach says on the card after a crash, and where a rewind goes.

use crate::app::play::{LiveGame, Seat};
use crate::coach::Mistake;
use crate::draw::{BODY, Ink, Page, Rect};
use crate::game::Direction;
use std::time::Duration;

const HEIGHT: i32 = 68;
const RING_SIDE: i32 = 22;
const RING_THICKNESS: i32 = 3;
const MARGIN: i32 = 10;

/// A rewind leaves this long to see the last chance coming.
const RUN_UP: Duration = Duration::from_millis(1500);
/// How far a rewind goes back from a crash whose last chance is not known.
const BLIND_REWIND: Duration = Duration::from_secs(3);

pub fn height(game: &LiveGame) -> i32 {
    if game.coach.has_something_to_say() { HEIGHT } else { 0 }
}

pub fn view(page: &mut Page, mut area: Rect, game: &LiveGame) {
    let Some(advice) = Advice::of(game) else { return };
    area.cut_top(MARGIN);
    page.well(area);
    let mut room = area.inset(MARGIN, MARGIN * 3 / 4);
    // The same ring as on the board.
    let ring = room.cut_left(RING_SIDE).centred(RING_SIDE, RING_SIDE);
    page.edged(ring, RING_SIDE / 2, (RING_THICKNESS, page.theme.review), page.theme.well);
    room.cut_left(MARGIN * 3 / 4);
    page.label(room.cut_top(room.height / 2), BODY, &advice.event);
    page.label(room, BODY.ink(Ink::Review), &advice.lesson);
}

/// Two short lines.
struct Advice {
    event: String,
    lesson: String,
}

impl Advice {
    fn of(game: &LiveGame) -> Option<Self> {
        let seat = game.session.seat(0);
        let mut crashes = game.session.crash_report();
        let mut crash = crashes.pop()?;
        if !crashes.is_empty() {
            crash = format!("{seat} and the twin crashed.");
        }
        if game.coach.is_thinking() {
            return Some(Self { event: crash, lesson: "Looking for a way out".into() });
        }
        let last_chance = game.coach.last_chance()?;
        let tenths = (last_chance.time_before_crash.as_millis() as u64 + 50) / 100;
        let time = format!("{}.{} s before", tenths / 10, tenths % 10);
        if !game.coach.is_sure() {
            let event = format!("{seat} had a way out until");
            return Some(Self { event, lesson: format!("at least {time}") });
        }
        let way = way_name(last_chance.moves[0]);
        let lesson = match last_chance.mistake {
            Mistake::LateTurn => format!("A late turn: {way} was free"),
            Mistake::WrongTurn => format!("A wrong turn: {way} was free"),
            Mistake::BoxedIn => format!("Last way out: {time}"),
        };
        let event = match last_chance.mistake {
            Mistake::BoxedIn if seat == Seat::You => "You boxed yourself in.".into(),
            Mistake::BoxedIn => format!("{seat} boxed itself in."),
            Mistake::LateTurn | Mistake::WrongTurn => crash,
        };
        Some(Self { event, lesson })
    }
}

/// The tick from which a crashed game is practised.
pub fn rewind_tick(game: &LiveGame) -> u64 {
    let state = game.session.state();
    let ticks_in = |time: Duration| time.as_micros().div_ceil(state.delay.as_micros()) as u64;
    match game.coach.last_chance() {
        Some(last_chance) => last_chance.tick.saturating_sub(ticks_in(RUN_UP)),
        None => state.ticks.saturating_sub(ticks_in(BLIND_REWIND)),
    }
}

fn way_name(way: Direction) -> &'static str {
    match way {
        Direction::Up => "up",
        Direction::Right => "right",
        Direction::Down => "down",
        Direction::Left => "left",
    }
}

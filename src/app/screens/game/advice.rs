//! What the coach says on the card after a crash, and where a rewind goes.

use super::card;
use crate::app::play::LiveGame;
use crate::coach::Mistake;
use crate::draw::{BODY, Ink, Page, Rect};
use crate::game::Direction;
use std::time::Duration;

const GAP: i32 = 10;
const MARGIN: i32 = 7;
const RING_SIDE: i32 = 20;
const RING_THICKNESS: i32 = 3;
const TEXT_WIDTH: i32 = card::WIDTH - 2 * card::MARGIN - 3 * MARGIN - RING_SIDE;

/// A rewind leaves this long to see the last chance coming.
const RUN_UP: Duration = Duration::from_millis(1500);
/// How far a rewind goes back from a crash whose last chance is not known.
const BLIND_REWIND: Duration = Duration::from_secs(3);

pub fn height(page: &Page, game: &LiveGame) -> i32 {
    let Some(advice) = Advice::of(game) else { return 0 };
    let event_height = page.paragraph_height(TEXT_WIDTH, BODY, &advice.event);
    let lesson_height = page.paragraph_height(TEXT_WIDTH, BODY, &advice.lesson);
    GAP + event_height + lesson_height + 2 * MARGIN
}

pub fn view(page: &mut Page, mut area: Rect, game: &LiveGame) {
    let Some(advice) = Advice::of(game) else { return };
    area.cut_top(GAP);
    page.well(area);
    let mut room = area.inset(MARGIN, MARGIN);
    // The same ring as on the board.
    let ring = room.cut_left(RING_SIDE).centred(RING_SIDE, RING_SIDE);
    page.edged(ring, RING_SIDE / 2, (RING_THICKNESS, page.theme.review), page.theme.well);
    room.cut_left(MARGIN);
    let event_height = page.paragraph(room, BODY, &advice.event);
    room.cut_top(event_height);
    page.paragraph(room, BODY.ink(Ink::Review), &advice.lesson);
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
            return Some(Self { event: crash, lesson: "Seeking a way out".into() });
        }
        let last_chance = game.coach.last_chance()?;
        let tenths = (last_chance.time_before_crash.as_millis() as u64 + 50) / 100;
        let time = format!("{}.{} s before", tenths / 10, tenths % 10);
        if !game.coach.is_sure() {
            let event = format!("{seat} could escape until");
            return Some(Self { event, lesson: format!("at least {time}") });
        }
        let way = way_name(last_chance.moves[0]);
        let lesson = match last_chance.mistake {
            Mistake::LateTurn => format!("A late turn: go {way}"),
            Mistake::WrongTurn => format!("A wrong turn: go {way}"),
            Mistake::BoxedIn => format!("Way out: {time}"),
        };
        let event = match last_chance.mistake {
            Mistake::BoxedIn => format!("{seat} got boxed in."),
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

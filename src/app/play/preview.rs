//! The small game that plays itself beside a menu.

use super::session::{Phase, Session};
use crate::app::context::Context;
use crate::app::window_state::Wake;
use crate::bot::BotKind;
use crate::draw::BoardView;
use crate::game::Setup;
use crate::replay::Replay;
use std::time::Duration;

/// Long enough to show off the theme from the first frame.
const LENGTH: u32 = 12;
/// Ticks played unseen, so that the first frame has a whole snake with bends in it.
const HEAD_START: u32 = 16;
/// A preview stops when the menu has been left alone for this long, and so stops costing anything.
const IDLE_LIMIT: Duration = Duration::from_secs(8);

#[derive(Default)]
pub struct Preview {
    session: Option<Session>,
}

impl Preview {
    /// Plays on, or starts again if the game has ended or `setup` has changed.
    pub fn play(&mut self, setup: Setup, elapsed: Duration, context: &mut Context) {
        let (width, height) = setup.size.unwrap_or(setup.mode.size);
        let length = LENGTH.min((width * height / 8) as u32);
        let Ok(rules) = Setup { length: Some(length), ..setup }.resolve() else {
            self.session = None;
            return;
        };
        if let Some(session) = &mut self.session
            && session.replay.rules == rules
        {
            if context.input.idle < IDLE_LIMIT {
                session.advance(elapsed, &mut |_| {});
            }
            if session.phase() != Phase::Over {
                return;
            }
        }
        let replay = Replay::new(&rules, context.seeds.u64(..));
        self.session = Session::begin(replay, Some(BotKind::Autopilot)).ok();
        if let Some(session) = &mut self.session {
            for _ in 0..HEAD_START {
                session.advance(session.delay(), &mut |_| {});
            }
        }
    }

    pub fn wake(&self, context: &Context) -> Wake {
        if context.input.idle < IDLE_LIMIT { Wake::Frame } else { Wake::Never }
    }

    pub fn view(&self, context: &Context) -> Option<BoardView<'_>> {
        let session = self.session.as_ref()?;
        let view = session.view(context.look().motion(session.replay.rules.mode));
        Some(BoardView { skin: context.skin(), ..view })
    }
}

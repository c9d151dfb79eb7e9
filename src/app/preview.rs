//! The small game that plays itself beside a menu.

use super::App;
use super::screen::Screen;
use super::session::{Phase, Session};
use super::settings::resolved;
use crate::bot::BotKind;
use crate::draw::BoardView;
use crate::game::{Rules, Setup};
use crate::replay::Replay;
use std::time::Duration;

/// Long enough to show off the theme from the first frame.
const LENGTH: u32 = 8;

#[derive(Default)]
pub struct Preview(Option<Session>);

impl Preview {
    /// Starts a game by `rules`, unless one is being played already.
    pub fn show(&mut self, rules: Option<Rules>, seeds: &mut fastrand::Rng) {
        let playing = self.0.as_ref().filter(|session| session.phase != Phase::Over);
        if playing.map(|session| &session.replay.rules) != rules.as_ref() || rules.is_none() {
            let start = |rules| {
                Session::new(Replay::new(&rules, seeds.u64(..)), 0, Some(BotKind::Autopilot))
            };
            self.0 = rules.map(start).and_then(Result::ok);
        }
    }

    /// Returns whether it has ended.
    pub fn advance(&mut self, elapsed: Duration) -> bool {
        self.0.as_mut().is_some_and(|session| {
            session.advance(elapsed);
            session.phase == Phase::Over
        })
    }

    pub fn view(&self, smooth: bool) -> Option<BoardView<'_>> {
        self.0.as_ref().map(|session| session.view(smooth))
    }
}

impl App {
    /// The rules that this screen has a preview of.
    pub(super) fn previewed(&self) -> Option<Rules> {
        let setup = match &self.screen {
            Screen::Title | Screen::Options | Screen::Twists => self.settings.solo(),
            Screen::Versus => {
                let setup = self.settings.versus();
                Setup { players: 1, rivals: setup.players + setup.rivals - 1, ..setup }
            }
            Screen::Levels(choices) => {
                let mut settings = self.settings.clone();
                settings.setup.level = choices[self.selected].level.clone().unwrap_or_default();
                settings.solo()
            }
            _ => return None,
        };
        Some(resolved(&Setup { length: Some(LENGTH), ..setup }))
    }
}

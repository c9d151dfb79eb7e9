//! How a session looks, and when it next needs a frame.

use super::{Phase, Session};
use crate::app::play::animation::{CELEBRATION, animate_ending};
use crate::app::settings::Motion;
use crate::app::window_state::Wake;
use crate::draw::BoardView;

impl Session {
    pub fn wake(&self, motion: Motion) -> Wake {
        match self.phase {
            Phase::Running => {
                let time_to_tick = self.pacer.time_to_tick(self.delay(), self.grace());
                motion.wake(time_to_tick.max(self.programs.time_to_answer()))
            }
            Phase::Counting { .. } => Wake::Frame,
            Phase::Over if self.time_since_end < CELEBRATION => Wake::Frame,
            Phase::Ready | Phase::Paused | Phase::Over => Wake::Never,
        }
    }

    pub fn view(&self, motion: Motion) -> BoardView<'_> {
        let state = self.state();
        let mut view = BoardView::still(state);
        view.game_id = self.id;
        let is_waiting = matches!(self.phase, Phase::Ready | Phase::Counting { .. });
        for (seat, player) in self.players.iter().enumerate() {
            view.gazes[seat] = player.turns.first();
            if is_waiting && self.is_person(seat) {
                view.ringed[seat] = self.phase != Phase::Ready;
                view.refused[seat] = player.refused;
            }
        }
        if self.shows_route {
            view.route = self.bots.route();
        }
        if motion == Motion::Smooth {
            view.glide = self.pacer.glide(state.delay);
            if self.phase == Phase::Over {
                animate_ending(&mut view, self.time_since_end);
            }
        }
        view
    }
}

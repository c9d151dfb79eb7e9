//! The words on the card at the end of a game. Each kind of game has a file for its own.

mod adventure;
mod race;
mod round;
mod solo;

use crate::app::play::LiveGame;
use crate::game::Status;
use crate::replay::Medal;

pub struct Verdict {
    /// Shown above the heading.
    pub medal: Option<Medal>,
    pub heading: String,
    /// Whether the heading is good news.
    pub is_glad: bool,
    /// The score, the time or the rounds won.
    pub number: String,
    /// How the number compares.
    pub standing: String,
    /// What happened. It may be empty.
    pub story: String,
    /// The label of the main button.
    pub onward: &'static str,
}

impl Verdict {
    pub fn of(game: &LiveGame) -> Self {
        if let Some(attempt) = &game.adventure {
            return adventure::verdict(game, attempt);
        }
        let status = game.session.state().status;
        if let Status::Decided(winner) = status {
            return round::verdict(game, winner);
        }
        let mut verdict = solo::verdict(game);
        if let Some(ghost) = game.plan.raced_ghost() {
            race::amend(&mut verdict, game, &ghost.replay);
        }
        verdict
    }
}

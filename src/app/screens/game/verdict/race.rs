//! How a race ended, against the ghost rather than against the table.

use super::Verdict;
use crate::app::play::LiveGame;
use crate::app::ui::words;
use crate::format::PlayTime;
use crate::replay::Replay;
use std::cmp::{Ordering, Reverse};

pub fn amend(verdict: &mut Verdict, game: &LiveGame, ghost: &Replay) {
    let mine = &game.session.replay;
    let theirs = ghost.summary().performance();
    // As in a table, the quicker of two equal scores is ahead.
    let result = (game.performance(), Reverse(mine.outcome.millis))
        .cmp(&(theirs, Reverse(ghost.outcome.millis)));
    let name = words::player_name(&ghost.name);
    verdict.is_glad = result == Ordering::Greater;
    verdict.heading = match result {
        Ordering::Greater => "You win!".into(),
        Ordering::Equal => "A dead heat".into(),
        Ordering::Less => "Not this time".into(),
    };
    verdict.standing = if game.performance() == theirs && result != Ordering::Equal {
        format!("{name} took {:.1}", PlayTime::from_millis(ghost.outcome.millis))
    } else {
        format!("{name} had {theirs}")
    };
    verdict.onward = "Race again";
}

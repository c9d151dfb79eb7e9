//! How a round of a match ended, and the match with it if it was the last.

use super::Verdict;
use crate::app::play::LiveGame;
use crate::app::ui::words;
use crate::game::ROUND_TICKS;
use crate::replay::Medal;

pub fn verdict(game: &LiveGame, winner: Option<u8>) -> Verdict {
    let session = &game.session;
    let state = session.state();
    let mut story = session.crash_report();
    if state.snakes().iter().filter(|snake| snake.is_alive()).count() > 1 {
        let why = if state.ticks >= ROUND_TICKS { "Time is up" } else { "The board is full" };
        story.insert(0, format!("{why}: length decides."));
    }
    let heading = match winner {
        Some(winner) => session.seat(winner.into()).wins(),
        None => "A draw".into(),
    };
    let mut verdict = Verdict {
        medal: None,
        heading,
        is_glad: false,
        number: words::match_score(&session.replay.summary()),
        standing: format!("after round {}", u64::from(session.replay.rules.round) + 1),
        story: story.join("\n"),
        onward: "Next round",
    };
    if game.plan.is_match_won_by(state.status) {
        verdict.medal = Some(Medal::Gold);
        verdict.heading.push('!');
        verdict.is_glad = true;
        verdict.standing = "The match is over".into();
        verdict.onward = "New match";
    }
    verdict
}

//! The words on the card at the end of a game.

use crate::app::play::{GameKind, LiveGame};
use crate::format::PlayTime;
use crate::game::{ROUND_TICKS, Status};

#[derive(Clone, Copy, PartialEq)]
pub enum Mood {
    Plain,
    Glad,
    /// A match is over.
    Champion,
}

pub struct Verdict {
    pub mood: Mood,
    pub heading: String,
    /// The score, the time or the rounds won.
    pub number: String,
    /// How the number compares.
    pub standing: String,
    /// What happened.
    pub story: String,
    /// The label of the main button.
    pub onward: &'static str,
}

impl Verdict {
    pub fn of(game: &LiveGame) -> Self {
        match game.session.state().status {
            Status::Decided(winner) => Self::of_round(game, winner),
            _ => Self::of_solo_game(game),
        }
    }

    fn of_solo_game(game: &LiveGame) -> Self {
        let session = &game.session;
        let outcome = session.replay.outcome;
        let time = PlayTime::from_millis(outcome.millis);
        let mut verdict = Self {
            mood: Mood::Plain,
            heading: "Game over".into(),
            number: outcome.score.to_string(),
            standing: standing(game),
            story: session.crash_report().join(" "),
            onward: "Play again",
        };
        if outcome.status == Status::Stalled {
            verdict.story = format!("{} found no way to eat.", session.seat(0));
        }
        if outcome.status == Status::Won {
            let has_met_goal = session.replay.rules.meals_to_win() == Some(session.state().meals());
            verdict.mood = Mood::Glad;
            verdict.heading = format!("{}!", session.seat(0).wins());
            verdict.story = if has_met_goal {
                format!("Level cleared in {time:.1}.")
            } else {
                format!("The board is full, in {time}.")
            };
        }
        if game.is_new_best() {
            verdict.mood = Mood::Glad;
            verdict.heading = "New best!".into();
        }
        if let GameKind::Campaign { .. } = game.plan.kind {
            verdict.onward = match (game.has_sequel(), outcome.status) {
                (false, _) => "Choose a level",
                (true, Status::Won) => "Next level",
                (true, _) => "Try again",
            };
        }
        verdict
    }

    fn of_round(game: &LiveGame, winner: Option<u8>) -> Self {
        let session = &game.session;
        let state = session.state();
        let mut story = session.crash_report();
        if state.snakes().iter().filter(|snake| snake.is_alive()).count() > 1 {
            let why = if state.ticks >= ROUND_TICKS { "Time is up" } else { "The board is full" };
            story.insert(0, format!("{why}: length decides."));
        }
        let mut wins = session.replay.series.wins;
        if let Some(winner) = winner {
            wins[usize::from(winner)] += 1;
        }
        let wins: Vec<String> = wins[..state.snakes().len()].iter().map(u8::to_string).collect();
        let mut verdict = Self {
            mood: Mood::Plain,
            heading: "A draw".into(),
            number: wins.join("-"),
            standing: format!("after round {}", u64::from(session.replay.rules.round) + 1),
            story: story.join("\n"),
            onward: "Next round",
        };
        if let Some(winner) = winner {
            verdict.heading = session.seat(winner.into()).wins();
        }
        if game.plan.is_match_won_by(state.status) {
            verdict.mood = Mood::Champion;
            verdict.heading.push('!');
            verdict.standing = "The match is over".into();
            verdict.onward = "New match";
        }
        verdict
    }
}

fn standing(game: &LiveGame) -> String {
    let outcome = game.session.replay.outcome;
    match game.place {
        _ if !game.session.replay.ranking.is_ranked() => {
            format!("Length {}, not ranked", outcome.length)
        }
        _ if game.is_new_best() && game.best == 0 => "Your first record".into(),
        _ if game.is_new_best() => format!("{} more than before", outcome.score - game.best),
        Some(place) => format!("Number {place} · best {}", game.best),
        None if game.best > 0 => format!("Your best is {}", game.best),
        None => format!("Length {}", outcome.length),
    }
}

//! How a try at a level of the adventure ended, and what it earned.

use super::Verdict;
use crate::adventure::medal_of;
use crate::app::play::{AdventureTry, LiveGame};
use crate::format::PlayTime;
use crate::game::Status;
use crate::replay::Medal;

pub fn verdict(game: &LiveGame, attempt: &AdventureTry) -> Verdict {
    if game.session.is_won() {
        verdict_of_win(game, attempt)
    } else {
        verdict_of_loss(game, attempt)
    }
}

fn verdict_of_win(game: &LiveGame, attempt: &AdventureTry) -> Verdict {
    let level = attempt.level;
    let replay = &game.session.replay;
    let millis = replay.outcome.millis;
    let medal = medal_of(&replay.summary());
    let mut verdict = Verdict {
        is_glad: true,
        medal,
        heading: medal.map_or("Cleared".into(), |medal| format!("{}!", medal.name())),
        number: format!("{:.2}", PlayTime::from_millis(millis)),
        standing: standing(millis, attempt.best_before()),
        story: String::new(),
        onward: if level.next().is_some() { "Next level" } else { "The end" },
    };
    if !replay.ranking.is_ranked() {
        verdict.standing = "Practice".into();
        verdict.story = "Medals are for a run from the start.".into();
        verdict.onward = "Try again";
        return verdict;
    }
    let mut story = Vec::new();
    if let Some(rival) = level.rival() {
        story.push(format!("You beat {rival}."));
    }
    match Medal::ALL.into_iter().find(|&better| Some(better) > medal) {
        Some(better) => {
            let target = PlayTime::from_millis(level.millis_for(better));
            story.push(format!("{} takes {target}.", better.name()));
        }
        None => story.push("There is no better medal.".into()),
    }
    if let Some(skin) = attempt.new_skin(replay) {
        story.push(format!("New skin: {}!", skin.name));
    }
    if attempt.is_locked() {
        story.push("It counts once this level is open.".into());
    }
    verdict.story = story.join("\n");
    verdict
}

fn standing(millis: u64, best_before: Option<u64>) -> String {
    match best_before {
        None => "Your first record".into(),
        Some(best) if millis < best => {
            let gain = best - millis;
            format!("{}.{:02} s quicker than before", gain / 1000, gain % 1000 / 10)
        }
        Some(best) => format!("Your best is {:.2}", PlayTime::from_millis(best)),
    }
}

fn verdict_of_loss(game: &LiveGame, attempt: &AdventureTry) -> Verdict {
    let state = game.session.state();
    let mut verdict = Verdict {
        is_glad: false,
        medal: None,
        heading: "Not this time".into(),
        number: format!("{}/{}", state.meals(), state.rules.meals_to_win().unwrap_or_default()),
        standing: attempt.level.title(),
        story: game.session.crash_report().join("\n"),
        onward: "Try again",
    };
    if game.coach.has_something_to_say() {
        verdict.story.clear();
    }
    if let Status::Decided(winner) = state.status {
        verdict.heading = match winner {
            Some(seat) => game.session.seat(seat.into()).wins(),
            None => "A draw".into(),
        };
        verdict.number = PlayTime(state.time_played()).to_string();
        if verdict.story.is_empty() {
            verdict.story = "Nobody crashed, so length decides.".into();
        }
    }
    verdict
}

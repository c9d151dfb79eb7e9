//! How a solo game ended, and how it stands in its table.

use super::Verdict;
use crate::app::play::LiveGame;
use crate::app::ui::words;
use crate::format::PlayTime;
use crate::game::{Goal, Status};
use crate::replay::Performance;

pub fn verdict(game: &LiveGame) -> Verdict {
    let session = &game.session;
    let rules = &session.replay.rules;
    let outcome = session.replay.outcome;
    let meals = session.state().meals();
    let time = PlayTime::from_millis(outcome.millis);
    let mut verdict = Verdict {
        medal: None,
        heading: "Game over".into(),
        is_glad: false,
        number: game.performance().to_string(),
        standing: standing(game),
        story: session.crash_report().join(" "),
        onward: "Play again",
    };
    if game.coach.has_something_to_say() {
        verdict.story.clear();
    }
    match (outcome.status, rules.goal) {
        (Status::Won, Goal::Sprint(_)) => {
            verdict.heading = "Finished!".into();
            verdict.is_glad = true;
        }
        (_, Goal::Sprint(wanted)) => verdict.number = format!("{meals}/{wanted}"),
        (Status::Won, _) => {
            verdict.heading = format!("{}!", session.seat(0).wins());
            verdict.is_glad = true;
            verdict.story = if rules.meals_to_win() == Some(meals) {
                format!("Level cleared in {time:.1}.")
            } else {
                format!("The board is full, in {time}.")
            };
        }
        (Status::TimeUp, _) => {
            verdict.heading = "Time is up".into();
            verdict.story = format!("{} in {time}.", words::counted(meals.into(), "meal"));
        }
        _ => {}
    }
    if outcome.status == Status::Stalled {
        verdict.story = format!("{} found no way to eat.", session.seat(0));
    }
    if game.is_new_best() {
        verdict.heading = "New best!".into();
        verdict.is_glad = true;
    }
    verdict
}

fn standing(game: &LiveGame) -> String {
    let replay = &game.session.replay;
    if !replay.ranking.is_ranked() {
        return format!("Length {}, not ranked", replay.outcome.length);
    }
    match (game.best, game.place) {
        (None, _) if game.is_new_best() => "Your first record".into(),
        (Some(best), _) if game.is_new_best() => {
            format!("{} than before", gain(game.performance(), best))
        }
        (Some(best), Some(place)) => format!("Number {place} · best {best}"),
        (Some(best), None) => format!("Your best is {best}"),
        (None, _) => format!("Length {}", replay.outcome.length),
    }
}

/// Such as "60 more" or "1.25 s quicker".
fn gain(new: Performance, old: Performance) -> String {
    match (new, old) {
        (Performance::Points(new), Performance::Points(old)) => format!("{} more", new - old),
        (Performance::Time { millis: new }, Performance::Time { millis: old }) => {
            format!("{:.2} s quicker", (old - new) as f32 / 1000.0)
        }
        _ => "Better".into(),
    }
}

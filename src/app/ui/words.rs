//! Rules and numbers in a player's words.

use crate::adventure::{AdventureLevel, resident_rival};
use crate::format::PlayTime;
pub use crate::game::wording::{
    capitalized, counted, details_but_twists, game_details, player_name,
};
use crate::game::wording::{own_name, with_details};
use crate::game::{Daily, Rules, Twist};
use crate::replay::{Performance, Ranking, ReplaySummary};

/// What a medal takes. A time of whole seconds has no decimals.
pub fn target(target: Performance) -> String {
    match target {
        Performance::Time { millis } if millis % 1000 == 0 => {
            PlayTime::from_millis(millis).to_string()
        }
        _ => target.to_string(),
    }
}

/// What a game is called: its level, its day or its mode.
pub fn game_name(rules: &Rules) -> String {
    if let Some(date) = rules.daily {
        format!("Daily {}", Daily::of(date).title())
    } else if let Some(rival) = resident_rival(rules) {
        format!("Duel with {rival}")
    } else {
        own_name(rules)
    }
}

/// The name and the details, on one line.
pub fn game_title(rules: &Rules) -> String {
    with_details(game_name(rules), rules)
}

/// What the games in this game's table have in common.
pub fn table_title(game: &ReplaySummary) -> String {
    if let Some(level) = AdventureLevel::of(&game.rules, game.seed) {
        return format!("Adventure {}", level.title());
    }
    let title = game_title(&game.rules);
    if game.ranking == Ranking::OnSeed && game.rules.daily.is_none() {
        format!("{title} · Seed {}", game.seed)
    } else {
        title
    }
}

/// Such as "2-1": the rounds that each snake has won, once this one has ended.
pub fn match_score(round: &ReplaySummary) -> String {
    let wins = round.series.wins_after(round.outcome.status);
    let wins: Vec<String> = wins[..round.rules.snakes()].iter().map(u8::to_string).collect();
    wins.join("-")
}

pub fn twist_line(twist: Twist) -> String {
    format!("{}: {}", twist.title(), twist.summary())
}

pub fn clash(twist: Twist, other: Twist) -> String {
    format!("{} does not go with {}.", twist.title(), other.title())
}

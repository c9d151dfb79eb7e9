//! Rules and numbers in a player's words.

use crate::adventure::{AdventureLevel, resident_rival};
use crate::format::PlayTime;
pub use crate::game::wording::{capitalized, counted, details_but_twists, game_details};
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

/// The name in a replay, which a file from elsewhere may lack.
pub fn player_name(name: &str) -> &str {
    if name.is_empty() { "Someone" } else { name }
}

pub fn twist_line(twist: Twist) -> String {
    format!("{}: {}", twist.title(), twist.summary())
}

pub fn clash(twist: Twist, other: Twist) -> String {
    format!("{} does not go with {}.", twist.title(), other.title())
}

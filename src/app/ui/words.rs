//! Rules and numbers in a player's words.

use crate::adventure::{AdventureLevel, resident_rival};
use crate::format::PlayTime;
use crate::game::{Daily, Difficulty, Goal, Rules, Setup, Twist};
use crate::replay::{Performance, Ranking, ReplaySummary};

/// "classic" becomes "Classic". It is for the game's own words, which are ASCII.
pub fn capitalized(word: &str) -> String {
    let mut word = word.to_owned();
    if let Some(first) = word.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    word
}

/// "1 round" or "2 rounds".
pub fn counted(count: u64, noun: &str) -> String {
    let ending = if count == 1 { "" } else { "s" };
    format!("{count} {noun}{ending}")
}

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
    } else if rules.snakes() > 1 {
        "Versus".into()
    } else if let Some(level) = &rules.level {
        level.name().into()
    } else {
        capitalized(rules.mode.name)
    }
}

/// Such as "1-2 Windfall".
pub fn level_title(level: AdventureLevel) -> String {
    format!("{}-{} {}", level.world_index() + 1, level.number(), level.name())
}

/// Whatever sets a game apart from the usual one of its name. It may be nothing.
pub fn game_details(rules: &Rules) -> String {
    let mut details = details_but_twists(rules);
    details.extend(rules.twists.iter().map(|twist| twist.title().to_owned()));
    details.join(" · ")
}

pub fn details_but_twists(rules: &Rules) -> Vec<String> {
    let usual = Setup { mode: rules.mode, difficulty: rules.difficulty, ..Setup::default() };
    let usual = usual.resolve().expect("a mode is valid");
    let mut details = Vec::new();
    if rules.goal != Goal::Endless {
        details.push(rules.goal.to_string());
    }
    if rules.daily.is_some() {
        // Its name stands for its board.
        return details;
    }
    if rules.level.is_some() && rules.mode != Setup::default().mode {
        details.push(capitalized(rules.mode.name));
    }
    if rules.difficulty != Difficulty::Normal {
        details.push(capitalized(rules.difficulty.name()));
    }
    if rules.level.is_none() && (rules.width, rules.height) != (usual.width, usual.height) {
        details.push(format!("{}×{} board", rules.width, rules.height));
    }
    if rules.level.is_none() && rules.wrap != usual.wrap {
        details.push(if rules.wrap { "Open edges" } else { "Walled in" }.into());
    }
    if (rules.tick, rules.pace) != (usual.tick, usual.pace) {
        details.push(format!("{:.1} moves a second", 1.0 / rules.delay(0, false).as_secs_f32()));
    }
    if rules.growth != usual.growth {
        details.push(format!("Grow by {}", rules.growth));
    }
    if rules.foods != usual.foods {
        details.push(counted(rules.foods.into(), "food"));
    }
    details
}

/// The name and the details, on one line.
pub fn game_title(rules: &Rules) -> String {
    let details = game_details(rules);
    if details.is_empty() { game_name(rules) } else { format!("{} · {details}", game_name(rules)) }
}

/// What the games in this game's table have in common.
pub fn table_title(game: &ReplaySummary) -> String {
    if let Some(level) = AdventureLevel::of(&game.rules, game.seed) {
        return format!("Adventure {}", level_title(level));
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

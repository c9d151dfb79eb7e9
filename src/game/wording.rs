//! Rules in a player's words, for the screens and for messages to friends.

use super::rules::{Difficulty, Goal, Rules, Setup};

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

/// The name in a replay, which a file from elsewhere may lack.
pub fn player_name(name: &str) -> &str {
    if name.is_empty() { "Someone" } else { name }
}

/// What a game is called when it belongs to no day and no adventure.
pub fn own_name(rules: &Rules) -> String {
    match &rules.level {
        _ if rules.snakes() > 1 => "Versus".into(),
        Some(level) => level.name().into(),
        None => capitalized(rules.mode.name),
    }
}

pub fn with_details(name: String, rules: &Rules) -> String {
    let details = game_details(rules);
    if details.is_empty() { name } else { format!("{name} · {details}") }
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

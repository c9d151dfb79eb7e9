//! The card of a game that waits for its first key.

use super::action::Action;
use crate::app::context::Context;
use crate::app::input::Key;
use crate::app::play::{GameKind, LiveGame};
use crate::app::settings::KeySet;
use crate::app::ui::Menu;
use crate::draw::{Icon, Style};

pub fn view(game: &LiveGame, menu: &mut Menu<Action>, context: &Context) {
    let rules = &game.session.replay.rules;
    let heading = match game.plan.kind {
        GameKind::Practice { .. } => "Practice".into(),
        GameKind::Match { .. } => format!("Round {}", u64::from(rules.round) + 1),
        GameKind::Campaign { level, .. } => format!("Level {}", level + 1),
        _ => "Ready".into(),
    };
    menu.heading(Style::Game, &heading);
    if let GameKind::Practice { .. } = game.plan.kind {
        menu.text("This game is not ranked.\n");
    } else if let (Some(goal), Some(level)) = (rules.meals_to_win(), &rules.level) {
        menu.text(&format!("{}: eat {goal}\n", level.name()));
    } else if rules.daily.is_some() {
        menu.text(&format!("{}\n", rules.title()));
    }
    menu.text("Press a direction to go");
    if rules.snakes() > 1 {
        for seat in 0..rules.players {
            let keys = context.settings().keys.describe(KeySet::of_seat(seat));
            let row = menu.row(&game.session.seat(seat).name(), &keys, Action::Nothing);
            row.icon = Icon::Snake(seat as u8);
            row.faint = true;
        }
    }
    menu.board_action = Some(Action::Resume);
    menu.note("←↑↓→", "steer");
    menu.key(Key::Escape, Action::Leave);
    menu.hint("Esc", "back", Action::Leave);
}

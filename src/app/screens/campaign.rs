//! The built-in levels in order, and how far the player has come.

use crate::app::context::Context;
use crate::app::play::Plan;
use crate::app::screen::{Screen, Transition};
use crate::app::ui::Menu;
use crate::draw::{Icon, Style};
use crate::format::{PlayTime, levels};
use crate::game::Level;

const LIVES: u8 = 3;

pub struct CampaignScreen {
    levels: Vec<Level>,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Play {
    level: usize,
}

impl CampaignScreen {
    pub fn new() -> Self {
        Self { levels: (0..levels::COUNT).map(levels::load).collect() }
    }
}

impl Screen for CampaignScreen {
    type Action = Play;

    fn view(&self, menu: &mut Menu<Play>, context: &Context) {
        let progress = context.store.progress();
        menu.heading(Style::Gallery, "Campaign");
        menu.prefer(Play { level: progress.frontier() });
        for (index, level) in self.levels.iter().enumerate() {
            let is_locked = index > progress.frontier();
            let standing = match progress.best(index) {
                Some(millis) => format!("{:.1}", PlayTime::from_millis(millis)),
                None if is_locked => "locked".into(),
                None => "new".into(),
            };
            let row = menu.row(level.name(), &standing, Play { level: index });
            row.icon = Icon::Flag;
            row.faint = is_locked;
        }
        menu.list_hints(Some("play"));
        menu.back_hint("back");
    }

    fn perform(&mut self, Play { level }: Play, context: &mut Context) -> Transition {
        if level > context.store.progress().frontier() {
            return Transition::refuse("Clear the levels before this one first.", context);
        }
        Transition::play(Plan::campaign(level, LIVES, context.look()), context)
    }
}

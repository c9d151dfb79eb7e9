//! The built-in levels in order, and how far the player has come.

use crate::app::context::Context;
use crate::app::play::Plan;
use crate::app::screen::{Screen, Transition};
use crate::app::ui::{Ui, layout};
use crate::draw::{Icon, SMALL};
use crate::format::{PlayTime, levels};
use crate::game::Level;
use std::sync::Arc;

const LIVES: u8 = 3;

pub struct CampaignScreen {
    levels: Vec<Arc<Level>>,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Play {
    level: usize,
}

impl CampaignScreen {
    pub fn new() -> Self {
        Self { levels: (0..levels::COUNT).map(levels::load).map(Arc::new).collect() }
    }
}

impl Screen for CampaignScreen {
    type Action = Play;

    fn view(&self, ui: &mut Ui<Play>, context: &Context) {
        let progress = context.store.progress();
        let room = layout::heading(ui, "Campaign");
        ui.prefer(Play { level: progress.frontier() });
        for (index, level) in self.levels.iter().enumerate() {
            let area = room.row(index / 5, 4, 10).column(index % 5, 5, 10);
            let is_locked = index > progress.frontier();
            let standing = match progress.best(index) {
                Some(millis) => format!("{:.1}", PlayTime::from_millis(millis)),
                None if is_locked => "locked".into(),
                None => "new".into(),
            };
            ui.tile(area, level.name(), Play { level: index });
            let mut inside = area.inset(8, 8);
            ui.label(inside.cut_bottom(18), SMALL.quiet().centred(), standing);
            ui.label(inside.cut_bottom(20), SMALL.bold().centred(), level.name());
            ui.map(inside, level.clone());
            if is_locked {
                let card = ui.theme.card;
                ui.veil(inside, card);
                ui.icon(inside.centred(28, 28), Icon::Lock);
            }
        }
        ui.menu_hints();
    }

    fn perform(&mut self, Play { level }: Play, context: &mut Context) -> Transition {
        if level > context.store.progress().frontier() {
            return Transition::refuse("Clear the levels before this one first.", context);
        }
        Transition::play(Plan::campaign(level, LIVES, context.look()), context)
    }
}

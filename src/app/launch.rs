//! What the window opens on.

use super::context::Context;
use super::play::Plan;
use super::screen::Transition;
use super::screens::{race, watch};
use crate::bot::BotKind;
use crate::bot::program::Lineup;
use crate::game::Rules;
use crate::replay::Replay;
use crate::store::ReplaySource;
use std::sync::Arc;

pub enum Launch {
    Menu,
    Game { rules: Rules, seed: Option<u64>, bot: Option<BotKind>, lineup: Lineup },
    Replay(Arc<Replay>),
    Race(Arc<Replay>),
}

impl Launch {
    pub(super) fn begin(self, context: &mut Context) -> Transition {
        let look = context.flag_look();
        match self {
            Self::Menu => Transition::Stay,
            Self::Game { rules, seed, bot, lineup } => {
                let plan = Plan::new(rules, bot, look).with_programs(lineup);
                Transition::play(Plan { seed, ..plan }, context)
            }
            Self::Replay(replay) => watch(ReplaySource::Loaded(replay), look, context),
            Self::Race(replay) => race(ReplaySource::Loaded(replay), context.look(), context),
        }
    }
}

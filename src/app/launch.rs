//! What the window opens on.

use super::context::Context;
use super::play::Plan;
use super::screen::Transition;
use super::screens::workshop::{WorkshopScreen, edit_file};
use super::screens::{challenge, race, watch};
use crate::bot::BotKind;
use crate::bot::program::Lineup;
use crate::game::Rules;
use crate::replay::Replay;
use crate::store::ReplaySource;
use std::path::PathBuf;
use std::sync::Arc;

pub enum Launch {
    Menu,
    Game {
        rules: Rules,
        seed: Option<u64>,
        bot: Option<BotKind>,
        lineup: Lineup,
    },
    Replay(Arc<Replay>),
    /// A challenge is kept in Records as well.
    Race {
        replay: Arc<Replay>,
        is_challenge: bool,
    },
    /// A game that somebody has sent. It is introduced first, and kept.
    Challenge(Arc<Replay>),
    /// With a file's whole path, or on the list of levels.
    Editor(Option<PathBuf>),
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
            Self::Editor(Some(path)) => edit_file(path, context),
            Self::Editor(None) => Transition::open(WorkshopScreen::new(context)),
            Self::Challenge(replay) => challenge::open(replay, context.look(), context),
            Self::Race { replay, is_challenge } => {
                if is_challenge {
                    context.store.keep_challenge(&replay);
                }
                race(ReplaySource::Loaded(replay), context.look(), context)
            }
        }
    }
}

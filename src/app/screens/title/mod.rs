//! The first screen: one big tile that plays at once, and tiles for everything else.

mod action;
mod big_tile;
mod left_game;
mod small_tiles;

use super::adventure::AdventureScreen;
use super::challenge;
use super::daily::DailyScreen;
use super::help::HelpScreen;
use super::options::OptionsScreen;
use super::records::RecordsScreen;
use super::setup::SetupScreen;
use super::unfinished::{UnfinishedScreen, resume};
use super::versus::VersusScreen;
use super::workshop::WorkshopScreen;
use crate::app::context::Context;
use crate::app::play::{Plan, Preview};
use crate::app::screen::{Screen, Transition};
use crate::app::sharing::PasteError;
use crate::app::task::Task;
use crate::app::ui::Ui;
use crate::app::ui::layout::{self, GAP};
use crate::app::window_state::Wake;
use crate::bot::BotKind;
use crate::draw::{BoardView, Icon};
use crate::replay::share::Shared;
use action::Action;
use left_game::LeftGame;
use std::time::Duration;

const LOGO_HEIGHT: i32 = 132;
const BUTTON_HEIGHT: i32 = 88;

#[derive(Default)]
pub struct TitleScreen {
    preview: Preview,
    /// The game that Continue goes on with.
    left_game: Option<LeftGame>,
    pasting: Option<Task<Result<Shared, PasteError>>>,
}

impl Screen for TitleScreen {
    type Action = Action;

    fn view(&self, ui: &mut Ui<Action>, context: &Context) {
        let mut room = layout::content(ui);
        ui.icon(room.cut_top(LOGO_HEIGHT).centred(400, 100), Icon::Logo);
        room.cut_top(4);
        room.cut_bottom(GAP / 2);
        let buttons = room.cut_bottom(BUTTON_HEIGHT);
        room.cut_bottom(GAP + 2);
        let tiles = room.cut_right(room.width * 41 / 100);
        room.cut_right(GAP);
        big_tile::view(ui, room, self.board(context), context);
        small_tiles::view_ways_to_play(ui, tiles, context);
        small_tiles::view_buttons(ui, buttons);
        ui.frame.wake = match &self.left_game {
            _ if self.pasting.as_ref().is_some_and(Task::is_pending) => Wake::Frame,
            Some(game) if game.is_loading() => Wake::Frame,
            Some(_) => Wake::Never,
            None => self.preview.wake(context),
        };
        ui.note("←↑↓→", "move");
        ui.enter_hint("choose");
        ui.hint("Ctrl+V", "take a challenge", Action::Paste);
        ui.back_hint("quit");
    }

    fn perform(&mut self, action: Action, context: &mut Context) -> Transition {
        match action {
            Action::Play => Transition::play(Plan::solo(context), context),
            Action::Continue => resume(&context.store.unfinished()[0].clone(), context),
            Action::Unfinished => Transition::open(UnfinishedScreen),
            Action::SetUp => Transition::open(SetupScreen::default()),
            Action::Adventure => Transition::open(AdventureScreen::new(context)),
            Action::Daily => Transition::open(DailyScreen::new(context)),
            Action::Versus => Transition::open(VersusScreen::default()),
            Action::Records => Transition::open(RecordsScreen::new(context)),
            Action::Watch => {
                let rules = context.settings().solo_rules();
                Transition::play(
                    Plan::new(rules, Some(BotKind::Autopilot), context.look()),
                    context,
                )
            }
            Action::Options => Transition::open(OptionsScreen::default()),
            Action::Paste => {
                self.pasting = Some(context.sharing.paste());
                Transition::Stay
            }
            Action::Editor => Transition::open(WorkshopScreen::new(context)),
            Action::Help => Transition::open(HelpScreen),
        }
    }

    fn update(
        &mut self,
        elapsed: Duration,
        _: Option<Action>,
        context: &mut Context,
    ) -> Transition {
        match self.pasting.as_mut().and_then(Task::take) {
            Some(Ok(shared)) => return challenge::take_in(shared, context),
            Some(Err(error)) => context.refuse(&error.to_string()),
            None => {}
        }
        let Some(entry) = context.store.unfinished().first() else {
            self.left_game = None;
            self.preview.play(context.settings().solo(), elapsed, context);
            return Transition::Stay;
        };
        self.left_game.take_if(|game| !game.is_of(entry));
        self.left_game.get_or_insert_with(|| LeftGame::load(entry, context)).update();
        Transition::Stay
    }

    fn board(&self, context: &Context) -> Option<BoardView<'_>> {
        match &self.left_game {
            Some(game) => game.view(context),
            None => self.preview.view(context),
        }
    }
}

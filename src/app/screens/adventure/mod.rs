//! The adventure's map: one world at a time, its eight levels, and all about the one in focus.

mod details;
mod tiles;

use super::skins::SkinsScreen;
use super::viewer::watch;
use crate::adventure::{Access, AdventureLevel, AdventureProgress, WORLDS};
use crate::app::context::Context;
use crate::app::input::Key;
use crate::app::play::Plan;
use crate::app::screen::{Screen, Transition};
use crate::app::ui::Ui;
use crate::app::ui::layout::{self, GAP};
use crate::draw::{Icon, LARGE, MedalIcon, TITLE};
use crate::game::Rules;
use crate::store::ReplaySource;
use std::sync::Arc;
use std::time::Duration;

const HEADING_HEIGHT: i32 = 66;
const TABS_HEIGHT: i32 = 46;
const DETAILS_HEIGHT: i32 = 176;

pub struct AdventureScreen {
    /// The rules of every level, in order.
    rules: Vec<Rules>,
    /// Its world is the one that is shown.
    selected: AdventureLevel,
    /// The level to play next, as it was last seen. The selection follows when that moves on.
    next: Option<AdventureLevel>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Play(AdventureLevel),
    ShowWorld(usize),
    WatchGold,
    ChangeGhost,
    OpenSkins,
}

impl AdventureScreen {
    pub fn new(context: &Context) -> Self {
        let next = context.store.progress().next_level();
        Self {
            rules: AdventureLevel::all().map(AdventureLevel::rules).collect(),
            selected: next.unwrap_or(AdventureLevel::FIRST),
            next,
        }
    }

    fn show_world(&mut self, world_index: usize) {
        let mut levels = AdventureLevel::all_in(world_index);
        match self.next {
            Some(next) if next.world_index() == world_index => self.selected = next,
            _ => self.selected = levels.next().expect("a world has levels"),
        }
    }
}

impl Screen for AdventureScreen {
    type Action = Action;

    fn view(&self, ui: &mut Ui<Action>, context: &Context) {
        let progress = context.store.progress();
        let world_index = self.selected.world_index();
        ui.theme = context.look().in_world(world_index).theme(self.rules[0].mode);
        ui.prefer(Action::Play(self.selected));

        let mut room = layout::content(ui);
        let mut heading = room.cut_top(HEADING_HEIGHT).inset(4, 0);
        ui.label(heading, TITLE, "Adventure");
        let medals = format_args!("{}/{}", progress.medals(), AdventureProgress::ALL_MEDALS);
        let width = ui.label(heading, LARGE.accent().right(), medals);
        heading.cut_right(width + 6);
        ui.icon(heading.cut_right(30).centred(30, 30), Icon::Medal(MedalIcon::Gold));

        tiles::view_worlds(ui, room.cut_top(TABS_HEIGHT), world_index, progress);
        let details = room.cut_bottom(DETAILS_HEIGHT);
        let grid = room.inset(0, GAP);
        for level in AdventureLevel::all_in(world_index) {
            tiles::view_level(ui, grid, level, &self.rules[level.index()], progress);
        }

        match ui.focus() {
            Some(Action::ShowWorld(world_index)) => {
                details::view_world(ui, details, world_index);
                ui.enter_hint("show");
            }
            _ => {
                let rules = &self.rules[self.selected.index()];
                details::view_level(ui, details, self.selected, rules, context);
                add_level_hints(ui, progress.access(self.selected));
            }
        }
        ui.hint("K", "skins", Action::OpenSkins);
        ui.back_hint("back");
        if let Some(previous) = world_index.checked_sub(1) {
            ui.key(Key::PageUp, Action::ShowWorld(previous));
        }
        if world_index + 1 < WORLDS.len() {
            ui.key(Key::PageDown, Action::ShowWorld(world_index + 1));
        }
    }

    fn perform(&mut self, action: Action, context: &mut Context) -> Transition {
        match action {
            Action::Play(level) if context.store.progress().access(level) == Access::Locked => {
                Transition::refuse("Clear the levels before this one first.", context)
            }
            Action::Play(level) => {
                self.selected = level;
                Transition::play(Plan::adventure(level, context.look()), context)
            }
            Action::ShowWorld(world_index) => {
                self.show_world(world_index);
                Transition::Refocus
            }
            Action::WatchGold => {
                let run = ReplaySource::Loaded(Arc::new(self.selected.gold_run()));
                watch(run, context.look(), context)
            }
            Action::ChangeGhost => {
                context.change_settings(|settings| settings.ghost = settings.ghost.next());
                Transition::Stay
            }
            Action::OpenSkins => Transition::open(SkinsScreen),
        }
    }

    fn update(&mut self, _: Duration, focus: Option<Action>, context: &mut Context) -> Transition {
        let next = context.store.progress().next_level();
        if next != self.next {
            self.next = next;
            self.selected = next.unwrap_or(self.selected);
            return Transition::Refocus;
        }
        if let Some(Action::Play(level)) = focus {
            self.selected = level;
        }
        Transition::Stay
    }
}

fn add_level_hints(ui: &mut Ui<Action>, access: Access) {
    match access {
        Access::Open => ui.enter_hint("play"),
        Access::BySkipping(_) => ui.enter_hint("skip to it"),
        Access::Locked => return ui.note("←↑↓→", "move"),
    }
    ui.hint("G", "ghost", Action::ChangeGhost);
    ui.hint("V", "watch gold", Action::WatchGold);
}

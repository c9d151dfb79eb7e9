//! The games that were left, any of which can be continued.

use super::loading::load;
use crate::app::context::Context;
use crate::app::play::LiveGame;
use crate::app::screen::{Screen, Transition};
use crate::app::ui::{Ui, layout, words};
use crate::game::Game;
use crate::replay::{Replay, Timeline};
use crate::store::{Entry, ReplaySource};
use std::sync::Arc;

pub struct UnfinishedScreen;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Continue { game: usize },
    End { game: usize },
}

/// Plays on a game from the store's list.
pub fn resume(entry: &Entry, context: &mut Context) -> Transition {
    let id = entry.id.clone();
    let then = move |mut timeline: Timeline, context: &mut Context| {
        timeline.seek(u64::MAX);
        match context.store.resume(&id) {
            Ok(run) => Transition::show(LiveGame::resume(run, &timeline, context), context),
            Err(error) => Transition::refuse(&context.describe(&error), context),
        }
    };
    let left = &entry.summary;
    let mut source = entry.source.clone();
    if left.outcome.ticks == 0 {
        // The file of a round that has not begun holds no result to check.
        let mut replay = Replay::new(&left.rules, left.seed);
        replay.note_outcome(Game::new(&left.rules, left.seed).state());
        source = ReplaySource::Loaded(Arc::new(replay));
    }
    load(source, Box::new(then), context)
}

impl Screen for UnfinishedScreen {
    type Action = Action;

    fn view(&self, ui: &mut Ui<Action>, context: &Context) {
        let room = layout::heading(ui, "Unfinished games");
        let games = context.store.unfinished();
        for row in ui.list(room, 44, games.len(), &|game| Action::Continue { game }) {
            let game = &games[row.index].summary;
            let title = format!("{}, {}", words::game_title(&game.rules), game.date);
            let standing = match game.rules.snakes() {
                1 => words::counted(game.outcome.score, "point"),
                _ => format!("Round {}", u64::from(game.rules.round) + 1),
            };
            ui.fill_row(&row, &title, &standing);
        }
        if let Some(Action::Continue { game }) = ui.focus() {
            ui.hint("E", "end it and keep the score", Action::End { game });
        }
        ui.list_hints("continue");
    }

    fn perform(&mut self, action: Action, context: &mut Context) -> Transition {
        let (Action::Continue { game } | Action::End { game }) = action;
        let entry = context.store.unfinished()[game].clone();
        if let Action::Continue { .. } = action {
            return Transition::BackThen(Box::new(resume(&entry, context)));
        }
        match context.store.give_up(&entry.id) {
            Err(error) => Transition::refuse(&context.describe(&error), context),
            Ok(()) if context.store.unfinished().is_empty() => Transition::Done,
            Ok(()) => Transition::Stay,
        }
    }
}

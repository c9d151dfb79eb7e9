//! The games that were left, any of which can be continued.

use super::loading::load;
use crate::app::context::Context;
use crate::app::play::LiveGame;
use crate::app::screen::{Screen, Transition};
use crate::app::ui::Menu;
use crate::draw::Style;
use crate::game::Game;
use crate::replay::Timeline;
use crate::store::Entry;

pub struct UnfinishedScreen;

#[derive(Clone, Copy, PartialEq)]
pub struct Continue {
    game: usize,
}

/// Plays on a game from the store's list.
pub fn resume(entry: &Entry, context: &mut Context) -> Transition {
    let id = entry.id.clone();
    let left = &entry.summary;
    if left.outcome.ticks == 0 {
        // A round that has not begun has no result to check.
        return take_up(&id, Game::new(&left.rules, left.seed), context);
    }
    let then = move |mut timeline: Timeline, context: &mut Context| {
        timeline.seek(u64::MAX);
        take_up(&id, timeline.game().clone(), context)
    };
    load(entry.source.clone(), Box::new(then), context)
}

fn take_up(id: &str, game: Game, context: &mut Context) -> Transition {
    match context.store.resume(id) {
        Ok(run) => Transition::show(LiveGame::resume(run, game, context.look(), context), context),
        Err(error) => Transition::refuse(&context.describe(&error), context),
    }
}

impl Screen for UnfinishedScreen {
    type Action = Continue;

    fn view(&self, menu: &mut Menu<Continue>, context: &Context) {
        menu.heading(Style::List, "Unfinished games");
        for (index, entry) in context.store.unfinished().iter().enumerate() {
            let score = entry.summary.outcome.score.to_string();
            menu.row(&entry.title, &score, Continue { game: index });
        }
        menu.list_hints(Some("continue"));
        menu.back_hint("back");
    }

    fn perform(&mut self, Continue { game }: Continue, context: &mut Context) -> Transition {
        let entry = context.store.unfinished()[game].clone();
        Transition::BackThen(Box::new(resume(&entry, context)))
    }
}

//! The picture of a game that was left, as it will be found.

use crate::app::context::Context;
use crate::app::task::Task;
use crate::draw::{BoardView, new_game_id};
use crate::game::Game;
use crate::replay::Playback;
use crate::store::Entry;
use std::sync::Arc;

pub struct LeftGame {
    entry: Arc<Entry>,
    /// Playing a long game up to its last moment takes longer than a frame.
    task: Task<Option<Game>>,
    game: Option<Game>,
    id: u64,
}

impl LeftGame {
    pub fn load(entry: &Arc<Entry>, context: &Context) -> Self {
        let source = entry.source.clone();
        let work = move || {
            let replay = source.load().ok()?;
            let mut playback = Playback::new(&replay);
            playback.seek(&replay, replay.outcome.ticks);
            Some(playback.into_game())
        };
        let task = Task::start(context.patience, Box::new(work));
        Self { entry: entry.clone(), task, game: None, id: new_game_id() }
    }

    pub fn is_of(&self, entry: &Arc<Entry>) -> bool {
        Arc::ptr_eq(&self.entry, entry)
    }

    pub fn is_loading(&self) -> bool {
        self.task.is_pending()
    }

    pub fn update(&mut self) {
        if let Some(game) = self.task.take() {
            self.game = game;
        }
    }

    pub fn view(&self, context: &Context) -> Option<BoardView<'_>> {
        Some(BoardView {
            game_id: self.id,
            skin: context.skin(),
            ..BoardView::still(self.game.as_ref()?.state())
        })
    }
}

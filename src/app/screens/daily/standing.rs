//! How the player stands with a daily.

use crate::app::context::Context;
use crate::game::Daily;
use crate::store::{Entry, TableKey};
use std::sync::Arc;
use std::time::Duration;

pub fn best_game(daily: &Daily, context: &Context) -> Option<Arc<Entry>> {
    context.store.table(&TableKey::open(&daily.rules)).best().cloned()
}

pub fn time_to_next_daily(context: &Context) -> Duration {
    context.today().end().saturating_sub(context.now)
}

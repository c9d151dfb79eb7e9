//! Reading and checking a replay before it is used.

use crate::app::context::Context;
use crate::app::screen::Transition;
use crate::replay::{Progress, Timeline};
use crate::store::ReplaySource;

/// What to do with a replay once it is known to be true.
pub type Use = Box<dyn FnOnce(Timeline, &mut Context) -> Transition>;

pub fn load(source: ReplaySource, then: Use, context: &mut Context) -> Transition {
    let replay = match source.load() {
        Ok(replay) => replay,
        Err(error) => return Transition::refuse(&context.describe(&error), context),
    };
    match Timeline::build(replay, &Progress::default()) {
        Ok(timeline) => then(timeline, context),
        Err(error) => Transition::refuse(&format!("This replay is not true: {error}"), context),
    }
}

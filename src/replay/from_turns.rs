//! A replay that is made from its turns alone.

use super::playback::Playback;
use super::record::Replay;
use crate::game::{ROUND_TICKS, Rules};

impl Replay {
    /// Plays `turns` to the end of the game. They are written as in a replay's file, with a space
    /// between one snake's and the next's. Turns that cannot be read give no replay.
    pub(crate) fn from_turns(rules: &Rules, seed: u64, turns: &str) -> Option<Self> {
        let mut replay = Self::new(rules, seed);
        for (own_turns, text) in replay.turns.iter_mut().zip(turns.split(' ')) {
            own_turns.read_line(text).ok()?;
        }
        // On a board that wraps, a snake that turns no more may never stop.
        replay.outcome.ticks = replay.turns[0].last_tick() + ROUND_TICKS;
        let mut playback = Playback::new(&replay);
        playback.seek(&replay, replay.outcome.ticks);
        replay.note_outcome(playback.state());
        Some(replay)
    }
}

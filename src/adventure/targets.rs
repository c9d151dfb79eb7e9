//! The times that earn medals, as shares of the time of a level's best known route.

use crate::game::ROUND_TICKS;
use crate::replay::{MedalTargets, Performance};

/// Every duel is at the classic pace.
const DUEL_TICK_MILLIS: u64 = 125;

pub fn targets_for_route(route_millis: u64) -> MedalTargets {
    MedalTargets {
        bronze: share_in_whole_seconds(route_millis, 250),
        silver: share_in_whole_seconds(route_millis, 160),
        gold: share_in_whole_seconds(route_millis, 120),
    }
}

/// A rival answers each slip with other moves, so a duel allows more. Any win earns bronze.
pub(super) fn targets_for_duel(route_millis: u64) -> MedalTargets {
    MedalTargets {
        bronze: Performance::Time { millis: ROUND_TICKS * DUEL_TICK_MILLIS },
        silver: share_in_whole_seconds(route_millis, 350),
        gold: share_in_whole_seconds(route_millis, 200),
    }
}

fn share_in_whole_seconds(millis: u64, percent: u64) -> Performance {
    Performance::Time { millis: (millis * percent / 100).next_multiple_of(1000) }
}

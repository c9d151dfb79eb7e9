//! What the search found for each level. `docs/adventure.md` says how to run it again.

/// A line for each level, in order: its id, the time of its best route, and each snake's turns in
/// its gold run.
const TABLE: &str = include_str!("routes.txt");

pub(super) struct StoredRoute {
    pub best_millis: u64,
    /// The turns of each snake as a replay writes them, with a space between snakes.
    pub gold_turns: &'static str,
}

pub(super) fn stored_route(index: usize) -> StoredRoute {
    read_line(index).expect("a test reads every level's route")
}

fn read_line(index: usize) -> Option<StoredRoute> {
    let (_id, rest) = TABLE.lines().nth(index)?.split_once(' ')?;
    let (millis, gold_turns) = rest.split_once(' ')?;
    Some(StoredRoute { best_millis: millis.parse().ok()?, gold_turns })
}

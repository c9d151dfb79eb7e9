//! What is wrong with a grid, as cells to mark and a line to read.

use crate::game::{Cell, GridProblem, LevelAdvice, LevelGrid};

#[derive(Default)]
pub struct Findings {
    /// The cells that keep it from being played.
    pub faults: Vec<Cell>,
    pub advice: LevelAdvice,
    /// About the gravest of them.
    pub words: Option<&'static str>,
    pub is_playable: bool,
}

impl Findings {
    pub fn of(grid: &LevelGrid) -> Self {
        let faults = grid.faults();
        let advice = LevelAdvice::of(grid);
        let words = match faults.first().map(|fault| fault.problem) {
            Some(GridProblem::LonePortal(_)) => Some("A portal needs its twin."),
            Some(GridProblem::ExtraPortal(_)) => Some("A portal has more than one twin."),
            Some(GridProblem::NoStart) => Some("The snake needs a start."),
            Some(GridProblem::DeadEnd) => Some("From this start, every way is a dead end."),
            Some(GridProblem::Size { .. }) => Some("Each side must be 4 to 250 cells."),
            None if !advice.only_doors.is_empty() => {
                Some("A room with one narrow door traps a long snake. Widen it, or add another.")
            }
            None if !advice.unreachable.is_empty() => Some("The shaded floor cannot be reached."),
            None => None,
        };
        let mut cells = Vec::new();
        for fault in faults.iter().filter(|fault| fault.problem != GridProblem::NoStart) {
            cells.push((fault.y * grid.width() + fault.x) as Cell);
        }
        Self { faults: cells, advice, words, is_playable: faults.is_empty() }
    }
}

//! What makes a playable level a poor one: floor out of reach, and rooms that trap.

use super::board::{Board, Cell, DistanceMap, Field};
use super::level::LevelGrid;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LevelAdvice {
    /// Floor that no snake can get to.
    pub unreachable: Vec<Cell>,
    /// The only way into a room that gets food. A long snake that goes in blocks it.
    pub only_doors: Vec<Cell>,
}

impl LevelAdvice {
    /// A grid with no start gets none.
    pub fn of(grid: &LevelGrid) -> Self {
        let starts: Vec<Cell> = grid.starts().iter().map(|start| start.head).collect();
        if starts.is_empty() {
            return Self::default();
        }
        let board = grid.board();
        let mut reach = DistanceMap::new(board.area());
        reach.measure(&board, &starts, |cell| board.is_floor(cell));
        let is_cut_off = |&cell: &Cell| board.is_floor(cell) && !reach.has_reached(cell);
        let unreachable = board.cells().filter(is_cut_off).collect();
        Self { unreachable, only_doors: only_doors(&board, &Field::around(&board, &starts)) }
    }
}

/// The cells without which the field falls apart, by a depth-first search: a cell is one if nothing
/// beyond it leads back to a cell that was visited before it.
fn only_doors(board: &Board, field: &Field) -> Vec<Cell> {
    const UNVISITED: u32 = 0;
    let mut doors = Vec::new();
    let Some(root) = field.cells(board).next() else {
        return doors;
    };
    let mut is_in_field = vec![false; board.area()];
    for cell in field.cells(board) {
        is_in_field[usize::from(cell)] = true;
    }
    let is_in_field = |cell: Cell| is_in_field.get(usize::from(cell)) == Some(&true);
    let mut visited_at = vec![UNVISITED; board.area()];
    // The earliest visit that the cells beyond each one lead back to.
    let mut leads_back_to = vec![UNVISITED; board.area()];
    let mut path = vec![root];
    let mut visits = 1;
    visited_at[usize::from(root)] = visits;
    let mut has_root_a_branch = false;
    while let Some(&cell) = path.last() {
        let neighbours = board.neighbours(cell).into_iter();
        let mut onward = neighbours.filter(|&next| is_in_field(next));
        if let Some(next) = onward.find(|&next| visited_at[usize::from(next)] == UNVISITED) {
            visits += 1;
            visited_at[usize::from(next)] = visits;
            leads_back_to[usize::from(next)] = visits;
            path.push(next);
            continue;
        }
        path.pop();
        let Some(&parent) = path.last() else { break };
        let mut earliest = leads_back_to[usize::from(cell)];
        for next in board.neighbours(cell) {
            if is_in_field(next) {
                earliest = earliest.min(visited_at[usize::from(next)]);
            }
        }
        let of_parent = &mut leads_back_to[usize::from(parent)];
        *of_parent = earliest.min(*of_parent);
        if parent == root && !has_root_a_branch {
            has_root_a_branch = true;
        } else if earliest >= visited_at[usize::from(parent)] {
            doors.push(parent);
        }
    }
    doors
}

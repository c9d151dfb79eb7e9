//! Levels: mazes that are known to be playable, and the grids that they are made from.

use super::board::{Board, Cell, Content, Direction, Field, MAX_SNAKES, SIDES};
use super::text::{excerpt, plain};
use std::fmt;
use std::ops::RangeInclusive;

/// The numbers that a pair of portals can have.
pub const PORTAL_NUMBERS: RangeInclusive<u8> = 1..=9;

/// What a level puts on one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Floor,
    Wall,
    Start(Direction),
    /// One of [`PORTAL_NUMBERS`].
    Portal(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct StartingPlace {
    pub head: Cell,
    pub heading: Direction,
}

/// A rectangle of marks, which need not be playable yet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LevelGrid {
    width: usize,
    height: usize,
    marks: Vec<Mark>,
}

/// A reason why a grid is not a level, and the cell to blame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GridFault {
    pub x: usize,
    pub y: usize,
    pub problem: GridProblem,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GridProblem {
    Size { width: usize, height: usize },
    LonePortal(u8),
    ExtraPortal(u8),
    NoStart,
    DeadEnd,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    name: String,
    goal: Option<u32>,
    grid: LevelGrid,
    starts: Vec<StartingPlace>,
}

impl Level {
    /// Fails with the first of the grid's faults.
    pub fn new(name: &str, goal: Option<u32>, grid: LevelGrid) -> Result<Self, GridFault> {
        if let Some(&fault) = grid.faults().first() {
            return Err(fault);
        }
        // A name goes into menus, score tables and replays, so it is kept short and plain.
        let name = excerpt(&plain(name.trim())).trim_end().to_owned();
        let starts = grid.starts();
        Ok(Self { name, goal, grid, starts })
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn goal(&self) -> Option<u32> {
        self.goal
    }

    pub fn grid(&self) -> &LevelGrid {
        &self.grid
    }

    pub fn size(&self) -> (usize, usize) {
        (self.grid.width, self.grid.height)
    }

    pub(super) fn starts(&self) -> &[StartingPlace] {
        &self.starts
    }
}

impl LevelGrid {
    /// The cells that each side of a level may have.
    pub const SIDES: RangeInclusive<usize> = *SIDES.start() as usize..=*SIDES.end() as usize;

    /// A grid that is all floor.
    pub fn new(width: usize, height: usize) -> Self {
        Self { width, height, marks: vec![Mark::Floor; width * height] }
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn height(&self) -> usize {
        self.height
    }

    pub fn get(&self, x: usize, y: usize) -> Mark {
        self.marks[y * self.width + x]
    }

    pub fn set(&mut self, x: usize, y: usize, mark: Mark) {
        self.marks[y * self.width + x] = mark;
    }

    pub fn count(&self, mark: Mark) -> usize {
        self.marks.iter().filter(|&&other| other == mark).count()
    }

    /// Everything that keeps this grid from being a level.
    pub fn faults(&self) -> Vec<GridFault> {
        if !Self::SIDES.contains(&self.width) || !Self::SIDES.contains(&self.height) {
            let problem = GridProblem::Size { width: self.width, height: self.height };
            return vec![GridFault { x: 0, y: 0, problem }];
        }
        let mut faults = Vec::new();
        for number in PORTAL_NUMBERS {
            let ends = self.portal_ends(number);
            if let [lone] = ends[..] {
                faults.push(self.fault(lone, GridProblem::LonePortal(number)));
            }
            for &extra in ends.iter().skip(2) {
                faults.push(self.fault(extra, GridProblem::ExtraPortal(number)));
            }
        }
        let Some(&first_start) = self.starts().first() else {
            faults.push(self.fault(0, GridProblem::NoStart));
            return faults;
        };
        let board = self.board();
        if Field::around(&board, &[first_start.head]).size(&board) < MAX_SNAKES {
            faults.push(self.fault(first_start.head, GridProblem::DeadEnd));
        }
        faults
    }

    fn fault(&self, cell: Cell, problem: GridProblem) -> GridFault {
        let index = usize::from(cell);
        GridFault { x: index % self.width, y: index / self.width, problem }
    }

    /// In reading order.
    pub(super) fn starts(&self) -> Vec<StartingPlace> {
        let mut starts = Vec::new();
        for (index, &mark) in self.marks.iter().enumerate() {
            if let Mark::Start(heading) = mark {
                starts.push(StartingPlace { head: index as Cell, heading });
            }
        }
        starts
    }

    fn portal_ends(&self, number: u8) -> Vec<Cell> {
        let mut ends = Vec::new();
        for (index, &mark) in self.marks.iter().enumerate() {
            if mark == Mark::Portal(number) {
                ends.push(index as Cell);
            }
        }
        ends
    }

    /// Portals that are not a pair are left as floor.
    pub(super) fn board(&self) -> Board {
        let mut board = Board::new(self.width, self.height, true);
        for (index, &mark) in self.marks.iter().enumerate() {
            if mark == Mark::Wall {
                board.put(index as Cell, Content::Wall);
            }
        }
        let mut pairs = Vec::new();
        for number in PORTAL_NUMBERS {
            if let [one, other] = self.portal_ends(number)[..] {
                pairs.push([one, other]);
            }
        }
        board.add_portals(&pairs);
        board
    }
}

impl fmt::Display for GridProblem {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Size { width, height } => {
                let (least, most) = LevelGrid::SIDES.into_inner();
                write!(
                    out,
                    "the grid is {width}x{height}; each side must be {least} to {most} cells"
                )
            }
            Self::LonePortal(number) => {
                write!(out, "portal {number} appears only once; a pair is expected")
            }
            Self::ExtraPortal(number) => {
                write!(out, "portal {number} appears more than twice; a pair is expected")
            }
            Self::NoStart => write!(out, "the grid has no start; mark one with @, >, <, ^ or v"),
            Self::DeadEnd => {
                write!(out, "this start leads only to dead ends; a snake needs a loop of floor")
            }
        }
    }
}

//! What each of the editor's tools does to a grid.

use crate::game::{Direction, LevelGrid, MAX_SNAKES, Mark, PORTAL_NUMBERS};

/// A cell's column and row.
pub type Point = (usize, usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Wall,
    Line,
    Box,
    Erase,
    Start,
    Portal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symmetry {
    Off,
    LeftRight,
    TopBottom,
    Both,
}

/// Drawing, from a press to its end.
pub struct Stroke {
    tool: Tool,
    symmetry: Symmetry,
    start: Point,
    latest: Point,
    /// A line or a box is drawn afresh on this whenever its end moves.
    before: LevelGrid,
}

impl Tool {
    pub const ALL: [Self; 6] =
        [Self::Wall, Self::Line, Self::Box, Self::Erase, Self::Start, Self::Portal];

    pub fn label(self) -> &'static str {
        match self {
            Self::Wall => "Wall",
            Self::Line => "Line",
            Self::Box => "Box",
            Self::Erase => "Erase",
            Self::Start => "Start",
            Self::Portal => "Portal",
        }
    }

    pub fn how_to(self) -> &'static str {
        match self {
            Self::Wall => "Drag, or hold Space and move. The right button or Delete erases.",
            Self::Line | Self::Box => "Drag from corner to corner, or press Space at each.",
            Self::Erase => "Drag, or hold Space and move.",
            Self::Start => "Place a snake's start. Choose it again to turn it.",
            Self::Portal => "Place one end, and then the other.",
        }
    }

    /// Whether it draws a stroke, rather than placing one mark.
    pub fn draws(self) -> bool {
        !matches!(self, Self::Start | Self::Portal)
    }
}

impl Symmetry {
    pub fn next(self) -> Self {
        match self {
            Self::Off => Self::LeftRight,
            Self::LeftRight => Self::TopBottom,
            Self::TopBottom => Self::Both,
            Self::Both => Self::Off,
        }
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::Off => "Mirror off",
            Self::LeftRight => "Mirror ←→",
            Self::TopBottom => "Mirror ↑↓",
            Self::Both => "Mirror both",
        }
    }

    /// A point and its mirror images. Some may be the same.
    pub fn images(self, (x, y): Point, grid: &LevelGrid) -> [Point; 4] {
        let across =
            if matches!(self, Self::LeftRight | Self::Both) { grid.width() - 1 - x } else { x };
        let down =
            if matches!(self, Self::TopBottom | Self::Both) { grid.height() - 1 - y } else { y };
        [(x, y), (across, y), (x, down), (across, down)]
    }
}

impl Stroke {
    pub fn begin(tool: Tool, symmetry: Symmetry, start: Point, grid: &mut LevelGrid) -> Self {
        let mut stroke = Self { tool, symmetry, start, latest: start, before: grid.clone() };
        stroke.extend(start, grid);
        stroke
    }

    /// A line or a box that has not left its first cell waits for a second press.
    pub fn ends_on_release(&self) -> bool {
        matches!(self.tool, Tool::Wall | Tool::Erase) || self.latest != self.start
    }

    pub fn extend(&mut self, to: Point, grid: &mut LevelGrid) {
        let start = self.start;
        match self.tool {
            Tool::Line => {
                grid.clone_from(&self.before);
                self.draw_line(start, to, grid);
            }
            Tool::Box => {
                grid.clone_from(&self.before);
                for corner in [(start.0, to.1), (to.0, start.1)] {
                    self.draw_line(start, corner, grid);
                    self.draw_line(corner, to, grid);
                }
            }
            // A quick pointer jumps over cells.
            _ => self.draw_line(self.latest, to, grid),
        }
        self.latest = to;
    }

    fn draw_line(&self, from: Point, to: Point, grid: &mut LevelGrid) {
        let mark = if self.tool == Tool::Erase { Mark::Floor } else { Mark::Wall };
        let steps = from.0.abs_diff(to.0).max(from.1.abs_diff(to.1)).max(1);
        for step in 0..=steps {
            let between = |from, to| (from * (steps - step) + to * step + steps / 2) / steps;
            let point = (between(from.0, to.0), between(from.1, to.1));
            for (x, y) in self.symmetry.images(point, grid) {
                grid.set(x, y, mark);
            }
        }
    }
}

/// Places a start or a portal, or says why it cannot.
pub fn click(tool: Tool, (x, y): Point, grid: &mut LevelGrid) -> Result<(), &'static str> {
    let mark = match (tool, grid.get(x, y)) {
        (Tool::Start, Mark::Start(heading)) => Mark::Start(heading.clockwise()),
        (Tool::Start, _) => new_start(grid)?,
        (_, Mark::Portal(_)) => Mark::Floor,
        _ => new_portal(grid)?,
    };
    grid.set(x, y, mark);
    Ok(())
}

fn new_start(grid: &LevelGrid) -> Result<Mark, &'static str> {
    let starts: usize = Direction::ALL.into_iter().map(|way| grid.count(Mark::Start(way))).sum();
    if starts >= MAX_SNAKES {
        return Err("Four starts are all that a game can use. Erase one first.");
    }
    Ok(Mark::Start(Direction::Right))
}

/// The twin of a lone portal, or else the first of a new pair.
fn new_portal(grid: &LevelGrid) -> Result<Mark, &'static str> {
    for ends in [1, 0] {
        if let Some(portal) =
            PORTAL_NUMBERS.map(Mark::Portal).find(|&mark| grid.count(mark) == ends)
        {
            return Ok(portal);
        }
    }
    Err("Nine pairs of portals are the most that a level can have.")
}

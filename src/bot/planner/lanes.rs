//! The fixed geometry: lanes, blocks and switches. Wrapping edges are not used.
//!
//! An odd side leaves a last row or column over. The rooms beside it take it in, and their lane
//! along the wall bulges out through it. Two odd sides also leave the far corner over, and no
//! cycle covers such a board. But the corner has the same two neighbours as the cell diagonally
//! inside it, so these *twins* count as one cell, and the snake enters whichever holds food.

use crate::game::{Board, Cell, OUTSIDE};

/// A cell, a room or a yard. Blocks are numbered after the cells, so one table can cover both.
pub type Place = u32;

/// A move along a lane.
#[derive(Clone, Copy)]
pub struct Exit {
    pub to: Cell,
    /// `None` on those moves along the rim that stay in their room.
    pub switch: Option<Switch>,
}

#[derive(Clone, Copy)]
pub struct Switch {
    /// The other cell with a lane into the same cell.
    pub partner: Cell,
    /// The block that the move enters.
    pub block: Place,
}

#[derive(Clone, Copy, Default)]
struct Junction {
    exits: [Option<Exit>; 2],
    sources: [Option<Cell>; 2],
    room: Place,
    yard: Place,
}

pub struct Lanes {
    junctions: Vec<Junction>,
    places: usize,
    /// The corner that the lanes leave out and the cell that stands for it, or both `OUTSIDE`.
    twins: (Cell, Cell),
}

impl Lanes {
    /// Odd rows run right and odd columns run up; `reversed` turns every lane round.
    pub fn new(board: &Board, reversed: bool) -> Self {
        let (width, height) = (board.width() & !1, board.height() & !1);
        let (first_room, rooms) = (board.area(), width * height / 4);
        let rim = first_room + rooms;
        let block_index = |x: usize, y: usize| y / 2 * (width / 2) + x / 2;
        let junction = |cell| {
            let (x, y) = board.xy(cell);
            let inner = (1..width - 1).contains(&x) && (1..height - 1).contains(&y);
            let room = first_room + block_index(x.min(width - 1), y.min(height - 1));
            let yard = rim + if inner { block_index(x + 1, y + 1) } else { 0 };
            Junction { room: room as Place, yard: yard as Place, ..Junction::default() }
        };
        let twins = match board.area() % 2 {
            0 => (OUTSIDE, OUTSIDE),
            _ => (board.cell_at(width, height), board.cell_at(width - 1, height - 1)),
        };
        let junctions = board.cells().map(junction).collect();
        let mut lanes = Self { junctions, places: rim + rooms, twins };
        lay_out(board, &mut |from, to| {
            let (from, to) = if reversed { (to, from) } else { (from, to) };
            let sources = &mut lanes.junctions[usize::from(to)].sources;
            *sources = [Some(from), sources[0]];
        });
        for to in board.cells() {
            lanes.open_exits_into(to);
        }
        lanes
    }

    fn open_exits_into(&mut self, to: Cell) {
        let Junction { sources: [one, other], room, yard, .. } = *self.junction(to);
        for (from, partner) in [(one, other), (other, one)] {
            let Some(from) = from else { continue };
            let from = &mut self.junctions[usize::from(from)];
            let block = if from.room == room { yard } else { room };
            let switch = partner.map(|partner| Switch { partner, block });
            from.exits[usize::from(from.room != room)] = Some(Exit { to, switch });
        }
    }

    pub fn area(&self) -> usize {
        self.junctions.len()
    }

    /// The number of cells on a full cycle.
    pub fn cycle_length(&self) -> usize {
        self.area() & !1
    }

    /// The number of cells and blocks together.
    pub fn places(&self) -> usize {
        self.places
    }

    /// The exit within the room, then the one out of it unless a wall is there. The first always
    /// lies to the same side of the second.
    pub fn exits(&self, cell: Cell) -> impl DoubleEndedIterator<Item = &Exit> {
        self.junction(cell).exits.iter().flatten()
    }

    pub fn exit_between(&self, from: Cell, to: Cell) -> Option<&Exit> {
        let (from, room) = (self.junction(from), self.junction(to).room);
        from.exits[usize::from(from.room != room)].as_ref().filter(|exit| exit.to == to)
    }

    /// A number below the area that `cell` shares with its partner and no other cell.
    pub fn switch_of(&self, cell: Cell) -> usize {
        let partner = self.junction(cell).exits[0].and_then(|exit| exit.switch);
        partner.map_or(cell, |switch| switch.partner.min(cell)).into()
    }

    /// The cells that have a lane into `cell`.
    pub fn sources(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.junction(cell).sources.into_iter().flatten()
    }

    /// A cell and the two blocks that contain it.
    pub fn places_of(&self, cell: Cell) -> [Place; 3] {
        let junction = self.junction(cell);
        [cell.into(), junction.room, junction.yard]
    }

    /// The cell that stands for `cell` on the lanes: itself, unless it is the spare corner.
    pub fn stand_in(&self, cell: Cell) -> Cell {
        let (corner, twin) = self.twins;
        if cell == corner { twin } else { cell }
    }

    /// The cell to enter for the food that the lanes have on `cell`.
    pub fn twin_with_food(&self, cell: Cell, foods: &[Cell]) -> Cell {
        foods.iter().copied().find(|&food| self.stand_in(food) == cell).unwrap_or(cell)
    }

    fn junction(&self, cell: Cell) -> &Junction {
        &self.junctions[usize::from(cell)]
    }
}

/// Calls `link` with the two ends of every move along a lane.
fn lay_out(board: &Board, link: &mut dyn FnMut(Cell, Cell)) {
    let (width, height) = (board.width() & !1, board.height() & !1);
    let mut lay = |path: &[(usize, usize)]| {
        for pair in path.windows(2) {
            link(board.cell_at(pair[0].0, pair[0].1), board.cell_at(pair[1].0, pair[1].1));
        }
    };
    for top in (0..height).step_by(2) {
        for left in (0..width).step_by(2) {
            let (right, bottom) = (left + 1, top + 1);
            // Anticlockwise round the room, then both ways to the rooms below and to the right.
            lay(&[(right, top), (left, top), (left, bottom)]);
            if bottom + 2 == board.height() {
                lay(&[(left, bottom), (left, height), (right, height), (right, bottom)]);
            } else {
                lay(&[(left, bottom), (right, bottom)]);
            }
            if right + 2 == board.width() {
                lay(&[(right, bottom), (width, bottom), (width, top), (right, top)]);
            } else {
                lay(&[(right, bottom), (right, top)]);
            }
            if bottom + 1 < height {
                lay(&[(left, bottom), (left, bottom + 1)]);
                lay(&[(right, bottom + 1), (right, bottom)]);
            }
            if right + 1 < width {
                lay(&[(right, bottom), (right + 1, bottom)]);
                lay(&[(right + 1, top), (right, top)]);
            }
        }
    }
}

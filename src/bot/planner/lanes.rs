//! The fixed geometry: each cell's lanes, blocks and switches.
//!
//! Two odd sides leave the far corner over, and no cycle covers such a board. But the corner has
//! the same two neighbours as the cell diagonally inside it, so these *twins* count as one cell,
//! and the snake enters whichever holds food.

use super::tiling::Tiling;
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
    spare_corner: Cell,
    corner_twin: Cell,
}

impl Lanes {
    /// Odd rows run right and odd columns run up, unless every lane `is_reversed`.
    pub fn new(board: &Board, tiling: Tiling, is_reversed: bool) -> Self {
        let first_room = board.area();
        let first_yard = first_room + tiling.rooms();
        let mut lanes = Self {
            junctions: Vec::with_capacity(board.area()),
            places: first_yard + tiling.yards(),
            spare_corner: OUTSIDE,
            corner_twin: OUTSIDE,
        };
        if board.area() % 2 == 1 {
            lanes.spare_corner = board.cell_at(tiling.width, tiling.height);
            lanes.corner_twin = board.cell_at(tiling.width - 1, tiling.height - 1);
        }
        for cell in board.cells() {
            let (x, y) = board.xy(cell);
            let room = (first_room + tiling.room_at(x, y)) as Place;
            let yard = (first_yard + tiling.yard_at(x, y)) as Place;
            lanes.junctions.push(Junction { room, yard, ..Junction::default() });
        }
        tiling.lay_lanes(board, &mut |from, to| {
            if is_reversed { lanes.add_source(to, from) } else { lanes.add_source(from, to) }
        });
        for to in board.cells() {
            let [one, other] = lanes.junction(to).sources;
            lanes.add_exit(one, to, other);
            lanes.add_exit(other, to, one);
        }
        lanes
    }

    fn add_source(&mut self, from: Cell, to: Cell) {
        let sources = &mut self.junctions[usize::from(to)].sources;
        *sources = [Some(from), sources[0]];
    }

    fn add_exit(&mut self, from: Option<Cell>, to: Cell, partner: Option<Cell>) {
        let Some(from) = from else { return };
        let Junction { room, yard, .. } = *self.junction(to);
        let from = &mut self.junctions[usize::from(from)];
        let block = if from.room == room { yard } else { room };
        let switch = partner.map(|partner| Switch { partner, block });
        from.exits[usize::from(from.room != room)] = Some(Exit { to, switch });
    }

    pub fn area(&self) -> usize {
        self.junctions.len()
    }

    /// The number of cells on a full cycle.
    pub fn cycle_length(&self) -> usize {
        self.area() / 2 * 2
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

    #[inline(always)]
    pub fn exit_between(&self, from: Cell, to: Cell) -> Option<&Exit> {
        let from = self.junction(from);
        let leaves_room = from.room != self.junction(to).room;
        let exit = from.exits[usize::from(leaves_room)].as_ref()?;
        if exit.to == to { Some(exit) } else { None }
    }

    /// A number below the area that `cell` shares with its partner and no other cell.
    pub fn switch_of(&self, cell: Cell) -> usize {
        match self.junction(cell).exits[0] {
            Some(Exit { switch: Some(switch), .. }) => switch.partner.min(cell).into(),
            _ => cell.into(),
        }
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
        if cell == self.spare_corner { self.corner_twin } else { cell }
    }

    /// The cell to enter for the food that the lanes have on `cell`.
    pub fn twin_with_food(&self, cell: Cell, foods: &[Cell]) -> Cell {
        for &food in foods {
            if self.stand_in(food) == cell {
                return food;
            }
        }
        cell
    }

    fn junction(&self, cell: Cell) -> &Junction {
        &self.junctions[usize::from(cell)]
    }
}

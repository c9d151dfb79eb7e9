//! The grid: what is on each cell, and which cell lies next to which.
//!
//! Wrapping edges and portals exist only as entries in the neighbour table, so the tick, the bots
//! and the drawing follow them without knowing of them. A snake needs no list of its cells either:
//! each one records the way the head came in and the way it left, and the tail follows that trail.

mod cell;
mod direction;
mod distance_map;
mod field;
mod items;
mod obstacle;

pub use cell::{Cell, CellTable, OUTSIDE};
pub use direction::Direction;
pub(crate) use distance_map::DistanceMap;
pub(crate) use field::Field;
pub use items::{Item, Pickup};
pub(super) use obstacle::ring;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    Empty,
    Wall,
    /// Never entered: the neighbour table leads past it and its twin.
    Portal,
    Item(Item),
    /// Part of the snake in this seat.
    Snake(u8),
}

// A square is one byte: the content's code, then the way in and the way out, two bits each.
const CODE_SHIFT: u8 = 4;
const ENTRY_SHIFT: u8 = 2;
const FIRST_ITEM_CODE: u8 = 3;
const FIRST_SNAKE_CODE: u8 = FIRST_ITEM_CODE + Item::ALL.len() as u8;

#[derive(Clone)]
pub struct Board {
    width: usize,
    height: usize,
    wrap: bool,
    squares: CellTable<u8>,
    /// Where the head went from each cell of a body. The way out says as much, but this takes the
    /// tail one load to follow and not two.
    trail: CellTable<Cell>,
    neighbours: Vec<[Cell; 4]>,
    portals: Vec<[Cell; 2]>,
}

impl Board {
    pub(super) fn new(width: usize, height: usize, wrap: bool) -> Self {
        let mut board = Self {
            width,
            height,
            wrap,
            squares: CellTable::filled_with(0),
            trail: CellTable::filled_with(0),
            neighbours: Vec::new(),
            portals: Vec::new(),
        };
        board.put(OUTSIDE, Content::Wall);
        let mut neighbours = Vec::with_capacity(width * height);
        for y in 0..height {
            let around = |x| Direction::ALL.map(|way| board.offset((x, y), way.delta()));
            neighbours.extend((0..width).map(around));
        }
        Self { neighbours, ..board }
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn height(&self) -> usize {
        self.height
    }

    pub fn wraps(&self) -> bool {
        self.wrap
    }

    pub fn area(&self) -> usize {
        self.neighbours.len()
    }

    pub fn cells(&self) -> std::ops::Range<Cell> {
        0..self.area() as Cell
    }

    pub fn portals(&self) -> &[[Cell; 2]] {
        &self.portals
    }

    pub fn cell_at(&self, x: usize, y: usize) -> Cell {
        (y * self.width + x) as Cell
    }

    pub fn xy(&self, cell: Cell) -> (usize, usize) {
        let width = self.width as Cell;
        (usize::from(cell % width), usize::from(cell / width))
    }

    /// Moves between two cells on an open board without wrapping.
    pub fn distance(&self, from: Cell, to: Cell) -> usize {
        let (from, to) = (self.xy(from), self.xy(to));
        from.0.abs_diff(to.0) + from.1.abs_diff(to.1)
    }

    /// Where a move leads, through wrapping edges and portals. The opposite move leads back.
    #[inline]
    pub fn neighbour(&self, cell: Cell, way: Direction) -> Cell {
        self.neighbours[usize::from(cell)][way as usize]
    }

    /// In the order of [`Direction::ALL`].
    #[inline]
    pub fn neighbours(&self, cell: Cell) -> [Cell; 4] {
        self.neighbours[usize::from(cell)]
    }

    /// The cell that is drawn `(dx, dy)` away, minding the edges but not the portals.
    pub fn beside(&self, cell: Cell, step: (i32, i32)) -> Cell {
        self.offset(self.xy(cell), step)
    }

    #[inline]
    fn offset(&self, (x, y): (usize, usize), (dx, dy): (i32, i32)) -> Cell {
        let shift = |from: usize, by: i32, side: usize| {
            let (to, side) = (from as i32 + by, side as i32);
            match (0..side).contains(&to) {
                true => Some(to as usize),
                false => self.wrap.then(|| to.rem_euclid(side) as usize),
            }
        };
        match (shift(x, dx, self.width), shift(y, dy, self.height)) {
            (Some(x), Some(y)) => self.cell_at(x, y),
            _ => OUTSIDE,
        }
    }

    #[inline]
    pub fn content(&self, cell: Cell) -> Content {
        match self.squares[cell] >> CODE_SHIFT {
            0 => Content::Empty,
            1 => Content::Wall,
            2 => Content::Portal,
            code @ FIRST_SNAKE_CODE.. => Content::Snake(code - FIRST_SNAKE_CODE),
            code => Content::Item(Item::ALL[usize::from(code - FIRST_ITEM_CODE)]),
        }
    }

    #[inline]
    pub fn is_empty(&self, cell: Cell) -> bool {
        self.squares[cell] == 0
    }

    /// Whether a snake could ever be on `cell`.
    #[inline]
    pub fn is_floor(&self, cell: Cell) -> bool {
        !matches!(self.content(cell), Content::Wall | Content::Portal)
    }

    /// Whether `cell` is floor with no snake on it.
    #[inline]
    pub fn is_open(&self, cell: Cell) -> bool {
        matches!(self.content(cell), Content::Empty | Content::Item(_))
    }

    /// The heading with which the snake on `cell` entered it.
    #[inline]
    pub fn entry(&self, cell: Cell) -> Direction {
        Direction::from_bits(self.squares[cell] >> ENTRY_SHIFT)
    }

    /// The heading with which the snake on `cell` left it. A head has none yet.
    #[inline]
    pub fn exit(&self, cell: Cell) -> Direction {
        Direction::from_bits(self.squares[cell])
    }

    /// The next cell of the snake on `cell`, unless that is its head.
    #[inline]
    pub(super) fn towards_head(&self, cell: Cell) -> Cell {
        self.trail[cell]
    }

    #[inline]
    pub(super) fn put(&mut self, cell: Cell, content: Content) {
        let code = match content {
            Content::Empty => 0,
            Content::Wall => 1,
            Content::Portal => 2,
            Content::Item(item) => FIRST_ITEM_CODE + item as u8,
            Content::Snake(seat) => FIRST_SNAKE_CODE + seat,
        };
        self.squares[cell] = code << CODE_SHIFT;
    }

    #[inline]
    pub(super) fn put_head(&mut self, cell: Cell, seat: usize, entry: Direction) {
        self.put(cell, Content::Snake(seat as u8));
        self.squares[cell] |= (entry as u8) << ENTRY_SHIFT;
    }

    /// Called once, as the head leaves `cell` for `next`.
    #[inline]
    pub(super) fn mark_exit(&mut self, cell: Cell, exit: Direction, next: Cell) {
        self.trail[cell] = next;
        self.squares[cell] |= exit as u8;
    }

    pub(super) fn add_portals(&mut self, pairs: &[[Cell; 2]]) {
        for &cell in pairs.as_flattened() {
            self.put(cell, Content::Portal);
        }
        self.portals.extend_from_slice(pairs);
        for &portal in self.portals.as_flattened() {
            for way in Direction::ALL {
                let from = self.beside(portal, way.opposite().delta());
                if from != OUTSIDE && self.content(from) != Content::Portal {
                    self.neighbours[usize::from(from)][way as usize] = self.beyond(portal, way);
                }
            }
        }
    }

    /// Where a move into `portal` comes out. Portals can feed each other in a ring, but since
    /// every move can be retraced, none from the floor leads into such a ring.
    fn beyond(&self, portal: Cell, way: Direction) -> Cell {
        let mut cell = portal;
        while let Some(&[one, other]) = self.portals.iter().find(|pair| pair.contains(&cell)) {
            cell = self.beside(if cell == one { other } else { one }, way.delta());
        }
        cell
    }
}

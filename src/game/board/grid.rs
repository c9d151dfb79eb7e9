//! The grid: what is on each cell, and which cell lies next to which.
//!
//! Wrapping edges and portals exist only as entries in the neighbour table, so the rules, the bots
//! and the drawing follow them without knowing of them.

use super::cell::{Cell, MAX_SNAKES, OUTSIDE};
use super::content::{CLOSED, Content, EMPTY, PORTAL, WALL, entry_of, pack_body};
use super::direction::Direction;
use std::ops::Range;
use std::sync::Arc;

#[derive(Clone)]
pub struct Board {
    width: usize,
    height: usize,
    wrap: bool,
    /// What each direction adds to a cell's index, away from edges and portals.
    offsets: [isize; 4],
    contents: Box<[u8]>,
    /// For each snake, a ring of the cells that its head entered. Its length is a power of two.
    trails: [Box<[Cell]>; MAX_SNAKES],
    /// Fixed once the game has begun, so copies of the board share it.
    neighbours: Arc<[[Cell; 4]]>,
    portals: Vec<[Cell; 2]>,
}

/// What the first snake's plain moves read and write.
pub(crate) struct BoardTables<'a> {
    pub contents: &'a mut [u8],
    pub neighbours: &'a [[Cell; 4]],
    pub trail: &'a mut [Cell],
    pub offsets: &'a [isize; 4],
}

impl Board {
    pub(crate) fn new(width: usize, height: usize, wrap: bool) -> Self {
        let row = width as isize;
        Self {
            width,
            height,
            wrap,
            offsets: [-row, 1, row, -1],
            contents: vec![EMPTY; width * height].into(),
            trails: Default::default(),
            neighbours: neighbour_table(width, height, wrap),
            portals: Vec::new(),
        }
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
        self.contents.len()
    }

    pub fn cells(&self) -> Range<Cell> {
        0..self.area() as Cell
    }

    pub fn portals(&self) -> &[[Cell; 2]] {
        &self.portals
    }

    pub fn cell_at(&self, x: usize, y: usize) -> Cell {
        (y * self.width + x) as Cell
    }

    #[inline]
    pub fn xy(&self, cell: Cell) -> (usize, usize) {
        let width = self.width as Cell;
        (usize::from(cell % width), usize::from(cell / width))
    }

    /// Moves between two cells on an open board without wrapping.
    pub fn distance(&self, from: Cell, to: Cell) -> usize {
        let (from_x, from_y) = self.xy(from);
        let (to_x, to_y) = self.xy(to);
        from_x.abs_diff(to_x) + from_y.abs_diff(to_y)
    }

    /// The columns and the rows between two cells, across an edge if that wraps and is shorter.
    pub fn gap(&self, from: Cell, to: Cell) -> (usize, usize) {
        let (from_x, from_y) = self.xy(from);
        let (to_x, to_y) = self.xy(to);
        let columns = from_x.abs_diff(to_x);
        let rows = from_y.abs_diff(to_y);
        if self.wrap {
            return (columns.min(self.width - columns), rows.min(self.height - rows));
        }
        (columns, rows)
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

    /// The move that leads from one cell to the other, if any does.
    pub fn way_between(&self, from: Cell, to: Cell) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&way| self.neighbour(from, way) == to)
    }

    /// The cell that is drawn `(dx, dy)` away, minding the edges but not the portals.
    pub fn beside(&self, cell: Cell, (dx, dy): (i32, i32)) -> Cell {
        let (x, y) = self.xy(cell);
        match (self.shift(x, dx, self.width), self.shift(y, dy, self.height)) {
            (Some(x), Some(y)) => self.cell_at(x, y),
            _ => OUTSIDE,
        }
    }

    #[inline]
    fn shift(&self, from: usize, by: i32, side: usize) -> Option<usize> {
        let to = from as i32 + by;
        if (0..side as i32).contains(&to) {
            Some(to as usize)
        } else if self.wrap {
            Some(to.rem_euclid(side as i32) as usize)
        } else {
            None
        }
    }

    #[inline(always)]
    pub(crate) fn tables(&mut self) -> BoardTables<'_> {
        // Checking these once spares a check on every move.
        assert!(!self.trails[0].is_empty());
        BoardTables {
            neighbours: &self.neighbours[..self.contents.len()],
            contents: &mut self.contents,
            trail: &mut self.trails[0],
            offsets: &self.offsets,
        }
    }

    #[inline]
    fn packed(&self, cell: Cell) -> u8 {
        self.contents.get(usize::from(cell)).copied().unwrap_or(WALL)
    }

    pub(super) fn packed_contents(&self) -> &[u8] {
        &self.contents
    }

    #[inline]
    pub fn content(&self, cell: Cell) -> Content {
        Content::unpack(self.packed(cell))
    }

    #[inline]
    pub fn is_empty(&self, cell: Cell) -> bool {
        self.packed(cell) == EMPTY
    }

    /// In reading order. It skips full stretches quickly, since it is wanted on crowded boards.
    pub(super) fn empty_cells(&self) -> impl Iterator<Item = Cell> + Clone {
        const STRETCH: usize = 64;
        let stretches = self.contents.chunks(STRETCH).enumerate();
        let with_room = stretches.filter(|(_, cells)| cells.iter().copied().min() == Some(EMPTY));
        with_room.flat_map(move |(index, cells)| {
            let first = (index * STRETCH) as Cell;
            (first..first + cells.len() as Cell).filter(move |&cell| self.is_empty(cell))
        })
    }

    /// Whether a snake could ever be on `cell`.
    #[inline]
    pub fn is_floor(&self, cell: Cell) -> bool {
        !matches!(self.packed(cell), WALL | PORTAL)
    }

    /// Whether `cell` is empty or holds something to eat.
    #[inline]
    pub fn is_open(&self, cell: Cell) -> bool {
        self.packed(cell) < CLOSED
    }

    /// Whether `cell` is open, or will be if the snakes only keep moving.
    #[inline]
    pub fn is_passable(&self, cell: Cell) -> bool {
        matches!(
            self.content(cell),
            Content::Empty | Content::Item(_) | Content::Snake(_) | Content::Skin
        )
    }

    /// The heading with which the snake on `cell` entered it.
    #[inline]
    pub fn entry(&self, cell: Cell) -> Direction {
        entry_of(self.packed(cell))
    }

    /// The heading with which the snake on `cell` left it, or is about to.
    #[inline]
    pub fn exit(&self, cell: Cell) -> Direction {
        Direction::from_bits(self.packed(cell))
    }

    #[inline]
    pub(crate) fn put(&mut self, cell: Cell, content: Content) {
        self.contents[usize::from(cell)] = content.pack();
    }

    #[inline(always)]
    pub(crate) fn put_body(&mut self, cell: Cell, seat: u8, entry: Direction, exit: Direction) {
        self.contents[usize::from(cell)] = pack_body(seat, entry, exit);
    }

    /// Makes room for the snake in `seat` to fill the board.
    pub(crate) fn add_trail(&mut self, seat: u8) {
        self.trails[usize::from(seat)] = vec![0; self.area().next_power_of_two()].into();
    }

    /// The cell that was recorded at `index`, which may have wrapped round any number of times.
    #[inline]
    pub(crate) fn trail(&self, seat: u8, index: u32) -> Cell {
        let trail = &self.trails[usize::from(seat)];
        trail[index as usize & (trail.len() - 1)]
    }

    #[inline]
    pub(crate) fn set_trail(&mut self, seat: u8, index: u32, cell: Cell) {
        let trail = &mut self.trails[usize::from(seat)];
        trail[index as usize & (trail.len() - 1)] = cell;
    }

    pub(crate) fn add_portals(&mut self, pairs: &[[Cell; 2]]) {
        self.portals.extend_from_slice(pairs);
        for &portal in pairs.as_flattened() {
            self.put(portal, Content::Portal);
        }
        for &portal in self.portals.clone().as_flattened() {
            for way in Direction::ALL {
                let from = self.beside(portal, way.opposite().delta());
                if from != OUTSIDE && self.content(from) != Content::Portal {
                    let beyond = self.beyond(portal, way);
                    Arc::make_mut(&mut self.neighbours)[usize::from(from)][way as usize] = beyond;
                }
            }
        }
    }

    /// The other end of the portal on `cell`, if there is one.
    pub fn other_end(&self, cell: Cell) -> Option<Cell> {
        let &[one, other] = self.portals.iter().find(|pair| pair.contains(&cell))?;
        Some(if cell == one { other } else { one })
    }

    /// Where a move into `portal` comes out. Portals can feed each other in a ring, but since
    /// every move can be retraced, none from the floor leads into such a ring.
    fn beyond(&self, portal: Cell, way: Direction) -> Cell {
        let mut cell = portal;
        while let Some(other_end) = self.other_end(cell) {
            cell = self.beside(other_end, way.delta());
        }
        cell
    }
}

fn neighbour_table(width: usize, height: usize, wrap: bool) -> Arc<[[Cell; 4]]> {
    let area = width * height;
    let across_edge = |cell: usize| if wrap { cell as Cell } else { OUTSIDE };
    let around = |cell: usize| {
        let x = cell % width;
        let up = if cell < width { across_edge(area - width + x) } else { (cell - width) as Cell };
        let right = if x + 1 == width { across_edge(cell - x) } else { (cell + 1) as Cell };
        let down = if cell + width >= area { across_edge(x) } else { (cell + width) as Cell };
        let left = if x == 0 { across_edge(cell + width - 1) } else { (cell - 1) as Cell };
        [up, right, down, left]
    };
    (0..area).map(around).collect()
}

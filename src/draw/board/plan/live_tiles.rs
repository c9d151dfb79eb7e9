//! A set of cells with their tiles, which is emptied without touching every cell.

use crate::draw::board::tile::Tile;
use crate::game::Cell;

/// Fifty foods, each with a halo, and the snakes.
const MOST_IN_PLAY: usize = 4096;

#[derive(Default)]
pub struct LiveTiles {
    tiles: Vec<(Cell, Tile)>,
    /// For each cell, its index in `tiles`, or rubbish.
    indices: Vec<u16>,
}

impl LiveTiles {
    pub fn make_room(&mut self, cells: usize) {
        self.tiles.clear();
        self.tiles.reserve(cells.min(MOST_IN_PLAY));
        self.indices.resize(cells, 0);
    }

    pub fn clear(&mut self) {
        self.tiles.clear();
    }

    pub fn all(&self) -> &[(Cell, Tile)] {
        &self.tiles
    }

    pub fn get(&self, cell: Cell) -> Option<&Tile> {
        let index = self.indices[usize::from(cell)];
        let (listed, tile) = self.tiles.get(usize::from(index))?;
        if *listed == cell { Some(tile) } else { None }
    }

    pub fn get_or_add(&mut self, cell: Cell, new: impl FnOnce() -> Tile) -> &mut Tile {
        if self.get(cell).is_none() {
            self.indices[usize::from(cell)] = self.tiles.len() as u16;
            self.tiles.push((cell, new()));
        }
        let index = self.indices[usize::from(cell)];
        &mut self.tiles[usize::from(index)].1
    }
}

//! Painted tiles, kept so that one that comes again is only copied.

use super::tile::Tile;
use super::tile_art::{floor_colour, paint_tile};
use crate::draw::raster::canvas::{Canvas, Rect};
use crate::draw::theme::Theme;

const BUDGET_PIXELS: usize = 160_000;
const MOST_SPRITES: usize = 255;

#[derive(Default)]
pub struct Sprites {
    /// The tile in each slot. The first slot is for tiles that are not worth keeping.
    tiles: Vec<Option<Tile>>,
    pixels: Vec<u32>,
    side: usize,
    theme: &'static str,
}

impl Sprites {
    pub fn prepare(&mut self, side: i32, theme: &Theme) {
        let side = side as usize;
        if (self.side, self.theme) != (side, theme.name) {
            let slots = (BUDGET_PIXELS / (side * side)).clamp(2, MOST_SPRITES);
            let (tiles, pixels) = (vec![None; slots], vec![0; slots * side * side]);
            *self = Self { tiles, pixels, side, theme: theme.name };
        }
    }

    pub fn paint(&mut self, canvas: &mut Canvas, area: Rect, theme: &Theme, tile: &Tile) {
        if tile.is_bare() {
            return canvas.fill(area, floor_colour(theme, tile.odd, area.width));
        }
        let kept = || 1 + tile.digest() as usize % (self.tiles.len() - 1);
        let slot = if tile.is_fleeting() { 0 } else { kept() };
        let sprite = &mut self.pixels[slot * self.side * self.side..][..self.side * self.side];
        if self.tiles[slot].replace(*tile) != Some(*tile) {
            let mut canvas = Canvas::new(sprite, self.side, self.side);
            paint_tile(&mut canvas, Rect { x: 0, y: 0, ..area }, theme, tile);
        }
        canvas.paste(area, sprite);
    }
}

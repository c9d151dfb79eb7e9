//! How each part of the board is painted. A pen's unit is a cell, from the middle of the cell.

mod blocks;
mod body;
mod body_colours;
mod cache;
pub mod face;
pub mod figures;
pub mod frame;
pub mod ground;
pub mod items;
pub mod night;
mod path_map;
mod patterns;
mod ramp;
pub mod snake;
mod things;
pub mod walls;

use super::layout::DETAIL_PIXELS;
use super::piece::{STEP, share_of_full};
use super::tile::{Ground, LIT, Slide, Sprite, Tile, UNLIT};
use crate::draw::raster::canvas::Canvas;
use crate::draw::raster::colour::CLEAR;
use crate::draw::raster::font::reserve_glyphs;
use crate::draw::raster::pen::{MIDDLE, Pen};
use crate::draw::raster::rect::Rect;
use crate::draw::theme::{Scatter, THEMES, Theme};
use cache::PictureCache;
use ground::{floor_colour, paint_bare_floor, paint_cell_mark, paint_ground};
use night::{darken, night_colour, paint_dim_floor};
use snake::SnakeArtist;

/// How much memory each cache may take, in pixels.
const TILE_PIXELS: usize = 140_000;
const THING_PIXELS: usize = 70_000;

/// Paints tiles of one size in one theme, and keeps those that may come again.
pub struct Artist {
    theme: Theme,
    side: i32,
    tiles: PictureCache<Tile>,
    contents: Contents,
}

/// What painting a tile afresh takes.
#[derive(Default)]
struct Contents {
    things: PictureCache<Sprite>,
    snakes: SnakeArtist,
}

impl Default for Artist {
    fn default() -> Self {
        let theme = THEMES[0].clone();
        Self { theme, side: 0, tiles: PictureCache::default(), contents: Contents::default() }
    }
}

impl Artist {
    pub fn prepare(&mut self, theme: &Theme, side: i32) {
        if self.side != side || self.theme != *theme {
            self.theme = theme.clone();
            self.side = side;
            reserve_glyphs();
            self.tiles = PictureCache::new(side, TILE_PIXELS);
            self.contents.things = PictureCache::new(side, THING_PIXELS);
            self.contents.snakes = SnakeArtist::new(side);
        }
    }

    pub fn theme(&self) -> &Theme {
        &self.theme
    }

    /// Paints the whole of `area`, and nothing outside it.
    pub fn paint(&mut self, canvas: &mut Canvas, area: Rect, tile: &Tile) {
        if tile.darkness == LIT {
            return self.paint_lit(canvas, area, tile);
        }
        let night = night_colour(&self.theme);
        if tile.darkness == UNLIT {
            canvas.fill(area, night);
        } else if self.is_bare(tile) && self.theme.grid.is_none() {
            let floor = floor_colour(&self.theme, tile, self.side);
            paint_dim_floor(canvas, area, floor, night, tile.darkness);
        } else {
            self.paint_lit(canvas, area, &Tile { darkness: LIT, ..*tile });
            darken(canvas, area, night, tile.darkness);
        }
    }

    fn paint_lit(&mut self, canvas: &mut Canvas, area: Rect, tile: &Tile) {
        let theme = &self.theme;
        if self.is_bare(tile) {
            paint_bare_floor(canvas, area, theme, floor_colour(theme, tile, self.side));
        } else if tile.is_fleeting() || self.side < DETAIL_PIXELS {
            self.contents.paint(&mut canvas.clipped(area), area, theme, tile);
        } else {
            let picture = self.tiles.get_painted(tile, tile.digest(), &mut |canvas| {
                self.contents.paint(canvas, canvas.bounds(), theme, tile);
            });
            canvas.paste(area, picture);
        }
    }

    /// As `paint`, where bare floor has been laid already.
    pub fn paint_on_floor(&mut self, canvas: &mut Canvas, area: Rect, tile: &Tile) {
        if !self.is_bare(tile) {
            self.paint(canvas, area, tile);
        }
    }

    fn is_bare(&self, tile: &Tile) -> bool {
        let is_plain = tile.ornament == 0
            || self.theme.scatter == Scatter::Nothing
            || self.side < DETAIL_PIXELS;
        is_plain && tile.ground == Ground::Floor && tile.is_vacant()
    }
}

impl Contents {
    fn paint(&mut self, canvas: &mut Canvas, area: Rect, theme: &Theme, tile: &Tile) {
        let floor = floor_colour(theme, tile, area.width);
        paint_ground(canvas, area, theme, tile, floor);
        if let Some(piece) = &tile.ghost {
            self.snakes.paint_ghost(canvas, area, theme, piece, floor);
        }
        if let Some(sprite) = tile.sprite {
            self.paint_sprite(canvas, area, theme, sprite);
        }
        for piece in [&tile.leaving, &tile.piece].into_iter().flatten() {
            self.snakes.paint(canvas, area, theme, piece, floor);
        }
        if tile.sparkle > 0 {
            let colour = if theme.is_pixelated { theme.gold } else { theme.light };
            Pen::within(canvas, area).star(
                MIDDLE,
                0.48 * share_of_full(tile.sparkle),
                4,
                0.0,
                colour,
            );
        }
        if let Some(mark) = tile.mark {
            paint_cell_mark(canvas, area, mark);
        }
    }

    fn paint_sprite(&mut self, canvas: &mut Canvas, area: Rect, theme: &Theme, sprite: Sprite) {
        let (dx, dy) = sprite.slide.way.delta();
        let slide = (i32::from(sprite.slide.steps) * area.width).div_euclid(STEP.into());
        let area = area.shifted(dx * slide, dy * slide);
        if area.width < DETAIL_PIXELS {
            return canvas.fill(area, things::plain_colour(theme, sprite.thing));
        }
        let at_rest = Sprite { time_left: None, slide: Slide::default(), ..sprite };
        let picture = self.things.get_painted(&at_rest, at_rest.digest().into(), &mut |canvas| {
            let area = canvas.bounds();
            canvas.fill(area, CLEAR);
            let mut pen = Pen::within(canvas, area);
            things::paint_thing(
                &mut pen.part(MIDDLE, share_of_full(sprite.size)),
                theme,
                sprite.thing,
            );
        });
        canvas.overlay(area, picture);
        if let Some(steps) = sprite.time_left {
            items::paint_time_left(&mut Pen::within(canvas, area), theme, steps);
        }
    }
}

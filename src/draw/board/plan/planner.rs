//! A plan in the making, with what its parts need to know of place and time.

use super::live_tiles::LiveTiles;
use super::still::still_tile;
use crate::draw::board::figure::{BoardFigure, FigureKind, Words};
use crate::draw::board::layout::BoardLayout;
use crate::draw::board::piece::STEP;
use crate::draw::board::tile::Tile;
use crate::draw::board::view::BoardView;
use crate::draw::raster::colour::OPAQUE;
use crate::draw::raster::point::{Vec2, within_one};
use crate::draw::raster::rect::Rect;
use crate::draw::theme::Theme;
use crate::game::{Board, Cell, Direction, GameState};

/// Figures are sized by the cell, but as if it had this many pixels at least.
const SMALLEST_UNIT: i32 = 14;

pub struct FramePlanner<'a> {
    pub theme: &'a Theme,
    pub view: &'a BoardView<'a>,
    pub layout: &'a BoardLayout,
    pub tiles: &'a mut LiveTiles,
    pub figures: &'a mut Vec<BoardFigure>,
}

impl FramePlanner<'_> {
    /// Makes `cell` live.
    pub fn tile(&mut self, cell: Cell) -> &mut Tile {
        self.tiles.get_or_add(cell, || still_tile(self.view, cell))
    }

    /// The game's own time since `tick`, if things are animated and the game goes on.
    pub fn millis_since(&self, tick: u64) -> Option<f32> {
        let state = self.view.state;
        let glide = self.view.glide?;
        if state.is_over() {
            return None;
        }
        let ticks = state.ticks.saturating_sub(tick) as f32 + f32::from(glide) / f32::from(STEP);
        Some(ticks * state.delay.as_secs_f32() * 1000.0)
    }

    /// How many steps the picture of a snake is behind its head's cell.
    pub fn lag(&self, state: &GameState, seat: usize) -> i8 {
        let has_ticked = state.ticks > 0 && state.ticks == self.view.state.ticks;
        let has_moved = has_ticked
            && state.snake(seat).is_alive()
            && !state.has_waited(seat)
            && !state.has_swapped(seat);
        match self.view.glide {
            Some(glide) if has_moved => STEP - glide,
            _ => 0,
        }
    }

    /// The pixels to one unit of a figure's size.
    pub fn unit(&self) -> f32 {
        self.layout.cell.max(SMALLEST_UNIT) as f32
    }

    pub fn middle(&self, cell: Cell) -> Vec2 {
        let area = self.layout.cell_area(cell);
        let half = self.layout.cell as f32 / 2.0;
        (area.x as f32 + half, area.y as f32 + half)
    }

    /// The point that is so many cells from `from`.
    pub fn moved(&self, from: Vec2, way: Direction, cells: f32) -> Vec2 {
        let (dx, dy) = way.delta();
        let pixels = cells * self.layout.cell as f32;
        (from.0 + dx as f32 * pixels, from.1 + dy as f32 * pixels)
    }

    /// Where the head of a snake is drawn.
    pub fn head_point(&self, seat: usize) -> Vec2 {
        let state = self.view.state;
        let snake = state.snake(seat);
        let behind = f32::from(self.lag(state, seat)) / f32::from(STEP);
        self.moved(self.middle(snake.head), state.board.entry(snake.head), -behind)
    }

    /// Adds a figure that is `size` units across.
    pub fn add(&mut self, middle: Vec2, size: f32, kind: FigureKind) {
        let side = (size * self.unit() + 0.5) as i32;
        self.figures.push(BoardFigure { area: area_around(middle, side, side), kind });
    }

    /// Adds words that float up from `from`, and fade, as `age` goes from 0 to 1.
    pub fn add_label(&mut self, from: Vec2, words: Words, age: f32) {
        let unit = self.unit();
        let size = (unit * 0.56).max(10.0) as i32;
        let font = words.font(self.theme, size);
        let margin = 2 * font.outline_width() + 4;
        let rise = unit * (1.55 - 0.7 * (1.0 - age) * (1.0 - age));
        let board = self.layout.board;
        // At the top of the board, they sink instead.
        let has_room = from.1 - 1.55 * unit - size as f32 / 2.0 > board.y as f32;
        let y = if has_room { from.1 - rise } else { from.1 + rise };
        let width = font.width(words.text().as_str()) + margin;
        let mut area = area_around((from.0, y), width, size + margin);
        area.x = area.x.min(board.right() - area.width).max(board.x);
        let mut strength = within_one((1.0 - age) * 4.0);
        // Words give way to a head that passes under them.
        for seat in 0..self.view.state.snakes().len() {
            let (head_x, head_y) = self.head_point(seat);
            let beside = (head_x - area.x as f32 - width as f32 / 2.0).abs() - width as f32 / 2.0;
            let clearance = beside.max((head_y - y).abs() - size as f32 / 2.0) / unit;
            strength = strength.min(within_one(0.25 + 1.5 * clearance.max(0.0)));
        }
        let opacity = (strength * OPAQUE as f32) as u32;
        self.figures.push(BoardFigure { area, kind: FigureKind::Label { words, size, opacity } });
    }
}

/// The move that leads from one cell to the other.
pub fn way_between(board: &Board, from: Cell, to: Cell) -> Option<Direction> {
    Direction::ALL.into_iter().find(|&way| board.neighbour(from, way) == to)
}

pub fn area_around(middle: Vec2, width: i32, height: i32) -> Rect {
    let x = middle.0 - width as f32 / 2.0 + 0.5;
    let y = middle.1 - height as f32 / 2.0 + 0.5;
    Rect::new(x as i32, y as i32, width, height)
}

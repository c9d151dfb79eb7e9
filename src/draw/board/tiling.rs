//! From a position to tiles.
//!
//! Most cells are still, and their tile follows from the board alone. The few that are live (the
//! ends of snakes, items, portals, effects) are listed afresh for each frame. A cell can only change while
//! it is live, so comparing two short lists finds everything that needs repainting.
//!
//! The picture trails the game: during the wait after a tick, the head glides into the cell that
//! it has already entered. So nothing is ever shown that a key could still undo.

use super::tile::{FAR_BEHIND, Ground, Head, ItemSprite, Mark, Piece, STEP, TAPER_CELLS, Tile};
use super::view::BoardView;
use crate::game::{Board, Cell, Content, Direction, GameState, OUTSIDE, Snake, Status};

/// The crumbs of a meal fly for this many ticks, from halfway through its own.
const POP_TICKS: i32 = 2;
const HALO_REACH: i32 = 3;
/// The width of the band of sparkles, in cells.
const WAVE_WIDTH: i32 = 8;

/// A set of cells with their tiles, which is emptied without touching every cell.
#[derive(Default)]
pub struct LiveTiles {
    pub tiles: Vec<(Cell, Tile)>,
    /// For each cell, its index in `tiles`, or rubbish.
    indices: Vec<u16>,
}

#[derive(Clone, Copy, PartialEq)]
enum Layer {
    Solid,
    Ghost,
}

pub fn still_tile(view: &BoardView, cell: Cell) -> Tile {
    let GameState { board, status, .. } = view.state;
    let (x, y) = board.xy(cell);
    let mut tile = Tile { odd: (x + y) % 2 == 1, ..Tile::default() };
    let piece = |board: &Board| match board.content(cell) {
        Content::Snake(seat) => Some(Piece::body(seat, board.entry(cell), board.exit(cell))),
        _ => None,
    };
    if board.content(cell) == Content::Wall {
        tile.ground = Ground::Wall(wall_joins(board, cell));
    }
    tile.piece = piece(board).map(|piece| Piece { golden: *status == Status::Won, ..piece });
    tile.ghost = view.ghost.and_then(|ghost| piece(&ghost.board));
    tile
}

fn wall_joins(board: &Board, cell: Cell) -> u8 {
    let joins = |way: Direction| {
        let next = board.beside(cell, way.delta());
        next == OUTSIDE || board.distance(cell, next) > 1 || board.content(next) == Content::Wall
    };
    Direction::ALL.into_iter().map(|way| u8::from(joins(way)) << way as u8).sum()
}

impl LiveTiles {
    pub fn get(&self, cell: Cell) -> Option<&Tile> {
        let (listed, tile) = self.tiles.get(usize::from(*self.indices.get(usize::from(cell))?))?;
        (*listed == cell).then_some(tile)
    }

    /// Makes room for all that play can bring, so that no frame allocates.
    pub fn make_room(&mut self, board: &Board, halos: bool) {
        self.tiles.clear();
        self.tiles.reserve(board.area().min(if halos { 2304 } else { 256 }));
        self.indices.resize(board.area(), 0);
    }

    pub fn gather(&mut self, view: &BoardView, halos: bool) {
        let state = view.state;
        self.tiles.clear();
        for &cell in view.route.iter().filter(|&&cell| state.board.is_empty(cell)) {
            self.tile(view, cell).mark = Some(Mark::Route);
        }
        for (cell, item) in state.items() {
            self.tile(view, cell).sprite = Some(ItemSprite::whole(item));
        }
        for pickup in &state.pickups {
            let left = (pickup.expires - state.ticks) * (STEP as u64 - 1) / pickup.lifetime();
            let sprite = ItemSprite { time_left: left as i8, ..ItemSprite::whole(pickup.item) };
            self.tile(view, pickup.cell).sprite = Some(sprite);
        }
        if let Some(ghost) = view.ghost {
            self.add_ends(view, ghost, 0, Layer::Ghost);
        }
        for (seat, snake) in state.snakes().iter().enumerate() {
            self.add_ends(view, state, seat, Layer::Solid);
            if view.glide.is_some() {
                self.add_meal(view, snake);
            }
            self.add_crash(view, snake);
        }
        for (pair, ends) in (0..).zip(state.board.portals()) {
            ends.iter().for_each(|&cell| self.add_portal(view, cell, pair));
        }
        if halos {
            for (seat, snake) in (0..).zip(state.snakes()).filter(|(_, it)| it.length > 0) {
                self.add_halo(view, snake.head, Some(seat));
            }
            state.items().for_each(|(cell, _)| self.add_halo(view, cell, None));
        }
        if let Some(progress) = view.celebration {
            self.add_wave(view, progress);
        }
    }

    /// Makes `cell` live.
    fn tile(&mut self, view: &BoardView, cell: Cell) -> &mut Tile {
        if self.get(cell).is_none() {
            self.indices[usize::from(cell)] = self.tiles.len() as u16;
            self.tiles.push((cell, still_tile(view, cell)));
        }
        &mut self.tiles[usize::from(self.indices[usize::from(cell)])].1
    }

    fn piece(&mut self, view: &BoardView, cell: Cell, layer: Layer) -> &mut Option<Piece> {
        let tile = self.tile(view, cell);
        if layer == Layer::Ghost { &mut tile.ghost } else { &mut tile.piece }
    }

    fn add_ends(&mut self, view: &BoardView, state: &GameState, seat: usize, layer: Layer) {
        let (board, snake) = (&state.board, state.snake(seat));
        if snake.length == 0 {
            return;
        }
        let moved = snake.is_alive() && state.ticks > 0 && state.ticks == view.state.ticks;
        let lag = view.glide.filter(|_| moved).map_or(0, |glide| STEP - glide);
        let tail_lag = if snake.grew_at == state.ticks { 0 } else { lag };
        let gaze = view.gazes[seat].filter(|_| layer == Layer::Solid).unwrap_or(snake.heading);
        let head = |at: i8| Some(Head { at: at - lag, gaze, alive: snake.is_alive() });

        for (index, cell) in (0..=TAPER_CELLS).zip(snake.cells(board)) {
            if let Some(piece) = self.piece(view, cell, layer) {
                piece.tail = (-index * STEP - tail_lag).max(FAR_BEHIND);
            }
        }
        let behind = |cell| board.neighbour(cell, board.entry(cell).opposite());
        let neck = (snake.length > 1).then(|| (behind(snake.head), STEP));
        for (cell, at) in neck.into_iter().chain([(snake.head, 0)]) {
            if let Some(piece) = self.piece(view, cell, layer) {
                piece.head = head(at);
            }
        }
        if tail_lag > 0 {
            let way = board.entry(snake.tail);
            let leaving = Piece {
                tail: STEP - tail_lag,
                head: head(STEP).filter(|_| snake.length == 1),
                ..Piece::body(seat as u8, way, way)
            };
            let tile = self.tile(view, behind(snake.tail));
            match layer {
                Layer::Solid => tile.leaving = Some(leaving),
                Layer::Ghost => tile.ghost = tile.ghost.or(Some(leaving)),
            }
        }
    }

    /// Call after the snakes' ends are placed, since the tip of a tail is too thin to be seen diving.
    fn add_portal(&mut self, view: &BoardView, cell: Cell, pair: u8) {
        let mut bodies = [None; 4];
        for side in Direction::ALL {
            let next = view.state.board.beside(cell, side.delta());
            let piece = (next != OUTSIDE).then(|| self.tile(view, next).piece).flatten();
            let passes = |piece: &Piece| {
                let comes_out =
                    piece.entry == side && piece.head.is_none_or(|head| head.at > -STEP / 2);
                let goes_in = piece.exit == side.opposite()
                    && piece.head.is_none_or(|head| head.at > STEP / 2);
                piece.tail <= -STEP && (comes_out || goes_in)
            };
            bodies[side as usize] = piece.filter(passes).map(|piece| piece.seat);
        }
        self.tile(view, cell).ground = Ground::Portal(pair, bodies);
    }

    /// The item stays until the head covers it, and then its crumbs fly.
    fn add_meal(&mut self, view: &BoardView, snake: &Snake) {
        let (state, step) = (view.state, i32::from(STEP));
        let Some(bite) = snake.last_bite.filter(|_| !state.is_over()) else { return };
        let ticks = (state.ticks - bite.tick).min(POP_TICKS as u64 + 1) as i32;
        let since = ticks * step + i32::from(view.glide.unwrap_or(STEP));
        if since < step {
            let size = (step - (since - step / 2).max(0)) as i8;
            self.tile(view, bite.cell).sprite =
                Some(ItemSprite { size, ..ItemSprite::whole(bite.item) });
        }
        if (0..POP_TICKS * step).contains(&(since - step / 2)) {
            let age = ((since - step / 2) / POP_TICKS) as i8;
            self.around(view, bite.cell, 1, &|tile, (dx, dy)| {
                tile.mark = Some(Mark::Pop { item: bite.item, age, dx: -dx as i8, dy: -dy as i8 });
            });
        }
    }

    /// A wreck that has left the board keeps its mark for a few ticks.
    fn add_crash(&mut self, view: &BoardView, snake: &Snake) {
        if snake.crash.is_some_and(|crash| view.state.ticks - crash.tick < 8) {
            let (cell, side) = match view.state.board.neighbour(snake.head, snake.heading) {
                OUTSIDE => (snake.head, Some(snake.heading)),
                target => (target, None),
            };
            self.tile(view, cell).mark = Some(Mark::Crash(side));
        }
    }

    fn add_halo(&mut self, view: &BoardView, cell: Cell, seat: Option<u8>) {
        self.around(view, cell, HALO_REACH, &|tile, (dx, dy)| {
            if tile.ground == Ground::Floor && dx * dx + dy * dy <= HALO_REACH * HALO_REACH + 1 {
                tile.ground = Ground::Halo(seat);
            }
        });
    }

    /// A band of sparkles crosses the board from corner to corner, and leaves the snake golden.
    fn add_wave(&mut self, view: &BoardView, progress: u8) {
        let board = &view.state.board;
        let length = (board.width() + board.height()) as i32 + WAVE_WIDTH;
        let front = length * i32::from(STEP) * i32::from(progress) / i32::from(u8::MAX);
        for cell in board.cells() {
            let (x, y) = board.xy(cell);
            let depth = (front - (x + y) as i32 * i32::from(STEP)) * 2 / WAVE_WIDTH;
            let tile = self.tile(view, cell);
            tile.piece.iter_mut().for_each(|piece| piece.golden = depth > STEP.into());
            let size = i32::from(STEP) - (depth - i32::from(STEP)).abs();
            if size > 0 && x % 2 == y % 2 {
                tile.mark = Some(Mark::Sparkle(size as i8));
            }
        }
    }

    fn around(
        &mut self,
        view: &BoardView,
        middle: Cell,
        reach: i32,
        change: &dyn Fn(&mut Tile, (i32, i32)),
    ) {
        for dy in -reach..=reach {
            for dx in -reach..=reach {
                let cell = view.state.board.beside(middle, (dx, dy));
                if cell != OUTSIDE {
                    change(self.tile(view, cell), (dx, dy));
                }
            }
        }
    }
}

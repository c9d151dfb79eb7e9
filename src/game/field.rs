//! The field: the floor that a snake can reach and leave again, and so where food may appear.

use super::dice::Rolls;
use super::{Board, Cell, Direction, Position};

/// Random cells tried before all of them are counted. Replays depend on this number.
const GUESSES: usize = 64;

/// The eight cells around a cell, clockwise, with its four neighbours at the even places.
const RING: [(i32, i32); 8] =
    [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)];

pub struct Field {
    /// In reading order, as the game began. Blocks do not change it, so they move no food.
    cells: Vec<Cell>,
    members: Vec<bool>,
}

impl Field {
    pub fn around_snakes(position: &Position) -> Self {
        let heads = position.snakes().iter().map(|snake| snake.head);
        Self::around(&position.board, &heads.collect::<Vec<_>>())
    }

    pub fn around(board: &Board, starts: &[Cell]) -> Self {
        let mut survey = Survey::default();
        survey.measure(board, starts, Board::is_floor);
        let mut field = Self {
            cells: Vec::new(),
            members: board.cells().map(|cell| survey.distance(cell).is_some()).collect(),
        };
        // Taking away a dead end can make one of the cell that led to it.
        let mut suspects = survey.reached;
        while let Some(cell) = suspects.pop() {
            if field.contains(cell) && field.exits(board, cell) < 2 {
                field.remove(cell);
                suspects.extend(board.neighbours(cell));
            }
        }
        field.cells = board.cells().filter(|&cell| field.contains(cell)).collect();
        field
    }

    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.members.get(usize::from(cell)) == Some(&true)
    }

    pub fn remove(&mut self, cell: Cell) {
        self.members[usize::from(cell)] = false;
    }

    fn exits(&self, board: &Board, cell: Cell) -> usize {
        let neighbours = board.neighbours(cell);
        neighbours.into_iter().filter(|&next| self.contains(next)).count()
    }

    /// A uniformly random cell that `suits`, if a few guesses find one.
    pub fn guess(&self, rolls: &mut Rolls, suits: &dyn Fn(Cell) -> bool) -> Option<Cell> {
        let guesses = if self.cells.is_empty() { 0 } else { GUESSES };
        (0..guesses).map(|_| rolls.one_of(&self.cells)).find(|&cell| suits(cell))
    }

    /// A uniformly random empty cell that `suits`, if there is any.
    pub fn pick(
        &self,
        board: &Board,
        rolls: &mut Rolls,
        suits: &dyn Fn(Cell) -> bool,
    ) -> Option<Cell> {
        let suits = |cell: Cell| board.is_empty(cell) && suits(cell);
        self.guess(rolls, &suits).or_else(|| {
            let mut suitable = self.cells.iter().copied().filter(|&cell| suits(cell));
            let count = suitable.clone().count();
            suitable.nth(rolls.below(count.max(1)))
        })
    }

    /// A cell that `suits` and can be closed without making a dead end or cutting the field.
    /// One in the open is preferred, since it narrows no passage.
    pub fn pick_obstacle(
        &self,
        board: &Board,
        rolls: &mut Rolls,
        suits: &dyn Fn(Cell) -> bool,
    ) -> Option<Cell> {
        let in_the_open = |cell: Cell| {
            let surrounded = || RING.iter().all(|&step| self.contains(board.beside(cell, step)));
            board.is_empty(cell) && surrounded() && self.can_spare(board, cell) && suits(cell)
        };
        self.guess(rolls, &in_the_open)
            .or_else(|| self.pick(board, rolls, &|cell| self.can_spare(board, cell) && suits(cell)))
    }

    fn can_spare(&self, board: &Board, cell: Cell) -> bool {
        let neighbours = board.neighbours(cell);
        let keeps_two_exits = |next: Cell| !board.is_floor(next) || self.exits(board, next) > 2;
        if !neighbours.into_iter().all(keeps_two_exits) {
            return false;
        }
        let ring = RING.map(|step| board.beside(cell, step));
        let beside_portal = Direction::ALL.map(|way| ring[2 * way as usize]) != neighbours;
        // If the open neighbours are joined round the ring, every route has a way past.
        let open = |place: usize| board.is_floor(ring[place % RING.len()]);
        let ends_a_run = |&place: &usize| open(place) && !(open(place + 1) && open(place + 2));
        !beside_portal && (0..RING.len()).step_by(2).filter(ends_a_run).count() <= 1
    }
}

/// A breadth-first search whose memory can be used again.
#[derive(Default)]
pub struct Survey {
    distances: Vec<u16>,
    /// Nearest first.
    reached: Vec<Cell>,
}

impl Survey {
    const UNREACHED: u16 = u16::MAX;

    pub fn make_room(&mut self, board: &Board) {
        self.distances.clear();
        self.distances.resize(board.area(), Self::UNREACHED);
        self.reached.clear();
        self.reached.reserve(board.area());
    }

    pub fn measure(
        &mut self,
        board: &Board,
        starts: &[Cell],
        passable: impl Fn(&Board, Cell) -> bool,
    ) {
        self.make_room(board);
        for &start in starts {
            self.distances[usize::from(start)] = 0;
            self.reached.push(start);
        }
        let mut visited = 0;
        while let Some(&cell) = self.reached.get(visited) {
            visited += 1;
            for next in board.neighbours(cell) {
                if passable(board, next) && self.distance(next).is_none() {
                    self.distances[usize::from(next)] = self.distances[usize::from(cell)] + 1;
                    self.reached.push(next);
                }
            }
        }
    }

    pub fn distance(&self, cell: Cell) -> Option<u16> {
        Some(self.distances[usize::from(cell)]).filter(|&moves| moves != Self::UNREACHED)
    }
}

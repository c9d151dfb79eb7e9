//! The least that a game of Snake can do: one snake, four walls and one food, with no rules to
//! choose, no score and no seed. It is timed in the same run as the game, as a yardstick.

use snake::game::{Direction, GameState};

const FREE: u8 = 0;
const SOLID: u8 = 1;
const FOOD: u8 = 2;

pub struct Floor {
    /// The board inside a border of solid cells, so that no move needs an edge test.
    grid: Vec<u8>,
    /// What to add to each cell to get the next one of the tour.
    jumps: Vec<isize>,
    /// The cell that the head entered on each tick, round and round.
    history: Vec<u16>,
    start: usize,
    area: usize,
}

impl Floor {
    /// `lap` is the moves that take the first snake of `state` once round its board.
    pub fn new(state: &GameState, lap: &[Direction]) -> Self {
        let board = &state.board;
        let row = board.width() + 2;
        let mut grid = vec![SOLID; row * (board.height() + 2)];
        let mut jumps = vec![0; grid.len()];
        let (x, y) = board.xy(state.snake(0).head);
        let start = (y + 1) * row + x + 1;
        let mut cell = start;
        for way in lap {
            let (dx, dy) = way.delta();
            grid[cell] = FREE;
            jumps[cell] = dy as isize * row as isize + dx as isize;
            cell = cell.wrapping_add_signed(jumps[cell]);
        }
        let history = vec![start as u16; board.area().next_power_of_two()];
        Self { grid, jumps, history, start, area: board.area() }
    }

    /// Fills the board, and returns the ticks that it took.
    #[inline(never)]
    pub fn play(&self, seed: u64) -> u64 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut grid = self.grid.clone();
        let mut history = self.history.clone();
        let jumps = &self.jumps[..grid.len()];
        assert!(!history.is_empty());
        let last_slot = history.len() - 1;
        let mut head = self.start;
        let mut jump = 0;
        let mut ticks = 0_usize;
        grid[head] = SOLID;
        for length in 1..self.area {
            let mut food = head;
            while grid[food] != FREE {
                food = rng.u32(..grid.len() as u32) as usize;
            }
            grid[food] = FOOD;
            loop {
                if jumps[head] != jump {
                    jump = turn(jumps[head]);
                }
                head = head.wrapping_add_signed(jump);
                ticks += 1;
                let found = std::mem::replace(&mut grid[head], SOLID);
                let tail = history[ticks.wrapping_sub(length) & last_slot];
                history[ticks & last_slot] = head as u16;
                if found != FREE {
                    assert_eq!(found, FOOD);
                    break;
                }
                grid[usize::from(tail)] = FREE;
            }
        }
        ticks as u64
    }
}

/// Hiding the value keeps a turn a branch, which the processor can run ahead of.
#[cold]
#[inline(always)]
fn turn(jump: isize) -> isize {
    std::hint::black_box(jump)
}

//! The cost of a tick, of whole games, of a meal with every twist on, and of starting a game.
//!
//! To count instructions, run one row under callgrind twice, as below and with twice the sample
//! size. Setting up cancels out: the totals differ by the cost of 1,000 runs, here a million ticks,
//! with the loop that drives them.
//!
//! ```text
//! cargo bench --bench update --no-run    # prints the path of BENCH
//! valgrind --tool=callgrind BENCH --bench 'grid::100$' --sample-count 1 --sample-size 1000
//! ```

use divan::counter::ItemsCount;
use divan::{AllocProfiler, Bencher, black_box};
use snake::bot::{Bot, BotKind};
use snake::game::{Cell, Direction, Game, GameState, Rules, Setup, Status};
use std::cell::RefCell;

#[global_allocator]
static ALLOCATOR: AllocProfiler = AllocProfiler::system();

/// A single tick is too short to time: the harness would cost half as much again.
const TICKS_PER_RUN: usize = 1000;

fn main() {
    eprintln!(
        "grid is this game; naive is a Vec with front insertion and a linear collision scan."
    );
    eprintln!("Microseconds for 1,000 ticks are nanoseconds a tick. An item is a tick.");
    eprintln!("A row that allocates says so beneath its times.");
    eprintln!("The whole game is {} ticks long.", whole_game_30x30::ticks());
    divan::main();
}

fn rules(words: &str) -> Rules {
    Setup::from_words(words).and_then(|setup| setup.resolve()).expect("the words are valid")
}

fn with_cycle_bot(words: &str) -> (Game, Bot) {
    let game = Game::new(&rules(words), 0);
    let bot = Bot::new(BotKind::Cycle, game.state(), 0).expect("the board has an even side");
    (game, bot)
}

/// The moves that take the cycle bot once round a board, and back to its start.
fn lap(words: &str) -> Vec<Direction> {
    let (mut game, mut bot) = with_cycle_bot(words);
    let cells = game.state().board.cells();
    let next_move = |_| {
        let way = bot.decide(game.state(), 0);
        play_tick(&mut game, way);
        way
    };
    cells.map(next_move).collect()
}

#[inline(never)]
fn play_tick(game: &mut Game, way: Direction) {
    game.steer(0, way);
    game.tick();
}

/// A game at full length, and a lap of its top `rows`. The seed leaves those rows clear, so the
/// snake can go round for ever and never grow.
fn lapping(words: &str, rows: usize) -> (Game, Vec<Direction>) {
    let rules = rules(&format!("{words} start 0,0"));
    let lap = lap(&format!("size {}x{rows} start 0,0", rules.width));
    let is_clear =
        |game: &Game| (1..lap.len() as Cell).all(|cell| game.state().board.is_empty(cell));
    let mut game = (0..).map(|seed| Game::new(&rules, seed)).find(is_clear).expect("a seed suits");
    lap.iter().for_each(|&way| play_tick(&mut game, way));
    (game, lap)
}

fn bench_laps(bencher: Bencher, lap: &[Direction], mut tick: impl FnMut(Direction)) {
    let mut laps = lap.to_vec();
    while !laps.len().is_multiple_of(TICKS_PER_RUN) {
        laps.extend(lap);
    }
    let mut runs = laps.chunks(TICKS_PER_RUN).cycle();
    bencher.bench_local(|| runs.next().expect("laps never end").iter().for_each(|&way| tick(way)));
}

fn bench_game_laps(bencher: Bencher, (mut game, lap): (Game, Vec<Direction>)) {
    bench_laps(bencher, &lap, |way| play_tick(&mut game, way));
    let snake = game.state().snake(0);
    assert!(snake.is_alive() && snake.length == game.rules().length);
}

/// Snake as it is usually written, on a square board.
struct Naive {
    side: i32,
    /// Head first.
    body: Vec<(i32, i32)>,
    food: Option<(i32, i32)>,
    alive: bool,
    rng: fastrand::Rng,
}

impl Naive {
    fn like(state: &GameState) -> Self {
        let board = &state.board;
        let point = |cell| (board.xy(cell).0 as i32, board.xy(cell).1 as i32);
        let mut body = Vec::with_capacity(board.area());
        body.extend(state.snake(0).cells(board).map(point));
        body.reverse();
        let (food, rng) = (Some(point(state.foods[0])), fastrand::Rng::with_seed(0));
        Self { side: board.width() as i32, body, food, alive: true, rng }
    }

    #[inline(never)]
    fn tick(&mut self, way: Direction) {
        let ((x, y), (dx, dy)) = (self.body[0], way.delta());
        let (head, inside) = ((x + dx, y + dy), 0..self.side);
        if Some(head) != self.food {
            self.body.pop();
        }
        self.alive &= inside.contains(&head.0) && inside.contains(&head.1);
        self.alive &= !self.body.contains(&head);
        self.body.insert(0, head);
        if Some(head) == self.food {
            let is_full = self.body.len() == inside.len() * inside.len();
            let guess = || (self.rng.i32(inside.clone()), self.rng.i32(inside.clone()));
            let mut guesses = std::iter::repeat_with(guess).take_while(|_| !is_full);
            self.food = guesses.find(|cell| !self.body.contains(cell));
        }
    }
}

/// A solo snake on a 250x250 board. Each tick is a turn and a move, behind a call.
mod a_thousand_ticks_at_length {
    use super::*;

    const LENGTHS: [usize; 4] = [3, 100, 1000, 60_000];

    fn lapping_at(length: usize) -> (Game, Vec<Direction>) {
        lapping(&format!("size 250x250 length {length}"), 244)
    }

    #[divan::bench(args = LENGTHS, sample_size = 100)]
    fn grid(bencher: Bencher, length: usize) {
        bench_game_laps(bencher, lapping_at(length));
    }

    #[divan::bench(args = LENGTHS, sample_size = 1)]
    fn naive(bencher: Bencher, length: usize) {
        let (game, lap) = lapping_at(length);
        let mut naive = Naive::like(game.state());
        bench_laps(bencher, &lap, |way| naive.tick(way));
        assert!(naive.alive && naive.body.len() == length);
    }
}

/// The cycle bot fills the board: its decisions, the ticks and the food.
mod whole_game_30x30 {
    use super::*;

    const WORDS: &str = "mode pocket edges wall size 30x30";

    pub fn ticks() -> u64 {
        play(&mut with_cycle_bot(WORDS))
    }

    fn play((game, bot): &mut (Game, Bot)) -> u64 {
        loop {
            let way = bot.decide(game.state(), 0);
            game.steer(0, way);
            game.tick();
            game.stall_if_starved();
            if game.state().is_over() {
                break;
            }
        }
        assert_eq!(game.state().status, Status::Won);
        game.state().ticks
    }

    #[divan::bench]
    fn grid(bencher: Bencher) {
        let bencher = bencher.counter(ItemsCount::new(ticks()));
        bencher.with_inputs(|| with_cycle_bot(WORDS)).bench_local_refs(play);
    }

    #[divan::bench(sample_count = 20)]
    fn naive(bencher: Bencher) {
        let (opening, lap) = (Game::new(&rules(WORDS), 0), lap(WORDS));
        let new_game = || Naive::like(opening.state());
        let play = |naive: &mut Naive| {
            let is_full_after = |&way: &Direction| {
                naive.tick(way);
                assert!(naive.alive);
                naive.food.is_none()
            };
            1 + lap.iter().cycle().position(is_full_after).expect("laps never end")
        };
        let bencher = bencher.counter(ItemsCount::new(play(&mut new_game())));
        bencher.with_inputs(new_game).bench_local_refs(play);
    }
}

mod with_every_twist {
    use super::*;

    const EVERY_TWIST: &str = "twist walls,portals,bonus,powerups";
    const SIZES: [&str; 2] = ["20x16", "250x250"];

    #[divan::bench(args = SIZES, sample_size = 100)]
    fn a_thousand_ticks(bencher: Bencher, size: &str) {
        bench_game_laps(bencher, lapping(&format!("size {size} {EVERY_TWIST}"), 4));
    }

    /// Meals differ, since only some bring a block or a pickup: the slowest is the one to watch.
    #[divan::bench(args = SIZES, sample_count = 500, sample_size = 1)]
    fn a_meal_among_50_foods(bencher: Bencher, size: &str) {
        bench_meals(bencher, size, 0);
    }

    #[divan::bench(args = SIZES, sample_count = 500, sample_size = 1)]
    fn a_meal_among_50_foods_on_a_board_90_percent_full(bencher: Bencher, size: &str) {
        bench_meals(bencher, size, 90);
    }

    #[divan::bench(args = SIZES)]
    fn starting_a_game(bencher: Bencher, size: &str) {
        let rules = rules(&format!("size {size} {EVERY_TWIST}"));
        bencher.bench_local(|| assert!(!Game::new(black_box(&rules), 0).state().is_over()));
    }

    /// Times only the ticks that eat, in games whose snake grows on every tick.
    fn bench_meals(bencher: Bencher, size: &str, percent_full: usize) {
        let rules = rules(&format!("size {size} {EVERY_TWIST} foods 50 start 0,0 length 62500"));
        let is_full_enough = |state: &GameState| {
            let taken = state.snake(0).length as usize + state.blocks.len();
            100 * taken >= percent_full * state.board.area()
        };
        let game = RefCell::new(Game::new(&rules, 0));
        let play_up_to_a_meal = || loop {
            let game = &mut *game.borrow_mut();
            let state = game.state();
            let Some((way, target)) = sweep(state) else {
                *game = Game::new(&rules, game.seed() + 1);
                continue;
            };
            if is_full_enough(state) && state.foods.contains(&target) {
                return way;
            }
            play_tick(game, way);
        };
        bencher.with_inputs(play_up_to_a_meal).bench_local_values(|way| {
            let game = &mut *game.borrow_mut();
            play_tick(game, way);
            assert!(game.state().snake(0).is_alive());
        });
    }

    /// Fills the board from the top down, round the obstacles, until it has no move left.
    fn sweep(state: &GameState) -> Option<(Direction, Cell)> {
        use Direction::{Down, Left, Right, Up};
        let (board, head) = (&state.board, state.snake(0).head);
        let step = |from, way: Direction| {
            Some(board.beside(from, way.delta())).filter(|&to| board.is_open(to))
        };
        let safe_row = (board.xy(head).1 + 3).min(board.height() - 1);
        let has_way_down = |from: Cell| {
            let (mut seen, mut pending) = (vec![from], vec![from]);
            while let Some(cell) = pending.pop() {
                if board.xy(cell).1 >= safe_row {
                    return true;
                }
                for next in [Up, Left, Right, Down].into_iter().filter_map(|way| step(cell, way)) {
                    if !seen.contains(&next) {
                        seen.push(next);
                        pending.push(next);
                    }
                }
            }
            false
        };
        let mut moves =
            [Up, Left, Right, Down].into_iter().filter_map(|way| Some((way, step(head, way)?)));
        moves.find(|&(_, target)| has_way_down(target))
    }
}

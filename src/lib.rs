//! The game of Snake as a library: its rules, its bots and its replays.
//!
//! | module | holds |
//! |---|---|
//! | [`game`] | the rules, with no clock, file or window |
//! | [`bot`] | the autopilot and the rivals |
//! | [`replay`] | recorded games |
//! | [`coach`] | the last way out of a crash |
//! | [`mod@format`] | levels and the other text formats |
//!
//! # Play a game
//!
//! A [`Setup`](game::Setup) takes the names and values of the command line's flags, and resolves
//! into rules. The same rules, seed and turns always give the same game.
//!
//! ```
//! use snake::game::{Direction, Game, Setup, Status};
//!
//! let rules = Setup::from_words("size 12x10 edges wall")?.resolve()?;
//! let mut game = Game::new(&rules, 7);
//! game.steer(0, Direction::Up);
//! while !game.state().is_over() {
//!     game.tick();
//! }
//! assert_eq!(game.state().status, Status::Crashed);
//! # Ok::<(), snake::game::SetupError>(())
//! ```
//!
//! # Write a bot
//!
//! A bot turns a [`GameState`](game::GameState), which is all that a player sees, into a
//! direction. Snakes are numbered by *seat*, from 0. This bot takes the safe move that is nearest
//! to food, while [`Bots`](bot::Bots) steers a rival and ticks.
//!
//! ```
//! use snake::bot::Bots;
//! use snake::game::{Direction, Game, GameState, Setup};
//!
//! fn towards_food(state: &GameState) -> Direction {
//!     let snake = state.snake(0);
//!     let distance = |way: &Direction| {
//!         let next = state.board.neighbour(snake.head, *way);
//!         state.board.distance(next, state.foods[0])
//!     };
//!     let safe_ways = Direction::ALL.into_iter().filter(|&way| state.is_safe(0, way));
//!     safe_ways.min_by_key(distance).unwrap_or(snake.heading)
//! }
//!
//! let rules = Setup::from_words("rivals 1 rival-skill easy")?.resolve()?;
//! let mut game = Game::new(&rules, 7);
//! let mut rivals = Bots::new(&game, None)?;
//! while !game.state().is_over() {
//!     game.steer(0, towards_food(game.state()));
//!     rivals.tick(&mut game, None);
//! }
//! assert!(game.state().snake(0).meals > 0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Search ahead
//!
//! [`Game::imagine`](game::Game::imagine) makes a game that goes on from what a player sees, with
//! new food dealt from a seed of your own. Moves can be tried on it under the real rules. A clone
//! of the real game would do that too, but it would give away where the real food is going to fall.
//!
//! ```
//! use snake::game::{Direction, Game, Setup, Status};
//!
//! /// The best score after going `way` and then `depth` moves more, or `None` for a sure crash.
//! fn best_score(game: &Game, way: Direction, depth: u32) -> Option<u64> {
//!     let mut game = game.clone();
//!     game.steer(0, way);
//!     game.tick();
//!     if game.state().status == Status::Crashed {
//!         return None;
//!     }
//!     if depth == 0 {
//!         return Some(game.state().snake(0).score);
//!     }
//!     let scores = Direction::ALL.map(|next| best_score(&game, next, depth - 1));
//!     scores.into_iter().max().flatten()
//! }
//!
//! let rules = Setup::from_words("size 6x6 foods 3")?.resolve()?;
//! let mut game = Game::new(&rules, 7);
//! for turn in 0..20 {
//!     let imagined = Game::imagine(game.state(), turn);
//!     // Of two ways that score the same, the one that scores sooner wins.
//!     let merit = |&way: &Direction| [4, 2, 0].map(|depth| best_score(&imagined, way, depth));
//!     let best = Direction::ALL.into_iter().max_by_key(merit);
//!     game.steer(0, best.expect("there are four ways"));
//!     game.tick();
//! }
//! assert!(game.state().snake(0).meals >= 3);
//! # Ok::<(), snake::game::SetupError>(())
//! ```
//!
//! For bots in other languages, see `docs/bots.md`. `docs/architecture.md` is the map of the code.

pub mod bot;
pub mod coach;
pub mod format;
pub mod game;
pub mod replay;

// These make up the program. They are public only for its `main`, its tests and its benchmarks.
#[doc(hidden)]
pub mod adventure;
#[doc(hidden)]
pub mod app;
#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod draw;
#[doc(hidden)]
pub mod platform;
#[doc(hidden)]
pub mod sound;
#[doc(hidden)]
pub mod store;
#[doc(hidden)]
pub mod window;

//! A live game: what kind it is, its pace, its turn queues and its ghost.

mod adventure;
mod animation;
mod coach;
mod ghost;
mod live_game;
mod pacer;
mod plan;
mod pointer;
mod preview;
mod programs;
mod reactions;
mod seats;
mod session;
mod splits;
mod turn_queue;
mod twist_sounds;

pub use adventure::AdventureTry;
pub use animation::{animate_ending, glide_after};
pub use coach::Coach;
pub use ghost::{GhostRun, Lead};
pub use live_game::LiveGame;
pub use pacer::Pacer;
pub use plan::{GameKind, Plan, ROUNDS_TO_WIN};
pub use pointer::turn_towards;
pub use preview::Preview;
pub use seats::Seat;
pub use session::{Phase, Session};
pub use splits::Split;

//! A live game: what kind it is, its pace, its turn queues and its ghost.

mod ghost;
mod hud;
mod live_game;
mod pacer;
mod plan;
mod preview;
mod reactions;
mod seats;
mod session;
mod turn_queue;

pub use ghost::GhostRun;
pub use hud::{live_hud, replay_hud};
pub use live_game::LiveGame;
pub use pacer::Pacer;
pub use plan::{GameKind, Plan};
pub use preview::Preview;
pub use session::{Phase, Session};

//! The bots of one game, and the one way in which every live game takes a tick.

use crate::bot::{Bot, BotKind, OddBoard};
use crate::game::{Cell, Game, MAX_SNAKES};
use crate::replay::Replay;

/// The bot in each seat that has one.
pub struct Bots([Option<Bot>; MAX_SNAKES]);

impl Bots {
    /// The rivals that the rules call for, and `pilot` in the first seat.
    pub fn new(game: &Game, pilot: Option<BotKind>) -> Result<Self, OddBoard> {
        let rules = game.rules();
        let mut bots = [const { None }; MAX_SNAKES];
        if let Some(kind) = pilot {
            bots[0] = Some(Bot::new(kind, game.state(), 0)?);
        }
        for (seat, bot) in bots.iter_mut().enumerate() {
            if (rules.players..rules.snakes()).contains(&seat) {
                *bot = Some(Bot::new(BotKind::Rival(rules.rival_skill), game.state(), seat)?);
            }
        }
        Ok(Self(bots))
    }

    pub fn steers(&self, seat: usize) -> bool {
        self.0[seat].is_some()
    }

    pub fn dismiss_pilot(&mut self) {
        self.dismiss(0);
    }

    /// Leaves the snake in `seat` to somebody else.
    pub fn dismiss(&mut self, seat: usize) {
        self.0[seat] = None;
    }

    /// The cells that the pilot means to enter.
    pub fn route(&self) -> &[Cell] {
        self.0[0].as_ref().map_or(&[], Bot::route)
    }

    /// Lets the bots steer, records every snake's turn, and ticks. People have steered already.
    pub fn tick(&mut self, game: &mut Game, replay: Option<&mut Replay>) {
        for (seat, bot) in self.0.iter_mut().enumerate() {
            if let Some(bot) = bot
                && game.state().snake(seat).is_alive()
            {
                game.steer(seat, bot.decide(game.state(), seat));
            }
        }
        if let Some(replay) = replay {
            replay.note_turns(game.state());
        }
        game.tick();
        if self.steers(0) {
            game.stall_if_starved();
        }
    }

    /// Plays on, unrecorded, to `last_tick` or the end.
    pub fn play_until(&mut self, game: &mut Game, last_tick: u64) {
        while !game.state().is_over() && game.state().ticks < last_tick {
            if let [Some(pilot), None, None, None] = &self.0
                && let Some(ways) = pilot.fixed_ways()
                && !game.state().is_versus()
            {
                let last_tick = last_tick.min(game.state().starves_at);
                game.run(last_tick, move |_, head| Some(ways[usize::from(head)]));
                game.stall_if_starved();
            } else {
                self.tick(game, None);
            }
        }
    }
}

//! The bots of one game, and the one way in which every live game takes a tick.

use crate::bot::{Bot, BotKind};
use crate::game::{Cell, Game, MAX_SNAKES};
use crate::replay::Replay;

/// The bot in each seat that has one.
pub struct Bots([Option<Bot>; MAX_SNAKES]);

impl Bots {
    /// The rivals that the rules call for, and `pilot` in the first seat.
    pub fn new(game: &Game, pilot: Option<BotKind>) -> Result<Self, String> {
        let (rules, mut bots) = (game.rules(), [const { None }; MAX_SNAKES]);
        for (seat, bot) in bots.iter_mut().enumerate().take(rules.snakes()) {
            let rival = (seat >= rules.players).then_some(BotKind::Rival(rules.rival_skill));
            if let Some(kind) = rival.or(pilot.filter(|_| seat == 0)) {
                *bot = Some(Bot::new(kind, game.state(), seat)?);
            }
        }
        Ok(Self(bots))
    }

    pub fn steers(&self, seat: usize) -> bool {
        self.0[seat].is_some()
    }

    pub fn dismiss_pilot(&mut self) {
        self.0[0] = None;
    }

    /// The cells that the pilot means to enter.
    pub fn route(&self) -> &[Cell] {
        self.0[0].as_ref().map_or(&[], Bot::route)
    }

    /// Lets the bots steer, records every snake's turn, and ticks. People have steered already.
    pub fn tick(&mut self, game: &mut Game, replay: Option<&mut Replay>) {
        for (seat, bot) in self.0.iter_mut().enumerate() {
            if let Some(bot) = bot.as_mut().filter(|_| game.state().snake(seat).is_alive()) {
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
        let goes_on = |game: &Game| !game.state().is_over() && game.state().ticks < last_tick;
        // Looking through the empty seats would cost as much as the tick itself.
        if let [Some(pilot), None, None, None] = &mut self.0 {
            while goes_on(game) {
                game.steer(0, pilot.decide(game.state(), 0));
                game.tick();
                game.stall_if_starved();
            }
        }
        while goes_on(game) {
            self.tick(game, None);
        }
    }
}

//! The tick: one move for every snake, and all that follows from it.

use super::{
    Bite, Cause, Cell, Content, Crash, Direction, Event, Game, GameState, Item, MAX_SNAKES,
    ROUND_TICKS, Snake, Status,
};

/// The cell that each living snake is about to enter.
type Targets = [Option<Cell>; MAX_SNAKES];

impl Game {
    /// Points a snake for the next tick. A turn straight back is ignored.
    #[inline]
    pub fn steer(&mut self, seat: usize, way: Direction) {
        let snake = &mut self.state.seats[seat];
        if snake.may_turn(snake.moved, way) {
            snake.heading = way;
        }
    }

    /// Moves every snake one cell. Does nothing once the game is over.
    #[inline]
    pub fn tick(&mut self) {
        let GameState { board, seats: [snake, ..], ticks, .. } = &mut self.state;
        let target = board.neighbour(snake.head, snake.heading);
        self.calm_ticks -= 1;
        if self.calm_ticks >= 0 && board.is_empty(target) {
            *ticks += 1;
            snake.leave_head(board, target);
            snake.lift_tail(board);
            snake.enter(board, 0, target);
        } else {
            self.eventful_tick();
        }
    }

    /// Ends a solo game whose bot has gone too long without a meal.
    #[inline]
    pub fn stall_if_starved(&mut self) {
        let state = &mut self.state;
        if state.ticks >= state.starves_at && !state.is_over() && !state.is_versus() {
            state.status = Status::Stalled;
            state.report(Event::Ended(Status::Stalled));
            self.calm_ticks = 0;
        }
    }

    #[cold]
    #[inline(never)]
    fn eventful_tick(&mut self) {
        let state = &mut self.state;
        if state.is_over() {
            return;
        }
        state.ticks += 1;
        let mut targets: Targets = [None; MAX_SNAKES];
        for (target, snake) in targets.iter_mut().zip(state.snakes()) {
            *target = (snake.is_alive()).then(|| state.board.neighbour(snake.head, snake.heading));
        }
        let movers = state.judge_crashes(&targets);
        state.clear_wrecks(&movers);

        let meals_before = state.meals();
        let mut shrinks = [false; MAX_SNAKES];
        for (seat, target) in moves(&movers) {
            if let Content::Item(item) = self.state.board.content(target) {
                self.eat(seat, item, target);
                shrinks[seat] = item == Item::Shrink;
            }
        }
        self.state.move_snakes(&movers);
        for seat in (0..MAX_SNAKES).filter(|&seat| shrinks[seat]) {
            self.shrink(seat);
        }
        self.state.remove_pickups(self.state.ticks);
        self.restock(meals_before);
        self.conclude_tick();
    }

    fn eat(&mut self, seat: usize, item: Item, cell: Cell) {
        let state = &mut self.state;
        let (tick, snake) = (state.ticks, &mut state.seats[seat]);
        let pickup = state.pickups.iter().find(|pickup| pickup.cell == cell);
        let worth = pickup.map_or(1, |pickup| pickup.worth(tick));
        let multiplier = if tick <= snake.double_until { 2 } else { 1 };
        let points = worth * multiplier * u64::from(self.rules.points);
        snake.score += points;
        snake.last_bite = Some(Bite { item, cell, tick });
        match item {
            Item::Food => {
                snake.meals += 1;
                snake.owed += self.rules.growth;
                state.note_meal();
            }
            Item::Slow => state.slow_until = tick + item.effect_ticks(),
            Item::Double => snake.double_until = tick + item.effect_ticks(),
            Item::Bonus | Item::Shrink => {}
        }
        state.report(Event::Ate { seat, item, cell, points });
        state.foods.retain(|&food| food != cell);
        state.pickups.retain(|pickup| pickup.cell != cell);
    }

    /// Takes off a third, down to the starting length.
    fn shrink(&mut self, seat: usize) {
        let GameState { board, seats, board_revision, .. } = &mut self.state;
        let snake = &mut seats[seat];
        snake.shorten_to(board, (snake.length - snake.length / 3).max(self.rules.length));
        *board_revision += 1;
    }

    /// Settles the state and the delay, and works out how long the calm will last.
    pub(super) fn conclude_tick(&mut self) {
        let state = &mut self.state;
        state.status = state.verdict(self.rules.goal());
        if state.is_over() {
            state.report(Event::Ended(state.status));
        }
        let slowed = state.ticks < state.slow_until;
        let delay = self.rules.delay(state.meals(), slowed);
        if delay != state.delay {
            state.banked = (state.time_played(), state.ticks);
            state.delay = delay;
        }
        let busy = state.is_over() || state.is_versus() || state.seats[0].owed > 0;
        let expiries = state.pickups.iter().map(|pickup| pickup.expires);
        let next_expiry = expiries.chain(slowed.then_some(state.slow_until)).min();
        let until_expiry = next_expiry.map_or(i64::MAX, |tick| (tick - state.ticks) as i64);
        self.calm_ticks = if busy { 0 } else { until_expiry - 1 };
    }
}

fn moves(targets: &Targets) -> impl Iterator<Item = (usize, Cell)> {
    (0..MAX_SNAKES).filter_map(|seat| Some((seat, targets[seat]?)))
}

impl GameState {
    /// Marks the snakes that crash, and returns the targets of those that do not.
    fn judge_crashes(&mut self, targets: &Targets) -> Targets {
        let mut movers = *targets;
        for (seat, target) in moves(targets) {
            if let Some(cause) = self.crash_cause(seat, target, targets) {
                let (tick, length) = (self.ticks, self.seats[seat].length);
                self.seats[seat].crash = Some(Crash { cause, tick, length });
                self.report(Event::Crashed { seat, cause, cell: target });
                movers[seat] = None;
            }
        }
        movers
    }

    /// Reads only the position before the move, so the order of the seats cannot matter.
    fn crash_cause(&self, seat: usize, target: Cell, targets: &Targets) -> Option<Cause> {
        if !self.board.is_floor(target) {
            return Some(Cause::Wall);
        }
        let swaps_with = |other: usize, theirs: Cell| {
            theirs == self.seats[seat].head && target == self.seats[other].head
        };
        let opponent = moves(targets).find(|&(other, theirs)| {
            other != seat && (theirs == target || swaps_with(other, theirs))
        });
        if let Some((other, _)) = opponent {
            return Some(Cause::HeadOn(other as u8));
        }
        let Content::Snake(owner) = self.board.content(target) else {
            return None;
        };
        let eats = targets[usize::from(owner)].is_some_and(|theirs| {
            let uncontested = moves(targets).filter(|&(_, cell)| cell == theirs).count() == 1;
            uncontested && self.board.content(theirs) == Content::Item(Item::Food)
        });
        let snake = self.snake(owner.into());
        let leaves = target == snake.tail && snake.owed == 0 && !eats;
        (!leaves).then_some(Cause::Body(owner))
    }

    /// Crashed snakes leave the board, unless the game ends here and they are to be seen.
    fn clear_wrecks(&mut self, movers: &Targets) {
        let goes_on = moves(movers).count() > 1;
        for snake in &mut self.seats[..self.seats_taken] {
            if !snake.is_alive() && snake.length > 0 {
                let tail_is_taken = movers.contains(&Some(snake.tail));
                let kept = if goes_on { 0 } else { snake.length - u32::from(tail_is_taken) };
                snake.shorten_to(&mut self.board, kept);
                self.board_revision += 1;
            }
        }
    }

    fn move_snakes(&mut self, movers: &Targets) {
        for (seat, target) in moves(movers) {
            let snake = &mut self.seats[seat];
            snake.leave_head(&mut self.board, target);
            if snake.owed == 0 {
                snake.lift_tail(&mut self.board);
            } else {
                snake.owed -= 1;
                snake.length += 1;
                snake.grew_at = self.ticks;
            }
        }
        for (seat, target) in moves(movers) {
            self.seats[seat].enter(&mut self.board, seat, target);
        }
    }

    /// Removes the pickups that expire by `tick`.
    pub(super) fn remove_pickups(&mut self, tick: u64) {
        self.pickups.retain(|pickup| {
            if pickup.expires <= tick {
                self.board.put(pickup.cell, Content::Empty);
            }
            pickup.expires > tick
        });
    }

    fn verdict(&self, goal: Option<u32>) -> Status {
        // Food runs out only when no cell of the field is left for it.
        let covered = self.foods.is_empty();
        match self.snakes() {
            [snake] if !snake.is_alive() => Status::Crashed,
            [snake] if covered || Some(snake.meals) == goal => Status::Won,
            [_] => Status::Playing,
            snakes => {
                let living = snakes.iter().filter(|snake| snake.is_alive()).count();
                match living <= 1 || covered || self.ticks >= ROUND_TICKS {
                    true => Status::Decided(sole_longest_survivor(snakes)),
                    false => Status::Playing,
                }
            }
        }
    }
}

fn sole_longest_survivor(snakes: &[Snake]) -> Option<u8> {
    let survivors = (0..).zip(snakes).filter(|(_, snake)| snake.is_alive());
    let (seat, longest) = survivors.clone().max_by_key(|(_, snake)| snake.length)?;
    let equals = survivors.filter(|(_, snake)| snake.length == longest.length);
    (equals.count() == 1).then_some(seat)
}

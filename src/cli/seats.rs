//! The flags that give snakes to bots and to programs, and the seat that each one takes.

use super::arguments::Arguments;
use super::failure::Failure;
use super::flag::{Flag, FlagGroup};
use crate::bot::program::Lineup;
use crate::bot::{BotKind, Bots};
use crate::game::{Direction, Game, MAX_SNAKES, Rules, Setup, Twist};
use std::ops::RangeInclusive;
use std::time::Duration;

pub const PLAYERS: Flag = Flag::valued("players", "1|2", "people at the keyboard");
pub const MOVES: Flag = Flag::valued(
    "moves",
    "TEXT|-",
    "one of U D L R a tick, or . to keep going; with -, a line a tick from standard input",
);
const BOT: Flag = Flag::valued("bot", "NAME", "cycle, autopilot, easy, normal, hard or master");
const PROGRAM: Flag =
    Flag::valued("program", "COMMAND", "give a snake to your own program; up to four times");
const MOVE_TIME: Flag =
    Flag::valued("move-time", "MS", "how long a program may think; 1000 unless you say");

pub const BOT_FLAGS: FlagGroup = FlagGroup { heading: "bots", flags: &[BOT, PROGRAM, MOVE_TIME] };

const USUAL_MOVE_MILLIS: u64 = 1000;
/// Up to a day, for a program that is stopped in a debugger.
const MOVE_MILLIS: RangeInclusive<u64> = 1..=86_400_000;

pub fn read_bot(arguments: &Arguments) -> Result<Option<BotKind>, Failure> {
    let Some(name) = arguments.text(&BOT) else {
        return Ok(None);
    };
    let kind = BotKind::parse(&name).map_err(|error| BOT.refuse(&error))?;
    Ok(Some(kind))
}

/// Programs sit after the `players`, unless no flag asks for a player.
pub fn read_lineup(arguments: &Arguments, players: usize) -> Result<Lineup, Failure> {
    let mut commands = Vec::new();
    for command in arguments.values(&PROGRAM) {
        if command.to_string_lossy().trim().is_empty() {
            return Err(PROGRAM.refuse(&"the command is empty"));
        }
        commands.push(command.to_owned());
    }
    let millis = arguments.number(&MOVE_TIME, MOVE_MILLIS)?.unwrap_or(USUAL_MOVE_MILLIS);
    let has_players = arguments.has(&PLAYERS) || arguments.has(&BOT) || arguments.has(&MOVES);
    let first_seat = if has_players || commands.is_empty() { players } else { 0 };
    Ok(Lineup { commands, first_seat, move_time: Duration::from_millis(millis) })
}

/// The rules know only players and rivals. A program in the first seat counts as the player, and
/// any other as a rival.
pub fn seat_programs(setup: &mut Setup, lineup: &Lineup) -> Result<(), Failure> {
    if lineup.commands.is_empty() {
        return Ok(());
    }
    let snakes = lineup.seats().end + setup.rivals;
    if snakes > MAX_SNAKES {
        let message =
            format!("players, programs and rivals make {snakes} snakes; the limit is {MAX_SNAKES}");
        return Err(Failure::Usage(message));
    }
    setup.rivals = snakes - setup.players;
    Ok(())
}

/// The cycle bot follows its tour blindly, so anything in the way would end the game.
pub fn check_cycle_bot(rules: &Rules) -> Result<(), Failure> {
    let game = Game::new(rules, 0);
    let board = &game.state().board;
    let heading = game.state().snake(0).heading;
    let need = if !rules.twists.keep_plain_moves() {
        "twists that leave moves and food as they are"
    } else if !board.cells().all(|cell| board.is_floor(cell)) {
        "a board without walls or portals"
    } else if rules.twists.has(Twist::Walls) {
        "a game without new walls"
    } else if matches!(heading, Direction::Up | Direction::Down) {
        "a start that heads left or right"
    } else {
        Bots::new(&game, Some(BotKind::Cycle)).map_err(Failure::usage)?;
        return Ok(());
    };
    Err(Failure::Usage(format!("the cycle bot needs {need}; try --bot autopilot")))
}

//! `snake review`: the last moment at which a crashed snake could have lived.

use crate::cli::arguments::{Arguments, Operands};
use crate::cli::command::{Subcommand, Usage};
use crate::cli::failure::Failure;
use crate::cli::inputs;
use crate::cli::output::print;
use crate::coach::{USUAL_STEPS, review};
use crate::replay::Progress;

pub const COMMAND: Subcommand = Subcommand {
    name: Some("review"),
    usage: &[Usage {
        example: "snake review FILE|last",
        effect: "print the last way out before a crash",
    }],
    flags: &[],
    operands: Operands::FileOrMessage,
    run,
};

fn run(arguments: &Arguments) -> Result<(), Failure> {
    let replay = inputs::replay(arguments)?.replay;
    let mut tick = String::from("null");
    let mut moves = String::new();
    let mut is_proven = true;
    if let Some(review) = review(&replay, USUAL_STEPS, &Progress::default()) {
        is_proven = review.is_proven;
        if let Some(last_chance) = review.last_chance {
            tick = last_chance.tick.to_string();
            for way in last_chance.moves {
                moves.push(way.letter());
            }
        }
    }
    print(&format!("{{\"last_chance\":{tick},\"moves\":\"{moves}\",\"proven\":{is_proven}}}\n"))
}

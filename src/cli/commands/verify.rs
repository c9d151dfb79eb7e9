//! `snake verify`: playing a recorded game again, without a window.

use crate::cli::arguments::{Arguments, Operands};
use crate::cli::command::{Subcommand, Usage};
use crate::cli::failure::Failure;
use crate::cli::flag::FlagGroup;
use crate::cli::inputs::{self, VerifiedReplay};
use crate::cli::output::{Output, TRACE};

pub const COMMAND: Subcommand = Subcommand {
    name: Some("verify"),
    usage: &[Usage {
        example: "snake verify FILE|last",
        effect: "replay without a window; print the last tick",
    }],
    flags: &[&FlagGroup { heading: "verify and sim", flags: &[TRACE] }],
    operands: Operands::FileOrMessage,
    run,
};

fn run(arguments: &Arguments) -> Result<(), Failure> {
    let VerifiedReplay { replay, mut playback } = inputs::replay(arguments)?;
    let mut output = Output::default();
    if arguments.has(&TRACE) {
        playback.seek(&replay, 0);
        while !playback.is_finished(&replay) && !output.has_failed() {
            output.add_tick(playback.game(), false);
            output.flush_if_full();
            playback.step(&replay);
        }
    }
    output.add_tick(playback.game(), replay.is_cut_off && !playback.state().is_over());
    output.finish()
}

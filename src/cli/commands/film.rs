//! `snake film`: a replay as pictures, for ffmpeg.

use crate::app::Film;
use crate::cli::arguments::{Arguments, Operands};
use crate::cli::command::{Subcommand, Usage};
use crate::cli::failure::Failure;
use crate::cli::flag::{Flag, FlagGroup};
use crate::cli::inputs;
use crate::cli::window_flags::{LOOK_FLAGS, WINDOW_FLAGS, read_look, read_window_size};
use crate::draw::{Canvas, DESIGN_SIZE};
use std::io::{self, IsTerminal, Write};
use std::ops::RangeInclusive;
use std::time::Duration;

const FPS: Flag = Flag::valued("fps", "N", "frames a second; 25 if left out");
const FRAME_RATES: RangeInclusive<u64> = 1..=240;
/// What ffmpeg takes a stream of pictures to have, unless it is told.
const USUAL_FRAME_RATE: u64 = 25;

pub const COMMAND: Subcommand = Subcommand {
    name: Some("film"),
    usage: &[Usage {
        example: "snake film FILE|last",
        effect: "print a replay as PPM frames, for ffmpeg",
    }],
    flags: &[&LOOK_FLAGS, &WINDOW_FLAGS, &FlagGroup { heading: "film", flags: &[FPS] }],
    operands: Operands::FileOrMessage,
    run,
};

fn run(arguments: &Arguments) -> Result<(), Failure> {
    let look = read_look(arguments)?;
    let (width, height) = read_window_size(arguments)?.unwrap_or(DESIGN_SIZE);
    let frame_rate = arguments.number(&FPS, FRAME_RATES)?.unwrap_or(USUAL_FRAME_RATE);
    if io::stdout().is_terminal() {
        return Err(Failure::usage(
            "a film is not for a terminal; try: snake film last | ffmpeg -i - game.mp4",
        ));
    }
    let mut film = Film::new(inputs::replay(arguments)?.replay, look, (width, height));
    let mut pixels = vec![0; width * height];
    let mut picture = format!("P6\n{width} {height}\n255\n").into_bytes();
    let header_length = picture.len();
    picture.resize(header_length + 3 * pixels.len(), 0);
    let mut frames = 0;
    while !film.is_over() {
        if film.draw(&mut Canvas::new(&mut pixels, width, height)) {
            write_colours(&pixels, &mut picture[header_length..]);
        }
        io::stdout().write_all(&picture).map_err(|error| Failure::of_output(&error))?;
        frames += 1;
        film.advance_to(Duration::from_secs(frames) / frame_rate as u32);
    }
    io::stdout().flush().map_err(|error| Failure::of_output(&error))
}

fn write_colours(pixels: &[u32], bytes: &mut [u8]) {
    for (pixel, colour) in pixels.iter().zip(bytes.chunks_exact_mut(3)) {
        let [_, red, green, blue] = pixel.to_be_bytes();
        colour.copy_from_slice(&[red, green, blue]);
    }
}

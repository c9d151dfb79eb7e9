//! Draws the game's icon for the packages: `cargo run --example icons FOLDER` writes SIDE.png for
//! each side, and snake.ico with all of them.

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

const SIDES: [usize; 6] = [16, 32, 48, 64, 128, 256];
const ICO_HEADER_BYTES: usize = 6;
const ICO_ENTRY_BYTES: usize = 16;

fn main() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(env::args_os().nth(1).ok_or("name a folder")?);
    fs::create_dir_all(&folder)?;
    let mut directory = vec![0, 0, 1, 0, SIDES.len() as u8, 0];
    let mut pictures = Vec::new();
    for side in SIDES {
        let picture = png_of(side)?;
        let offset = ICO_HEADER_BYTES + ICO_ENTRY_BYTES * SIDES.len() + pictures.len();
        // A side of 256 is written as 0. Then come no palette, one plane and 32 bits a pixel.
        directory.extend([side as u8, side as u8, 0, 0, 1, 0, 32, 0]);
        directory.extend((picture.len() as u32).to_le_bytes());
        directory.extend((offset as u32).to_le_bytes());
        pictures.extend(&picture);
        fs::write(folder.join(format!("{side}.png")), picture)?;
    }
    Ok(fs::write(folder.join("snake.ico"), [directory, pictures].concat())?)
}

fn png_of(side: usize) -> Result<Vec<u8>, png::EncodingError> {
    let mut rgba = Vec::new();
    for argb in snake::window::icon_pixels(side) {
        rgba.extend(argb.rotate_left(8).to_be_bytes());
    }
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, side as u32, side as u32);
    encoder.set_color(png::ColorType::Rgba);
    encoder.write_header()?.write_image_data(&rgba)?;
    Ok(bytes)
}

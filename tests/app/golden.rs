//! Comparing a picture with the one that was accepted.

use std::fs::{self, File};
use std::io::BufReader;
use std::path::Path;

/// Compares `pixels` with `tests/golden/NAME.png`.
pub fn assert_golden(name: &str, size: (usize, usize), pixels: &[u32]) {
    let mut actual = Vec::new();
    for pixel in pixels {
        actual.extend_from_slice(&pixel.to_be_bytes()[1..]);
    }
    let golden = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/golden/{name}.png"));
    if std::env::var_os("SNAKE_ACCEPT").is_some() {
        write_png(&golden, size, &actual);
    }
    let mut expected = read_png(&golden);
    if actual == expected {
        return;
    }
    expected.resize(actual.len(), 0);
    let difference: Vec<u8> =
        actual.iter().zip(&expected).map(|(one, other)| u8::from(one != other) * 255).collect();
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
    write_png(&folder.join(format!("{name}-actual.png")), size, &actual);
    write_png(&folder.join(format!("{name}-difference.png")), size, &difference);
    panic!(
        "{name} has changed: see target/tmp for the picture and its difference; if it is right, \
         accept it by running the test with SNAKE_ACCEPT=1"
    );
}

fn read_png(path: &Path) -> Vec<u8> {
    let file = BufReader::new(File::open(path).unwrap());
    let mut reader = png::Decoder::new(file).read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut bytes).unwrap();
    bytes
}

fn write_png(path: &Path, (width, height): (usize, usize), bytes: &[u8]) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    let mut encoder = png::Encoder::new(File::create(path).unwrap(), width as u32, height as u32);
    encoder.set_color(png::ColorType::Rgb);
    encoder.write_header().unwrap().write_image_data(bytes).unwrap();
}

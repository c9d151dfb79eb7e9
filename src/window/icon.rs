//! The program's icon, for the window and for the packages.

use crate::draw::{Canvas, paint_app_icon};

/// The radius of a corner, as a share of the side.
const ROUNDING: f32 = 0.2;

/// A square of ARGB pixels, row by row, with clear corners.
pub fn icon_pixels(side: usize) -> Vec<u32> {
    let mut pixels = vec![0; side * side];
    paint_app_icon(&mut Canvas::new(&mut pixels, side, side));
    let radius = ROUNDING * side as f32;
    let middle = side as f32 / 2.0;
    let into_corner = |at: usize| ((at as f32 + 0.5 - middle).abs() - middle + radius).max(0.0);
    for (index, pixel) in pixels.iter_mut().enumerate() {
        let x = into_corner(index % side);
        let y = into_corner(index / side);
        let coverage = (radius + 0.5 - (x * x + y * y).sqrt()).clamp(0.0, 1.0);
        *pixel = ((255.0 * coverage) as u32) << 24 | *pixel & 0xff_ffff;
    }
    pixels
}

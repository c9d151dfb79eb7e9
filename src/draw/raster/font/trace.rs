//! Turning text art into smooth strokes.
//!
//! Each set pixel is a point that is joined to its set neighbours. From the point, a stroke runs
//! halfway to each of them. Where there are just two, at an obtuse angle, it is one curve instead.

use crate::draw::raster::point::{Vec2, between};

const CURVE_PIECES: u8 = 6;

const NEIGHBOURS: [(i32, i32); 8] =
    [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1)];

/// Takes a straight stroke, in the columns and rows of the art.
pub type Strokes<'a> = &'a mut dyn FnMut(Vec2, Vec2);

/// Rows of bits, with the leftmost pixel lowest.
#[derive(Clone, Copy)]
pub struct Bitmap<'a>(pub &'a [u16]);

impl Bitmap<'_> {
    pub fn set_pixels(self) -> impl Iterator<Item = (i32, i32)> {
        let all = (0..16 * self.0.len() as i32).map(|index| (index % 16, index / 16));
        all.filter(move |&(x, y)| self.is_set(x, y))
    }

    pub fn trace(self, stroke: Strokes) {
        for (x, y) in self.set_pixels() {
            let point = (x as f32, y as f32);
            let halfway = |(dx, dy)| (point.0 + dx as f32 / 2.0, point.1 + dy as f32 / 2.0);
            let mut joined = [(0, 0); NEIGHBOURS.len()];
            let mut count = 0;
            for step in NEIGHBOURS {
                if self.is_joined(x, y, step) {
                    joined[count] = step;
                    count += 1;
                }
            }
            match joined[..count] {
                [] => stroke(point, point),
                [one, other] if one.0 * other.0 + one.1 * other.1 < 0 => {
                    curve(halfway(one), point, halfway(other), stroke);
                }
                ref steps => {
                    for &step in steps {
                        stroke(point, halfway(step));
                    }
                }
            }
        }
    }

    fn is_set(self, x: i32, y: i32) -> bool {
        let row = self.0.get(y as usize).unwrap_or(&0);
        (0..16).contains(&x) && row >> x & 1 == 1
    }

    fn is_joined(self, x: i32, y: i32, (dx, dy): (i32, i32)) -> bool {
        if !self.is_set(x + dx, y + dy) {
            return false;
        }
        if dx == 0 || dy == 0 {
            return true;
        }
        // A slant would fill the corner of two lines, but it smooths the edge of a solid patch.
        let is_line = |x, y| self.is_set(x, y) && !self.is_in_patch(x, y);
        !is_line(x + dx, y) && !is_line(x, y + dy)
    }

    /// Whether a set pixel is part of a set square of two by two.
    fn is_in_patch(self, x: i32, y: i32) -> bool {
        NEIGHBOURS[4..].iter().any(|&(dx, dy)| {
            self.is_set(x + dx, y) && self.is_set(x, y + dy) && self.is_set(x + dx, y + dy)
        })
    }
}

/// Follows paths that are parted by spaces, and in which each point is a column and a row digit.
pub fn trace_paths(paths: &str, stroke: Strokes) {
    for path in paths.split(' ') {
        let mut last = None;
        for digits in path.as_bytes().chunks(2) {
            let point = (f32::from(digits[0] - b'0'), f32::from(digits[1] - b'0'));
            stroke(last.unwrap_or(point), point);
            last = Some(point);
        }
    }
}

fn curve(from: Vec2, control: Vec2, to: Vec2, stroke: Strokes) {
    let mut last = from;
    for piece in 1..=CURVE_PIECES {
        let share = f32::from(piece) / f32::from(CURVE_PIECES);
        let next = between(between(from, control, share), between(control, to, share), share);
        stroke(last, next);
        last = next;
    }
}

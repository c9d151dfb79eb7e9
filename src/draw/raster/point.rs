//! Points between pixels, and the little geometry that shapes need.

pub type Vec2 = (f32, f32);

pub fn length((x, y): Vec2) -> f32 {
    (x * x + y * y).sqrt()
}

/// The step that leads from `from` to `to`.
pub fn step(from: Vec2, to: Vec2) -> Vec2 {
    (to.0 - from.0, to.1 - from.1)
}

/// The point that is `share` of the way from `from` to `to`.
pub fn between(from: Vec2, to: Vec2, share: f32) -> Vec2 {
    (from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share)
}

/// A point of a drawing that faces right, when it is turned to face along a step of the grid.
pub fn turned((ahead, aside): Vec2, (dx, dy): (i32, i32)) -> Vec2 {
    (ahead * dx as f32 - aside * dy as f32, ahead * dy as f32 + aside * dx as f32)
}

pub fn distance_to_line(point: Vec2, from: Vec2, to: Vec2) -> f32 {
    let line = step(from, to);
    let offset = step(from, point);
    let squared_length = line.0 * line.0 + line.1 * line.1;
    let share = (offset.0 * line.0 + offset.1 * line.1) / larger(squared_length, 1e-9);
    length(step(between(from, to, within_one(share)), point))
}

/// The point at `radius` from `middle`, so many whole turns clockwise from the right.
///
/// A system's own sine may differ in its last bit, and pictures must be the same everywhere.
pub fn around(middle: Vec2, radius: f32, turns: f32) -> Vec2 {
    (middle.0 + radius * sine(turns + 0.25), middle.1 + radius * sine(turns))
}

/// Two parabolas, bent to within a thousandth of the real curve.
fn sine(turns: f32) -> f32 {
    let half_turns = 2.0 * (turns - turns.round());
    let parabola = 4.0 * half_turns * (1.0 - half_turns.abs());
    parabola * (0.775 + 0.225 * parabola.abs())
}

// Each of these is one instruction, where `f32::min` and `f32::max` take several to mind NaN.

pub fn smaller(one: f32, other: f32) -> f32 {
    if one < other { one } else { other }
}

pub fn larger(one: f32, other: f32) -> f32 {
    if one > other { one } else { other }
}

/// `value`, held between 0 and 1.
pub fn within_one(value: f32) -> f32 {
    smaller(larger(value, 0.0), 1.0)
}

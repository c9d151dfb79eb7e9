//! Timing, and the table that it is printed in.

use std::time::{Duration, Instant};

/// Each figure is the least of the runs that fit in this time, since noise only ever adds.
const MILLIS: u64 = 400;

/// `cargo bench -- --test` only checks that everything runs.
pub fn is_smoke_test() -> bool {
    std::env::args().any(|argument| argument == "--test")
}

/// `count`, or just enough for a smoke test.
pub fn scaled(count: u64) -> u64 {
    if is_smoke_test() { count.div_ceil(100) } else { count }
}

/// The nanoseconds for each of the things that `work` does, whose number it returns.
pub fn nanos_each(mut work: impl FnMut() -> u64) -> f64 {
    let mut least = f64::MAX;
    let deadline = Instant::now() + Duration::from_millis(scaled(MILLIS));
    while least == f64::MAX || Instant::now() < deadline {
        let started = Instant::now();
        let count = work();
        least = least.min(started.elapsed().as_nanos() as f64 / count as f64);
    }
    least
}

pub fn heading(text: &str) {
    println!("\n{text}");
}

pub fn row(label: &str, nanos: f64, unit: &str) {
    let time = Duration::from_nanos(nanos as u64);
    let figure = if nanos < 1000.0 { format!("{nanos:.2}ns") } else { format!("{time:.2?}") };
    println!("  {label:<66}{figure:>10} {unit}");
}

//! The echo of a small, soft room. A note with none sounds like a test tone.

/// In samples. They are primes, so that the echoes do not pile up on one pitch.
const ECHO_DELAYS: [usize; 3] = [1123, 1601, 2179];
const FEEDBACK: f32 = 0.42;
/// Each echo is duller than the last.
const BRIGHTNESS: f32 = 0.3;
const ECHO_LEVEL: f32 = 0.09;

pub struct Reverb {
    echoes: [Echo; 3],
}

struct Echo {
    samples: Vec<f32>,
    position: usize,
    dulled: f32,
}

impl Reverb {
    pub fn new() -> Self {
        let echo = |delay| Echo { samples: vec![0.0; delay], position: 0, dulled: 0.0 };
        Self { echoes: ECHO_DELAYS.map(echo) }
    }

    /// `direct` with the echoes of what came before it.
    pub fn hear(&mut self, direct: f32) -> f32 {
        let mut heard = direct;
        for echo in &mut self.echoes {
            let delayed = &mut echo.samples[echo.position];
            echo.dulled += BRIGHTNESS * (*delayed - echo.dulled);
            *delayed = direct + FEEDBACK * echo.dulled;
            heard += ECHO_LEVEL * echo.dulled;
            echo.position += 1;
            if echo.position == echo.samples.len() {
                echo.position = 0;
            }
        }
        heard
    }
}

//! The notes of each cue. All are in C major, so that cues which overlap make a chord.

use super::Cue;
use crate::game::Instrument::{self, Bell, Bubble, Drum, Flute, Marimba};
use crate::game::Tune;

/// A tune, and another that starts with it.
pub struct Arrangement {
    pub lead: Tune,
    pub backing: Option<Tune>,
    /// From 0 to 1.
    pub loudness: f32,
    /// Semitones added to every note.
    pub transposition: i8,
}

/// Quick meals climb this pentatonic scale, and stay at its top.
const MEAL_SCALE: [i8; 9] = [0, 2, 4, 7, 9, 12, 14, 16, 19];

impl Arrangement {
    pub fn of(cue: Cue) -> Self {
        match cue {
            Cue::Turn => solo(0.07, tune(Bubble, &[-5], 0)),
            Cue::Meal { streak } => {
                let step = usize::from(streak).min(MEAL_SCALE.len() - 1);
                let meal = duet(0.6, tune(Bubble, &[-5, 0], 55), tune(Marimba, &[-12, 0], 55));
                Self { transposition: MEAL_SCALE[step], ..meal }
            }
            Cue::Bonus => duet(0.6, tune(Bell, &[7, 12, 16, 19], 50), tune(Marimba, &[0], 0)),
            Cue::Slow => solo(0.6, tune(Flute, &[7, 4, 0, -5], 105)),
            Cue::Shrink => solo(0.7, tune(Bubble, &[16, 12, 7, 4, 0], 42)),
            Cue::Double => {
                duet(0.6, tune(Bell, &[7, 7, 12, 12], 65), tune(Marimba, &[-5, -5, 0, 0], 65))
            }
            Cue::Countdown => solo(0.7, tune(Marimba, &[-5], 0)),
            Cue::Go => duet(0.7, tune(Bell, &[12], 0), tune(Marimba, &[0], 0)),
            Cue::Crash => duet(0.85, tune(Drum, &[-20], 0), tune(Marimba, &[-5, -8, -13], 110)),
            Cue::PassedBest => solo(0.55, tune(Bell, &[12, 16, 19], 75)),
            Cue::NewBest => duet(
                0.7,
                tune(Bell, &[7, 12, 16, 19, 16, 24], 95),
                tune(Marimba, &[-12, -5, 0], 190),
            ),
            Cue::Win => duet(
                0.75,
                tune(Flute, &[-5, 0, 4, 7, 4, 7, 12], 115),
                tune(Marimba, &[-12, -8, -5, 0], 230),
            ),
            Cue::Medal => duet(0.6, tune(Bell, &[16, 19, 24], 120), tune(Flute, &[0, 4, 7], 120)),
            Cue::MenuMove => solo(0.22, tune(Bubble, &[2], 0)),
            Cue::Choose => solo(0.45, tune(Marimba, &[0, 7], 60)),
            Cue::Back => solo(0.4, tune(Marimba, &[0, -5], 60)),
            Cue::Refused => solo(0.5, tune(Drum, &[-10, -13], 95)),
            Cue::SplitAhead => solo(0.45, tune(Bell, &[14, 19], 85)),
            Cue::SplitBehind => solo(0.45, tune(Flute, &[-3, -7], 110)),
            Cue::TimeLow => duet(0.4, tune(Marimba, &[14], 0), tune(Drum, &[2], 0)),
            Cue::TimeUp => duet(0.7, tune(Flute, &[7, 7, 7, 0], 100), tune(Bell, &[12, 0], 300)),
            Cue::Twist(twist) => solo(0.4, twist.tune()),
        }
    }
}

fn solo(loudness: f32, lead: Tune) -> Arrangement {
    Arrangement { lead, backing: None, loudness, transposition: 0 }
}

fn duet(loudness: f32, lead: Tune, backing: Tune) -> Arrangement {
    Arrangement { lead, backing: Some(backing), loudness, transposition: 0 }
}

fn tune(instrument: Instrument, semitones: &'static [i8], beat_millis: u16) -> Tune {
    Tune { instrument, semitones, beat_millis }
}

//! The notes of each cue. All are in C major, so that cues which overlap make a chord.

use super::Cue;
use crate::game::Instrument::{self, Bell, Bubble, Drum, Flute, Marimba};
use crate::game::Tune;

/// A tune, and another that starts with it.
pub struct LayeredTune {
    pub lead: Tune,
    pub backing: Option<Tune>,
    /// Semitones added to every note.
    pub transposition: i8,
}

/// Quick meals climb this pentatonic scale, and stay at its top.
const MEAL_SCALE: [i8; 9] = [0, 2, 4, 7, 9, 12, 14, 16, 19];

impl LayeredTune {
    pub fn of(cue: Cue) -> Self {
        match cue {
            Cue::Turn => solo(tune(Bubble, &[-5], 0, 7)),
            Cue::Meal { streak } => {
                let step = usize::from(streak).min(MEAL_SCALE.len() - 1);
                let meal = duet(tune(Bubble, &[-5, 0], 55, 60), tune(Marimba, &[-12, 0], 55, 36));
                Self { transposition: MEAL_SCALE[step], ..meal }
            }
            Cue::Bonus => duet(tune(Bell, &[7, 12, 16, 19], 50, 60), tune(Marimba, &[0], 0, 36)),
            Cue::Slow => solo(tune(Flute, &[7, 4, 0, -5], 105, 60)),
            Cue::Shrink => solo(tune(Bubble, &[16, 12, 7, 4, 0], 42, 70)),
            Cue::Double => {
                duet(tune(Bell, &[7, 7, 12, 12], 65, 60), tune(Marimba, &[-5, -5, 0, 0], 65, 36))
            }
            Cue::Countdown => solo(tune(Marimba, &[-5], 0, 70)),
            Cue::Go => duet(tune(Bell, &[12], 0, 70), tune(Marimba, &[0], 0, 42)),
            Cue::Crash => duet(tune(Drum, &[-20], 0, 85), tune(Marimba, &[-5, -8, -13], 110, 51)),
            Cue::PassedBest => solo(tune(Bell, &[12, 16, 19], 75, 55)),
            Cue::NewBest => duet(
                tune(Bell, &[7, 12, 16, 19, 16, 24], 95, 70),
                tune(Marimba, &[-12, -5, 0], 190, 42),
            ),
            Cue::Win => duet(
                tune(Flute, &[-5, 0, 4, 7, 4, 7, 12], 115, 75),
                tune(Marimba, &[-12, -8, -5, 0], 230, 45),
            ),
            Cue::Medal => {
                duet(tune(Bell, &[16, 19, 24], 120, 60), tune(Flute, &[0, 4, 7], 120, 36))
            }
            Cue::MenuMove => solo(tune(Bubble, &[2], 0, 22)),
            Cue::Choose => solo(tune(Marimba, &[0, 7], 60, 45)),
            Cue::Back => solo(tune(Marimba, &[0, -5], 60, 40)),
            Cue::Refused => solo(tune(Drum, &[-10, -13], 95, 50)),
            Cue::SplitAhead => solo(tune(Bell, &[14, 19], 85, 45)),
            Cue::SplitBehind => solo(tune(Flute, &[-3, -7], 110, 45)),
            Cue::TimeLow => duet(tune(Marimba, &[14], 0, 40), tune(Drum, &[2], 0, 24)),
            Cue::TimeUp => duet(tune(Flute, &[7, 7, 7, 0], 100, 70), tune(Bell, &[12, 0], 300, 42)),
            Cue::Twist(twist) => solo(twist.tune()),
        }
    }
}

fn solo(lead: Tune) -> LayeredTune {
    LayeredTune { lead, backing: None, transposition: 0 }
}

fn duet(lead: Tune, backing: Tune) -> LayeredTune {
    LayeredTune { lead, backing: Some(backing), transposition: 0 }
}

/// The numbers are the beat in milliseconds, and the loudness in percent.
fn tune(instrument: Instrument, semitones: &'static [i8], beat_millis: u16, loudness: u8) -> Tune {
    Tune { instrument, semitones, beat_millis, loudness }
}

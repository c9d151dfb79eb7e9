//! One note on one instrument.

use super::{SAMPLE_RATE, samples_in};
use crate::game::Instrument;

/// The C above middle C.
const BASE_HERTZ: f32 = 523.25;
/// A note that stops at once clicks.
const RELEASE_MILLIS: u32 = 40;
const VIBRATO_HERTZ: f32 = 5.5;
/// Noise is dulled by this much, so that it thuds and does not hiss.
const NOISE_SMOOTHING: f32 = 0.16;

/// What makes an instrument sound like itself.
struct Timbre {
    partials: [Partial; 3],
    attack_millis: u32,
    /// How long a note rings. With none, it is held for its beat.
    ring_millis: Option<u32>,
    /// The pitch starts at this multiple of the note's, and slides to it.
    slide_from: f32,
    slide_millis: f32,
    vibrato: f32,
    noise: f32,
}

/// One sine wave of a note.
#[derive(Clone, Copy)]
struct Partial {
    /// Its pitch, as a multiple of the note's.
    ratio: f32,
    level: f32,
    /// The time in which it fades to about a third. High partials that fade first sound warm.
    fade_millis: f32,
}

const fn partial(ratio: f32, level: f32, fade_millis: f32) -> Partial {
    Partial { ratio, level, fade_millis }
}

const MARIMBA: Timbre = Timbre {
    partials: [partial(1.0, 0.85, 95.0), partial(2.0, 0.12, 60.0), partial(4.0, 0.25, 20.0)],
    attack_millis: 3,
    ring_millis: Some(380),
    slide_from: 1.0,
    slide_millis: 1.0,
    vibrato: 0.0,
    noise: 0.15,
};

const BELL: Timbre = Timbre {
    partials: [partial(1.0, 0.55, 190.0), partial(2.004, 0.18, 110.0), partial(3.01, 0.08, 45.0)],
    ring_millis: Some(750),
    noise: 0.0,
    ..MARIMBA
};

const BUBBLE: Timbre = Timbre {
    partials: [partial(1.0, 1.0, 36.0), partial(2.0, 0.2, 24.0), partial(3.0, 0.07, 14.0)],
    attack_millis: 6,
    ring_millis: Some(150),
    slide_from: 0.55,
    slide_millis: 14.0,
    noise: 0.0,
    ..MARIMBA
};

const FLUTE: Timbre = Timbre {
    partials: [partial(1.0, 0.55, 420.0), partial(2.0, 0.16, 260.0), partial(3.0, 0.08, 160.0)],
    attack_millis: 22,
    ring_millis: None,
    slide_from: 0.96,
    slide_millis: 18.0,
    vibrato: 0.006,
    noise: 0.06,
};

/// Its upper partials are strong, since a laptop cannot play its lowest.
const DRUM: Timbre = Timbre {
    partials: [partial(1.0, 0.8, 65.0), partial(1.6, 0.3, 42.0), partial(2.9, 0.22, 26.0)],
    ring_millis: Some(280),
    slide_from: 2.0,
    slide_millis: 22.0,
    noise: 0.9,
    ..MARIMBA
};

impl Timbre {
    fn of(instrument: Instrument) -> &'static Self {
        match instrument {
            Instrument::Marimba => &MARIMBA,
            Instrument::Bell => &BELL,
            Instrument::Bubble => &BUBBLE,
            Instrument::Flute => &FLUTE,
            Instrument::Drum => &DRUM,
        }
    }
}

pub struct Note {
    pub instrument: Instrument,
    pub semitone: i8,
    pub loudness: f32,
    pub start_millis: u32,
    /// Only some instruments hold a note.
    pub hold_millis: u32,
}

/// A note that is sounding, or waiting for its beat. Times are in samples.
pub struct Voice {
    timbre: &'static Timbre,
    delay: u32,
    age: u32,
    length: u32,
    cycles_per_sample: f32,
    phases: [f32; 3],
    levels: [Fade; 3],
    slide: Fade,
    noise_level: Fade,
    noise_source: fastrand::Rng,
    /// The noise after one smoothing, and after two.
    noise: [f32; 2],
}

impl Voice {
    pub fn new(note: &Note) -> Self {
        let timbre = Timbre::of(note.instrument);
        let hertz = BASE_HERTZ * (f32::from(note.semitone) / 12.0).exp2();
        let level_of =
            |partial: Partial| Fade::new(partial.level * note.loudness, partial.fade_millis);
        Self {
            timbre,
            delay: samples_in(note.start_millis),
            age: 0,
            length: samples_in(timbre.ring_millis.unwrap_or(note.hold_millis + RELEASE_MILLIS)),
            cycles_per_sample: hertz / SAMPLE_RATE as f32,
            phases: [0.0; 3],
            levels: timbre.partials.map(level_of),
            slide: Fade::new(timbre.slide_from - 1.0, timbre.slide_millis),
            // The knock of a mallet, or a breath, goes with the highest partial.
            noise_level: Fade::new(timbre.noise * note.loudness, timbre.partials[2].fade_millis),
            noise_source: fastrand::Rng::with_seed(1),
            noise: [0.0; 2],
        }
    }

    pub fn is_over(&self) -> bool {
        self.age >= self.length
    }

    /// Adds the next samples of the note to `block`.
    pub fn add_to(&mut self, block: &mut [f32]) {
        let waited = block.len().min(self.delay as usize);
        self.delay -= waited as u32;
        let remaining = (self.length - self.age) as usize;
        for sample in block[waited..].iter_mut().take(remaining) {
            *sample += self.envelope() * (self.next_tone() + self.next_noise());
            self.age += 1;
        }
    }

    /// Rises from nothing and returns to it, without a corner.
    fn envelope(&self) -> f32 {
        let attack = self.age as f32 / samples_in(self.timbre.attack_millis) as f32;
        let release = (self.length - self.age) as f32 / samples_in(RELEASE_MILLIS) as f32;
        let ramp = attack.min(release).min(1.0);
        ramp * ramp * (3.0 - 2.0 * ramp)
    }

    fn next_tone(&mut self) -> f32 {
        let seconds = self.age as f32 / SAMPLE_RATE as f32;
        let vibrato = self.timbre.vibrato * sine(fraction(seconds * VIBRATO_HERTZ));
        let advance = self.cycles_per_sample * (1.0 + self.slide.advance() + vibrato);
        let mut tone = 0.0;
        for (index, partial) in self.timbre.partials.iter().enumerate() {
            tone += self.levels[index].advance() * sine(self.phases[index]);
            self.phases[index] = fraction(self.phases[index] + advance * partial.ratio);
        }
        tone
    }

    fn next_noise(&mut self) -> f32 {
        let white = 2.0 * self.noise_source.f32() - 1.0;
        self.noise[0] += NOISE_SMOOTHING * (white - self.noise[0]);
        self.noise[1] += NOISE_SMOOTHING * (self.noise[0] - self.noise[1]);
        self.noise[1] * self.noise_level.advance()
    }
}

/// A value that dies away.
struct Fade {
    value: f32,
    factor: f32,
}

impl Fade {
    fn new(value: f32, millis: f32) -> Self {
        Self { value, factor: (-1000.0 / (millis * SAMPLE_RATE as f32)).exp() }
    }

    fn advance(&mut self) -> f32 {
        self.value *= self.factor;
        self.value
    }
}

/// `f32::fract` is a library call on most processors, and this runs for every sample.
fn fraction(positive: f32) -> f32 {
    positive - positive as i32 as f32
}

/// The sine of `phase` turns, from 0 to 1: a parabola, bent to within a thousandth.
fn sine(phase: f32) -> f32 {
    let centred = 1.0 - 2.0 * phase;
    let parabola = 4.0 * centred * (1.0 - centred.abs());
    parabola * (0.775 + 0.225 * parabola.abs())
}

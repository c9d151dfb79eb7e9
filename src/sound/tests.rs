use super::{Cue, Mixer, SAMPLE_RATE};
use crate::game::Twist;

const FULL_SCALE: i32 = i16::MAX as i32;

fn every_cue() -> Vec<Cue> {
    use Cue::*;
    let mut cues = vec![Turn, Meal { streak: 0 }, Meal { streak: u8::MAX }, Bonus, Slow, Shrink];
    cues.extend([Double, Countdown, Go, Crash, PassedBest, NewBest, Win, Medal, MenuMove]);
    cues.extend([Choose, Back, Refused, SplitAhead, SplitBehind, TimeLow, TimeUp]);
    cues.extend(crate::game::Twist::ALL.map(Twist));
    cues
}

fn render_rest(mixer: &mut Mixer) -> Vec<i16> {
    let mut samples = Vec::new();
    while !mixer.is_silent() {
        let mut block = [0; 480];
        mixer.render(&mut block);
        samples.extend(block);
    }
    samples
}

fn samples_of(cues: &[Cue]) -> Vec<i16> {
    let mut mixer = Mixer::default();
    for &cue in cues {
        mixer.play(cue);
    }
    render_rest(&mut mixer)
}

fn peak(samples: &[i16]) -> i32 {
    samples.iter().map(|&sample| i32::from(sample).abs()).max().unwrap()
}

/// The largest fourth difference. Notes are too low to raise it much, and a step triples itself.
fn sharpest_corner(samples: &[i16]) -> i32 {
    let mut values = vec![0; 4];
    values.extend(samples.iter().map(|&sample| i32::from(sample)));
    values.extend([0; 4]);
    let difference = |run: &[i32]| (run[0] - 4 * run[1] + 6 * run[2] - 4 * run[3] + run[4]).abs();
    values.windows(5).map(difference).max().unwrap()
}

#[test]
fn every_cue_is_short_audible_and_free_of_clicks() {
    for cue in every_cue() {
        let samples = samples_of(&[cue]);
        let peak = peak(&samples);
        assert!(samples.len() < 2 * SAMPLE_RATE as usize, "{cue:?} is long");
        assert!((FULL_SCALE / 100..FULL_SCALE * 7 / 10).contains(&peak), "{cue:?}: {peak}");
        assert!(sharpest_corner(&samples) < peak / 10, "{cue:?} clicks");
        assert_eq!(samples[0], 0, "{cue:?}");
        assert_eq!(samples[samples.len() - 1], 0, "{cue:?}");
    }
}

#[test]
fn no_two_cues_sound_alike() {
    let mut heard = Vec::new();
    for cue in every_cue() {
        let samples = samples_of(&[cue]);
        assert!(!heard.contains(&samples), "{cue:?}");
        heard.push(samples);
    }
}

#[test]
fn a_turn_is_far_softer_than_a_meal() {
    assert!(8 * peak(&samples_of(&[Cue::Turn])) < peak(&samples_of(&[Cue::Meal { streak: 0 }])));
}

#[test]
fn quick_meals_rise() {
    let mut crossings_before = 0;
    for streak in 0..8 {
        let samples = samples_of(&[Cue::Meal { streak }]);
        let start = &samples[..SAMPLE_RATE as usize / 8];
        let crossings = start.windows(2).filter(|pair| pair[0] < 0 && pair[1] >= 0).count();
        assert!(crossings > crossings_before, "streak {streak}");
        crossings_before = crossings;
    }
}

#[test]
fn cues_that_overlap_are_both_heard() {
    let twist = Cue::Twist(Twist::ALL[0]);
    let first = samples_of(&[Cue::Back]);
    let second = samples_of(&[twist]);
    let both = samples_of(&[Cue::Back, twist]);
    for ((first, second), both) in first.into_iter().zip(second).zip(both) {
        assert!((first + second - both).abs() < 200);
    }
}

#[test]
fn a_storm_of_cues_neither_clips_nor_allocates() {
    let cues = every_cue();
    let mut random = fastrand::Rng::with_seed(1);
    let mut mixer = Mixer::default();
    let mut block = [0; 480];
    let allocations = allocation_counter::measure(|| {
        for _ in 0..300 {
            let cue = cues[random.usize(..cues.len())];
            for _ in 0..random.u8(..20) {
                mixer.play(cue);
            }
            mixer.render(&mut block);
            assert!(peak(&block) <= FULL_SCALE * 9 / 10);
        }
    });
    assert_eq!(allocations.count_total, 0);
}

#[test]
fn the_volume_scales_a_sound_and_muting_fades_it_out() {
    let full = samples_of(&[Cue::Slow]);
    let mut mixer = Mixer::default();
    mixer.set_volume(50);
    mixer.play(Cue::Slow);
    assert_eq!(peak(&render_rest(&mut mixer)), peak(&full) / 4);

    let mut samples = vec![0; 2000];
    mixer.set_volume(100);
    mixer.play(Cue::Slow);
    mixer.render(&mut samples);
    mixer.set_volume(0);
    samples.extend(render_rest(&mut mixer));
    assert!(sharpest_corner(&samples) <= sharpest_corner(&full) + 10);
    assert_eq!(peak(&samples[3000..]), 0);
}

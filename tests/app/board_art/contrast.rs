//! Everything can be told from what is behind it, in every theme.

use super::all_themes;
use snake::draw::{Colour, SKINS, Skin, Theme, darker};

fn linear_channels(colour: Colour) -> [f64; 3] {
    [16, 8, 0].map(|shift| {
        let value = f64::from(colour >> shift & 0xff) / 255.0;
        if value <= 0.04045 { value / 12.92 } else { ((value + 0.055) / 1.055).powf(2.4) }
    })
}

fn luminance(colour: Colour) -> f64 {
    let [red, green, blue] = linear_channels(colour);
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

/// The contrast ratio of the web's accessibility guidelines, from 1 to 21.
fn contrast(one: Colour, other: Colour) -> f64 {
    let ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
    ratio.max(1.0 / ratio)
}

/// The distance in the CIELAB colour space, where about 2 is the least that an eye notices.
fn difference(one: Colour, other: Colour) -> f64 {
    let lab = |colour| {
        let [red, green, blue] = linear_channels(colour);
        let curve =
            |value: f64| if value > 0.008856 { value.cbrt() } else { 7.787 * value + 0.138 };
        let x = curve((0.4124 * red + 0.3576 * green + 0.1805 * blue) / 0.9505);
        let y = curve(luminance(colour));
        let z = curve((0.0193 * red + 0.1192 * green + 0.9505 * blue) / 1.089);
        [116.0 * y, 500.0 * (x - y), 200.0 * (y - z)]
    };
    let squares = lab(one).into_iter().zip(lab(other)).map(|(one, other)| (one - other).powi(2));
    squares.sum::<f64>().sqrt()
}

/// Its colour is far from the floor's. For those who see few colours, it or its outline is also
/// much lighter or darker.
fn stands_out(theme: &Theme, colour: Colour, outline: Colour) -> bool {
    theme.floor.into_iter().all(|floor| {
        let best_contrast = contrast(colour, floor).max(contrast(outline, floor));
        difference(colour, floor) >= 30.0 && best_contrast >= 2.5
    })
}

fn is_visible(theme: &Theme, skin: &Skin) -> bool {
    [skin.bright, skin.deep, skin.head].into_iter().all(|it| stands_out(theme, it, skin.outline()))
}

#[test]
fn items_snakes_and_walls_stand_out_from_every_floor() {
    let mut faults = Vec::new();
    for theme in all_themes() {
        for colour in [theme.food, theme.gold, theme.magic] {
            if !stands_out(theme, colour, darker(colour, 180)) {
                faults.push(format!("{colour:06x} in {}", theme.name));
            }
        }
        for skin in theme.snakes.iter().chain(SKINS) {
            if !is_visible(theme, skin) {
                faults.push(format!("{} in {}", skin.name, theme.name));
            }
        }
        let floor = theme.floor[0];
        if contrast(theme.wall, floor).max(contrast(theme.wall_shade, floor)) < 2.4 {
            faults.push(format!("walls in {}", theme.name));
        }
    }
    assert!(faults.is_empty(), "hard to see: {faults:#?}");
}

#[test]
fn the_floors_own_colour_does_not_stand_out_even_with_an_outline() {
    for theme in all_themes() {
        assert!(!stands_out(theme, theme.floor[0], darker(theme.floor[0], 180)));
    }
}

#[test]
fn all_text_has_a_contrast_of_four_and_a_half_to_one() {
    let mut faults = Vec::new();
    for theme in all_themes() {
        let mut pairs = vec![(theme.on_accent, theme.accent), (theme.text, theme.card_edge)];
        for ink in [theme.text, theme.quiet_text, theme.accent, theme.review, theme.good, theme.bad]
        {
            pairs.extend([theme.background, theme.card, theme.well].map(|ground| (ink, ground)));
        }
        for (ink, ground) in pairs {
            if contrast(ink, ground) < 4.5 {
                faults.push(format!("{ink:06x} on {ground:06x} in {}", theme.name));
            }
        }
    }
    assert!(faults.is_empty(), "hard to read: {faults:#?}");
}

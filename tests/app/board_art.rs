//! The board's pictures, painted without the app.

use snake::draw::{BoardLayout, Colour, Rect, THEMES};
use snake::game::{Game, Setup};

fn luminance(colour: Colour) -> f64 {
    let linear = |shift: u32| {
        let value = f64::from(colour >> shift & 0xff) / 255.0;
        if value <= 0.04045 { value / 12.92 } else { ((value + 0.055) / 1.055).powf(2.4) }
    };
    0.2126 * linear(16) + 0.7152 * linear(8) + 0.0722 * linear(0)
}

/// The contrast ratio of the web's accessibility guidelines, from 1 to 21.
fn contrast(one: Colour, other: Colour) -> f64 {
    let ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
    ratio.max(1.0 / ratio)
}

#[test]
fn food_and_snakes_stand_out_from_the_floor() {
    for theme in THEMES {
        for colour in theme.snakes.map(|skin| skin.bright).into_iter().chain([theme.food]) {
            for floor in theme.floor {
                assert!(contrast(colour, floor) >= 1.4, "{}: {colour:06x}", theme.name);
            }
        }
    }
}

#[test]
fn a_point_in_a_cell_finds_that_cell() {
    let rules = Setup::from_words("size 7x5").unwrap().resolve().unwrap();
    let game = Game::new(&rules, 1);
    let layout = BoardLayout::fit(Rect::new(10, 20, 300, 200), game.state());
    for cell in game.state().board.cells() {
        let area = layout.cell_area(cell);
        assert_eq!(layout.cell_at((area.x, area.y)), Some(cell));
        assert_eq!(layout.cell_at((area.right() - 1, area.bottom() - 1)), Some(cell));
    }
    assert_eq!(layout.cell_at((layout.board.x - 1, layout.board.y)), None);
}

//! The font.

use super::{Picture, RUBBISH};
use snake::draw::{Align, Font, Rect};

const WHITE: u32 = 0xffffff;

fn written(font: Font, text: &str, width: i32) -> Picture {
    let mut picture = Picture::new(width as usize + 20, 3 * font.size as usize);
    let area = picture.bounds().inset(10, 0);
    font.draw(&mut picture.canvas(), area, Align::Left, text);
    picture
}

fn both_fonts(size: i32) -> [Font; 2] {
    let round = Font::new(size, WHITE);
    [round, Font { is_square: true, ..round }]
}

#[test]
fn every_latin_letter_has_a_glyph_that_differs_from_the_plain_letters() {
    for font in both_fonts(14) {
        let picture = |letter: char| written(font, &letter.to_string(), 30);
        let plain: Vec<Picture> = (' '..='~').chain(['□']).map(picture).collect();
        for letter in 'À'..='ſ' {
            assert!(!plain.contains(&picture(letter)), "{letter}");
        }
    }
}

#[test]
fn text_that_is_too_wide_ends_in_dots_inside_its_area() {
    for font in both_fonts(14) {
        let text = "A name that goes on and on";
        for width in 1..font.width(text) {
            let picture = written(font, text, width);
            let beyond = Rect { x: 11 + width, width: 9, ..picture.bounds() };
            assert!(picture.pixels_in(beyond).iter().all(|&pixel| pixel == RUBBISH));
        }
        let width = font.width("A name t…");
        assert!(written(font, text, width) == written(font, "A name t…", width));
    }
}

#[test]
fn lines_break_between_words_and_lose_nothing() {
    let font = Font::new(12, WHITE);
    let lines: Vec<&str> = font.lines("one two three\nfour", font.width("one two")).collect();
    assert_eq!(lines, ["one two", "three", "four"]);
    assert_eq!(font.lines("one\n\ntwo", 99).collect::<Vec<_>>(), ["one", "two"]);
    assert_eq!(font.lines("\nunbroken", 1).collect::<String>(), "unbroken");
}

#[test]
fn a_glyph_is_the_same_after_the_cache_has_filled_up() {
    let font = Font::new(20, WHITE);
    let before = written(font, "Snake", 120);
    for size in (6..400).step_by(9) {
        written(Font::new(size, WHITE), "ÅW", 900);
    }
    assert!(written(font, "Snake", 120) == before);
}

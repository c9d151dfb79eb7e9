//! What the board and the icons look like.

use super::{Picture, all_themes, gliding, new_game, play_until};
use crate::golden::assert_golden;
use snake::draw::{
    Align, BoardLayout, BoardPainter, BoardView, Icon, MedalIcon, Rect, SKINS, STEP, THEMES, Theme,
    paint_icon,
};
use snake::game::{Cell, Content, Direction, GameState, Item, LevelGrid, Mark, Twist};
use std::time::Duration;

/// The themes in the golden image, so that a new one breaks no test.
const PICTURED_THEMES: [&str; 11] = [
    "classic", "retro", "pocket", "paper", "midnight", "meadow", "contrast", "orchard", "dunes",
    "glacier", "volcano",
];

/// One of the panels of a sheet that has four in a row.
fn panel(index: usize) -> Rect {
    Rect::new(index as i32 % 4 * 200, index as i32 / 4 * 160, 200, 160)
}

/// The pixels of one cell of a board that is painted by itself.
fn cell_pixels(theme: &Theme, view: &BoardView, cell: Cell) -> Vec<u32> {
    let mut picture = Picture::new(260, 220);
    let layout = picture.paint_board(picture.bounds(), theme, view);
    picture.pixels_in(layout.cell_area(cell))
}

#[test]
fn themes_match_their_golden_image() {
    let mut game = new_game("size 9x7 foods 2 twist walls");
    play_until(&mut game, |state| state.meals() == 5);
    let mut sheet = Picture::new(800, 480);
    for (index, name) in PICTURED_THEMES.into_iter().enumerate() {
        let theme = all_themes().find(|theme| theme.name == name).unwrap();
        sheet.paint_board(panel(index), theme, &gliding(game.state(), 12));
    }
    assert_golden("board-themes", sheet.size, &sheet.pixels);
}

#[test]
fn a_meal_and_a_crash_match_their_golden_image() {
    let theme = &THEMES[0];
    let mut sheet = Picture::new(800, 320);
    let mut game = new_game("size 7x5");
    play_until(&mut game, |state| state.meals() == 4);
    for (index, glide) in [8, 30, 16, 16].into_iter().enumerate() {
        if index >= 2 {
            super::tick_greedily(&mut game);
        }
        sheet.paint_board(panel(index), theme, &gliding(game.state(), glide));
    }
    while !game.state().is_over() {
        game.tick();
    }
    for (index, millis) in [(4, 0), (5, 180), (6, 320), (7, 500)] {
        let mut view = gliding(game.state(), STEP);
        view.since_crash = Some(Duration::from_millis(millis));
        if millis == 500 {
            view.way_out = &[16, 17, 18, 25];
        }
        sheet.paint_board(panel(index), theme, &view);
    }
    assert_golden("board-moments", sheet.size, &sheet.pixels);
}

#[test]
fn icons_and_letters_match_their_golden_image() {
    use Icon::*;
    let theme = &THEMES[0];
    let mut sheet = Picture::new(640, 230);
    let canvas = &mut sheet.canvas();
    canvas.fill(canvas.bounds(), theme.card);
    let mut icons = self::Item::ALL.map(Item).to_vec();
    icons.extend([
        Portal,
        Wall,
        Ghost,
        Snake(1),
        Coin,
        Medal(MedalIcon::Bronze),
        Lock,
        Clock,
        Tick,
    ]);
    icons.extend([Sliders, Records, Editor, Watch, Gear, Question, SoundOn, SoundOff, Shuffle]);
    icons.extend([Flag, Bolt, Infinity, Adventure, Daily(24), Versus, Skin(&SKINS[0])]);
    icons.push(Twist(self::Twist::Swap));
    for (index, icon) in (0..).zip(icons) {
        paint_icon(canvas, Rect::new(index % 16 * 40, index / 16 * 40, 36, 36), theme, icon);
    }
    paint_icon(canvas, Rect::new(0, 80, 300, 60), theme, Logo);
    let printable: String = (' '..='~').collect();
    let lines = [&printable[..48], &printable[48..], "Éloïse Łukasz Søren Dvořák ←↑→↓◀▶♥●★"];
    for (index, line) in (0..).zip(lines) {
        let area = Rect::new(4, 146 + 27 * index, 636, 27);
        theme.font(14, theme.text).draw(canvas, area, Align::Left, line);
    }
    assert_golden("icons", sheet.size, &sheet.pixels);
}

#[test]
fn all_that_a_twist_puts_on_the_board_has_its_own_look_in_every_theme() {
    let crates = new_game("size 11x9 twist crates");
    let order = new_game("size 11x9 twist order");
    let runaway = new_game("size 11x9 twist runaway");
    let plain = new_game("size 11x9");
    let mut shed = new_game("size 11x9 twist shed");
    play_until(&mut shed, |state| !state.skin.is_empty());
    let mut crumbling = shed.state().clone();
    crumbling.skin[0].crumbles = crumbling.ticks + 1;
    let things: [(&GameState, Cell); 7] = [
        (crates.state(), crates.state().crates[0].cell),
        (crates.state(), crates.state().crates[0].plate),
        (order.state(), order.state().foods[1]),
        (runaway.state(), runaway.state().foods[0]),
        (plain.state(), plain.state().foods[0]),
        (shed.state(), shed.state().skin[0].cell),
        (&crumbling, crumbling.skin[0].cell),
    ];
    for theme in all_themes() {
        let mut seen = Vec::new();
        for (state, cell) in things {
            let pixels = cell_pixels(theme, &BoardView::still(state), cell);
            let shape: Vec<bool> = pixels.iter().map(|it| !theme.floor.contains(it)).collect();
            let covered = shape.iter().filter(|&&is_covered| is_covered).count();
            assert!(covered > shape.len() / 5, "{}: thing {}", theme.name, seen.len());
            assert!(!seen.contains(&pixels), "{}: thing {}", theme.name, seen.len());
            seen.push(pixels);
        }
    }
}

#[test]
fn a_dark_board_shows_what_is_lit_and_nothing_far_from_that() {
    let game = new_game("size 30x24 twist dark");
    let state = game.state();
    let mut picture = Picture::new(400, 330);
    let layout = picture.paint_board(picture.bounds(), &THEMES[0], &BoardView::still(state));
    let is_near_light = |cell| {
        state
            .lights()
            .any(|light| state.board.distance(light.cell, cell) <= 2 * light.radius as usize + 2)
    };
    let far = state.board.cells().find(|&cell| !is_near_light(cell)).unwrap();
    let night = picture.pixels_in(layout.cell_area(far))[0];
    for cell in state.board.cells() {
        let is_hidden = picture.pixels_in(layout.cell_area(cell)).iter().all(|&it| it == night);
        assert!(!state.is_lit(cell) || !is_hidden);
        assert!(is_near_light(cell) || is_hidden);
    }
}

#[test]
fn a_gap_shows_beyond_the_board_and_a_wall_does_not() {
    let mut grid = LevelGrid::new(6, 6);
    for x in [0, 5] {
        grid.set(x, 1, Mark::Wall);
    }
    grid.set(2, 2, Mark::Start(Direction::Up));
    for theme in all_themes() {
        let mut picture = Picture::new(300, 300);
        let layout = BoardLayout::fit_size(picture.bounds(), 6, 6);
        let backdrop = theme.background;
        BoardPainter::default().paint_grid(
            &mut picture.canvas(),
            theme,
            &grid,
            &[],
            &layout,
            backdrop,
        );
        let is_blank_beside = |cell: Cell| {
            let width = layout.board.x - layout.frame.x;
            let strip = Rect { x: layout.frame.x, width, ..layout.cell_area(cell) };
            picture.pixels_in(strip).iter().all(|&pixel| pixel == backdrop)
        };
        assert!(is_blank_beside(6) && !is_blank_beside(18), "{}", theme.name);
    }
}

#[test]
fn a_snake_that_waits_stands_still() {
    let mut game = new_game("size 11x9 twist zen");
    while !game.state().has_waited(0) {
        game.tick();
    }
    let state = game.state();
    let tail = state.snake(0).tail;
    assert_eq!(state.board.content(tail), Content::Snake(0));
    let early = cell_pixels(&THEMES[0], &gliding(state, 2), tail);
    assert_eq!(early, cell_pixels(&THEMES[0], &gliding(state, 30), tail));
}

#[test]
fn a_point_in_a_cell_finds_that_cell() {
    let game = new_game("size 7x5");
    let layout = BoardLayout::fit(Rect::new(10, 20, 300, 200), game.state());
    for cell in game.state().board.cells() {
        let area = layout.cell_area(cell);
        assert_eq!(layout.cell_at((area.x, area.y)), Some(cell));
        assert_eq!(layout.cell_at((area.right() - 1, area.bottom() - 1)), Some(cell));
    }
    assert_eq!(layout.cell_at((layout.board.x - 1, layout.board.y)), None);
}

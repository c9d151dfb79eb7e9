//! A frame repaints little, allocates nothing, and still equals a full repaint.

use super::{Picture, all_themes, gliding, new_game, play_until, tick_greedily};
use snake::draw::{
    BoardLayout, BoardPainter, BoardView, CellMark, Rect, SKINS, STEP, THEMES, Theme,
};
use snake::game::{Cell, Direction, Game, GameState, Twist};
use std::time::Duration;

const GAMES: [&str; 11] = [
    "size 8x6 foods 2 blitz 60",
    "size 9x7 foods 12 twist bonus,powerups,walls",
    "size 10x10 rivals 3 twist portals edges wrap foods 9",
    "size 70x50 foods 20 twist dark",
    "size 12x9 foods 3 twist crates,runaway",
    "size 10x8 foods 4 twist shed,swap length 1",
    "size 10x8 twist order,runaway,dark,portals edges wrap",
    "size 11x9 foods 5 twist mirror,swap,shed",
    "size 5x4 foods 4 twist zen growth 3",
    "size 60x45 foods 50 twist shed,crates",
    "size 7x7 foods 6 sprint 5 edges wrap length 1",
];

/// A painter with the picture that it keeps up to date.
struct Screen {
    painter: BoardPainter,
    picture: Picture,
    layout: BoardLayout,
    theme: &'static Theme,
}

impl Screen {
    fn new(theme: &'static Theme, view: &BoardView) -> Self {
        let mut picture = Picture::new(210, 170);
        let layout = BoardLayout::fit(picture.bounds(), view.state);
        let mut painter = BoardPainter::default();
        painter.paint_all(&mut picture.canvas(), theme, view, &layout, theme.background);
        Self { painter, picture, layout, theme }
    }

    fn update(&mut self, view: &BoardView) -> bool {
        self.painter.update(&mut self.picture.canvas(), self.theme, view, &self.layout)
    }

    fn check(&mut self, view: &BoardView, context: &str) {
        self.update(view);
        let fresh = Self::new(self.theme, view).picture;
        let wrong =
            fresh.pixels.iter().zip(&self.picture.pixels).position(|(new, kept)| new != kept);
        assert_eq!(wrong, None, "{context} in {}, tick {}", self.theme.name, view.state.ticks);
    }
}

/// What the app may lay over a game comes and goes at random.
fn busy_view<'a>(
    state: &'a GameState,
    ghost: &'a GameState,
    cells: &'a [Cell],
    random: &mut fastrand::Rng,
) -> BoardView<'a> {
    let mut view = BoardView::still(state);
    view.ghost = Some(ghost);
    view.skin = Some(&SKINS[3]);
    view.gazes[0] = random.choice(Direction::ALL);
    match random.u8(0..12) {
        0 => view.ringed = [true; 4],
        1 => view.refused[0] = random.choice(Direction::ALL),
        2 => view.way_out = cells,
        3 => view.route = cells,
        4 => view.marks = &[(3, CellMark::Tint(0xff0000)), (9, CellMark::Outline(0xffffff))],
        5 => view.since_best = Some(Duration::from_millis(random.u64(0..1500))),
        _ => {}
    }
    view
}

#[test]
fn every_frame_equals_a_full_repaint() {
    let mut random = fastrand::Rng::with_seed(1);
    let themes = all_themes().cycle().skip(1);
    for (index, (rules, theme)) in GAMES.iter().chain(&GAMES[1..]).zip(themes).enumerate() {
        let is_smooth = index % 3 != 2;
        let mut game = new_game(rules);
        let mut ghost = Game::new(game.rules(), 8);
        let mut screen = Screen::new(theme, &BoardView::still(game.state()));
        while !game.state().is_over() && game.state().ticks < 45 {
            tick_greedily(&mut game);
            if !ghost.state().is_versus() {
                tick_greedily(&mut ghost);
            }
            let cells: Vec<Cell> = game.state().snake(0).cells(&game.state().board).collect();
            for glide in [random.i8(0..STEP / 2), random.i8(STEP / 2..=STEP)] {
                let mut view = busy_view(game.state(), ghost.state(), &cells, &mut random);
                view.glide = is_smooth.then_some(glide);
                screen.check(&view, rules);
            }
        }
        for _ in 0..12 {
            game.tick();
        }
        for moment in 0..8 {
            let mut view = gliding(game.state(), STEP);
            view.since_crash = Some(Duration::from_millis(80 * u64::from(moment)));
            view.celebration = (moment < 7).then_some(36 * moment);
            screen.check(&view, rules);
        }
    }
}

/// A card that changes has only its own part of the board repainted under it.
#[test]
fn a_repaint_of_any_part_changes_nothing() {
    let mut random = fastrand::Rng::with_seed(2);
    for (rules, theme) in GAMES.iter().cycle().zip(all_themes().cycle().step_by(3)).take(44) {
        let mut game = new_game(rules);
        for _ in 0..random.u8(1..30) {
            tick_greedily(&mut game);
        }
        let view = BoardView { ringed: [true; 4], ..gliding(game.state(), random.i8(0..STEP)) };
        let Screen { mut painter, mut picture, layout, .. } = Screen::new(theme, &view);
        let whole = picture.clone();
        for _ in 0..12 {
            let part = Rect::new(random.i32(0..180), random.i32(0..140), 67, 53);
            let canvas = &mut picture.canvas();
            painter.paint_all(&mut canvas.clipped(part), theme, &view, &layout, theme.background);
            assert!(picture == whole, "{rules} in {}, {part:?}", theme.name);
        }
    }
}

#[test]
fn no_frame_allocates() {
    for (rules, theme) in GAMES.into_iter().zip(all_themes()) {
        let mut game = new_game(rules);
        let mut screen = Screen::new(theme, &gliding(game.state(), STEP));
        while !game.state().is_over() && game.state().ticks < 60 {
            tick_greedily(&mut game);
            let allocations = allocation_counter::measure(|| {
                for glide in [2, 12, 22, 31] {
                    screen.update(&gliding(game.state(), glide));
                }
            });
            assert_eq!(allocations.count_total, 0, "{rules}");
        }
    }
}

#[test]
fn a_frame_leaves_the_middle_of_a_long_body_alone() {
    let mut game = new_game("size 24x18 growth 12");
    play_until(&mut game, |state| {
        let snake = state.snake(0);
        snake.length >= 30 && snake.last_bite.is_some_and(|bite| bite.tick + 8 < state.ticks)
    });
    let mut screen = Screen::new(&THEMES[0], &gliding(game.state(), 4));
    screen.picture.pixels.fill(0);
    assert!(screen.update(&gliding(game.state(), 12)));
    let painted = screen.picture.pixels.iter().filter(|&&pixel| pixel != 0).count() as i32;
    assert!(painted <= 8 * screen.layout.cell * screen.layout.cell, "{painted} pixels");
}

#[test]
fn step_motion_has_no_animation() {
    let mut game = new_game("size 8x6 foods 5");
    play_until(&mut game, |state| state.meals() == 2);
    let mut screen = Screen::new(&THEMES[0], &BoardView::still(game.state()));
    let mut view = BoardView::still(game.state());
    view.since_best = Some(Duration::from_millis(100));
    assert!(!screen.update(&view));

    while !game.state().is_over() {
        game.tick();
    }
    let mut view = BoardView::still(game.state());
    screen.update(&view);
    view.since_crash = Some(Duration::from_millis(50));
    assert!(!screen.update(&view));
}

#[test]
fn any_board_fits_in_any_area() {
    for (index, twist) in Twist::ALL.into_iter().enumerate() {
        let mut game = new_game(&format!("size 9x30 foods 8 twist {}", twist.name()));
        for _ in 0..9 {
            tick_greedily(&mut game);
        }
        let theme = all_themes().cycle().nth(index).unwrap();
        for (width, height) in [(1, 1), (7, 300), (40, 40), (90, 230)] {
            let mut picture = Picture::new(width + 20, height + 20);
            let area = picture.bounds().inset(10, 10);
            let view = BoardView { ringed: [true; 4], ..gliding(game.state(), 9) };
            picture.paint_board(area, theme, &view);
            let painted = picture.pixels.iter().filter(|&&pixel| pixel != super::RUBBISH);
            assert_eq!(painted.count(), width * height);
        }
    }
}

//! The board, the font and the icons, painted without the app.

mod contrast;
mod pictures;
mod repainting;
mod text;

use snake::draw::{
    BoardLayout, BoardPainter, BoardView, Canvas, Rect, THEMES, Theme, WORLD_THEMES,
};
use snake::game::{Direction, Game, GameState, Setup};

/// No theme paints this, so it shows a pixel that was left alone.
const RUBBISH: u32 = 0x000bad;

#[derive(Clone, PartialEq)]
struct Picture {
    size: (usize, usize),
    pixels: Vec<u32>,
}

impl Picture {
    fn new(width: usize, height: usize) -> Self {
        Self { size: (width, height), pixels: vec![RUBBISH; width * height] }
    }

    fn canvas(&mut self) -> Canvas<'_> {
        Canvas::new(&mut self.pixels, self.size.0, self.size.1)
    }

    fn bounds(&self) -> Rect {
        Rect::new(0, 0, self.size.0 as i32, self.size.1 as i32)
    }

    fn paint_board(&mut self, area: Rect, theme: &Theme, view: &BoardView) -> BoardLayout {
        let layout = BoardLayout::fit(area, view.state);
        BoardPainter::default().paint_all(
            &mut self.canvas(),
            theme,
            view,
            &layout,
            theme.background,
        );
        layout
    }

    fn pixels_in(&self, area: Rect) -> Vec<u32> {
        let mut pixels = Vec::new();
        for y in area.y..area.bottom() {
            let start = y as usize * self.size.0 + area.x as usize;
            pixels.extend_from_slice(&self.pixels[start..start + area.width as usize]);
        }
        pixels
    }
}

fn all_themes() -> impl Iterator<Item = &'static Theme> + Clone {
    THEMES.iter().chain(&WORLD_THEMES)
}

fn new_game(rules: &str) -> Game {
    Game::new(&Setup::from_words(rules).unwrap().resolve().unwrap(), 7)
}

fn gliding(state: &GameState, glide: i8) -> BoardView<'_> {
    BoardView { glide: Some(glide), ..BoardView::still(state) }
}

/// Moves each snake towards something to eat. No picture should change when a bot does.
fn tick_greedily(game: &mut Game) {
    for seat in 0..game.rules().snakes() {
        let state = game.state();
        let snake = state.snake(seat);
        let pickup = state.pickups.first().map(|pickup| pickup.cell);
        let pushed = state.crates.first().map(|waiting| waiting.cell);
        let target = pickup.or(state.foods.first().copied()).or(pushed).unwrap_or(0);
        let is_open =
            |way: &Direction| snake.may_turn(snake.moved, *way) && state.is_safe(seat, *way);
        let distance =
            |way: &Direction| state.board.distance(state.board.neighbour(snake.head, *way), target);
        if let Some(way) = Direction::ALL.into_iter().filter(is_open).min_by_key(distance) {
            game.steer(seat, way);
        }
    }
    game.tick();
}

fn play_until(game: &mut Game, is_done: impl Fn(&GameState) -> bool) {
    while !is_done(game.state()) {
        assert!(!game.state().is_over() && game.state().ticks < 2000, "it never came to that");
        tick_greedily(game);
    }
}

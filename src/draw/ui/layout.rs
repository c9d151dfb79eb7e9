//! Where everything goes, in a window of any size. Painting and the mouse both ask here.
//!
//! Sizes are in units: one pixel of the font, which is a whole number of screen pixels.

use crate::draw::board::layout::BoardLayout;
use crate::draw::raster::font::Font;
use crate::draw::raster::rect::Rect;
use crate::draw::scene::{Page, Style};
use crate::game::{Cell, GameState, OUTSIDE};
use std::ops::Range;

/// The window gets the largest unit that leaves it this many of them.
const LEAST_UNITS: (i32, i32) = (390, 290);
const HUD_HEIGHT: i32 = 22;
const FOOTER_HEIGHT: i32 = 16;
const TIMELINE_HEIGHT: i32 = 12;
const LOGO_HEIGHT: i32 = 62;
const HEADING_HEIGHT: i32 = 30;
const ROW_HEIGHT: i32 = 17;
const LIST_WIDTH: i32 = 160;
const WIDEST_PAGE: i32 = 460;
const PANEL_WIDTH: i32 = 156;
const MARGIN: i32 = 8;
const HINT_GAP: i32 = 12;
const GALLERY: (usize, usize) = (5, 4);
/// The zone at each end of a value in which a click means left or right.
pub(crate) const ARROW_WIDTH: i32 = 12;
pub(crate) const LINE_HEIGHT: i32 = 12;

/// What the pointer can be over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Row(usize),
    /// The left arrow of an adjustable row.
    Previous(usize),
    Hint(usize),
    Timeline,
    /// The board or the preview of one, and any part of a panel but its rows.
    Stage,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Layout {
    pub(crate) unit: i32,
    pub(crate) hud: Rect,
    pub board: BoardLayout,
    pub(crate) timeline: Rect,
    pub(crate) footer: Rect,
    pub(crate) notice: Rect,
    pub(crate) panel: Rect,
    pub(crate) heading: Rect,
    pub(crate) text: Rect,
    pub(crate) columns: Rect,
    pub(crate) list: Rect,
    /// The rows that are on screen. A list too long for that turns like pages.
    pub(crate) rows: Range<usize>,
    row_height: i32,
    rows_across: usize,
}

impl Layout {
    pub fn new((width, height): (usize, usize), page: &Page, state: Option<&GameState>) -> Self {
        let mut window = Rect::new(0, 0, width as i32, height as i32);
        let unit = (window.width / LEAST_UNITS.0).min(window.height / LEAST_UNITS.1).max(1);
        let footer = window.cut_bottom(FOOTER_HEIGHT * unit);
        let row_height = ROW_HEIGHT * unit;
        let mut layout = Self { unit, footer, row_height, rows_across: 1, ..Self::default() };
        match state.filter(|_| page.is_game()) {
            Some(state) => layout.arrange_game(window, page, state),
            None => layout.arrange_menu(window, page, state),
        }
        let at_once = (layout.list.height / layout.row_height).max(1) as usize * layout.rows_across;
        let first = page.selected / at_once * at_once;
        layout.rows = first..page.rows.len().min(first + at_once);
        layout
    }

    pub fn target_at(&self, page: &Page, point: (i32, i32)) -> Option<Target> {
        if let Some(index) = self.rows.clone().find(|&index| self.row(index).contains(point)) {
            let arrow = self.value(page, index).cut_left(ARROW_WIDTH * self.unit);
            let goes_back = page.rows[index].adjustable && arrow.contains(point);
            return Some(if goes_back { Target::Previous(index) } else { Target::Row(index) });
        }
        let hint = self.hints(page).position(|area| area.contains(point)).map(Target::Hint);
        hint.or(self.timeline.contains(point).then_some(Target::Timeline)).or(self
            .board
            .area
            .contains(point)
            .then_some(Target::Stage))
    }

    /// The tick that a pointer at `x` stands for, on a timeline of `ticks`.
    pub fn tick_at(&self, x: i32, ticks: u64) -> u64 {
        let track = self.track();
        (x - track.x).clamp(0, track.width) as u64 * ticks / track.width.max(1) as u64
    }

    /// How far up and down move the selection.
    pub fn rows_across(&self) -> usize {
        self.rows_across
    }

    pub fn panel(&self) -> Rect {
        self.panel
    }

    pub fn row(&self, index: usize) -> Rect {
        let (place, across) = ((index - self.rows.start) as i32, self.rows_across as i32);
        let (width, height) = (self.list.width / across, self.row_height);
        let (x, y) = (self.list.x + place % across * width, self.list.y + place / across * height);
        Rect::new(x, y, width, height).overlap(self.list)
    }

    /// Where the value of an adjustable row goes, arrows and all.
    pub(crate) fn value(&self, page: &Page, index: usize) -> Rect {
        let width = self.font().width(&page.rows[index].value) + 2 * ARROW_WIDTH * self.unit;
        self.row(index).inset(2 * self.unit, 0).cut_right(width.max(76 * self.unit))
    }

    pub(crate) fn track(&self) -> Rect {
        self.timeline.inset(MARGIN * self.unit, (TIMELINE_HEIGHT - 4) / 2 * self.unit)
    }

    /// The area of each hint that there is room for. In a game, a notice takes their place.
    pub(crate) fn hints(&self, page: &Page) -> impl Iterator<Item = Rect> {
        let (font, gap) = (self.font(), HINT_GAP * self.unit);
        let hidden = page.is_game() && !page.notice.is_empty();
        let widths = page.hints.iter().take(if hidden { 0 } else { usize::MAX });
        let widths = widths.map(move |it| font.width(it.key) + font.width(it.label) + gap * 4 / 3);
        let total = widths.clone().sum::<i32>().min(self.footer.width);
        let mut room = self.footer.centred(total, self.footer.height);
        widths.map_while(move |width| (width <= room.width).then(|| room.cut_left(width)))
    }

    fn font(&self) -> Font {
        Font { is_square: true, ..Font::new(7 * self.unit, 0) }
    }

    fn text_height(&self, text: &str, width: i32) -> i32 {
        self.font().lines(text, width).count() as i32 * LINE_HEIGHT * self.unit
    }

    fn arrange_menu(&mut self, mut area: Rect, page: &Page, state: Option<&GameState>) {
        let (unit, margin) = (self.unit, MARGIN * self.unit);
        if !page.notice.is_empty() {
            let height = self.text_height(&page.notice, area.width - 2 * margin) + margin;
            self.notice = area.cut_bottom(height.min(area.height / 3));
        }
        area =
            area.centred(area.width.min(WIDEST_PAGE * unit), area.height).inset(margin, 2 * unit);
        let heading = if page.style == Style::Title { LOGO_HEIGHT } else { HEADING_HEIGHT };
        self.heading = area.cut_top((heading * unit).min(area.height / 5));
        if let Some(state) = state {
            self.list = area.cut_left((LIST_WIDTH * unit).min(area.width * 3 / 5));
            area.cut_left(margin);
            self.text = area.cut_bottom(4 * LINE_HEIGHT * unit);
            self.place_board(area, state);
            self.text.y = self.board.frame.bottom().min(area.bottom()) + margin / 2;
        } else {
            area = area.centred(area.width.min(2 * (LIST_WIDTH + 20) * unit), area.height);
            self.text = area.cut_top(self.text_height(&page.text, area.width) + margin / 2);
            self.columns = area.cut_top(if page.columns.is_empty() { 0 } else { self.row_height });
            self.list = area;
        }
        if page.style == Style::Gallery {
            self.rows_across = GALLERY.0;
            self.row_height = (self.list.height / GALLERY.1 as i32).max(1);
        } else {
            // Rows squeeze a little before they spill onto another page.
            let squeezed = self.list.height / page.rows.len().max(1) as i32;
            if (LINE_HEIGHT * unit..self.row_height).contains(&squeezed) {
                self.row_height = squeezed;
            }
        }
        if state.is_some() {
            // A short list sits level with the preview and its text.
            let height = self.row_height * page.rows.len() as i32;
            self.list.cut_top((self.list.height - height) / 2 - LINE_HEIGHT * unit / 2);
        }
    }

    fn arrange_game(&mut self, mut area: Rect, page: &Page, state: &GameState) {
        let (unit, margin) = (self.unit, MARGIN * self.unit);
        self.hud = area.cut_top(HUD_HEIGHT * unit);
        if page.style == Style::Replay {
            self.timeline = area.cut_bottom(TIMELINE_HEIGHT * unit);
        }
        self.place_board(area, state);
        if page.heading.is_empty() {
            return;
        }
        self.row_height = (ROW_HEIGHT - 2) * unit;
        let width = (PANEL_WIDTH * unit).min(area.width / 2);
        let text_height = self.text_height(&page.text, width - margin) + margin / 2;
        let heading_height = (HEADING_HEIGHT - 6) * unit;
        let height =
            heading_height + text_height + page.rows.len() as i32 * self.row_height + margin;
        let size = (width, height.min(area.height));
        self.panel = self.clear_spot(size, state).unwrap_or_else(|| {
            // With no spot to be had, the board makes way.
            let side = area.cut_right(width + margin);
            self.place_board(area, state);
            self.board.area.width += side.width;
            side.centred(size.0, size.1)
        });
        let mut inside = self.panel.inset(margin / 2, margin / 2);
        self.heading = inside.cut_top(heading_height);
        self.text = inside.cut_top(text_height);
        self.list = inside;
    }

    fn place_board(&mut self, stage: Rect, state: &GameState) {
        self.board = BoardLayout::fit(stage, state);
    }

    /// A place for a panel that covers no head and nothing that one has hit or is about to hit,
    /// and as little as it can of what is near them, of items and of portals.
    fn clear_spot(&self, (width, height): (i32, i32), state: &GameState) -> Option<Rect> {
        let covers = |spot: Rect, cell: Cell, margin: i32| {
            cell != OUTSIDE
                && !self.board.cell_area(cell).inset(-margin, -margin).overlap(spot).is_empty()
        };
        let snakes = || state.snakes().iter().filter(|snake| snake.length > 0 || state.is_over());
        let hides_a_head = |spot: Rect| {
            snakes().any(|snake| {
                // A gliding head is still partly in the cell behind it.
                let ways = [snake.heading, snake.moved.opposite()];
                let near = ways.map(|way| state.board.neighbour(snake.head, way));
                covers(spot, snake.head, 0) || near.iter().any(|&cell| covers(spot, cell, 0))
            })
        };
        let nuisance = |spot: &Rect| {
            let portals = state.board.portals().as_flattened().iter().copied();
            let mut sights = state.items().map(|(cell, _)| cell).chain(portals);
            2 * snakes().filter(|snake| covers(*spot, snake.head, 2 * self.board.cell)).count()
                + usize::from(sights.any(|cell| covers(*spot, cell, 0)))
        };
        let room = self.board.area.inset(MARGIN * self.unit * 3 / 2, MARGIN * self.unit * 3 / 2);
        let spots = [(1, 1), (1, 0), (1, 2), (2, 1), (0, 1), (2, 0), (0, 0), (2, 2), (0, 2)];
        let spots = spots.into_iter().map(|(across, down)| {
            let x = room.x + (room.width - width) * across / 2;
            Rect::new(x, room.y + (room.height - height) * down / 2, width, height)
        });
        spots
            .filter(|&spot| spot.overlap(self.board.area) == spot && !hides_a_head(spot))
            .min_by_key(nuisance)
    }
}

impl Page {
    pub fn is_game(&self) -> bool {
        matches!(self.style, Style::Game | Style::Replay)
    }
}

//! The editor's grid: its cursor, and the strokes that the mouse and the keys make on it.

use super::viewport::Viewport;
use crate::app::context::Context;
use crate::app::editor::{Document, Point, Stroke, Symmetry, Tool, click};
use crate::app::input::{Button, Input, Key};
use crate::draw::{BoardLayout, CellMark, GridPicture, Page, Rect};
use crate::game::{Direction, LevelGrid};
use std::cell::Cell;

/// In pixels.
const SMALLEST_MARK: i32 = 9;

pub struct Drawing {
    pub tool: Tool,
    pub symmetry: Symmetry,
    cursor: Point,
    stroke: Option<Stroke>,
    /// Whether the stroke has changed the grid since it was last checked.
    is_unchecked: bool,
    viewport: Viewport,
    /// The pixels that the grid was given, and where it lay in them, when it was last shown.
    shown: Cell<(Rect, BoardLayout)>,
}

impl Drawing {
    pub fn new(grid: &LevelGrid) -> Self {
        let cursor = (grid.width() / 2, grid.height() / 2);
        Self {
            tool: Tool::Wall,
            symmetry: Symmetry::Off,
            cursor,
            stroke: None,
            is_unchecked: false,
            viewport: Viewport::whole(cursor),
            shown: Cell::default(),
        }
    }

    pub fn view(&self, page: &mut Page, area: Rect, document: &Document) {
        let theme = page.theme;
        let grid = &document.level.grid;
        let findings = &document.findings;
        let window = page.to_pixels(area);
        let layout = self.viewport.layout(window, grid);
        self.shown.set((window, layout));
        let mut marks = Vec::new();
        let kinds = [
            (&findings.advice.unreachable, CellMark::Tint(theme.dark)),
            (&findings.advice.only_doors, CellMark::Tint(theme.accent)),
            (&findings.faults, CellMark::Outline(theme.bad)),
        ];
        for (cells, mark) in kinds {
            marks.extend(cells.iter().map(|&cell| (cell, mark)));
        }
        page.grid(area, GridPicture { grid: grid.clone(), marks, layout });
        if layout.cell < SMALLEST_MARK {
            // Such a cell is too small to be found by its own outline.
            for &fault in &findings.faults {
                let mark = layout.cell_area(fault).centred(SMALLEST_MARK, SMALLEST_MARK);
                if !mark.overlap(window).is_empty() {
                    page.cursor(mark, theme.bad);
                }
            }
        }
        let symmetry = if self.tool.draws() { self.symmetry } else { Symmetry::Off };
        for point in symmetry.images(self.cursor, grid).into_iter().rev() {
            let cell = cell_area(&layout, point, grid);
            if !cell.overlap(window).is_empty() {
                page.cursor(
                    cell,
                    if point == self.cursor { theme.review } else { theme.quiet_text },
                );
            }
        }
    }

    /// Returns whether the input was for the grid.
    pub fn handle(&mut self, input: Input, document: &mut Document, context: &mut Context) -> bool {
        let is_repeat = context.input.is_repeat;
        let pointed = self.pointed_cell(context.input.pointer, &document.level.grid);
        match (input, pointed) {
            (Input::Pointer(..), Some(point)) => self.move_to(point, document),
            (Input::Scroll(rows), _) => self.zoom(-rows.signum()),
            (Input::Press(button), Some(point)) => {
                self.move_to(point, document);
                let tool = if button == Button::Right { Tool::Erase } else { self.tool };
                self.press(tool, document, context);
            }
            (Input::KeyDown(Key::Space | Key::Enter | Key::Delete | Key::Backspace), _)
                if is_repeat => {}
            (Input::KeyDown(Key::Space | Key::Enter), _) => {
                self.press(self.tool, document, context)
            }
            (Input::KeyDown(Key::Delete | Key::Backspace), _) => {
                self.press(Tool::Erase, document, context)
            }
            (
                Input::Release(_)
                | Input::KeyUp(Key::Space | Key::Enter | Key::Delete | Key::Backspace),
                _,
            ) => {
                if self.stroke.as_ref().is_some_and(Stroke::ends_on_release) {
                    self.end_stroke(document, context);
                }
            }
            (Input::Focus(false), _) => self.end_stroke(document, context),
            (Input::KeyDown(Key::Escape), _) if self.stroke.take().is_some() => document.revert(),
            (Input::KeyDown(key), _) => match context.settings().keys.direction(key) {
                Some(direction) => self.step(direction, document),
                None => return false,
            },
            _ => return false,
        }
        true
    }

    pub fn end_stroke(&mut self, document: &mut Document, context: &Context) {
        if self.stroke.take().is_some() {
            document.commit(context);
        }
    }

    /// Once a frame is enough, however many cells the pointer has crossed.
    pub fn check_stroke(&mut self, document: &mut Document) {
        if std::mem::take(&mut self.is_unchecked) && self.stroke.is_some() {
            document.check();
        }
    }

    pub fn zoom(&mut self, steps: i32) {
        let (_, layout) = self.shown.get();
        self.viewport.zoom(steps, layout.cell, self.cursor);
    }

    /// For when the grid may have shrunk.
    pub fn keep_within(&mut self, grid: &LevelGrid) {
        for (x, y) in [&mut self.cursor, &mut self.viewport.centre] {
            *x = (grid.width() - 1).min(*x);
            *y = (grid.height() - 1).min(*y);
        }
    }

    fn press(&mut self, tool: Tool, document: &mut Document, context: &mut Context) {
        let grid = &mut document.level.grid;
        if self.stroke.is_some() {
            self.end_stroke(document, context);
        } else if tool.draws() {
            self.stroke = Some(Stroke::begin(tool, self.symmetry, self.cursor, grid));
            self.is_unchecked = true;
        } else {
            match click(tool, self.cursor, grid) {
                Ok(()) => document.commit(context),
                Err(reason) => context.refuse(reason),
            }
        }
    }

    fn step(&mut self, direction: Direction, document: &mut Document) {
        let grid = &document.level.grid;
        let (dx, dy) = direction.delta();
        let x = self.cursor.0.saturating_add_signed(dx as isize).min(grid.width() - 1);
        let y = self.cursor.1.saturating_add_signed(dy as isize).min(grid.height() - 1);
        let (window, layout) = self.shown.get();
        let cell = cell_area(&layout, (x, y), grid);
        if cell.overlap(window) != cell {
            self.viewport.centre = (x, y);
        }
        self.move_to((x, y), document);
    }

    fn move_to(&mut self, point: Point, document: &mut Document) {
        if let Some(stroke) = &mut self.stroke
            && point != self.cursor
        {
            stroke.extend(point, &mut document.level.grid);
            self.is_unchecked = true;
        }
        self.cursor = point;
    }

    /// During a stroke, a pointer that has run off the grid counts as at its edge.
    fn pointed_cell(&self, (mut x, mut y): (i32, i32), grid: &LevelGrid) -> Option<Point> {
        let (window, layout) = self.shown.get();
        let visible = layout.board.overlap(window);
        if self.stroke.is_some() {
            x = x.min(visible.right() - 1).max(visible.x);
            y = y.min(visible.bottom() - 1).max(visible.y);
        }
        if !visible.contains((x, y)) {
            return None;
        }
        let cell = usize::from(layout.cell_at((x, y))?);
        Some((cell % grid.width(), cell / grid.width()))
    }
}

fn cell_area(layout: &BoardLayout, (x, y): Point, grid: &LevelGrid) -> Rect {
    layout.cell_area((y * grid.width() + x) as u16)
}

//! Levels: mazes read from text.

use super::field::Field;
use super::setup::SIDES;
use super::start::Seat;
use super::text::{excerpt, number, numbered_lines, plain};
use super::{Board, Cell, Content, Direction, MAX_SNAKES};

pub const MAX_LEVEL_BYTES: u64 = 1 << 20;

const FLOOR: u8 = b'.';
/// The marks of a start, in the order of `Direction::ALL`.
const STARTS: &[u8; 4] = b"^>v<";

/// A line of the file, with its number.
type Line<'a> = (usize, &'a str);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    name: String,
    goal: Option<u32>,
    width: usize,
    /// One mark a cell, with a single spelling for floor and for each start.
    grid: Vec<u8>,
    starts: Vec<Seat>,
    portals: Vec<[Cell; 2]>,
}

impl Level {
    /// Reads a level, which is called `name` unless it names itself. An error begins with
    /// `LINE:COLUMN: `, ready to follow a file's name.
    pub fn parse(text: &str, name: &str) -> Result<Self, String> {
        if text.len() as u64 > MAX_LEVEL_BYTES {
            return Err(at(1, 1, "the level is too large; the limit is 1 MiB"));
        }
        let (keys, rows) = split(text)?;
        let mut level = Self::from_rows(&rows)?;
        level.name = title(name);
        for (line, text) in keys {
            let Some((key, value)) = key_and_value(text) else { continue };
            if key.eq_ignore_ascii_case("name") && !value.is_empty() {
                level.name = title(value);
            } else if key.eq_ignore_ascii_case("goal") {
                let column = text.trim_end().chars().count() - value.chars().count() + 1;
                let goal = number(value, 1..=1_000_000);
                level.goal =
                    Some(goal.map_err(|error| at(line, column, &format!("goal: {error}")))?);
            }
        }
        Ok(level)
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn goal(&self) -> Option<u32> {
        self.goal
    }

    pub fn size(&self) -> (usize, usize) {
        (self.width, self.grid.len() / self.width)
    }

    /// The lines of a file that `parse` reads as this level.
    pub fn lines(&self) -> Vec<String> {
        let mut lines = vec![format!("name = {}", self.name)];
        lines.extend(self.goal.map(|goal| format!("goal = {goal}")));
        let rows = self.grid.chunks(self.width);
        lines.extend(rows.map(|row| row.iter().copied().map(char::from).collect()));
        lines
    }

    pub(super) fn starts(&self) -> &[Seat] {
        &self.starts
    }

    pub(super) fn board(&self) -> Board {
        let (width, height) = self.size();
        let mut board = Board::new(width, height, true);
        for cell in board.cells().filter(|&cell| self.grid[usize::from(cell)] == b'#') {
            board.put(cell, Content::Wall);
        }
        board.add_portals(&self.portals);
        board
    }

    fn from_rows(rows: &[Line]) -> Result<Self, String> {
        let width = measure(rows)?;
        let place = |cell: Cell, message: &str| {
            at(rows[usize::from(cell) / width].0, usize::from(cell) % width + 1, message)
        };
        let mut grid = vec![FLOOR; width * rows.len()];
        for (marks, (_, row)) in grid.chunks_mut(width).zip(rows) {
            for (mark, byte) in marks.iter_mut().zip(row.bytes()) {
                *mark = match byte {
                    b' ' => FLOOR,
                    b'@' => b'>',
                    other => other,
                };
            }
        }
        let heading =
            |mark| STARTS.iter().position(|&start| start == mark).map(|way| Direction::ALL[way]);
        let starts: Vec<Seat> =
            (0..).zip(&grid).filter_map(|(cell, &mark)| Some((cell, heading(mark)?))).collect();
        let portals = pair_portals(&grid).map_err(|(cell, message)| place(cell, &message))?;
        let Some(&(first_start, _)) = starts.first() else {
            return Err(place(0, "the grid has no start; mark one with @, >, <, ^ or v"));
        };
        let level = Self { name: String::new(), goal: None, width, grid, starts, portals };
        if Field::around(&level.board(), &[first_start]).cells().len() < MAX_SNAKES {
            return Err(place(
                first_start,
                "this start leads only to dead ends; a snake needs a loop of floor",
            ));
        }
        Ok(level)
    }
}

/// Fails with the cell of a portal that has no twin.
fn pair_portals(grid: &[u8]) -> Result<Vec<[Cell; 2]>, (Cell, String)> {
    let mut portals = Vec::new();
    for digit in '1'..='9' {
        let marked = (0..).zip(grid).filter(|&(_, &mark)| char::from(mark) == digit);
        let ends: Vec<Cell> = marked.map(|(cell, _)| cell).collect();
        let unpaired = |times| format!("portal {digit} appears {times}; a pair is expected");
        match ends[..] {
            [] => {}
            [one, other] => portals.push([one, other]),
            [lone] => return Err((lone, unpaired("only once"))),
            [_, _, third, ..] => return Err((third, unpaired("more than twice"))),
        }
    }
    Ok(portals)
}

/// A name goes into menus, score tables and replays, so it is kept short and plain.
fn title(name: &str) -> String {
    excerpt(&plain(name.trim())).trim_end().to_owned()
}

fn at(line: usize, column: usize, message: &str) -> String {
    format!("{line}:{column}: {message}")
}

/// A key is a word, so that a stray `=` in a row of the grid is reported and not skipped.
fn key_and_value(line: &str) -> Option<(&str, &str)> {
    let (key, value) = line.split_once('=')?;
    let key = key.trim();
    let is_word = key.chars().all(|letter| {
        letter.is_ascii_alphanumeric() || !letter.is_ascii() || "_- ".contains(letter)
    });
    (is_word && !key.is_empty()).then(|| (key, value.trim()))
}

/// The lines that may hold keys, and the rows of the grid.
fn split(text: &str) -> Result<(Vec<Line<'_>>, Vec<Line<'_>>), String> {
    let uncommented = numbered_lines(text).filter(|(_, line)| !line.trim_start().starts_with(';'));
    let mut lines: Vec<Line> = uncommented.collect();
    let fence = |lines: &[Line], word| {
        lines.iter().position(|(_, line)| line.trim().eq_ignore_ascii_case(word))
    };
    if let Some(start) = fence(&lines, "start") {
        let fenced = lines.split_off(start);
        let unclosed = || at(fenced[0].0, 1, "'start' has no 'end' after it");
        return Ok((lines, fenced[1..fence(&fenced, "end").ok_or_else(unclosed)?].to_vec()));
    }
    let (keys, rows): (_, Vec<Line>) =
        lines.iter().partition(|(_, line)| key_and_value(line).is_some());
    let filled = |(_, row): &Line| !row.trim().is_empty();
    let first = rows.iter().position(filled).unwrap_or(0);
    let end = rows.iter().rposition(filled).map_or(0, |last| last + 1);
    Ok((keys, rows[first..end].to_vec()))
}

/// Checks the marks and the size of a grid, and returns its width.
fn measure(rows: &[Line]) -> Result<usize, String> {
    let (least, most) = (*SIDES.start() as usize, *SIDES.end() as usize);
    let limit = format!("each side must be {least} to {most} cells");
    let mut width = 0;
    for (y, &(line, row)) in rows.iter().enumerate() {
        if let Some((x, mark)) =
            row.char_indices().find(|&(_, mark)| !"# .@><^v123456789".contains(mark))
        {
            let mark =
                if mark == '\t' { "a tab".into() } else { format!("'{}'", mark.escape_default()) };
            return Err(at(
                line,
                x + 1,
                &format!("{mark} is not allowed; use #, space, ., @, >, <, ^, v or 1-9"),
            ));
        }
        width = width.max(row.len());
        if width > most || y == most {
            let column = if y == most { 1 } else { most + 1 };
            return Err(at(line, column, &format!("the grid is too large; {limit}")));
        }
    }
    match rows.first() {
        None => Err(at(1, 1, "there is no grid; a level needs rows of #, floor and a start @")),
        Some(&(line, _)) if width.min(rows.len()) < least => {
            Err(at(line, 1, &format!("the grid is {width}x{}; {limit}", rows.len())))
        }
        Some(_) => Ok(width),
    }
}

//! Levels as text.

use crate::game::text::{number, numbered_lines};
use crate::game::{Direction, Level, LevelGrid, Mark};

pub const MAX_LEVEL_BYTES: u64 = 1 << 20;

/// A line of the file, with its number.
type Line<'a> = (usize, &'a str);

/// Reads a level, which is called `name` unless it names itself. An error begins with
/// `LINE:COLUMN: `, ready to follow a file's name.
pub fn parse(text: &str, name: &str) -> Result<Level, String> {
    if text.len() as u64 > MAX_LEVEL_BYTES {
        return Err(at(1, 1, "the level is too large; the limit is 1 MiB"));
    }
    let (keys, rows) = split(text)?;
    let mut grid = LevelGrid::new(measure(&rows)?, rows.len());
    for (y, (_, row)) in rows.iter().enumerate() {
        for (x, character) in row.chars().enumerate() {
            grid.set(x, y, mark_of(character));
        }
    }
    let mut name = name;
    let mut goal = None;
    for (line, text) in keys {
        let Some((key, value)) = key_and_value(text) else { continue };
        if key.eq_ignore_ascii_case("name") && !value.is_empty() {
            name = value;
        } else if key.eq_ignore_ascii_case("goal") {
            let column = text.trim_end().chars().count() - value.chars().count() + 1;
            let meals = number(value, 1..=1_000_000);
            goal = Some(meals.map_err(|error| at(line, column, &format!("goal: {error}")))?);
        }
    }
    Level::new(name, goal, grid)
        .map_err(|fault| at(rows[fault.y].0, fault.x + 1, &fault.problem.to_string()))
}

/// The lines of a file that `parse` reads as this level.
pub fn lines(level: &Level) -> Vec<String> {
    let mut lines = vec![format!("name = {}", level.name())];
    if let Some(goal) = level.goal() {
        lines.push(format!("goal = {goal}"));
    }
    let grid = level.grid();
    for y in 0..grid.height() {
        lines.push((0..grid.width()).map(|x| character_of(grid.get(x, y))).collect());
    }
    lines
}

fn mark_of(character: char) -> Mark {
    match character {
        '#' => Mark::Wall,
        '^' => Mark::Start(Direction::Up),
        '>' | '@' => Mark::Start(Direction::Right),
        'v' => Mark::Start(Direction::Down),
        '<' => Mark::Start(Direction::Left),
        '1'..='9' => Mark::Portal(character as u8 - b'0'),
        _ => Mark::Floor,
    }
}

fn character_of(mark: Mark) -> char {
    match mark {
        Mark::Floor => '.',
        Mark::Wall => '#',
        Mark::Start(Direction::Up) => '^',
        Mark::Start(Direction::Right) => '>',
        Mark::Start(Direction::Down) => 'v',
        Mark::Start(Direction::Left) => '<',
        Mark::Portal(number) => char::from(b'0' + number),
    }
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
    let (least, most) = LevelGrid::SIDES.into_inner();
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

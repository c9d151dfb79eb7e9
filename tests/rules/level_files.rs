//! Reading level files: what is accepted, and where a refusal points.

use crate::support::{body, level_rules, next_meal};
use snake::format::level::{self, MAX_LEVEL_BYTES};
use snake::game::{Direction, Game, Level, Setup, Status};
use std::sync::Arc;

const CROSSROADS: &str = "\
; a comment
name = Crossroads
goal = 15
start
####  ####
#1      .#
   @  ##
#       1#
####  ####
end
";
const GRID: &str = "####\n#@.#\n#..#\n####\n";

fn parse(text: &str) -> Level {
    level::parse(text, "unnamed").unwrap()
}

#[track_caller]
fn assert_refused(text: &str, place: &str, cause: &str) {
    let message = level::parse(text, "unnamed").unwrap_err();
    assert!(message.starts_with(&format!("{place}: ")) && message.contains(cause), "{message}");
}

fn open_grid(width: usize, height: usize) -> String {
    format!("{}\n", ".".repeat(width)).repeat(height).replacen('.', "@", 1)
}

#[test]
fn a_level_has_a_name_a_goal_and_a_grid_whose_short_rows_are_padded() {
    let level = parse(CROSSROADS);
    assert_eq!((level.name(), level.goal(), level.size()), ("Crossroads", Some(15), (10, 5)));
    let rows = ["####..####", "#1.......#", "...>..##..", "#.......1#", "####..####"];
    assert_eq!(level::lines(&level)[2..], rows);
    assert_eq!(parse(&level::lines(&level).join("\n")), level);
}

#[test]
fn portals_pair_up_and_open_edges_wrap() {
    let game = Game::new(&level_rules(parse(CROSSROADS), ""), 0);
    let board = &game.state().board;
    let step = |x, y, way| board.xy(board.neighbour(board.cell_at(x, y), way));
    assert_eq!(step(2, 1, Direction::Left), (7, 3));
    assert_eq!(step(0, 2, Direction::Left), (9, 2));
    assert_eq!(step(4, 4, Direction::Down), (4, 0));
}

#[test]
fn each_mark_of_a_start_has_its_heading() {
    let tails = [('@', (1, 2)), ('>', (1, 2)), ('<', (3, 2)), ('^', (2, 3)), ('v', (2, 1))];
    for (mark, tail) in tails {
        let level = parse(&format!("....\n....\n..{mark}.\n...."));
        let game = Game::new(&level_rules(level, "length 2"), 0);
        assert_eq!(body(game.state(), 0), [(2, 2), tail]);
    }
}

#[test]
fn meeting_the_goal_wins() {
    let mut game = Game::new(&level_rules(parse(&format!("goal = 3\n{}", open_grid(9, 9))), ""), 0);
    while next_meal(&mut game) {}
    assert_eq!((game.state().status, game.state().meals()), (Status::Won, 3));
}

#[test]
fn other_spellings_of_a_file_change_nothing() {
    for text in [
        format!("\u{feff}{CROSSROADS}"),
        CROSSROADS.replace('\n', "\r\n"),
        CROSSROADS.trim_end().to_owned(),
        CROSSROADS.replace("name = ", "NAME=").replace("goal = ", "  Goal    =\t"),
        format!("author = Zoë\ndate=Jul 28, 2014\ncomment = a = b\n{CROSSROADS}"),
        format!("stray\twords!\n{CROSSROADS}more words\nname = Too late\n####"),
        CROSSROADS.replace("start\n", "\n  \n").replace("end\n", "\n; the end\n\n"),
    ] {
        assert_eq!(parse(&text), parse(CROSSROADS), "{text}");
    }
}

#[test]
fn a_blank_row_is_floor_inside_the_grid_or_the_fence() {
    assert_eq!(parse("\n####\n#@.#\n\n####\n\n").size(), (4, 4));
    assert_eq!(parse(&format!("start\n\n{GRID}\nend")).size(), (4, 6));
}

#[test]
fn a_name_is_optional_and_is_kept_short_and_plain() {
    assert_eq!((parse(GRID).name(), parse(GRID).goal()), ("unnamed", None));
    assert_eq!(parse(&format!("name = a\x1b[2J\tb\n{GRID}")).name(), "a\\u{1b}[2J\\tb");
    let verbose = parse(&format!("name = {}\n{GRID}", "\x01".repeat(500_000)));
    assert_eq!(verbose.name().len(), 60);
    assert_eq!(parse(&level::lines(&verbose).join("\n")), verbose);
}

#[test]
fn a_refusal_gives_the_line_the_column_and_the_cause() {
    for (from, to, place, cause) in [
        ("   @", "\t@", "7:1", "a tab is not allowed"),
        ("@  ##", "@ x##", "7:6", "'x' is not allowed"),
        ("@  ##", "@ =##", "7:6", "'=' is not allowed"),
        ("@  ##", "@ 0##", "7:6", "'0' is not allowed"),
        ("@  ##", "@ é##", "7:6", "'\\u{e9}' is not allowed"),
        (" 1#", "  #", "6:2", "portal 1 appears only once"),
        ("@  ##", "@ 1##", "8:9", "portal 1 appears more than twice"),
        ("@", " ", "5:1", "no start"),
        ("15", "soon", "3:8", "goal: expected a whole number"),
        ("15", "0", "3:8", "from 1 to"),
        ("15", "\x1b[2J", "3:8", "not '\\u{1b}[2J'"),
        ("end", "", "4:1", "'start' has no 'end'"),
    ] {
        let text = CROSSROADS.replace(from, to);
        assert_refused(&text, place, cause);
        assert_refused(&format!("\u{feff}{}", text.replace('\n', "\r\n")), place, cause);
    }
    assert_refused("", "1:1", "no grid");
    assert_refused("####\n#@.#\n#.##\n####", "2:2", "dead ends");
    assert_refused("#####\n#1@1#\n#####\n#####", "2:3", "dead ends");
}

#[test]
fn a_side_is_4_to_250_cells() {
    for size in [(4, 4), (250, 4), (4, 250), (250, 250)] {
        assert_eq!(parse(&open_grid(size.0, size.1)).size(), size);
    }
    for (width, height, place) in
        [(3, 4, "1:1"), (4, 3, "1:1"), (251, 4, "1:251"), (4, 251, "251:1")]
    {
        assert_refused(&open_grid(width, height), place, "4 to 250 cells");
    }
}

#[test]
fn a_file_is_at_most_one_mebibyte() {
    let padded = |size| GRID.to_owned() + &"\n".repeat(size - GRID.len());
    assert_eq!(parse(&padded(MAX_LEVEL_BYTES as usize)), parse(GRID));
    assert_refused(&padded(MAX_LEVEL_BYTES as usize + 1), "1:1", "1 MiB");
}

#[test]
fn a_level_cannot_be_given_another_size_or_other_edges() {
    for words in ["size 9x9", "edges wall"] {
        let setup =
            Setup { level: Some(Arc::new(parse(GRID))), ..Setup::from_words(words).unwrap() };
        assert!(setup.resolve().unwrap_err().to_string().contains("its own size and edges"));
    }
}

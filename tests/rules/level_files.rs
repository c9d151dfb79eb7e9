//! Reading level files: what is accepted, and where a refusal points.

use crate::support::{body, level_rules, next_meal};
use snake::format::document::Checksum;
use snake::format::level::{self, LevelDraft, MAX_LEVEL_BYTES};
use snake::format::levels;
use snake::game::{Direction, Game, GridFault, GridProblem, Level, LevelGrid, Mark, Setup, Status};
use snake::replay::Replay;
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
    let message = level::parse(text, "unnamed").unwrap_err().to_string();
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
    let tails =
        [('@', (1, 2)), ('>', (1, 2)), ('<', (3, 2)), ('^', (2, 3)), ('v', (2, 1)), ('V', (2, 1))];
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
        format!("stray\twords!\n{CROSSROADS}more words\ngoal posts\n####"),
        CROSSROADS.replace('\n', "\r"),
        CROSSROADS.replace('\n', "\r\r\n"),
        CROSSROADS.replace('\n', " \t\n"),
        CROSSROADS.replace('\n', "\n    "),
        CROSSROADS.replace('\n', "\n\t"),
        CROSSROADS.replace('\n', "\n\t").replace("\t#1", "    #1"),
        CROSSROADS.replace("start\n", "start\n\n").replace("end\n", " \nend\n"),
        CROSSROADS.replace("start\n", "START ; the maze\n# seen from above\n"),
        CROSSROADS.replace("goal = 15\n", "") + "goal = 15",
        CROSSROADS.replace(" = ", ": "),
        CROSSROADS.replace("goal = 15", "goal 15"),
        CROSSROADS.replace("= 15", "= 15 ; easy").replace("roads", "roads ; my first"),
        CROSSROADS.replace("= 15", "= 15 # easy"),
        CROSSROADS.replace("start\n", "\n  \n").replace("end\n", "\n; the end\n\n"),
    ] {
        assert_eq!(parse(&text), parse(CROSSROADS), "{text}");
    }
}

#[test]
fn a_blank_row_is_floor_inside_the_grid_or_the_fence() {
    assert_eq!(parse("\n####\n#@.#\n\n####\n\n").size(), (4, 4));
    assert_eq!(parse(&format!("start\n\n{}\nend", open_grid(4, 4))).size(), (4, 6));
}

#[test]
fn a_stray_space_adds_no_column_to_a_frame_but_a_dot_does() {
    assert_eq!(parse(&GRID.replacen('\n', " \n", 1)), parse(GRID));
    assert_eq!(parse(&GRID.replacen('\n', ".\n", 1)).size(), (5, 4));
    assert_eq!(parse(&GRID.replace("#..#", "#..#.")).size(), (5, 4));
    assert_eq!(parse(&open_grid(4, 4).replacen('\n', " \n", 1)).size(), (5, 4));
}

#[test]
fn words_after_a_hash_above_the_grid_are_a_comment_but_a_slip_in_the_top_row_is_not() {
    for heading in ["# my level", "#mine", "## Two words ##", "#\n# x\n#\n", "# goal = 3"] {
        assert_eq!(parse(&format!("{heading}\n{GRID}")), parse(GRID), "{heading}");
    }
    let fenced = format!("start\n\n# seen from above\n{}end\n", open_grid(4, 4));
    assert_eq!(parse(&fenced).size(), (4, 4));
    assert_eq!(LevelDraft::read(&fenced).unwrap().rewrite(&fenced), fenced.replace('@', ">"));
    let draft = LevelDraft::read(&fenced).unwrap();
    assert_eq!(LevelDraft::read(&draft.rewrite("start\n# no grid yet\nend")), Ok(draft));
    for (top_row, place) in [("#xx#", "1:2"), ("# x#", "1:3"), ("###x", "1:4")] {
        assert_refused(&GRID.replacen("####", top_row, 1), place, "'x' is not allowed");
    }
}

#[test]
fn a_column_counts_the_margin() {
    assert_refused("  ####\n  #@?#\n  #..#\n  ####", "2:5", "'?'");
    assert_refused("\t####\n\t#@1#\n\t#..#\n\t####", "2:4", "portal 1");
}

#[test]
fn twists_and_a_seed_are_defaults_beside_the_level() {
    let text = format!("twist = bonus, Walls\nseed = 7 ; lucky\n{GRID}");
    let file = level::parse_file(&text, "unnamed").unwrap();
    assert_eq!(file.level, parse(GRID));
    assert_eq!(file.defaults.twists.names().unwrap(), "walls,bonus");
    assert_eq!(file.defaults.seed, Some(7));
    assert_eq!(level::parse_stored(&file.lines().join("\n")), Ok(file));
}

#[test]
fn a_name_in_a_replay_keeps_what_a_file_would_take_for_a_comment() {
    let level = level::parse(GRID, "left ; right").unwrap();
    let replay = Replay::new(&level_rules(level, ""), 0);
    assert_eq!(Replay::parse(&replay.to_text()), Ok(replay));
    assert_eq!(parse(&format!("name = Snakes; ladders #2\n{GRID}")).name(), "Snakes; ladders #2");
}

/// Score tables are named by these lines.
#[test]
fn the_released_levels_have_the_lines_that_they_were_released_with() {
    let mut checksum = Checksum::default();
    for index in 0..20 {
        for line in level::lines(&levels::load(index)) {
            checksum.add("level", &line);
        }
    }
    assert_eq!(checksum.digits(), "67884428e7767abb");
}

#[test]
fn a_draft_holds_a_grid_that_cannot_be_played_and_lists_its_faults_by_cell() {
    let draft = LevelDraft::read("####\n#1.#\n#.2#\n####").unwrap();
    let faults = [
        GridFault { x: 1, y: 1, problem: GridProblem::LonePortal(1) },
        GridFault { x: 2, y: 2, problem: GridProblem::LonePortal(2) },
        GridFault { x: 0, y: 0, problem: GridProblem::NoStart },
    ];
    assert_eq!(draft.grid.faults(), faults);
    assert_eq!(LevelDraft::read(&draft.to_text()), Ok(draft));
}

#[test]
fn rewriting_a_file_keeps_its_comments_and_other_keys() {
    let old = "# mine\nauthor = Zoë\nGoal: 3 ; easy\nseed = 1 ; lucky\nstart\n\
               ####\n; the start\n#@.#\n#..#\n####\nend\n; the end\n";
    let new = "# mine\nauthor = Zoë\ngoal = 9 ; easy\n; lucky\nname = A; B\nstart\n\
               #...\n; the start\n....\n....\n....\n....\nend\n; the end\n";
    let mut draft = LevelDraft::read(old).unwrap();
    draft.name = "A ; B".into();
    draft.goal = Some(9);
    draft.defaults.seed = None;
    draft.grid = LevelGrid::new(4, 5);
    draft.grid.set(0, 0, Mark::Wall);
    assert_eq!(draft.rewrite(old), new);
    assert_eq!(draft.rewrite(&old.replace('\n', "\r\n")), new.replace('\n', "\r\n"));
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
        ("@  ##", "@ é##", "7:6", "'é' is not allowed"),
        ("@  ##", "@ █##", "7:6", "'█' is not allowed"),
        ("@  ##", "@ '##", "7:6", "''' is not allowed"),
        ("@  ##", "@ \u{a0}##", "7:6", "'\u{a0}' (U+00A0) is not allowed"),
        ("@  ##", "@ \x1b##", "7:6", "the control character U+001B is not allowed"),
        ("goal = 15", "twist = ice", "3:9", "twist: expected one of walls"),
        ("goal = 15", "seed: -1", "3:7", "seed: expected a whole number"),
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

//! Making a level.

use crate::driver::{DOWN, Driver, LEFT, RIGHT, UP};
use snake::app::{Button, Input, Key, Launch};
use snake::format::level::{self, LevelDraft};
use snake::game::{LevelAdvice, LevelGrid, Mark, Status};
use std::fs;
use std::path::PathBuf;

const ROOM: &str = "; mine\nauthor = Jo\n#######\n#.....#\n#.>...#\n#.....#\n#.....#\n#######\n";

/// The editor on a file with `text`, and that file. The cursor starts in the middle of the grid.
fn editing(text: &str) -> (Driver, PathBuf) {
    let first = Driver::menu();
    let path = first.home().join("elsewhere.txt");
    fs::write(&path, text).unwrap();
    (first.twin(Launch::Editor(Some(path.clone()))), path)
}

fn saved_rows(driver: &mut Driver, path: &PathBuf) -> Vec<String> {
    driver.press(&[Key::Control(b'S')]);
    driver.app.flush();
    let text = fs::read_to_string(path).unwrap();
    let rows = text.lines().filter(|line| line.starts_with(['#', '.']));
    rows.map(String::from).collect()
}

fn open_grid(side: usize) -> String {
    format!("{}\n", ".".repeat(side)).repeat(side).replacen('.', ">", 1)
}

#[test]
fn the_keys_alone_make_a_level_that_is_listed_and_plays() {
    let mut driver = Driver::menu();
    driver.choose_each(&["Editor", "A new level"]);
    driver.letters("XXX3");
    driver.press(&[UP, UP, UP, Key::Space, RIGHT, RIGHT, UP, Key::Space]);
    driver.letters("6");
    driver.press(&[RIGHT, RIGHT, Key::Space]);
    driver.assert_shows("A portal needs its twin.");
    driver.letters("P");
    assert_eq!(driver.title(), "Snake");
    driver.press(&[DOWN, DOWN, DOWN, Key::Space]);
    driver.letters("N");
    driver.choose("Name");
    "../A; b".chars().for_each(|letter| driver.input(Input::Typed(letter)));
    driver.press(&[Key::Enter]);
    driver.choose_each(&["Goal", "Goal", "Bonus", "Done"]);
    driver.letters("K");
    driver.app.flush();
    let text = fs::read_to_string(driver.home().join("levels/my-a-b.txt")).unwrap();
    let file = level::parse_file(&text, "").unwrap();
    assert_eq!((file.level.name(), file.level.goal()), ("../A; b", Some(2)));
    assert_eq!(file.level.grid().count(Mark::Wall), 68 + 4 * 6);
    assert_eq!(fs::read_dir(driver.home().join("drafts")).map_or(0, Iterator::count), 0);

    driver.letters("B");
    driver.wait_for_the_end();
    assert_eq!(driver.state().status, Status::Won);
    driver.press(&[Key::Escape]);
    driver.letters("P");
    driver.eat(1);
    driver.press(&[Key::Escape, Key::Escape]);
    driver.assert_shows("Let a bot try");
    driver.press(&[Key::Escape]);
    assert!(driver.has("../A; b"));
    driver.press(&[Key::Escape]);
    assert!(!driver.has("Continue"));
    driver.choose_each(&["Set up", "Level", "../A; b"]);
}

#[test]
fn growing_again_brings_back_what_shrinking_cut_off() {
    let (mut driver, path) = editing("#######\n#.....#\n#.>..##\n#.....#\n#######\n");
    let before = saved_rows(&mut driver, &path);
    driver.letters("N");
    driver.select("Width");
    driver.press(&[LEFT, LEFT, RIGHT, RIGHT, Key::Escape]);
    assert_eq!(saved_rows(&mut driver, &path), before);
}

#[test]
fn a_pointer_that_rests_where_it_clicked_leaves_the_next_screen_alone() {
    let mut driver = Driver::menu();
    let tile = driver.area("Editor").centred(0, 0);
    driver.click((tile.x, tile.y));
    driver.input(Input::Pointer(tile.x, tile.y));
    assert_eq!(driver.selected(), "A new level");
}

#[test]
fn a_quick_drag_leaves_no_gap_the_right_button_erases_and_undo_takes_whole_strokes() {
    let (mut driver, path) = editing(&open_grid(10));
    let mut drag = |button, from: (i32, i32), to: (i32, i32)| {
        let pointer = |(x, y)| Input::Pointer(x, y);
        for input in [pointer(from), Input::Press(button), pointer(to), Input::Release(button)] {
            driver.input(input);
        }
        driver.frame();
    };
    drag(Button::Left, (400, 280), (2000, 280));
    drag(Button::Right, (500, 280), (500, 280));
    let walls = |driver: &mut Driver| saved_rows(driver, &path).concat().matches('#').count();
    assert_eq!(walls(&mut driver), 4);
    for (key, expected) in [("Z", 5), ("Z", 0), ("Z", 0), ("Y", 5)] {
        driver.letters(key);
        assert_eq!(walls(&mut driver), expected);
    }
}

#[test]
fn saving_keeps_comments_and_resizing_keeps_the_border() {
    let (mut driver, path) = editing(ROOM);
    driver.letters("N");
    driver.choose("Width");
    driver.select("Height");
    driver.press(&[LEFT, Key::Escape]);
    let rows = ["########", "#......#", "#.>....#", "#......#", "########"];
    assert_eq!(saved_rows(&mut driver, &path), rows);
    assert!(fs::read_to_string(&path).unwrap().starts_with("; mine\nauthor = Jo\n"));
}

#[test]
fn an_invalid_draft_survives_a_kill_and_the_file_is_untouched() {
    let (mut driver, path) = editing(ROOM);
    driver.press(&[LEFT, UP, Key::Delete]);
    driver.assert_shows("The snake needs a start.");
    let mut driver = driver.kill();
    assert_eq!(fs::read_to_string(&path).unwrap(), ROOM);
    driver.twin(Launch::Editor(Some(path.clone()))).assert_shows("(not saved) The snake needs");
    driver.choose_each(&["Editor", "Untitled"]);
    driver.letters("5");
    driver.press(&[Key::Space, Key::Space]);
    assert_eq!(saved_rows(&mut driver, &path)[3], "#..v..#");
    assert!(fs::read_to_string(&path).unwrap().starts_with("; mine"));
}

#[test]
fn a_file_that_was_changed_elsewhere_is_never_written_over() {
    let (mut driver, path) = editing(ROOM);
    driver.press(&[Key::Space]);
    driver.app.flush();
    let newer = ROOM.replace("; mine", "; changed in a text editor");
    fs::write(&path, &newer).unwrap();
    let reopened = driver.twin(Launch::Editor(Some(path.clone())));
    assert!(!reopened.text().contains("not saved"), "the file opens, and not its old draft");

    driver.letters("K");
    driver.app.flush();
    assert_eq!(fs::read_to_string(&path).unwrap(), newer);
    let copy = fs::read_to_string(driver.home().join("levels/my-elsewhere.txt")).unwrap();
    assert!(copy.contains("#.>...#\n#..#..#"), "{copy}");
}

#[test]
fn two_levels_of_one_name_get_a_file_each() {
    let mut driver = Driver::menu();
    for _ in 0..2 {
        driver.choose_each(&["Editor", "A new level"]);
        driver.letters("K");
        driver.press(&[Key::Escape, Key::Escape]);
    }
    driver.app.flush();
    assert_eq!(fs::read_dir(driver.home().join("levels")).unwrap().count(), 2);
}

#[test]
fn the_largest_grid_zooms_and_scrolls_to_its_cursor() {
    let (mut driver, path) = editing(&open_grid(250));
    driver.letters("IIIII");
    driver.press(&[RIGHT; 130]);
    driver.frame();
    driver.click((400, 300));
    let rows = saved_rows(&mut driver, &path);
    let column = rows.iter().find_map(|row| row.find('#')).unwrap();
    assert!((225..250).contains(&column), "{column}");
}

/// Whether closing `door` parts the floor that leads somewhere.
fn parts_the_floor(grid: &LevelGrid, door: usize) -> bool {
    let mut closed = grid.clone();
    closed.set(door % grid.width(), door / grid.width(), Mark::Wall);
    LevelAdvice::of(&closed).unreachable.len() > LevelAdvice::of(grid).unreachable.len()
}

#[test]
fn shut_off_floor_and_only_doors_are_found() {
    let grid = |rows: &str| LevelDraft::read(&rows.replace(' ', "\n")).unwrap().grid;
    let trap = grid("########## #>..#..#.# #......### #...#..### ##########");
    let advice = LevelAdvice::of(&trap);
    assert_eq!(advice.unreachable, [18]);
    assert!(advice.only_doors.contains(&24));
    assert!(advice.only_doors.iter().all(|&door| parts_the_floor(&trap, door.into())));
    let two_doors = grid("######## #>.....# #...#..# #......# ########");
    assert_eq!(LevelAdvice::of(&two_doors), LevelAdvice::default());
}

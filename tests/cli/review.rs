//! `snake review`.

use crate::{assert_refused, json_lines, printed, run, run_in};

#[test]
fn the_moves_of_a_review_keep_the_snake_alive() {
    let home = tempfile::tempdir().unwrap();
    let home = home.path();
    let game = "sim --seed 1 --mode retro";
    // Into the top right corner, and round into a box of one cell.
    let played = "U".repeat(8) + &"R".repeat(23) + "UULLDRR";
    printed(run_in(home, &format!("{game} --moves {played} --record game")));
    let line = printed(run_in(home, "review game"));
    assert!(line.starts_with(r#"{"last_chance":36,"moves":"L"#), "{line}");
    assert!(line.ends_with("\",\"proven\":true}\n"), "{line}");

    let review = &json_lines(run_in(home, "review game"))[0];
    let moves = format!("{}{}", &played[..36], review["moves"].as_str().unwrap());
    let end = &json_lines(run_in(home, &format!("{game} --moves {moves}")))[0];
    assert_eq!(end["tick"], 56);
    assert_eq!(end["state"], "playing");
    assert!(!home.join("data").exists());
}

#[test]
fn a_game_that_is_not_a_solo_crash_has_no_last_chance() {
    let home = tempfile::tempdir().unwrap();
    for game in ["--moves RR", "--size 4x4 --bot cycle", "--rivals 1 --moves UUUUUUUUUUUUUUUUU"] {
        printed(run_in(home.path(), &format!("sim --seed 1 {game} --record game")));
        let line = printed(run_in(home.path(), "review game"));
        assert_eq!(line, "{\"last_chance\":null,\"moves\":\"\",\"proven\":true}\n", "{game}");
    }
    assert_refused(run("review"), 2, "FILE");
}

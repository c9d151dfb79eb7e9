//! What only a real disk can show: links, special files, permissions and killed processes.

use crate::support::*;
use snake::store::{Folder, Store, read_replay, read_tables, replace_file};
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{env, fs, thread};

#[test]
fn a_result_that_its_table_refuses_is_filed_at_a_later_start() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("scores"), "a file in the way").unwrap();
    let mut store = Store::open(Folder::at(home.path()));
    finish(&mut store, &crashed("", 30));
    assert!(store.has_unsaved());
    drop(store);
    fs::remove_file(home.path().join("scores")).unwrap();
    drop(Store::open(Folder::at(home.path())));
    assert_eq!(scores(&Store::open(Folder::at(home.path())), ""), [30]);
}

#[test]
fn a_file_that_cannot_be_replaced_leaves_no_draft() {
    let home = tempfile::tempdir().unwrap();
    fs::create_dir(home.path().join("folder")).unwrap();
    assert!(replace_file(&home.path().join("folder"), b"text").is_err());
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 1);
}

#[test]
#[cfg(unix)]
fn linked_folders_and_files_stay_links() {
    let home = tempfile::tempdir().unwrap();
    // On Linux this is another file system, which no rename can reach.
    let elsewhere = tempfile::tempdir_in("/dev/shm").or_else(|_| tempfile::tempdir()).unwrap();
    fs::create_dir(elsewhere.path().join("scores")).unwrap();
    fs::create_dir(elsewhere.path().join("replays")).unwrap();
    fs::write(elsewhere.path().join("settings.txt"), "volume = 1\n").unwrap();
    let links = ["scores", "replays", "settings.txt", "last.replay"];
    for name in links {
        std::os::unix::fs::symlink(elsewhere.path().join(name), home.path().join(name)).unwrap();
    }
    let mut store = Store::open(Folder::at(home.path()));
    store.keep(&crashed("", 20));
    finish(&mut store, &crashed("", 30));
    set_volume(&mut store, 2);
    assert_eq!(problems(&store), []);
    assert!(links.iter().all(|name| home.path().join(name).is_symlink()));

    let mut there = Store::open(Folder::at(elsewhere.path()));
    there.flush();
    assert_eq!(scores(&there, ""), [30]);
    assert_eq!(last_score(&there), 30);
    there.flush();
    assert_eq!(there.records().saved_replays().len(), 1);
    assert_eq!(there.load::<Settings>().volume, 2);
}

#[test]
#[cfg(unix)]
fn a_fifo_anywhere_holds_nothing_up() {
    let home = tempfile::tempdir().unwrap();
    let classic = "scores/classic-4391800defb65fca";
    for folder in ["unfinished", "levels", classic] {
        fs::create_dir_all(home.path().join(folder)).unwrap();
    }
    let mut mkfifo = Command::new("mkfifo");
    mkfifo.args([".lock", ".saving", "settings.txt", "campaign.txt", "last.replay", "levels/a"]);
    mkfifo.args(["unfinished/1.replay", "unfinished/1.claim", &format!("{classic}/1.replay")]);
    assert!(mkfifo.current_dir(home.path()).status().unwrap().success());
    let mut store = Store::open(Folder::at(home.path()));
    assert!(store.last_game().is_none() && store.folder().levels().is_empty());
    finish(&mut store, &crashed("", 30));
    set_volume(&mut store, 2);
    assert!(store.problem(0).unwrap().to_string().contains("not an ordinary file"));

    let mut store = Store::open(Folder::at(home.path()));
    assert_eq!(scores(&store, ""), [30]);
    assert_eq!(last_score(&store), 30);
    assert_eq!(store.load::<Settings>().volume, 2);
}

#[test]
#[cfg(unix)]
fn new_folders_are_private_and_a_file_keeps_its_permissions() {
    use std::os::unix::fs::PermissionsExt;
    let home = tempfile::tempdir().unwrap();
    let mode = |place| fs::metadata(home.path().join(place)).unwrap().permissions().mode() & 0o777;
    let mut store = Store::open(Folder::at(home.path().join("share/snake")));
    finish(&mut store, &crashed("", 30));
    assert_eq!(["share", "share/snake", "share/snake/scores"].map(mode), [0o700; 3]);
    let last = "share/snake/last.replay";
    fs::set_permissions(home.path().join(last), fs::Permissions::from_mode(0o640)).unwrap();
    finish(&mut store, &crashed("", 40));
    assert_eq!(mode(last), 0o640);
}

#[test]
#[cfg(target_os = "linux")]
fn the_data_folder_is_where_the_environment_says() {
    let home = tempfile::tempdir().unwrap();
    let at = |place: &str| home.path().join(place).to_str().unwrap().to_owned();
    for (name, folder) in [("usual", ".local/share/snake"), ("xdg", "xdg/snake"), ("own", "own")] {
        let mut replay = crashed("", 30);
        replay.name = name.into();
        replay.interruptions.note_pause();
        finish(&mut Store::open(Folder::at(at(folder))), &replay);
    }
    for (snake_home, xdg_data_home, name) in [
        ("", "", "usual"),
        ("", "xdg", "usual"),
        ("", &at("xdg"), "xdg"),
        (&at("own"), &at("xdg"), "own"),
    ] {
        let mut snake = Command::new(env!("CARGO_BIN_EXE_snake"));
        snake.arg("scores").current_dir(home.path()).env("HOME", home.path());
        snake.env("SNAKE_HOME", snake_home).env("XDG_DATA_HOME", xdg_data_home);
        let listing = String::from_utf8(snake.output().unwrap().stdout).unwrap();
        assert!(listing.ends_with(&format!("  {name} (1 pause)\n")), "{listing}");
    }
}

/// Starts this test program again as a game that saves ever higher scores, and prints each.
fn start_saver(home: &Path, first_score: u64) -> (Child, impl Iterator<Item = u64> + use<>) {
    let mut saver = Command::new(env::current_exe().unwrap());
    saver.args([
        "--exact",
        "disk::a_kill_or_a_rival_copy_never_costs_a_saved_score",
        "--nocapture",
    ]);
    saver.env("SAVER_HOME", home).env("SAVER_SCORE", first_score.to_string());
    let mut saver = saver.stdout(Stdio::piped()).spawn().unwrap();
    let lines = BufReader::new(saver.stdout.take().unwrap()).lines().map_while(Result::ok);
    (saver, lines.filter_map(|line| line.split_once("saved ")?.1.parse().ok()))
}

#[test]
fn a_kill_or_a_rival_copy_never_costs_a_saved_score() {
    if let (Some(home), Ok(first)) = (env::var_os("SAVER_HOME"), env::var("SAVER_SCORE")) {
        let mut store = Store::open(Folder::at(home));
        for score in (first.parse().unwrap()..).step_by(2).take(5000) {
            finish(&mut store, &crashed("", score));
            println!("saved {score}");
        }
        return;
    }
    let (home, mut rng) = (tempfile::tempdir().unwrap(), fastrand::Rng::with_seed(1));
    let mut saved = Vec::new();
    for round in 1..=25 {
        let mut savers = [0, 1].map(|parity| start_saver(home.path(), round * 100_000 + parity));
        for (_, scores) in &mut savers {
            saved.push(scores.next().unwrap());
        }
        for (mut saver, scores) in savers {
            thread::sleep(Duration::from_micros(rng.u64(..4000)));
            saver.kill().and_then(|()| saver.wait()).unwrap();
            saved.extend(scores);
        }
        let folder = Folder::at(home.path());
        let (tables, faults) = read_tables(&folder);
        let kept: Vec<u64> =
            tables[0].entries.iter().map(|entry| entry.summary.outcome.score).collect();
        let beaten = |score: &u64| kept.len() == 10 && *score < kept[9];
        assert!(saved.iter().all(|score| kept.contains(score) || beaten(score)), "{kept:?}");
        assert_eq!(faults, []);
        read_replay(&folder.last_path().unwrap()).unwrap();
    }
}

//! High-score tables, under kills, rival processes and damage.

use snake::game::{Rules, Setup};
use snake::replay::{Ranking, Replay};
use snake::store::{Folder, Store, TableKey, read_replay, read_tables};
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{env, fs, thread};

fn rules(words: &str) -> Rules {
    Setup::from_words(words).unwrap().resolve().unwrap()
}

fn finish(store: &mut Store, words: &str, score: u64) {
    let mut replay = Replay::new(&rules(words), score);
    replay.ranking = Ranking::Open;
    replay.outcome.score = score;
    store.finish(&store.begin(&replay, score, fastrand::u32(..)), &replay);
    store.flush();
}

fn scores(home: &Path, words: &str) -> Vec<u64> {
    let table = Store::open(Folder::at(home)).table(&TableKey::open(&rules(words)));
    table.entries.iter().map(|entry| entry.summary.outcome.score).collect()
}

fn files_of_the_table(home: &Path) -> Vec<std::path::PathBuf> {
    let table = fs::read_dir(home.join("scores")).unwrap().next().unwrap().unwrap();
    fs::read_dir(table.path()).unwrap().map(|file| file.unwrap().path()).collect()
}

#[test]
fn each_set_of_rules_keeps_its_best_ten() {
    let home = tempfile::tempdir().unwrap();
    let mut store = Store::open(Folder::at(home.path()));
    [5, 1, 12, 3, 9, 2, 11, 4, 8, 7, 10, 6]
        .into_iter()
        .for_each(|score| finish(&mut store, "", score));
    assert_eq!(scores(home.path(), "size 20x16 growth 1"), [12, 11, 10, 9, 8, 7, 6, 5, 4, 3]);
    assert_eq!(files_of_the_table(home.path()).len(), 10);
    finish(&mut store, "foods 2", 99);
    assert_eq!((scores(home.path(), "")[0], scores(home.path(), "foods 2")), (12, vec![99]));
}

#[test]
fn a_damaged_score_or_last_game_is_shown_told_of_and_left_as_it_is() {
    let home = tempfile::tempdir().unwrap();
    finish(&mut Store::open(Folder::at(home.path())), "", 1);
    let damaged = [files_of_the_table(home.path()).remove(0), home.path().join("last.replay")];
    let half = fs::read_to_string(&damaged[0]).unwrap()[..150].to_owned();
    damaged.iter().for_each(|path| fs::write(path, &half).unwrap());
    let mut store = Store::open(Folder::at(home.path()));
    (2..20).for_each(|score| finish(&mut store, "", score));
    assert!(store.problem(0).unwrap().to_string().contains("last.replay"));
    assert_eq!(store.table(&TableKey::open(&rules(""))).entries.len(), 11);
    assert!(store.problem(1).unwrap().to_string().contains("scores"));
    let damaged = [damaged[0].clone(), home.path().join("last.replay.old")];
    damaged.iter().for_each(|path| assert_eq!(fs::read_to_string(path).unwrap(), half));
    assert_eq!(read_replay(&store.folder().last_path().unwrap()).unwrap().outcome.score, 19);
}

#[test]
fn a_folder_that_cannot_be_written_is_reported_and_the_scores_count_meanwhile() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut store = Store::open(Folder::at(file.path().join("data")));
    finish(&mut store, "", 30);
    assert!(store.problem(0).unwrap().to_string().starts_with("Cannot save"));
    assert_eq!(store.table(&TableKey::open(&rules(""))).best().unwrap().summary.outcome.score, 30);
}

/// Starts this test program again as a game that saves ever higher scores, and prints each.
fn start_saver(home: &Path, first_score: u64) -> (Child, impl Iterator<Item = u64> + use<>) {
    let mut saver = Command::new(env::current_exe().unwrap());
    saver.args(["--exact", "a_kill_or_a_rival_copy_never_costs_a_saved_score", "--nocapture"]);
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
            finish(&mut store, "", score);
            println!("saved {score}");
        }
        return;
    }
    let (home, mut rng) = (tempfile::tempdir().unwrap(), fastrand::Rng::with_seed(1));
    let mut saved = Vec::new();
    for round in 1..=25 {
        let mut savers = [0, 1].map(|parity| start_saver(home.path(), round * 100_000 + parity));
        savers.iter_mut().for_each(|(_, scores)| saved.push(scores.next().unwrap()));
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
        assert!(faults.is_empty() && read_replay(&folder.last_path().unwrap()).is_ok());
    }
}

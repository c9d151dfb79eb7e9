//! `snake scores`: the tables as text.

use crate::replay::Outcome;
use crate::store::{Folder, clock};
use std::fmt::Write;

pub fn listing(folder: &Folder) -> String {
    let (tables, faults) = folder.tables(&[]);
    faults.iter().for_each(|fault| super::tell(fault));
    let mut text = String::new();
    for table in &tables {
        _ = writeln!(text, "{}\n  #    score  length     time  date        name", table.title());
        for (place, entry) in (1..).zip(&table.entries) {
            let (replay, note) = (&entry.replay, if entry.intact { "" } else { " (damaged file)" });
            let Outcome { score, length, millis, .. } = replay.outcome;
            let (time, date, name) = (clock(millis), replay.date, &replay.name);
            _ = writeln!(text, "{place:3} {score:8} {length:7} {time:>8}  {date}  {name}{note}");
        }
        text.push('\n');
    }
    text.pop();
    if tables.is_empty() { "No high scores yet.\n".into() } else { text }
}

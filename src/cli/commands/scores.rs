//! `snake scores`: the tables as text.

use crate::cli::arguments::{Arguments, Operands};
use crate::cli::command::{Command, Usage};
use crate::cli::failure::{Failure, tell};
use crate::cli::output::print;
use crate::format::PlayTime;
use crate::replay::Outcome;
use crate::store::{Folder, Table};

pub const COMMAND: Command = Command {
    name: Some("scores"),
    usage: &[Usage { example: "snake scores", effect: "print the high-score tables" }],
    flags: &[],
    operands: Operands::None,
    run,
};

fn run(_: &Arguments) -> Result<(), Failure> {
    let (tables, faults) = Folder::of_user().tables(&[]);
    for fault in &faults {
        tell(fault);
    }
    if tables.is_empty() {
        return print("No high scores yet.\n");
    }
    let listings: Vec<String> = tables.iter().map(listing).collect();
    print(&listings.join("\n"))
}

fn listing(table: &Table) -> String {
    let mut text = format!("{}\n  #    score  length     time  date        name\n", table.title());
    for (place, entry) in (1..).zip(&table.entries) {
        let Outcome { score, length, millis, .. } = entry.replay.outcome;
        let time = PlayTime::from_millis(millis).to_string();
        let date = entry.replay.date;
        let name = &entry.replay.name;
        let note = if entry.intact { "" } else { " (damaged file)" };
        text.push_str(&format!("{place:3} {score:8} {length:7} {time:>8}  {date}  {name}{note}\n"));
    }
    text
}

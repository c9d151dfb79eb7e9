//! `snake scores`: the tables as text.

use crate::cli::arguments::{Arguments, Operands};
use crate::cli::command::{Subcommand, Usage};
use crate::cli::failure::{Failure, tell};
use crate::cli::output::print;
use crate::format::PlayTime;
use crate::replay::{Outcome, Performance};
use crate::store::{Folder, Table, read_tables};

pub const COMMAND: Subcommand = Subcommand {
    name: Some("scores"),
    usage: &[Usage { example: "snake scores", effect: "print the high-score tables" }],
    flags: &[],
    operands: Operands::None,
    run,
};

fn run(_: &Arguments) -> Result<(), Failure> {
    let (tables, faults) = read_tables(&Folder::of_user());
    for fault in &faults {
        tell(&format!("An unreadable file is left as it is. {fault}"));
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
        let Outcome { score, length, millis, .. } = entry.summary.outcome;
        let time = match entry.summary.performance() {
            Performance::Points(_) => PlayTime::from_millis(millis).to_string(),
            // A Sprint is ranked by it, so the hundredths matter.
            time @ Performance::Time { .. } => time.to_string(),
        };
        let date = entry.summary.date;
        let name = &entry.summary.name;
        let mut note = String::new();
        if !entry.summary.interruptions.is_empty() {
            note = format!(" ({})", entry.summary.interruptions);
        }
        if !entry.is_intact {
            note.push_str(" (damaged file)");
        }
        text.push_str(&format!("{place:3} {score:8} {length:7} {time:>8}  {date}  {name}{note}\n"));
    }
    text
}

//! The screens of what has been achieved: scores, replays and the campaign.

use super::Menu;
use crate::app::campaign::Progress;
use crate::app::screen::Action;
use crate::draw::{Icon, Style};
use crate::format::{PlayTime, levels};
use crate::replay::Outcome;
use crate::store::{Entry, Table, UserFile};
use std::sync::Arc;

pub fn tables(tables: &[Table]) -> Menu {
    let mut menu = Menu::new(Style::List, "Scores");
    for table in tables {
        let best = table.best().map_or(0, |entry| entry.summary.outcome.score);
        menu.row(table.title(), &best.to_string(), Action::OpenTable);
    }
    let (text, choose) = match tables {
        [] => ("No scores yet. Go and eat something.", ""),
        _ => ("Each set of rules has a top ten of its own.", "open"),
    };
    menu.page.text = text.into();
    menu.with_list_hints(choose, "back")
}

pub fn table(table: &Table) -> Menu {
    let mut menu = Menu::new(Style::List, "Top ten");
    (menu.page.text, menu.page.columns) = (table.title().into(), "Score\tLength\tTime\tDate");
    for (place, entry) in (1..).zip(&table.entries) {
        let (replay, mark) = (&entry.summary, if entry.is_intact { "" } else { "(damaged) " });
        let Outcome { score, length, millis, .. } = replay.outcome;
        let value =
            format!("{score}\t{length}\t{}\t{}", PlayTime::from_millis(millis), replay.date);
        let mut label = format!("{place}. {mark}{}", replay.name);
        if !replay.interruptions.is_empty() {
            label = format!("{label} ({})", replay.interruptions);
        }
        menu.row(&label, &value, Action::View);
    }
    with_replay_hints(menu)
}

pub fn unfinished(games: &[Arc<Entry>]) -> Menu {
    let mut menu = Menu::new(Style::List, "Unfinished games");
    for (index, game) in games.iter().enumerate() {
        menu.row(&game.title, &game.summary.outcome.score.to_string(), Action::Continue(index));
    }
    menu.with_list_hints("continue", "back")
}

pub fn replays(files: &[UserFile]) -> Menu {
    let mut menu = Menu::new(Style::List, "Replays");
    menu.page.text = "The games that you save, and any files in your replays folder.".into();
    menu.row("The last game", "", Action::View);
    for file in files {
        menu.row(file.name.strip_suffix(".replay").unwrap_or(&file.name), "", Action::View);
    }
    with_replay_hints(menu)
}

fn with_replay_hints(mut menu: Menu) -> Menu {
    menu.hint("G", "race its ghost", Action::Race);
    menu.with_list_hints("watch", "back")
}

pub fn campaign(progress: &Progress) -> Menu {
    let mut menu = Menu::new(Style::Gallery, "Campaign");
    for level in 0..levels::COUNT {
        let locked = level > progress.frontier();
        let best =
            progress.best(level).map(|millis| format!("{:.1}", PlayTime::from_millis(millis)));
        let standing = best.as_deref().unwrap_or(if locked { "locked" } else { "new" });
        let row = menu.row(levels::load(level).name(), standing, Action::PlayCampaign);
        (row.icon, row.faint) = (Icon::Level(level), locked);
    }
    menu.with_list_hints("play", "back")
}

//! The title screen, and the screens on which a game is set up.

use super::Menu;
use crate::app::App;
use crate::app::screen::{Action, LevelChoice};
use crate::app::settings::{Dial, resolved};
use crate::draw::{Icon, Style};
use crate::format::levels;
use crate::game::{Direction, Item, Level, Rules, Twist};
use crate::store::TableKey;

/// The order of each player's rows on the keys screen.
pub const KEY_ROWS: [Direction; 4] =
    [Direction::Up, Direction::Down, Direction::Left, Direction::Right];

const OPEN_BOARD: &str = "open board";

pub fn title(app: &App) -> Menu {
    let (mut menu, settings) = (Menu::new(Style::Title, ""), &app.settings);
    let unfinished = app.store.unfinished();
    if let Some(game) = unfinished.first() {
        menu.row("Continue", &game.summary.outcome.score.to_string(), Action::Continue(0));
    }
    if unfinished.len() > 1 {
        menu.row("Unfinished games", &unfinished.len().to_string(), Action::OpenUnfinished);
    }
    menu.row("Play", "", Action::PlaySolo);
    menu.dial("Mode", Dial::Mode, settings);
    menu.dial("Difficulty", Dial::Difficulty, settings);
    menu.row(
        "Level",
        settings.setup.level.as_deref().map_or(OPEN_BOARD, Level::name),
        Action::OpenLevels,
    );
    let twists = Twist::ALL.into_iter().filter(|&twist| settings.setup.twists.has(twist)).count();
    menu.row("Twists", ["none", "one", "two", "three", "all"][twists], Action::OpenTwists);
    menu.row(
        "Campaign",
        &format!("{}/{}", app.store.progress().cleared(), levels::COUNT),
        Action::OpenCampaign,
    );
    for (label, action) in [
        ("Daily challenge", Action::PlayDaily),
        ("Versus", Action::OpenVersus),
        ("Watch", Action::WatchAutopilot),
        ("Scores", Action::OpenTables),
        ("Replays", Action::OpenReplays),
        ("Options", Action::OpenOptions),
        ("Help", Action::OpenHelp),
    ] {
        menu.row(label, "", action);
    }
    menu.page.text = match (menu.action(app.selected), unfinished.first()) {
        (Action::Continue(_), Some(game)) => {
            format!("Go on where you left off:\n{}", game.title)
        }
        (Action::PlayDaily, _) => summary(app, &Rules::daily(app.today()).0),
        (Action::OpenCampaign, _) => "Twenty mazes and three lives.".into(),
        (Action::OpenVersus, _) => "Duel a friend, or up to three bots.".into(),
        (Action::WatchAutopilot, _) => "See the autopilot fill the board.".into(),
        _ => summary(app, &resolved(&settings.solo())),
    };
    menu.stage_action = Action::PlaySolo;
    menu.with_list_hints("choose", "quit")
}

fn summary(app: &App, rules: &Rules) -> String {
    match app.store.table(&TableKey::open(rules)).best().map(|entry| &entry.summary) {
        Some(best) => format!("{}\nBest: {} by {}", rules.title(), best.outcome.score, best.name),
        None => rules.title(),
    }
}

pub fn options(app: &App) -> Menu {
    let mut menu = Menu::new(Style::Preview, "Options");
    for (label, dial) in [
        ("Board size", Dial::Size),
        ("Edges", Dial::Edges),
        ("Foods", Dial::Foods),
        ("Theme", Dial::Theme),
        ("Motion", Dial::Motion),
    ] {
        menu.dial(label, dial, &app.settings);
    }
    menu.dial("Sound", Dial::Sound, &app.settings);
    let keys = &app.settings.keys;
    menu.row("Keys", &format!("{}, {}", keys.describe(0), keys.describe(1)), Action::OpenKeys);
    menu.name_row(app);
    menu.page.text = match menu.action(app.selected) {
        Action::Turn(Dial::Size | Dial::Edges) if app.settings.setup.level.is_some() => {
            "A level is chosen, and brings its own size and edges."
        }
        Action::Turn(Dial::Size | Dial::Edges | Dial::Theme) => "On auto, the mode decides.",
        Action::Turn(Dial::Motion) => "Step moves cell by cell, with no other animation.",
        Action::EditName => "The name beside your scores.",
        _ => "",
    }
    .into();
    menu.with_list_hints("choose", "back")
}

pub fn keys(app: &App, listening: bool) -> Menu {
    let mut menu = Menu::new(Style::List, "Keys");
    menu.page.text = "When one person plays, both sets of keys steer.".into();
    for row in 0..8 {
        let (player, way) = (row / 4, KEY_ROWS[row % 4] as usize);
        let label = format!("Player {} {}", player + 1, ["up", "right", "down", "left"][way]);
        let key = app.settings.keys.0[4 * player + way].steering_name().unwrap_or_default();
        let key = if listening && row == app.selected { "press a key" } else { &key };
        menu.row(&label, key, Action::Rebind);
    }
    menu.row("Reset to arrows and WASD", "", Action::ResetKeys);
    if listening {
        menu.hint("Press", "a letter, a digit or an arrow", Action::Nothing);
        menu.hint("Esc", "cancel", Action::Nothing);
        return menu;
    }
    menu.with_list_hints("choose", "back")
}

pub fn twists(app: &App) -> Menu {
    let mut menu = Menu::new(Style::Preview, "Twists");
    let twists = [
        ("Walls", "A block appears after every second meal."),
        ("Portals", "Go into one, and come out of the other."),
        ("Bonus", "Every fifth meal brings a star. The sooner you get it, the more it scores."),
        ("Power-ups", "Now and then: slow time, a shorter tail or double points."),
    ];
    for (twist, (label, _)) in Twist::ALL.into_iter().zip(twists) {
        menu.dial(label, Dial::Twist(twist), &app.settings);
    }
    menu.row("Play", "", Action::PlaySolo);
    menu.page.text = twists.get(app.selected).map_or("", |(_, text)| text).into();
    menu.stage_action = Action::PlaySolo;
    menu.with_list_hints("choose", "back")
}

pub fn versus(app: &App) -> Menu {
    let mut menu = Menu::new(Style::Preview, "Versus");
    menu.row("Play", "", Action::PlayVersus);
    for (label, dial) in
        [("Players", Dial::Players), ("Rivals", Dial::Rivals), ("Rival skill", Dial::RivalSkill)]
    {
        menu.dial(label, dial, &app.settings);
    }
    menu.page.text = "The last snake alive takes the round. Three rounds win the match.".into();
    menu.stage_action = Action::PlayVersus;
    menu.with_list_hints("choose", "back")
}

pub fn levels(app: &App, choices: &[LevelChoice]) -> Menu {
    let mut menu = Menu::new(Style::Preview, "Level");
    for LevelChoice { name, level } in choices {
        let size = |(width, height)| format!("{width}x{height}");
        match level {
            Ok(None) => menu.row("Open board", "", Action::PickLevel),
            Ok(Some(level)) => menu.row(level.name(), &size(level.size()), Action::PickLevel),
            Err(_) => {
                menu.row(name.strip_prefix("levels/").unwrap_or(name), "broken", Action::PickLevel)
            }
        };
    }
    menu.page.text = match choices[app.selected].level.as_ref().map(|level| level.as_ref()?.goal())
    {
        Ok(Some(goal)) => format!("Eat {goal} to clear it."),
        Ok(None) => {
            format!("Your own levels go in\n{}", app.store.folder().path("levels").display())
        }
        Err(fault) => app.shorten(fault),
    };
    menu.stage_action = Action::PickLevel;
    menu.with_list_hints("choose", "back")
}

pub fn help(app: &App) -> Menu {
    let mut menu = Menu::new(Style::List, "Help");
    let keys = &app.settings.keys;
    menu.row("Steer", &format!("{} or {}", keys.describe(0), keys.describe(1)), Action::Nothing);
    let mute = Some(("Sound on or off", "M"));
    let controls =
        [("Pause", "P or Space"), ("Restart, when paused", "R"), ("Rewind, after a crash", "B")];
    for (label, keys) in controls.into_iter().chain(mute) {
        menu.row(label, keys, Action::Nothing);
    }
    for (icon, label, meaning) in [
        (Icon::Item(Item::Food), "Food", "scores, and makes you longer"),
        (Icon::Item(Item::Bonus), "Bonus", "up to five meals' points, if quick"),
        (Icon::Item(Item::Slow), "Slow", "slows time for a while"),
        (Icon::Item(Item::Shrink), "Shrink", "takes a third off your length"),
        (Icon::Item(Item::Double), "Double", "doubles your points for a while"),
        (Icon::Portal, "Portal", "leads to its twin"),
        (Icon::Wall, "Wall", "ends the game, as bodies do"),
        (Icon::Snake(1), "Rival", "wants your food and your space"),
        (Icon::Ghost, "Ghost", "a past game; it cannot hurt you"),
    ] {
        menu.row(label, meaning, Action::Nothing).icon = icon;
    }
    menu.with_list_hints("", "back")
}

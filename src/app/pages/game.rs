//! The panels and the keys of a game in progress, and of a replay.

use super::{Menu, result};
use crate::app::play::Play;
use crate::app::screen::Action;
use crate::app::session::Phase;
use crate::app::viewer::Viewer;
use crate::app::{App, Key, campaign};
use crate::draw::{Icon, Style};
use crate::game::Direction;

pub fn play(app: &App, play: &Play) -> Menu {
    match play.session.phase {
        Phase::Ready => ready(app, play),
        Phase::Running => running(play),
        Phase::Paused => paused(play),
        Phase::Over => result::over(app, play),
    }
}

fn ready(app: &App, play: &Play) -> Menu {
    let (replay, keys) = (&play.session.replay, &app.settings.keys);
    let rules = &replay.rules;
    let stage = campaign::level_of(rules).filter(|_| replay.series.lives > 0);
    let heading = match stage {
        _ if play.is_practice => "Practice".into(),
        _ if rules.snakes() > 1 => format!("Round {}", u64::from(rules.round) + 1),
        Some(level) => format!("Level {}", level + 1),
        None => "Ready".into(),
    };
    let mut menu = Menu::new(Style::Game, &heading);
    menu.page.text = match rules.goal().zip(rules.level.as_ref()) {
        _ if play.is_practice => "This game is not ranked.\n".into(),
        Some((goal, level)) => format!("{}: eat {goal}\n", level.name()),
        None if rules.daily.is_some() => format!("{}\n", rules.title()),
        None => String::new(),
    } + "Press a direction to go";
    for seat in (0..rules.players).filter(|_| rules.snakes() > 1) {
        let name = result::seat_name(&play.session, seat);
        menu.row(&name, &keys.describe(seat), Action::Nothing).icon = Icon::Snake(seat as u8);
    }
    menu.stage_action = Action::TogglePause;
    menu.hint("←↑↓→", "steer", Action::Nothing);
    menu.hint("Esc", "back", Action::Back);
    menu
}

fn running(play: &Play) -> Menu {
    let mut menu = Menu::new(Style::Game, "");
    if play.session.needs_hands() {
        menu.hint("←↑↓→", "steer", Action::Nothing);
    } else {
        speed_hints(&mut menu);
    }
    if play.session.has_pilot() {
        menu.hint("O", "route", Action::ToggleRoute);
        menu.hint("T", "take over", Action::Practise);
    }
    menu.hint("P", "pause", Action::TogglePause);
    menu.key(Key::Space, Action::TogglePause);
    menu.key(Key::Escape, Action::TogglePause);
    menu
}

fn paused(play: &Play) -> Menu {
    let mut menu = Menu::new(Style::Game, "Paused");
    menu.lettered_row("Resume", "P", Action::TogglePause);
    if play.session.has_pilot() {
        menu.lettered_row("Take over", "T", Action::Practise);
        let label = if play.session.shows_route { "Hide the route" } else { "Show the route" };
        menu.lettered_row(label, "O", Action::ToggleRoute);
    }
    menu.lettered_row("Restart", "R", Action::PlayAgain);
    menu.row("Menu", "Esc", Action::Back);
    if !play.session.needs_hands() {
        return menu.with_list_hints("choose", "menu");
    }
    // The pointer may be resting on another row, and these keys promise to resume.
    menu.key(Key::Space, Action::TogglePause);
    menu.hint("←↑↓→", "steer", Action::Nothing);
    menu.hint("Space", "resume", Action::TogglePause);
    menu.hint("Tab", "move", Action::Nothing);
    menu.hint("Esc", "menu", Action::Back);
    menu
}

pub fn viewer(viewer: &Viewer) -> Menu {
    let replay = viewer.replay();
    let mut menu = Menu::new(Style::Replay, if viewer.shows_choices { "Replay" } else { "" });
    let mut offers =
        vec![("Take over here", "T", Action::Practise), ("Save a copy", "K", Action::Keep)];
    if replay.rules.snakes() == 1 {
        offers.insert(1, ("Race its ghost", "G", Action::Race));
    }
    if viewer.shows_choices {
        menu.page.text = format!("{}, {}\n{}", replay.name, replay.date, replay.rules.title());
        menu.row("Watch on", "", Action::TogglePause);
        offers
            .into_iter()
            .for_each(|(label, letter, action)| menu.lettered_row(label, letter, action));
        menu.key(Key::Escape, Action::ToggleChoices);
        menu.stage_action = Action::ToggleChoices;
        return menu.with_list_hints("choose", "back");
    }
    for (_, letter, action) in offers {
        menu.key(Key::Ascii(letter.as_bytes()[0]), action);
    }
    for tenths in 0..10 {
        menu.key(Key::Ascii(b'0' + tenths), Action::Seek(tenths));
    }
    for (key, action) in [
        (Key::Space, Action::TogglePause),
        (Key::Ascii(b'P'), Action::TogglePause),
        (Key::Enter, Action::ToggleChoices),
        (Key::Arrow(Direction::Left), Action::Step(-1)),
        (Key::Arrow(Direction::Right), Action::Step(1)),
        (Key::Home, Action::Seek(0)),
        (Key::End, Action::Seek(10)),
    ] {
        menu.key(key, action);
    }
    menu.hint("Space", if viewer.playing { "stop" } else { "play" }, Action::TogglePause);
    menu.hint("←", "prev", Action::Step(-1));
    menu.hint("→", "next", Action::Step(1));
    speed_hints(&mut menu);
    menu.hint("Enter", "more", Action::ToggleChoices);
    menu.hint("Esc", "back", Action::Back);
    menu.stage_action = Action::TogglePause;
    menu
}

fn speed_hints(menu: &mut Menu) {
    for (key, way, label, steps) in
        [("↓", Direction::Down, "slower", -1), ("↑", Direction::Up, "faster", 1)]
    {
        menu.hint(key, label, Action::Speed(steps));
        menu.key(Key::Arrow(way), Action::Speed(steps));
    }
}

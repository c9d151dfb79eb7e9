//! One row of Records: what was played, by whom, and how well.

use super::listing::{Row, RowKind};
use crate::adventure::{AdventureLevel, medal_of};
use crate::app::context::Context;
use crate::app::ui::{ListRow, medal_icon, time_words, words};
use crate::draw::{BODY, Focus, Icon, Ink, LARGE, Page, Rect, SMALL, TextStyle};
use crate::format::PlayTime;
use crate::game::{Goal, Rules, Status};
use crate::replay::{Performance, Ranking, ReplaySummary};

const PICTURE_WIDTH: i32 = 68;
const WHO_WIDTH: i32 = 180;
const RESULT_WIDTH: i32 = 124;
const MEDAL_SIDE: i32 = 28;
const GAP: i32 = 8;

struct Columns {
    picture: Rect,
    what: Rect,
    who: Rect,
    medal: Rect,
    result: Rect,
    ink: Ink,
}

/// A line, and a smaller one under it that may be empty.
struct Lines {
    main: String,
    note: String,
}

/// Returns what the row is called.
pub fn view(page: &mut Page, place: &ListRow, row: &Row, context: &Context) -> String {
    let entry = &row.entry;
    let game = &entry.summary;
    let columns = Columns::of(place);
    let mut result = describe_result(game);
    if !entry.is_intact {
        result.note = "damaged file".into();
    }
    let name = match row.kind {
        RowKind::Dailies { days } => return view_dailies(page, &columns, game, days, context),
        RowKind::Saved | RowKind::Challenge if !entry.is_intact => {
            return view_unreadable(page, &columns);
        }
        RowKind::Place(number) => view_place(page, &columns, number, "", game, context),
        RowKind::Setter(number) => {
            view_place(page, &columns, number, " (the challenge)", game, context)
        }
        RowKind::Recent | RowKind::Saved | RowKind::Best | RowKind::Challenge => {
            view_picture(page, columns.picture, &game.rules);
            view_rules(page, columns.what, game, columns.what_style());
            describe_player(game, context).view(page, columns.who, BODY);
            words::game_name(&game.rules)
        }
    };
    if row.kind == RowKind::Challenge && game.rules.snakes() == 1 {
        result.note = describe_answer(game, context);
    }
    if let Some(medal) = medal_of(game) {
        page.icon(columns.medal, medal_icon(Some(medal)));
    }
    result.view(page, columns.result, columns.result_style());
    name
}

fn view_place(
    page: &mut Page,
    columns: &Columns,
    number: usize,
    role: &str,
    game: &ReplaySummary,
    context: &Context,
) -> String {
    page.label(columns.picture, BODY.quiet().centred(), number);
    let player = Lines::new(
        words::player_name(&game.name).to_owned() + role,
        game.interruptions.to_string(),
    );
    player.view(page, columns.what, columns.what_style());
    page.label(columns.who, BODY.quiet(), time_words::day(game.date, context.today()));
    player.main
}

fn view_dailies(
    page: &mut Page,
    columns: &Columns,
    latest: &ReplaySummary,
    days: usize,
    context: &Context,
) -> String {
    view_picture(page, columns.picture, &latest.rules);
    let what = Lines::new("Dailies".into(), "Your best game of each day".into());
    what.view(page, columns.what, columns.what_style());
    let streak = context.store.records().history().longest_streak();
    let streak = Lines::new(words::counted(streak.into(), "day"), "longest streak".into());
    streak.view(page, columns.who, BODY);
    let played = Lines::new(days.to_string(), "played".into());
    played.view(page, columns.result, columns.result_style());
    what.main
}

fn view_unreadable(page: &mut Page, columns: &Columns) -> String {
    page.inked_icon(columns.picture.centred(24, 24), Icon::Question, Ink::Quiet);
    let what = Lines::new("Unreadable replay".into(), "Open it to see why".into());
    what.view(page, columns.what, columns.what_style());
    what.main
}

impl Columns {
    fn of(place: &ListRow) -> Self {
        let mut area = place.area;
        let picture = area.cut_left(PICTURE_WIDTH).shifted(-GAP, 0);
        let result = area.cut_right(RESULT_WIDTH);
        let medal = area.cut_right(MEDAL_SIDE).centred(MEDAL_SIDE, MEDAL_SIDE);
        let who = area.cut_right(WHO_WIDTH);
        area.cut_right(GAP);
        let ink = if place.focus == Focus::Here { Ink::Accent } else { Ink::Text };
        Self { picture, what: area, who, medal, result, ink }
    }

    fn what_style(&self) -> TextStyle {
        BODY.bold().ink(self.ink)
    }

    fn result_style(&self) -> TextStyle {
        LARGE.ink(self.ink).right()
    }
}

impl Lines {
    fn new(main: String, note: String) -> Self {
        Self { main, note }
    }

    /// Returns the room that the main line leaves.
    fn view(&self, page: &mut Page, area: Rect, style: TextStyle) -> Rect {
        let mut line = area.centred(area.width, (area.height - 4).min(42));
        let under = line.cut_bottom(if self.note.is_empty() { 0 } else { 17 });
        let width = page.label(line, style, &self.main);
        if !self.note.is_empty() {
            page.label(under, TextStyle { align: style.align, ..SMALL.quiet() }, &self.note);
        }
        line.cut_left(width + GAP);
        line
    }
}

/// Where their names do not fit, the twists are shown as icons.
fn view_rules(page: &mut Page, area: Rect, game: &ReplaySummary, style: TextStyle) {
    if let Some(level) = AdventureLevel::of(&game.rules, game.seed) {
        let place = format!("Adventure · {} {}", level.world().name, level.number());
        Lines::new(words::game_name(&game.rules), place).view(page, area, style);
        return;
    }
    let mut details = words::details_but_twists(&game.rules);
    if game.ranking == Ranking::OnSeed && game.rules.daily.is_none() {
        details.push(format!("Seed {}", game.seed));
    }
    let without_twists = details.join(" · ");
    let twists = game.rules.twists;
    details.extend(twists.iter().map(|twist| twist.title().to_owned()));
    let mut lines = Lines::new(words::game_name(&game.rules), details.join(" · "));
    if page.text_width(SMALL, &lines.note) <= area.width {
        lines.view(page, area, style);
        return;
    }
    lines.note = without_twists;
    let mut room = lines.view(page, area, style);
    for twist in twists.iter() {
        page.inked_icon(room.cut_left(20).square().inset(1, 1), Icon::Twist(twist), Ink::Quiet);
    }
}

/// A map tells apart two levels of one name.
fn view_picture(page: &mut Page, area: Rect, rules: &Rules) {
    if let Some(date) = rules.daily {
        let (_, _, day) = date.parts();
        page.icon(area.centred(38, 38), Icon::Daily(day));
    } else if let Some(level) = &rules.level {
        page.map(area.centred(54, 42), level.clone());
    } else if rules.snakes() > 1 {
        page.icon(area.centred(38, 38), Icon::Versus);
    } else {
        let (icon, caption) = match rules.goal {
            Goal::Endless => (Icon::Infinity, "Endless"),
            Goal::Sprint(_) => (Icon::Flag, "Sprint"),
            Goal::Blitz(_) => (Icon::Bolt, "Blitz"),
        };
        let mut area = area.centred(area.width + 4, 42);
        page.label(area.cut_bottom(17), SMALL.quiet().centred(), caption);
        page.inked_icon(area.centred(24, 24), icon, Ink::Text);
    }
}

fn describe_player(game: &ReplaySummary, context: &Context) -> Lines {
    let mut note = time_words::day(game.date, context.today());
    if !game.interruptions.is_empty() {
        note = format!("{note} · {}", game.interruptions);
    }
    Lines::new(words::player_name(&game.name).into(), note)
}

fn describe_result(game: &ReplaySummary) -> Lines {
    let outcome = game.outcome;
    let time = PlayTime::from_millis(outcome.millis);
    let performance = game.performance();
    let note = match outcome.status {
        // A duel of the adventure is a single round, and is won in a time.
        Status::Decided(Some(0)) if game.ranking.is_ranked() => String::new(),
        Status::Decided(winner) => return describe_round(game, winner),
        Status::Won if matches!(performance, Performance::Time { .. }) => String::new(),
        _ if matches!(game.rules.goal, Goal::Sprint(_)) => "not finished".into(),
        Status::Won => format!("won in {time:.1}"),
        _ => format!("{} long, {time}", outcome.length),
    };
    Lines::new(performance.to_string(), note)
}

/// A match is listed by its last round, and from the side of the first snake.
fn describe_round(game: &ReplaySummary, winner: Option<u8>) -> Lines {
    let verdict = match winner {
        None => "Draw",
        Some(0) => "Won",
        Some(_) => "Lost",
    };
    Lines::new(verdict.into(), words::match_score(game))
}

fn describe_answer(challenge: &ReplaySummary, context: &Context) -> String {
    let answers = context.store.records().answers_to(challenge);
    let Some(best) = answers.first() else {
        return "to beat".into();
    };
    let yours = best.summary.performance();
    if yours > challenge.performance() {
        format!("beaten: {yours}")
    } else {
        format!("you: {yours}")
    }
}

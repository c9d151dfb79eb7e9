//! A game that a friend has sent: who set it, its rules, and the target.

use super::loading::load;
use super::viewer::watch;
use crate::app::context::Context;
use crate::app::play::{GhostRun, Plan};
use crate::app::screen::{Screen, Transition};
use crate::app::settings::Look;
use crate::app::ui::layout::{self, GAP};
use crate::app::ui::{Ui, words};
use crate::draw::{BODY, BoardView, Focus, HUGE, Icon, LARGE, Page, Rect, SMALL};
use crate::format::PlayTime;
use crate::game::{Date, Game, Status, Twists};
use crate::replay::share::Shared;
use crate::replay::{Performance, Replay, Timeline};
use crate::store::ReplaySource;
use std::sync::Arc;

const BUTTON_HEIGHT: i32 = 52;
const TWIST_HEIGHT: i32 = 30;

struct ChallengeScreen {
    plan: Plan,
    replay: Arc<Replay>,
    /// Its first moment, which gives none of the route away.
    start: Game,
}

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Race,
    Watch,
}

/// Opens whatever a message held.
pub fn take_in(shared: Shared, context: &mut Context) -> Transition {
    match shared {
        Shared::Game(replay) => open(Arc::from(replay), context.look(), context),
        Shared::Level(file) => {
            context.store.keep_level(&file);
            match Plan::of_level(file, None, context.look()) {
                Ok(plan) => Transition::play(plan, context),
                Err(error) => Transition::refuse(&error.to_string(), context),
            }
        }
    }
}

/// Shows a challenge, and keeps it, once it has been played through and found true.
pub fn open(replay: Arc<Replay>, look: Look, context: &mut Context) -> Transition {
    if replay.rules.snakes() > 1 {
        return watch(ReplaySource::Loaded(replay), look, context);
    }
    let then = move |timeline: Timeline, context: &mut Context| {
        let replay = timeline.replay().clone();
        context.store.keep_challenge(&replay);
        let start = Game::new(&replay.rules, replay.seed);
        let plan = Plan::race(GhostRun::new(&timeline), look);
        Transition::open(ChallengeScreen { plan, replay, start })
    };
    load(ReplaySource::Loaded(replay), Box::new(then), context)
}

impl Screen for ChallengeScreen {
    type Action = Action;

    fn view(&self, ui: &mut Ui<Action>, context: &Context) {
        ui.theme = self.plan.look.theme(self.replay.rules.mode);
        let mut room = layout::heading(ui, "A challenge");
        let mut buttons = room.cut_bottom(BUTTON_HEIGHT);
        room.cut_bottom(GAP);
        let column = layout::rows_column(&mut room);
        view_target(ui, column, &self.replay);
        let rules = words::game_title(&self.replay.rules);
        layout::preview_card(ui, room, self.board(context), &rules);
        ui.main_button(buttons.cut_right(300), "Race the ghost", "", Action::Race);
        ui.button(buttons.cut_left(190).inset(0, 4), "Watch it first", Action::Watch);
        ui.menu_hints();
    }

    fn perform(&mut self, action: Action, context: &mut Context) -> Transition {
        match action {
            Action::Race => {
                Transition::BackThen(Box::new(Transition::play(self.plan.clone(), context)))
            }
            Action::Watch => {
                watch(ReplaySource::Loaded(self.replay.clone()), self.plan.look, context)
            }
        }
    }

    fn board(&self, _context: &Context) -> Option<BoardView<'_>> {
        Some(BoardView::still(self.start.state()))
    }
}

fn view_target(page: &mut Page, area: Rect, replay: &Replay) {
    let performance = replay.summary().performance();
    let twists = replay.rules.twists;
    let twists_height = TWIST_HEIGHT * twists.count().min(6) as i32;
    page.card(area, Focus::Elsewhere);
    let mut room = area.centred(area.width - 4 * GAP, 280 + twists_height);
    page.icon(room.cut_top(60).centred(56, 56), Icon::Ghost);
    page.label(room.cut_top(40), LARGE.accent().centred(), words::player_name(&replay.name));
    page.label(room.cut_top(26), BODY.quiet().centred(), "dares you to beat");
    page.label(room.cut_top(86), HUGE.centred(), performance);
    let time = PlayTime::from_millis(replay.outcome.millis);
    let when = match performance {
        // Whoever clears a maze eats as much, so it is mostly the time that can be beaten.
        Performance::Points(_) if replay.outcome.status == Status::Won => {
            format!("Cleared in {time:.2}. A quicker tie wins.")
        }
        Performance::Points(_) => format!("In {time:.1}, on {}", replay.date),
        // The adventure's own gold runs have no date.
        Performance::Time { .. } if replay.date == Date::default() => String::new(),
        Performance::Time { .. } => format!("On {}", replay.date),
    };
    page.label(room.cut_top(24), SMALL.quiet().centred(), when);
    page.label(room.cut_top(24), SMALL.quiet().centred(), replay.interruptions);
    room.cut_top(20);
    view_twists(page, room, twists);
}

fn view_twists(page: &mut Page, mut area: Rect, twists: Twists) {
    for twist in twists.iter().take((area.height / TWIST_HEIGHT) as usize) {
        let mut line = area.cut_top(TWIST_HEIGHT).inset(area.width / 4, 0);
        page.icon(line.cut_left(36).centred(22, 22), Icon::Twist(twist));
        page.label(line, BODY, twist.title());
    }
}

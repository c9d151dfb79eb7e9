//! A replay being watched.

use super::loading::load;
use crate::app::context::Context;
use crate::app::input::Key;
use crate::app::play::{GhostRun, LiveGame, Pacer, Plan, replay_hud};
use crate::app::screen::{Screen, Transition};
use crate::app::settings::{Look, Motion};
use crate::app::ui::{Menu, speed_hints};
use crate::app::window_state::{Activity, Title, Wake};
use crate::draw::{BoardView, Style};
use crate::game::Direction;
use crate::replay::Timeline;
use crate::store::ReplaySource;
use std::time::Duration;

struct ViewerScreen {
    timeline: Timeline,
    look: Look,
    pacer: Pacer,
    transport: Transport,
}

#[derive(Clone, Copy, PartialEq)]
enum Transport {
    Playing,
    Stopped,
    /// Stopped, with the list of what can be done with the replay.
    Choosing,
}

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Play,
    Stop,
    ShowChoices,
    ChangeSpeed(isize),
    Step(i64),
    Seek(u64),
    TakeOver,
    Race,
    Keep,
}

/// Opens a replay to be watched.
pub fn watch(source: ReplaySource, look: Look, context: &mut Context) -> Transition {
    let then = move |timeline, _: &mut Context| {
        let pacer = Pacer::default();
        Transition::open(ViewerScreen { timeline, look, pacer, transport: Transport::Playing })
    };
    load(source, Box::new(then), context)
}

/// Starts a game against the ghost of a replay.
pub fn race(source: ReplaySource, look: Look, context: &mut Context) -> Transition {
    let then =
        move |timeline: Timeline, context: &mut Context| start_race(&timeline, look, context);
    load(source, Box::new(then), context)
}

fn start_race(timeline: &Timeline, look: Look, context: &mut Context) -> Transition {
    if timeline.replay().rules.snakes() > 1 {
        return Transition::refuse("Only a solo game can be raced.", context);
    }
    Transition::play(Plan::race(GhostRun::new(timeline.replay().clone()), look), context)
}

impl ViewerScreen {
    fn seek(&mut self, tick: u64) {
        self.timeline.seek(tick);
        self.pacer.reset();
    }

    fn switch_to(&mut self, transport: Transport) {
        self.transport = transport;
        self.pacer.reset();
    }

    fn view_choices(&self, menu: &mut Menu<Action>) {
        let replay = self.timeline.replay();
        menu.heading(Style::Replay, "Replay");
        menu.text(&format!("{}, {}\n{}", replay.name, replay.date, replay.rules.title()));
        menu.row("Watch on", "", Action::Play);
        menu.lettered_row("Take over here", b'T', Action::TakeOver);
        if replay.rules.snakes() == 1 {
            menu.lettered_row("Race its ghost", b'G', Action::Race);
        }
        menu.lettered_row("Save a copy", b'K', Action::Keep);
        menu.board_action = Some(Action::Stop);
        menu.list_hints(Some("choose"));
        menu.key(Key::Escape, Action::Stop);
        menu.hint("Esc", "back", Action::Stop);
    }

    fn view_controls(&self, menu: &mut Menu<Action>) {
        let last_tick = self.timeline.replay().outcome.ticks;
        let (toggle, toggle_label) = match self.transport {
            Transport::Playing => (Action::Stop, "stop"),
            Transport::Stopped | Transport::Choosing => (Action::Play, "play"),
        };
        menu.heading(Style::Replay, "");
        for tenths in 0..10 {
            menu.key(Key::Ascii(b'0' + tenths), Action::Seek(last_tick * u64::from(tenths) / 10));
        }
        menu.key(Key::Ascii(b'T'), Action::TakeOver);
        menu.key(Key::Ascii(b'G'), Action::Race);
        menu.key(Key::Ascii(b'K'), Action::Keep);
        menu.key(Key::Ascii(b'P'), toggle);
        menu.key(Key::Space, toggle);
        menu.key(Key::Enter, Action::ShowChoices);
        menu.key(Key::Arrow(Direction::Left), Action::Step(-1));
        menu.key(Key::Arrow(Direction::Right), Action::Step(1));
        menu.key(Key::Home, Action::Seek(0));
        menu.key(Key::End, Action::Seek(last_tick));
        menu.hint("Space", toggle_label, toggle);
        menu.hint("←", "prev", Action::Step(-1));
        menu.hint("→", "next", Action::Step(1));
        speed_hints(menu, Action::ChangeSpeed);
        menu.hint("Enter", "more", Action::ShowChoices);
        menu.back_hint("back");
        menu.board_action = Some(toggle);
    }
}

impl Screen for ViewerScreen {
    type Action = Action;

    fn view(&self, menu: &mut Menu<Action>, _context: &Context) {
        let state = self.timeline.state();
        let replay = self.timeline.replay();
        menu.frame.theme = self.look.theme(replay.rules.mode);
        menu.frame.hud = replay_hud(state, replay, self.pacer.speed());
        menu.frame.title = Title::Game { activity: Activity::Replay, score: state.snake(0).score };
        menu.timeline_action = Some(Action::Seek);
        if self.transport == Transport::Playing {
            menu.frame.wake = Wake::Tick(self.pacer.time_to_tick(state.delay, Duration::ZERO));
        }
        if self.transport == Transport::Choosing {
            self.view_choices(menu);
        } else {
            self.view_controls(menu);
        }
    }

    fn perform(&mut self, action: Action, context: &mut Context) -> Transition {
        let replay = self.timeline.replay().clone();
        match action {
            Action::Play => {
                if self.timeline.is_finished() {
                    self.seek(0);
                }
                self.switch_to(Transport::Playing);
            }
            Action::Stop => self.switch_to(Transport::Stopped),
            Action::ShowChoices => self.switch_to(Transport::Choosing),
            Action::ChangeSpeed(steps) => self.pacer.change_speed(steps),
            Action::Step(ticks) => {
                self.switch_to(Transport::Stopped);
                self.seek(self.timeline.state().ticks.saturating_add_signed(ticks));
            }
            Action::Seek(tick) => self.seek(tick),
            Action::TakeOver => {
                let origin = Plan::like(&replay, self.look);
                let game =
                    LiveGame::practise(&replay, self.timeline.game().clone(), origin, context);
                return Transition::show(game, context);
            }
            Action::Race => return start_race(&self.timeline, self.look, context),
            Action::Keep => context.keep(&replay),
        }
        Transition::Stay
    }

    fn update(&mut self, elapsed: Duration, _: Option<Action>, _: &mut Context) -> Transition {
        if self.transport == Transport::Playing {
            self.pacer.add(elapsed, self.timeline.state().delay);
        }
        while self.transport == Transport::Playing
            && self.pacer.take_tick(self.timeline.state().delay, Duration::ZERO)
        {
            self.timeline.seek(self.timeline.state().ticks + 1);
            if self.timeline.is_finished() {
                self.switch_to(Transport::Stopped);
            }
        }
        Transition::Stay
    }

    fn board(&self, _context: &Context) -> Option<BoardView<'_>> {
        let state = self.timeline.state();
        let mut view = BoardView::still(state);
        if self.look.motion(self.timeline.replay().rules.mode) == Motion::Smooth {
            view.glide = self.pacer.glide(state.delay);
        }
        Some(view)
    }
}

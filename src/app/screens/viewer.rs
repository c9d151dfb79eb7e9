//! A replay being watched.

use super::loading::load;
use crate::app::context::Context;
use crate::app::input::Key;
use crate::app::play::{Coach, GhostRun, Lead, LiveGame, Pacer, Plan, Seat};
use crate::app::screen::{Screen, Transition};
use crate::app::settings::{Look, Motion};
use crate::app::ui::hud::{self, Corner, Hud};
use crate::app::ui::{Ui, speed_hints, words};
use crate::app::window_state::{Activity, Title, Wake};
use crate::draw::{BoardView, Rect, SMALL};
use crate::replay::Timeline;
use crate::store::ReplaySource;
use std::time::Duration;

const KNOB_SIDE: i32 = 18;
/// It shows round the knob, which is mostly close by.
const RING_SIDE: i32 = 28;

struct ViewerScreen {
    timeline: Timeline,
    look: Look,
    pacer: Pacer,
    transport: Transport,
    coach: Coach,
}

#[derive(Clone, Copy, PartialEq)]
enum Transport {
    Playing,
    Stopped,
}

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Play,
    Stop,
    ChangeSpeed(isize),
    Step(i64),
    Seek(u64),
    StopAt(u64),
    /// `track` is where the timeline lies, in pixels.
    SeekToPointer {
        track: Rect,
    },
    TakeOver,
    Race,
    Keep,
    Share,
}

/// Opens a replay to be watched.
pub fn watch(source: ReplaySource, look: Look, context: &mut Context) -> Transition {
    let then = move |timeline: Timeline, context: &mut Context| {
        let coach = Coach::start(timeline.replay().clone(), context.patience);
        let look = look.for_replay(timeline.replay());
        let pacer = Pacer::default();
        Transition::open(ViewerScreen {
            timeline,
            look,
            pacer,
            transport: Transport::Playing,
            coach,
        })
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
    Transition::play(Plan::race(GhostRun::new(timeline), look), context)
}

impl ViewerScreen {
    fn delay(&self) -> Duration {
        self.timeline.state().wait_for_tick()
    }

    fn seek(&mut self, tick: u64) {
        self.timeline.seek(tick);
        self.pacer.reset();
    }

    fn switch_to(&mut self, transport: Transport) {
        self.transport = transport;
        self.pacer.reset();
    }

    fn view_timeline(&self, ui: &mut Ui<Action>, area: Rect) {
        let last_tick = self.timeline.replay().outcome.ticks;
        let track = area.centred(area.width - 2 * KNOB_SIDE, 8);
        let played = ui.progress_bar(track, self.timeline.state().ticks, last_tick);
        let knob = Rect { x: played.right(), width: 0, ..track }.centred(KNOB_SIDE, KNOB_SIDE);
        if let Some(last_chance) = self.coach.last_chance() {
            let x = track.x + (track.width as u64 * last_chance.tick / last_tick) as i32;
            let ring = Rect { x, width: 0, ..track }.centred(RING_SIDE, RING_SIDE);
            let theme = ui.theme;
            ui.edged(ring, RING_SIDE / 2, (3, theme.review), theme.background);
        }
        ui.pip(knob, true);
        ui.draggable(area, Action::SeekToPointer { track: ui.to_pixels(track) });
    }

    /// Who played what, beside what can be done with it.
    fn view_offers(&self, ui: &mut Ui<Action>, mut area: Rect) {
        let replay = self.timeline.replay();
        let mut offers =
            vec![("Take over", Action::TakeOver), ("Save", Action::Keep), ("Share", Action::Share)];
        if replay.rules.snakes() == 1 {
            offers.insert(0, ("Race it", Action::Race));
        }
        ui.button_row(area.cut_right(120 * offers.len() as i32), &offers);
        area.cut_right(12);
        ui.label(area.row(0, 2, 0), SMALL, words::player_name(&replay.name));
        ui.label(area.row(1, 2, 0), SMALL.quiet(), words::game_name(&replay.rules));
    }

    fn add_keys(&self, ui: &mut Ui<Action>) {
        let last_tick = self.timeline.replay().outcome.ticks;
        let (toggle, toggle_label) = match self.transport {
            Transport::Playing => (Action::Stop, "stop"),
            Transport::Stopped => (Action::Play, "play"),
        };
        for tenths in 0..10 {
            ui.letter(b'0' + tenths, Action::Seek(last_tick * u64::from(tenths) / 10));
        }
        ui.letter(b'T', Action::TakeOver);
        ui.letter(b'G', Action::Race);
        ui.letter(b'K', Action::Keep);
        ui.letter(b'C', Action::Share);
        ui.key(Key::Control(b'C'), Action::Share);
        ui.letter(b'P', toggle);
        ui.key(Key::Home, Action::Seek(0));
        ui.key(Key::End, Action::Seek(last_tick));
        ui.hint("Space", toggle_label, toggle);
        ui.hint("←", "back", Action::Step(-1));
        ui.hint("→", "on", Action::Step(1));
        speed_hints(ui, Action::ChangeSpeed);
        // There is room for only one of these.
        match self.coach.last_chance() {
            Some(last_chance) => ui.hint("L", "way out", Action::StopAt(last_chance.tick)),
            None => ui.note("Tab", "buttons"),
        }
        ui.back_hint("leave");
        ui.on_background_click(toggle);
    }
}

impl Screen for ViewerScreen {
    type Action = Action;

    fn view(&self, ui: &mut Ui<Action>, _context: &Context) {
        let state = self.timeline.state();
        let replay = self.timeline.replay();
        ui.theme = self.look.theme(replay.rules.mode);
        ui.frame.title = Title::Game { activity: Activity::Replay, score: state.snake(0).score };
        if self.transport == Transport::Playing {
            ui.frame.wake = self
                .look
                .motion(replay.rules.mode)
                .wake(self.pacer.time_to_tick(self.delay(), Duration::ZERO));
        }
        if self.coach.is_thinking() && self.transport == Transport::Stopped {
            ui.frame.wake = Wake::Frame;
        }
        let mut stage = hud::stage(ui);
        let mut controls = stage.cut_bottom(76).centred(720, 76);
        let frame = hud::place_board(ui, stage, state);
        let seats = &Seat::all(&replay.rules, None);
        let corner = Corner::Speed(self.pacer.speed());
        Hud { state, replay, seats, corner, lead: None, split: Lead::Unknown }.show(ui, frame);
        self.view_timeline(ui, controls.cut_top(36));
        self.view_offers(ui, controls.cut_top(34).inset(KNOB_SIDE, 0));
        self.add_keys(ui);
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
            Action::ChangeSpeed(steps) => self.pacer.change_speed(steps),
            Action::Step(ticks) => {
                self.switch_to(Transport::Stopped);
                self.seek(self.timeline.state().ticks.saturating_add_signed(ticks));
            }
            Action::Seek(tick) => self.seek(tick),
            Action::StopAt(tick) => {
                self.switch_to(Transport::Stopped);
                self.seek(tick);
            }
            Action::SeekToPointer { track } => {
                let along = (context.input.pointer.0 - track.x).clamp(0, track.width) as u64;
                self.seek(along * replay.outcome.ticks / track.width.max(1) as u64);
            }
            Action::TakeOver => {
                let origin = Plan::like(&replay, self.look);
                let game = LiveGame::practise(&self.timeline, origin, context);
                return Transition::show(game, context);
            }
            Action::Race => return start_race(&self.timeline, self.look, context),
            Action::Share => context.sharing.send_game(replay),
            Action::Keep => context.keep(&replay),
        }
        Transition::Stay
    }

    fn update(&mut self, elapsed: Duration, _: Option<Action>, _: &mut Context) -> Transition {
        self.coach.update();
        if self.transport == Transport::Playing {
            self.pacer.add(elapsed, self.delay());
        }
        while self.transport == Transport::Playing
            && self.pacer.take_tick(self.delay(), Duration::ZERO)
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
        if let Some(last_chance) = self.coach.last_chance()
            && state.ticks >= last_chance.tick
        {
            view.way_out = &last_chance.cells;
        }
        Some(view)
    }
}

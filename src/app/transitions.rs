//! What each action does, and so every way from one screen to another.

use super::input::Bindings;
use super::screen::{Action, LevelChoice, Screen};
use super::session::Phase;
use super::settings::Dial;
use super::viewer::Viewer;
use super::{App, Look};
use crate::replay::Replay;
use std::sync::Arc;

impl App {
    pub(super) fn perform(&mut self, action: Action) {
        self.stale |= action != Action::Nothing;
        if let Err(fault) = self.try_to(action) {
            self.notify(&fault);
        }
    }

    fn try_to(&mut self, action: Action) -> Result<(), String> {
        match action {
            Action::Nothing => {}
            Action::Back => self.go_back(),
            Action::Choose => self.try_to(self.menu.action(self.selected))?,
            Action::Turn(dial) => self.turn_dial(dial, false),

            Action::OpenOptions => self.open(Screen::Options, 0),
            Action::OpenKeys => self.open(Screen::Keys { listening: false }, 0),
            Action::OpenTwists => self.open(Screen::Twists, 0),
            Action::OpenVersus => self.open(Screen::Versus, 0),
            Action::OpenLevels => {
                let choices = LevelChoice::all(self.store.folder());
                let current = choices.iter().position(|choice| choice.name == self.settings.level);
                self.open(Screen::Levels(choices), current.unwrap_or(0));
            }
            Action::OpenCampaign => self.open(Screen::Campaign, self.store.progress().frontier()),
            Action::OpenTables => self.open(Screen::Tables(self.store.tables()), 0),
            Action::OpenTable => match &self.screen {
                Screen::Tables(tables) => {
                    self.open(Screen::Table(tables[self.selected].clone()), 0)
                }
                Screen::Play(play) => {
                    self.open(
                        Screen::Table(play.table.clone()),
                        play.place.map_or(0, |place| place - 1),
                    );
                }
                _ => {}
            },
            Action::OpenReplays => self.open(Screen::Replays(self.store.folder().replays()), 0),
            Action::OpenUnfinished => self.open(Screen::Unfinished, 0),
            Action::OpenHelp => self.open(Screen::Help, 0),
            Action::PickLevel => self.pick_level()?,
            Action::Rebind => self.screen = Screen::Keys { listening: true },
            Action::ResetKeys => {
                self.settings.keys = Bindings::default();
                self.save_settings();
            }
            Action::EditName => self.hands.typing = Some(String::new()),

            Action::PlaySolo => self.play_setup(&self.settings.solo(), None)?,
            Action::PlayVersus => self.play_setup(&self.settings.versus(), None)?,
            Action::WatchAutopilot => self.watch_autopilot()?,
            Action::PlayDaily => self.play_daily()?,
            Action::PlayCampaign => self.play_campaign(self.selected)?,
            Action::Continue(index) => self.continue_game(index)?,
            Action::PlayAgain => self.play_again()?,
            Action::Race => self.race(self.replay_in_hand()?)?,
            Action::Practise => self.practise()?,
            Action::View => self.view(self.replay_in_hand()?),
            Action::Keep => {
                let place = self.store.keep(&*self.replay_in_hand()?);
                self.notify(&format!("Saving as {place}"));
            }

            Action::TogglePause
            | Action::ToggleRoute
            | Action::ToggleChoices
            | Action::Speed(_)
            | Action::Step(_)
            | Action::Seek(_) => self.control_playback(action),
        }
        Ok(())
    }

    pub(super) fn open(&mut self, screen: Screen, selected: usize) {
        let left = std::mem::replace(&mut self.screen, screen);
        self.trail.push((left, std::mem::replace(&mut self.selected, selected)));
        self.hands.hovered_hint = None;
    }

    /// Returns the screen that was left, unless there was none to go back to.
    pub(super) fn leave(&mut self) -> Option<Screen> {
        let (screen, selected) = self.trail.pop()?;
        (self.selected, self.hands.hovered_hint) = (selected, None);
        Some(std::mem::replace(&mut self.screen, screen))
    }

    pub(super) fn go_back(&mut self) {
        match self.leave() {
            Some(Screen::Play(play)) => play.suspend(&mut self.store),
            Some(_) => return,
            None => self.closed = true,
        }
        match self.screen {
            Screen::Campaign => self.selected = self.store.progress().frontier(),
            // Continue may have come or gone, and moved the rows.
            Screen::Title => self.selected = 0,
            _ => {}
        }
    }

    pub(super) fn view(&mut self, replay: Arc<Replay>) {
        self.open(Screen::Viewer(Box::new(Viewer::new(replay, self.look()))), 0);
    }

    pub(super) fn turn_dial(&mut self, dial: Dial, back: bool) {
        if matches!(dial, Dial::Theme | Dial::Motion) {
            (self.settings.look, self.flag_look) = (self.look(), Look::default());
        }
        self.settings.turn(dial, back);
        self.save_settings();
        if dial == Dial::Sound && self.page().is_game() {
            self.notify(&format!("Sound {}", self.settings.reading(dial)));
        }
    }

    pub(super) fn save_settings(&mut self) {
        self.store.save(&self.settings);
        self.stale = true;
    }

    pub(super) fn restore_level(&mut self) {
        match LevelChoice::named(&self.settings.level, self.store.folder()).level {
            Ok(level) => self.settings.setup.level = level,
            Err(fault) => self.notify(&format!("The chosen level is left out. {fault}")),
        }
    }

    fn pick_level(&mut self) -> Result<(), String> {
        if let Screen::Levels(choices) = &self.screen {
            let LevelChoice { name, level } = &choices[self.selected];
            (self.settings.setup.level, self.settings.level) = (level.clone()?, name.clone());
            self.save_settings();
            self.leave();
            self.selected = 0;
        }
        Ok(())
    }

    /// The replay that this screen or its selected row is about.
    pub(super) fn replay_in_hand(&self) -> Result<Arc<Replay>, String> {
        let replay = match (&self.screen, self.selected) {
            (Screen::Play(play), _) => return Ok(Arc::new(play.session.replay.clone())),
            (Screen::Viewer(viewer), _) => return Ok(viewer.replay().clone()),
            (Screen::Table(table), row) => {
                let entry = table.entries.get(row).filter(|entry| entry.is_intact);
                entry.ok_or("The file of this game is damaged.")?.source.load()?
            }
            (Screen::Replays(files), row @ 1..) => {
                Arc::new(self.store.folder().read_replay(&files[row - 1].place)?)
            }
            _ => self.store.last_game().ok_or("No game has ended yet.")?.load()?,
        };
        replay.verify().map(|_| replay).map_err(|fault| format!("This replay is not true: {fault}"))
    }

    fn control_playback(&mut self, action: Action) {
        match &mut self.screen {
            Screen::Play(play) => match (action, &mut play.session) {
                (Action::TogglePause, session) if session.phase == Phase::Running => {
                    session.pause()
                }
                (Action::TogglePause, session) => session.resume(),
                (Action::ToggleRoute, session) => session.shows_route ^= true,
                (Action::Speed(steps), session) => session.pacer.change_speed(steps),
                _ => {}
            },
            Screen::Viewer(viewer) => match action {
                Action::TogglePause => viewer.set_playing(!viewer.playing),
                Action::ToggleChoices => {
                    let shown = viewer.shows_choices;
                    viewer.set_playing(false);
                    viewer.shows_choices = !shown;
                }
                Action::Speed(steps) => viewer.pacer.change_speed(steps),
                Action::Step(ticks) => {
                    viewer.set_playing(false);
                    viewer.seek(viewer.state().ticks.saturating_add_signed(ticks));
                }
                Action::Seek(tenths) => {
                    viewer.seek(viewer.replay().outcome.ticks * u64::from(tenths) / 10)
                }
                _ => {}
            },
            _ => {}
        }
        self.selected = 0;
    }
}

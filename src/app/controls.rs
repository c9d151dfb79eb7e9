//! From keys and the mouse to actions.

use super::screen::{Action, Screen};
use super::session::Phase;
use super::{App, Input, Key};
use crate::draw::{Style, Target};
use crate::game::Direction;
use crate::game::text::plain;
use std::time::Duration;

/// Keys that were meant to save the snake must not dismiss its result.
const AFTER_CRASH: Duration = Duration::from_millis(500);
const LONGEST_NAME: usize = 16;

/// What the player's hands are in the middle of.
pub struct Hands {
    /// Tells a key's auto-repeat from a press.
    held: Vec<Key>,
    pointer: (i32, i32),
    pub hovered_hint: Option<usize>,
    drags_timeline: bool,
    /// The name that is being typed.
    pub typing: Option<String>,
    /// The time since the last input.
    pub idle: Duration,
}

impl Default for Hands {
    fn default() -> Self {
        Self {
            held: Vec::with_capacity(16),
            pointer: (-1, -1),
            hovered_hint: None,
            drags_timeline: false,
            typing: None,
            idle: Duration::ZERO,
        }
    }
}

impl App {
    pub(super) fn handle(&mut self, input: Input) {
        self.hands.idle = Duration::ZERO;
        match input {
            Input::KeyDown(key) => {
                let repeated = self.hands.held.contains(&key);
                self.hands.held.extend((!repeated).then_some(key));
                if !self.is_stunned() {
                    self.press_key(key, repeated);
                }
            }
            Input::KeyUp(key) => self.hands.held.retain(|&held| held != key),
            Input::Typed(character) => self.type_character(character),
            Input::Pointer(x, y) => self.point((x, y)),
            Input::Press if !self.is_stunned() => self.click(),
            Input::Press | Input::Release => self.hands.drags_timeline = false,
            Input::Scroll(rows) => {
                let last = self.page().rows.len().saturating_sub(1);
                self.select(self.selected.saturating_add_signed(rows as isize).min(last));
            }
            Input::Focus(focused) => {
                // Releases are lost while another window has the keyboard.
                self.hands.held.clear();
                self.store.refresh_scores();
                if !focused {
                    self.pause_people();
                    self.rest_preview();
                }
            }
            Input::Fullscreen(is_fullscreen) => self.is_fullscreen = is_fullscreen,
            Input::Resize(width, height) => (self.size, self.stale) = ((width, height), true),
        }
    }

    fn is_stunned(&self) -> bool {
        matches!(&self.screen, Screen::Play(play)
            if play.session.phase == Phase::Over && play.session.aftermath < AFTER_CRASH)
    }

    fn press_key(&mut self, key: Key, repeated: bool) {
        let steer = self.settings.keys.steer(key);
        if self.hands.typing.is_some() {
            return self.edit_name(key, repeated);
        }
        // Holding a key is for running down a list or through a replay, and for nothing else.
        if repeated
            && (steer.is_none()
                || matches!(self.screen, Screen::Play(_) | Screen::Keys { listening: true }))
        {
            return;
        }
        match (&mut self.screen, steer) {
            (Screen::Keys { listening: true }, _) => return self.rebind(key),
            (Screen::Play(play), Some((player, way)))
                if play.session.phase != Phase::Over && play.session.needs_hands() =>
            {
                let phase = play.session.phase;
                play.session.steer(player, way);
                self.stale |= play.session.phase != phase;
                return;
            }
            _ => {}
        }
        let way = if let Key::Arrow(way) = key { Some(way) } else { steer.map(|(_, way)| way) };
        let own_shortcut = self.menu.shortcut(key).filter(|_| !repeated);
        match (own_shortcut.or_else(|| self.menu.shortcut(Key::Arrow(way?))), way, key) {
            (Some(action), ..) => self.perform(action),
            (None, Some(way), _) => self.navigate(way),
            (None, None, Key::Enter | Key::Space) => self.perform(Action::Choose),
            (None, None, Key::Escape) => self.perform(Action::Back),
            (None, None, Key::Tab) => self.navigate(Direction::Down),
            (None, None, Key::Home) => self.select(0),
            (None, None, Key::End) => self.select(self.page().rows.len().saturating_sub(1)),
            _ => {}
        }
    }

    fn navigate(&mut self, way: Direction) {
        let (count, (dx, dy)) = (self.page().rows.len().max(1) as i32, way.delta());
        match self.menu.action(self.selected) {
            Action::Turn(dial) if dx != 0 => self.turn_dial(dial, dx < 0),
            _ if dx != 0 && self.page().style != Style::Gallery => {}
            _ => {
                let moved = self.selected as i32 + dx + dy * self.layout.rows_across() as i32;
                self.select(moved.rem_euclid(count) as usize);
            }
        }
    }

    fn select(&mut self, row: usize) {
        let occupied =
            self.hands.typing.is_some() || matches!(self.screen, Screen::Keys { listening: true });
        if row != self.selected && !occupied {
            (self.selected, self.stale) = (row, true);
        }
    }

    fn point(&mut self, pointer: (i32, i32)) {
        self.hands.pointer = pointer;
        if let (Screen::Viewer(viewer), true) = (&mut self.screen, self.hands.drags_timeline) {
            viewer.seek(self.layout.tick_at(pointer.0, viewer.replay().outcome.ticks));
            self.stale = true;
        }
        let mut hint = None;
        match self.layout.target_at(self.page(), pointer) {
            Some(Target::Row(row) | Target::Previous(row)) => self.select(row),
            Some(Target::Hint(index)) if self.menu.hint_action(index) != Action::Nothing => {
                hint = Some(index)
            }
            _ => {}
        }
        self.stale |= std::mem::replace(&mut self.hands.hovered_hint, hint) != hint;
    }

    fn click(&mut self) {
        self.finish_typing();
        if let Screen::Keys { listening: true } = self.screen {
            return self.rebind(Key::Escape);
        }
        let target = self.layout.target_at(self.page(), self.hands.pointer);
        self.hands.drags_timeline = target == Some(Target::Timeline);
        self.point(self.hands.pointer);
        match (target, self.menu.action(self.selected)) {
            (Some(Target::Previous(_)), Action::Turn(dial)) => self.turn_dial(dial, true),
            (Some(Target::Row(_)), action) if action != Action::Nothing => self.perform(action),
            (Some(Target::Hint(index)), _) => self.perform(self.menu.hint_action(index)),
            (Some(Target::Stage | Target::Row(_)), _) => self.perform(self.menu.stage_action),
            _ => {}
        }
    }

    /// Any key that cannot steer leaves things as they were.
    fn rebind(&mut self, key: Key) {
        if key.steering_name().is_some() {
            // The rows go up, down, left, right; the bindings go clockwise.
            let slot = self.selected / 4 * 4 + super::pages::KEY_ROWS[self.selected % 4] as usize;
            self.settings.keys.bind(slot, key);
            self.save_settings();
        }
        (self.screen, self.stale) = (Screen::Keys { listening: false }, true);
    }

    fn edit_name(&mut self, key: Key, repeated: bool) {
        match key {
            Key::Backspace => self.hands.typing.iter_mut().for_each(|name| _ = name.pop()),
            Key::Escape => self.hands.typing = None,
            Key::Enter | Key::Arrow(_) if !repeated => self.finish_typing(),
            _ => return,
        }
        self.stale = true;
    }

    fn type_character(&mut self, character: char) {
        if let Some(name) = &mut self.hands.typing {
            // The space that chose the row arrives here too.
            let wanted = !character.is_control() && (character != ' ' || !name.is_empty());
            name.extend((wanted && name.chars().count() < LONGEST_NAME).then_some(character));
            self.stale = true;
        }
    }

    /// Takes the name that was typed, for the game just ended too.
    pub(super) fn finish_typing(&mut self) {
        let Some(name) = self.hands.typing.take() else { return };
        self.stale = true;
        if !name.trim().is_empty() {
            self.settings.name = plain(name.trim());
            self.save_settings();
            if let Screen::Play(play) = &mut self.screen {
                play.session.replay.name = self.settings.name.clone();
                play.finish(&mut self.store);
                self.selected = 0;
            }
        }
    }
}

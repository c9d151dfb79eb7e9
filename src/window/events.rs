//! From what minifb reports to an ordered list of inputs.

use crate::app::{DEFAULT_SIZE, Input, Key};
use crate::game::Direction;
use minifb::{InputCallback, Key as Code, MouseButton, MouseMode, Window};
use raw_window_handle::{HasWindowHandle, RawWindowHandle};
use std::cell::RefCell;
use std::rc::Rc;

/// What the keys from A to Z type, small and then capital.
const RUSSIAN_LETTERS: &str = "фисвуапршолдьтщзйкыегмцчняФИСВУАПРШОЛДЬТЩЗЙКЫЕГМЦЧНЯ";

/// Keys come only through the callback. Asking minifb which keys are down loses quick taps, and
/// the order of the rest.
struct Listener(Rc<RefCell<Keyboard>>);

#[derive(Default)]
struct Keyboard {
    inputs: Vec<Input>,
    alt: bool,
    quit: bool,
}

/// The mouse, the focus and the size have only levels, so events are made from their changes.
pub struct Events {
    keyboard: Rc<RefCell<Keyboard>>,
    pointer: Option<(i32, i32)>,
    pressed: bool,
    focused: bool,
    size: (usize, usize),
}

impl Events {
    pub fn listen(window: &mut Window) -> Self {
        let keyboard = Rc::<RefCell<Keyboard>>::default();
        keyboard.borrow_mut().inputs.reserve(64);
        window.set_input_callback(Box::new(Listener(keyboard.clone())));
        Self { keyboard, pointer: None, pressed: false, focused: false, size: DEFAULT_SIZE }
    }

    pub fn asks_to_quit(&self) -> bool {
        self.keyboard.borrow().quit
    }

    pub fn is_pointer_inside(&self) -> bool {
        let within = |at: i32, side: usize| (0..side as i32).contains(&at);
        self.pointer.is_some_and(|(x, y)| within(x, self.size.0) && within(y, self.size.1))
    }

    pub fn poll(&mut self, window: &mut Window, inputs: &mut Vec<Input>) {
        inputs.clear();
        // Presenting reads events too, and this is the last chance to see what it found.
        self.read_mouse(window, inputs);
        window.update();
        let (width, height) = window.get_size();
        if width > 0
            && height > 0
            && std::mem::replace(&mut self.size, (width, height)) != self.size
        {
            inputs.push(Input::Resize(width, height));
        }
        // Only changes count: with no window manager it is never active. macOS has it inverted.
        let focused = window.is_active() != cfg!(target_os = "macos");
        let change = (std::mem::replace(&mut self.focused, focused) != focused)
            .then_some(Input::Focus(focused));
        inputs.extend(change.filter(|_| focused));
        inputs.append(&mut self.keyboard.borrow_mut().inputs);
        inputs.extend(change.filter(|_| !focused && !cfg!(target_os = "macos")));
        self.keyboard.borrow_mut().alt &= change.is_none();
        self.read_mouse(window, inputs);
        if let Some((_, rows)) = window.get_scroll_wheel().filter(|&(_, rows)| rows != 0.0) {
            let is_down = if is_wayland(window) { rows > 0.0 } else { rows < 0.0 };
            inputs.push(Input::Scroll(if is_down { 1 } else { -1 }));
        }
    }

    fn read_mouse(&mut self, window: &Window, inputs: &mut Vec<Input>) {
        let pointer =
            window.get_unscaled_mouse_pos(MouseMode::Pass).map(|(x, y)| (x as i32, y as i32));
        let pressed = window.get_mouse_down(MouseButton::Left);
        let clicked = pressed != std::mem::replace(&mut self.pressed, pressed);
        let last = std::mem::replace(&mut self.pointer, pointer);
        // A pointer that happens to lie where the window opens must not choose a row.
        if let Some((x, y)) = pointer.filter(|_| clicked || last.is_some() && last != pointer) {
            inputs.push(Input::Pointer(x, y));
        }
        inputs.extend(clicked.then_some(if pressed { Input::Press } else { Input::Release }));
    }
}

fn is_wayland(window: &Window) -> bool {
    let handle = window.window_handle();
    handle.is_ok_and(|handle| matches!(handle.as_raw(), RawWindowHandle::Wayland(_)))
}

impl InputCallback for Listener {
    fn add_char(&mut self, code: u32) {
        let (inputs, Some(character)) = (&mut self.0.borrow_mut().inputs, char::from_u32(code))
        else {
            return;
        };
        inputs.push(Input::Typed(character));
        // On Linux a Russian layout's letters arrive only as text.
        let place = RUSSIAN_LETTERS.chars().position(|letter| letter == character);
        if let Some(place) = place.filter(|_| cfg!(target_os = "linux")) {
            let key = Key::Ascii(b'A' + place as u8 % 26);
            inputs.extend([Input::KeyDown(key), Input::KeyUp(key)]);
        }
    }

    fn set_key_state(&mut self, code: Code, down: bool) {
        let mut keyboard = self.0.borrow_mut();
        match code {
            Code::LeftAlt | Code::RightAlt => keyboard.alt = down,
            // On Windows, minifb swallows Alt+F4.
            Code::F4 => keyboard.quit |= down && keyboard.alt,
            _ => keyboard.inputs.extend(key(code).map(if down {
                Input::KeyDown
            } else {
                Input::KeyUp
            })),
        }
    }
}

fn key(code: Code) -> Option<Key> {
    let within =
        |first: Code, last: Code| (code >= first && code <= last).then(|| code as u8 - first as u8);
    Some(match code {
        Code::Up => Key::Arrow(Direction::Up),
        Code::Right => Key::Arrow(Direction::Right),
        Code::Down => Key::Arrow(Direction::Down),
        Code::Left => Key::Arrow(Direction::Left),
        Code::Enter | Code::NumPadEnter => Key::Enter,
        Code::Space => Key::Space,
        Code::Escape => Key::Escape,
        Code::Backspace => Key::Backspace,
        Code::Tab => Key::Tab,
        Code::Home => Key::Home,
        Code::End => Key::End,
        _ => {
            let digit = within(Code::Key0, Code::Key9).map(|index| b'0' + index);
            let letter = within(Code::A, Code::Z).map(|index| b'A' + index);
            let mark = within(Code::Apostrophe, Code::Slash)
                .map(|index| b"'`\\,=[-.];/"[usize::from(index)]);
            let pad = within(Code::NumPad0, Code::NumPad9).map(Key::Pad);
            return digit.or(letter).or(mark).map(Key::Ascii).or(pad);
        }
    })
}

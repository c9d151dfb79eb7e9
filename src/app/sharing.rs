//! The clipboard. Its commands can take seconds, so they run on another thread.

use super::task::Task;
use crate::adventure::message_about;
use crate::format::level::LevelFile;
use crate::platform::{Clipboard, ClipboardError};
use crate::replay::Replay;
use crate::replay::share::{ShareError, Shared, level_message};
use std::fmt;
use std::sync::Arc;
use std::time::Duration;

/// Makes a message. It runs on another thread, since a long game takes a while to pack.
type Composer = Box<dyn FnOnce() -> String + Send>;

pub enum Sent {
    ToClipboard,
    /// The clipboard would not take this message.
    Nowhere(String),
}

pub enum PasteError {
    Clipboard(ClipboardError),
    Message(ShareError),
}

pub struct Sharing {
    clipboard: Arc<dyn Clipboard>,
    patience: Duration,
    sending: Option<Task<Sent>>,
}

impl Sharing {
    pub fn new(clipboard: Arc<dyn Clipboard>, patience: Duration) -> Self {
        Self { clipboard, patience, sending: None }
    }

    pub fn is_sending(&self) -> bool {
        self.sending.as_ref().is_some_and(Task::is_pending)
    }

    pub fn send_game(&mut self, replay: Arc<Replay>) {
        self.send(Box::new(move || message_about(&replay)));
    }

    pub fn send_level(&mut self, file: LevelFile) {
        self.send(Box::new(move || level_message(&file)));
    }

    fn send(&mut self, compose: Composer) {
        let clipboard = self.clipboard.clone();
        let work = move || {
            let message = compose();
            match clipboard.copy(&message) {
                Ok(()) => Sent::ToClipboard,
                Err(_) => Sent::Nowhere(message),
            }
        };
        self.sending = Some(Task::start(self.patience, Box::new(work)));
    }

    /// What has become of the latest message, once.
    pub fn take_sent(&mut self) -> Option<Sent> {
        self.sending.as_mut()?.take()
    }

    pub fn paste(&self) -> Task<Result<Shared, PasteError>> {
        let clipboard = self.clipboard.clone();
        let work = move || {
            let message = clipboard.paste().map_err(PasteError::Clipboard)?;
            Shared::from_message(&message).map_err(PasteError::Message)
        };
        Task::start(self.patience, Box::new(work))
    }
}

impl fmt::Display for PasteError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Clipboard(error) => write!(out, "Nothing was pasted: {error}"),
            Self::Message(error) => write!(out, "That is no challenge or level: {error}"),
        }
    }
}

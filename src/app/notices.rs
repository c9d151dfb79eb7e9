//! The one line of news at the foot of the window.

use crate::game::text::plain;
use std::time::Duration;

const NOTICE_TIME: Duration = Duration::from_secs(6);

#[derive(Default)]
pub struct Notices {
    current: Option<Notice>,
}

struct Notice {
    text: String,
    time_left: Duration,
    /// A problem with a file matters on every screen. Other news belongs to the one that gave it.
    is_problem: bool,
}

impl Notices {
    pub fn text(&self) -> Option<&str> {
        self.current.as_ref().map(|notice| notice.text.as_str())
    }

    pub fn time_left(&self) -> Option<Duration> {
        self.current.as_ref().map(|notice| notice.time_left)
    }

    pub fn show(&mut self, text: &str) {
        self.current =
            Some(Notice { text: plain(text), time_left: NOTICE_TIME, is_problem: false });
    }

    pub fn show_problem(&mut self, text: &str) {
        self.current = Some(Notice { text: plain(text), time_left: NOTICE_TIME, is_problem: true });
    }

    /// A problem takes the place of any news, but waits for an earlier problem to be read.
    pub fn has_room_for_problem(&self) -> bool {
        let is_being_read =
            |notice: &Notice| notice.is_problem && notice.time_left > NOTICE_TIME / 2;
        !self.current.as_ref().is_some_and(is_being_read)
    }

    pub fn clear_news(&mut self) {
        self.current.take_if(|notice| !notice.is_problem);
    }

    pub fn advance(&mut self, elapsed: Duration) {
        if let Some(notice) = &mut self.current {
            notice.time_left = notice.time_left.saturating_sub(elapsed);
        }
        self.current.take_if(|notice| notice.time_left.is_zero());
    }
}

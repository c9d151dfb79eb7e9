//! What the app asks of the window: its title, and when to come back.

use std::fmt;
use std::time::Duration;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Title {
    #[default]
    Menu,
    Game {
        activity: Activity,
        score: u64,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    Ready,
    Playing,
    Paused,
    Lost,
    Won,
    Replay,
}

/// When the app next needs an update, if no input comes first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Wake {
    /// The screen is still.
    #[default]
    Never,
    /// The screen is still until then.
    After(Duration),
    /// Something is moving, or is being waited for.
    Frame,
    /// Something is moving, and a tick is due after this long.
    Tick(Duration),
}

impl fmt::Display for Title {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self::Game { activity, score } = self else {
            return out.write_str("Snake");
        };
        // Scripts read these words.
        let activity = match activity {
            Activity::Ready => "Ready",
            Activity::Playing => "Playing",
            Activity::Paused => "Paused",
            Activity::Lost => "Game over",
            Activity::Won => "You win",
            Activity::Replay => "Replay",
        };
        write!(out, "Snake - {activity} - {score}")
    }
}

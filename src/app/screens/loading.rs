//! Reading and checking a replay. A long one takes a while, and shows how far it has come.

use crate::app::context::Context;
use crate::app::screen::{Screen, Transition};
use crate::app::task::Task;
use crate::app::ui::{Ui, layout};
use crate::app::window_state::Wake;
use crate::draw::{BODY, LARGE};
use crate::replay::{Progress, Timeline, TimelineError};
use crate::store::{FileError, ReplaySource};
use std::sync::Arc;
use std::time::Duration;

/// What to do with the replay once it is known to be true.
pub type Use = Box<dyn FnOnce(Timeline, &mut Context) -> Transition>;

enum LoadError {
    File(FileError),
    Timeline(TimelineError),
}

pub struct LoadingScreen {
    task: Task<Result<Timeline, LoadError>>,
    progress: Arc<Progress>,
    then: Option<Use>,
}

/// Goes straight on to `then` if the replay loads quickly, and by way of this screen if not.
pub fn load(source: ReplaySource, then: Use, context: &mut Context) -> Transition {
    let progress = Arc::new(Progress::default());
    let shared = progress.clone();
    let work = move || {
        let replay = source.load().map_err(LoadError::File)?;
        Timeline::build(replay, &shared).map_err(LoadError::Timeline)
    };
    let task = Task::start(context.patience, Box::new(work));
    let mut screen = LoadingScreen { task, progress, then: Some(then) };
    screen.finish(context).unwrap_or_else(|| Transition::open(screen))
}

impl LoadingScreen {
    fn finish(&mut self, context: &mut Context) -> Option<Transition> {
        match self.task.take()? {
            Ok(timeline) => return Some(self.then.take()?(timeline, context)),
            Err(LoadError::File(error)) => context.refuse(&context.describe(&error)),
            Err(LoadError::Timeline(error)) => {
                context.refuse(&format!("This replay is not true: {error}"));
            }
        }
        Some(Transition::Stay)
    }
}

impl Screen for LoadingScreen {
    type Action = ();

    fn view(&self, ui: &mut Ui<()>, _context: &Context) {
        let mut room = layout::content(ui).centred(400, 130);
        let percent = (self.progress.fraction() * 100.0) as u64;
        ui.label(room.cut_top(60), LARGE.centred(), "Opening a long game");
        ui.progress_bar(room.cut_top(16), percent, 100);
        ui.label(room, BODY.quiet().centred(), format_args!("{percent}%"));
        ui.frame.wake = Wake::Frame;
        ui.back_hint("cancel");
    }

    fn perform(&mut self, (): (), _context: &mut Context) -> Transition {
        Transition::Stay
    }

    fn update(&mut self, _: Duration, _: Option<()>, context: &mut Context) -> Transition {
        match self.finish(context) {
            Some(next) => Transition::BackThen(Box::new(next)),
            None => Transition::Stay,
        }
    }

    fn close(&mut self, _context: &mut Context) {
        self.progress.cancel();
    }
}

//! The two pipes of one program. Each has a thread, so no call here waits unless it says so.

use super::forfeit::ForfeitReason;
use crate::format::moves::{Move, MoveError, MoveLines};
use crate::platform::ShellCommand;
use std::ffi::OsStr;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{ChildStdin, ChildStdout};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Instant;
use std::{mem, thread};

/// A program that is this far behind is not reading, and is sent no more.
const MAX_UNSENT_BYTES: usize = 16 << 20;

/// A program that prints this much after the game is not about to stop.
const MAX_PARTING_BYTES: usize = 1 << 14;

/// Dropping it ends the program.
pub struct Link {
    exchange: Arc<Exchange>,
    _command: ShellCommand,
}

#[derive(Clone)]
pub struct Answer {
    pub content: Result<Move, ForfeitReason>,
    pub arrival: Instant,
}

#[derive(Default)]
struct Exchange {
    mail: Mutex<Mail>,
    changed: Condvar,
}

#[derive(Default)]
struct Mail {
    unsent: Vec<u8>,
    /// The next is not read until this is taken, so a flood of answers takes no memory.
    answer: Option<Answer>,
    /// No more lines will be sent, and no more answers taken.
    is_closed: bool,
    has_output_ended: bool,
}

impl Link {
    pub fn start(text: &OsStr) -> io::Result<Self> {
        let (command, pipes) = ShellCommand::start(text)?;
        let link = Self { exchange: Arc::default(), _command: command };
        let exchange = link.exchange.clone();
        start_thread(Box::new(move || exchange.write_lines(pipes.input)))?;
        let exchange = link.exchange.clone();
        start_thread(Box::new(move || exchange.read_answers(pipes.output)))?;
        Ok(link)
    }

    pub fn send(&self, line: &[u8]) {
        self.exchange.change(&mut |mail| {
            if mail.unsent.len() < MAX_UNSENT_BYTES {
                mail.unsent.extend_from_slice(line);
            }
        });
    }

    pub fn has_answer_by(&self, deadline: Instant) -> bool {
        self.exchange.wait(Some(deadline), |mail| mail.answer.is_some()).answer.is_some()
    }

    /// Waits for one until `deadline`.
    pub fn take_answer(&self, deadline: Instant) -> Option<Answer> {
        let mut mail = self.exchange.wait(Some(deadline), |mail| mail.answer.is_some());
        let answer = mail.answer.take();
        drop(mail);
        self.exchange.changed.notify_all();
        answer
    }

    /// Ends the program's input, once what has been sent is written.
    pub fn close(&self) {
        self.exchange.change(&mut |mail| mail.is_closed = true);
    }

    pub fn wait_for_exit(&self, deadline: Instant) {
        drop(self.exchange.wait(Some(deadline), |mail| mail.has_output_ended));
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        self.close();
    }
}

/// Unlike `thread::spawn`, it reports a system that has no thread to give.
fn start_thread(work: Box<dyn FnOnce() + Send>) -> io::Result<()> {
    thread::Builder::new().spawn(work)?;
    Ok(())
}

impl Exchange {
    fn lock(&self) -> MutexGuard<'_, Mail> {
        self.mail.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn change(&self, change: &mut dyn FnMut(&mut Mail)) {
        change(&mut self.lock());
        self.changed.notify_all();
    }

    fn wait(&self, deadline: Option<Instant>, is_ready: fn(&Mail) -> bool) -> MutexGuard<'_, Mail> {
        let keeps_waiting = |mail: &mut Mail| !is_ready(mail);
        let Some(deadline) = deadline else {
            let woken = self.changed.wait_while(self.lock(), keeps_waiting);
            return woken.unwrap_or_else(PoisonError::into_inner);
        };
        let time_left = deadline.saturating_duration_since(Instant::now());
        let woken = self.changed.wait_timeout_while(self.lock(), time_left, keeps_waiting);
        woken.unwrap_or_else(PoisonError::into_inner).0
    }

    fn write_lines(&self, mut input: ChildStdin) {
        loop {
            let mut mail = self.wait(None, |mail| mail.is_closed || !mail.unsent.is_empty());
            let lines = mem::take(&mut mail.unsent);
            drop(mail);
            if lines.is_empty() {
                return;
            }
            // A program may stop reading and still answer. Only its answers count.
            _ = input.write_all(&lines);
        }
    }

    fn read_answers(&self, output: ChildStdout) {
        let mut output = BufReader::new(output);
        self.pass_on_answers(&mut output);
        output.bytes().take(MAX_PARTING_BYTES).count();
        self.change(&mut |mail| mail.has_output_ended = true);
    }

    /// Returns after a wrong answer, or when no more are wanted.
    fn pass_on_answers(&self, output: &mut dyn BufRead) {
        let mut lines = MoveLines::new(output);
        loop {
            let content = read_answer(&mut lines);
            let arrival = Instant::now();
            let is_wrong = content.is_err();
            let mut mail = self.wait(None, |mail| mail.is_closed || mail.answer.is_none());
            if mail.is_closed {
                return;
            }
            mail.answer = Some(Answer { content, arrival });
            drop(mail);
            self.changed.notify_all();
            if is_wrong {
                return;
            }
        }
    }
}

fn read_answer(lines: &mut MoveLines<&mut dyn BufRead>) -> Result<Move, ForfeitReason> {
    let moves = lines.read_line().map_err(ForfeitReason::WrongAnswer)?;
    let moves = moves.ok_or(ForfeitReason::Exited)?;
    match moves[..] {
        [only] => Ok(only),
        _ => Err(ForfeitReason::WrongAnswer(MoveError::Count { expected: 1, found: moves.len() })),
    }
}

//! Runs the user's program on one input, and leaves no process behind.

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::process::{ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::interrupt::Interrupt;
use crate::Maze;
use crate::check::wrong_answers;
use crate::cli::Failure;
use crate::format::judge;

/// Ten answers fit a thousand times over.
const MOST_OUTPUT: usize = 1 << 20;

pub(super) enum Fault {
    /// With the lines that it printed.
    Wrong(Vec<String>),
    /// With the start of its standard error.
    Crash(ExitStatus, String),
    Hang(Duration),
    EndlessOutput,
}

pub(super) struct Program<'a> {
    command: &'a [OsString],
    timeout: Duration,
    interrupt: Interrupt,
}

impl<'a> Program<'a> {
    pub fn new(command: &'a [OsString], timeout: Duration) -> Self {
        // The program runs in a group of its own, which Ctrl-C does not reach: it has to be passed on.
        Self { command, timeout, interrupt: Interrupt::catch() }
    }

    /// How the program fails on these cases, if it does.
    pub fn check(&self, cases: &[Maze]) -> Result<Option<Fault>, Failure> {
        let cannot_run = |error| Failure::BadInput(format!("cannot run {}: {error}", self.command[0].display()));
        let mut child = self.spawn().map_err(cannot_run)?;
        let result = self.watch(child.as_mut(), judge::write(cases));
        _ = child.kill();
        if self.interrupt.has_come() {
            return Err(Failure::Interrupted);
        }
        Ok(match result.map_err(cannot_run)? {
            Ok(output) => wrong_answers(cases, &output).map(Fault::Wrong),
            Err(fault) => Some(fault),
        })
    }

    fn spawn(&self) -> io::Result<Box<dyn ChildWrapper>> {
        let mut command = CommandWrap::with_new(&self.command[0], |command| {
            command.args(&self.command[1..]).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        });
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        command.spawn()
    }

    /// What the program printed, if it ended well.
    fn watch(&self, child: &mut dyn ChildWrapper, input: String) -> io::Result<Result<String, Fault>> {
        let deadline = Instant::now() + self.timeout;
        let stdin = child.stdin().take();
        // A program may stop reading early, so a failed write is not a fault.
        thread::spawn(move || stdin.map(|mut stdin| stdin.write_all(input.as_bytes())));
        let (stdout, stderr) = (collect(child.stdout().take()), collect(child.stderr().take()));
        let mut output = None;
        let status = loop {
            output = output.or_else(|| stdout.try_recv().ok());
            if output.as_ref().is_some_and(|output| output.len() >= MOST_OUTPUT) {
                return Ok(Err(Fault::EndlessOutput));
            }
            if let Some(status) = child.inner_mut().try_wait()? {
                break status;
            }
            if Instant::now() > deadline || self.interrupt.has_come() {
                return Ok(Err(Fault::Hang(self.timeout)));
            }
            thread::sleep(Duration::from_micros(500));
        };
        // Whatever it started may still hold the pipes open.
        _ = child.start_kill();
        Ok(match output.or_else(|| stdout.recv_timeout(self.timeout).ok()) {
            None => Err(Fault::Hang(self.timeout)),
            Some(output) if output.len() >= MOST_OUTPUT => Err(Fault::EndlessOutput),
            Some(output) if status.success() => Ok(output),
            Some(_) => Err(Fault::Crash(status, stderr.recv_timeout(self.timeout).unwrap_or_default())),
        })
    }
}

/// Sends the first [`MOST_OUTPUT`] bytes of a pipe, then drains it so that the program never blocks.
fn collect(pipe: Option<impl Read + Send + 'static>) -> Receiver<String> {
    let (sender, receiver) = mpsc::channel();
    if let Some(mut pipe) = pipe {
        thread::spawn(move || {
            let mut bytes = Vec::new();
            _ = pipe.by_ref().take(MOST_OUTPUT as u64).read_to_end(&mut bytes);
            _ = sender.send(String::from_utf8_lossy(&bytes).into_owned());
            _ = io::copy(&mut pipe, &mut io::sink());
        });
    }
    receiver
}

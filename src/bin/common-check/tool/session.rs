//! One program on a pseudo-terminal, within limits. On a pipe, C would hold its questions back in a buffer.

use super::failure::Outcome;
use super::processes::Family;
use super::scratch;
use homework::play::{Ending, MAX_PRINTED_BYTES, OUTPUT_LIMIT, Pause};
use pty_process::blocking::{Command, Pty};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::Signal;
use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
use std::io::{self, Read, Write};
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{Child, ExitStatus};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};

const MEGABYTE: usize = 1024 * 1024;
const MAX_PROCESSES: usize = 64;
const MAX_MEMORY_MEGABYTES: usize = 1024;
#[cfg(target_os = "linux")]
const MAX_FILE_BYTES: u64 = 64 * MEGABYTE as u64;

/// While a program is silent, the pauses between looks at it grow from the one to the other.
const SHORTEST_PAUSE: Duration = Duration::from_millis(2);
const LONGEST_PAUSE: Duration = Duration::from_millis(40);
/// Where it cannot be seen that a program reads, so long a silence is taken for that.
const QUIET: Duration = Duration::from_millis(300);

static IS_INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// Ctrl-C does not reach programs on terminals of their own, so each session has to notice it and end its program.
pub fn watch_for_interruption() -> Outcome<()> {
    for signal in [SIGINT, SIGTERM, SIGHUP] {
        signal_hook::flag::register(signal, IS_INTERRUPTED.clone())?;
    }
    Ok(())
}

pub enum Event {
    Paused(Pause),
    Ended(Ending),
}

/// Dropping it ends the program and all that it has started.
pub struct Session {
    terminal: Pty,
    child: Child,
    family: Family,
    printed: Vec<u8>,
    seconds: u32,
    started: Instant,
}

impl Session {
    pub fn start(command: &[String], folder: &Path, seconds: u32) -> io::Result<Self> {
        let as_io = |error: pty_process::Error| match error {
            pty_process::Error::Io(error) => error,
            pty_process::Error::Rustix(error) => error.into(),
        };
        let _turn = scratch::take_turn();
        let (terminal, their_side) = pty_process::blocking::open().map_err(as_io)?;
        terminal.resize(pty_process::Size::new(50, 200)).map_err(as_io)?;
        let program = Command::new(&command[0]).args(&command[1..]).current_dir(folder);
        let child =
            program.env("PWD", folder).env("TERM", "dumb").env("NO_COLOR", "1").spawn(their_side).map_err(as_io)?;
        limit_files(&child);
        let family = Family::new(child.id(), folder);
        Ok(Self { terminal, child, family, printed: Vec::new(), seconds, started: Instant::now() })
    }

    /// All that the terminal has shown, with what was typed in its place.
    pub fn transcript(&self) -> String {
        String::from_utf8_lossy(&self.printed).replace("\r\n", "\n")
    }

    pub fn type_line(&mut self, line: &str) {
        // A program that has just ended takes no more input, and the next event says that it has.
        let _ = self.terminal.write_all(format!("{line}\n").as_bytes());
        // The echo shows that the line has arrived. Until then the program would still seem to wait.
        self.take_output(QUIET);
    }

    /// Presses Ctrl-D.
    pub fn end_input(&mut self) {
        let _ = self.terminal.write_all(b"\x04");
        self.take_output(LONGEST_PAUSE);
    }

    /// Waits for the program to ask, to fall quiet or to end.
    pub fn listen(&mut self) -> Outcome<Event> {
        let (mut pause, mut was_reading) = (SHORTEST_PAUSE, false);
        let (mut active, mut surveyed) = (Instant::now(), Instant::now());
        loop {
            let has_printed = self.take_output(pause);
            if IS_INTERRUPTED.load(Ordering::Relaxed) {
                return Err("Interrupted.".into());
            } else if let Some(ending) = self.ending()? {
                return Ok(Event::Ended(ending));
            } else if has_printed {
                (pause, was_reading, active) = (SHORTEST_PAUSE, false, Instant::now());
                if surveyed.elapsed() < LONGEST_PAUSE {
                    continue;
                }
            }
            let survey = self.family.survey();
            surveyed = Instant::now();
            if survey.count > MAX_PROCESSES {
                return Ok(Event::Ended(Ending::ProcessLimit(MAX_PROCESSES)));
            } else if survey.memory_bytes > MAX_MEMORY_MEGABYTES * MEGABYTE {
                return Ok(Event::Ended(Ending::MemoryLimit(MAX_MEMORY_MEGABYTES)));
            } else if survey.is_computing {
                active = Instant::now();
            }
            // It must be seen twice, so that all it printed before has come through.
            let is_reading = survey.is_reading_terminal && !survey.is_computing;
            if is_reading && was_reading {
                return Ok(Event::Paused(Pause::Reads));
            } else if !is_reading && active.elapsed() > QUIET {
                return Ok(Event::Paused(if cfg!(target_os = "linux") { Pause::Rests } else { Pause::MayRead }));
            }
            was_reading = is_reading;
            pause = if is_reading { SHORTEST_PAUSE } else { LONGEST_PAUSE.min(2 * pause) };
        }
    }

    fn ending(&mut self) -> Outcome<Option<Ending>> {
        let status = self.child.try_wait()?;
        let left = if status.is_some() { self.family.survey().count } else { 0 };
        if status.is_some() {
            self.family.end();
            while self.printed.len() <= MAX_PRINTED_BYTES && self.take_output(Duration::ZERO) {}
        }
        Ok(match status {
            _ if self.printed.len() > MAX_PRINTED_BYTES => Some(OUTPUT_LIMIT),
            Some(status) if status.success() && left > 0 => Some(Ending::LeftProcesses(left)),
            Some(status) => Some(ending_of(status)),
            None => {
                (self.started.elapsed().as_secs() >= self.seconds.into()).then_some(Ending::TimeLimit(self.seconds))
            }
        })
    }

    /// Waits so long for output, and says whether any came.
    fn take_output(&mut self, patience: Duration) -> bool {
        let timeout = Timespec { tv_sec: 0, tv_nsec: patience.subsec_nanos().into() };
        if !poll(&mut [PollFd::new(&self.terminal, PollFlags::IN)], Some(&timeout)).is_ok_and(|ready| ready > 0) {
            return false;
        }
        let mut buffer = [0; 16 * 1024];
        let length = self.terminal.read(&mut buffer).unwrap_or(0);
        if length == 0 {
            // Once the other side is closed, a poll no longer waits.
            std::thread::sleep(patience.min(LONGEST_PAUSE));
        }
        self.printed.extend(&buffer[..length]);
        length > 0
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.family.end();
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// A program that writes a file without end would fill the disk.
#[cfg(target_os = "linux")]
fn limit_files(child: &Child) {
    use rustix::process::{Pid, Resource, Rlimit, prlimit};
    for (resource, bytes) in [(Resource::Fsize, MAX_FILE_BYTES), (Resource::Core, 0)] {
        let _ = prlimit(Some(Pid::from_child(child)), resource, Rlimit { current: Some(bytes), maximum: Some(bytes) });
    }
}

#[cfg(not(target_os = "linux"))]
fn limit_files(_: &Child) {}

fn ending_of(status: ExitStatus) -> Ending {
    // A shell passes on its child's signal as 128 more.
    let number = status.signal().or(status.code().map(|code| code - 128));
    let crashed = |words: &str| Ending::Crashed(words.into());
    match (number.and_then(Signal::from_named_raw), status.code()) {
        (Some(Signal::XFSZ), _) => OUTPUT_LIMIT,
        (Some(Signal::SEGV), _) => crashed("segmentation fault"),
        (Some(Signal::ABORT), _) => crashed("aborted"),
        (Some(Signal::FPE), _) => crashed("arithmetic error, such as a division by zero"),
        (Some(Signal::BUS), _) => crashed("bus error"),
        (Some(Signal::ILL), _) => crashed("illegal instruction"),
        (_, Some(code)) => Ending::Exited(code),
        (_, None) => Ending::Crashed(format!("signal {}", number.unwrap_or_default())),
    }
}

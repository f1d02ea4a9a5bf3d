//! One program on a pseudo-terminal, within limits. On a pipe, C would hold its questions back in a buffer.

use super::failure::Outcome;
use super::processes::{self, Activity, Family};
use super::sandbox::{Launch, Sandbox, entry::MAX_FILE_MEGABYTES};
use super::scratch;
use homework::play::{Ending, MAX_PRINTED_BYTES, OUTPUT_LIMIT, Pause};
use pty_process::blocking::Pty;
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{Pid, Signal};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use std::io::{Read, Write};
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, ExitStatus};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};

const MEGABYTE: usize = 1024 * 1024;
const MAX_PROCESSES: usize = 64;
const MAX_MEMORY_MEGABYTES: usize = 1024;
/// The limit is on processor time. One that sleeps, or waits for its turn, may take so many times as long.
const CLOCK_FACTOR: u32 = 5;

/// While a program is silent, the pauses between looks at it grow from the one to the other.
const SHORTEST_PAUSE: Duration = Duration::from_millis(2);
const LONGEST_PAUSE: Duration = Duration::from_millis(40);
/// Where it cannot be seen that a program reads, so long a silence is taken for that.
const QUIET: Duration = Duration::from_millis(300);

static IS_INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// Ctrl-C does not reach programs on terminals of their own, so each session has to notice it and end its program.
pub fn watch_for_interruption() -> Outcome<()> {
    for signal in [SIGINT, SIGQUIT, SIGTERM, SIGHUP] {
        signal_hook::flag::register(signal, IS_INTERRUPTED.clone())?;
    }
    Ok(())
}

pub fn check_interruption() -> Outcome<()> {
    if IS_INTERRUPTED.load(Ordering::Relaxed) { Err("The run was interrupted.".into()) } else { Ok(()) }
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
    pub fn start(sandbox: &Sandbox, launch: Launch) -> Outcome<Self> {
        let command = sandbox.command(launch)?;
        let strangers = processes::all();
        let _turn = scratch::take_turn();
        let (terminal, their_side) = pty_process::blocking::open()?;
        terminal.resize(pty_process::Size::new(50, 200))?;
        let child = command.spawn(their_side)?;
        let family = Family { leader: Pid::from_child(&child), strangers };
        Ok(Self { terminal, child, family, printed: Vec::new(), seconds: launch.seconds, started: Instant::now() })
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
            check_interruption()?;
            if let Some(ending) = self.ending()? {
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
            } else if survey.activity == Activity::Computes {
                active = Instant::now();
            }
            // It must be seen twice, so that all it printed before has come through.
            let is_reading = survey.activity == Activity::Reads;
            if is_reading && was_reading {
                return Ok(Event::Paused(Pause::Reads));
            } else if !is_reading && active.elapsed() > QUIET {
                return Ok(Event::Paused(if survey.activity == Activity::Rests {
                    Pause::Rests
                } else {
                    Pause::MayRead
                }));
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
            Some(status) => Some(self.ending_of(status)),
            None => {
                self.has_taken(CLOCK_FACTOR * self.seconds).then_some(Ending::TimeLimit(CLOCK_FACTOR * self.seconds))
            }
        })
    }

    fn ending_of(&self, status: ExitStatus) -> Ending {
        // A shell passes on its child's signal as 128 more.
        let number = status.signal().or(status.code().map(|code| code - 128));
        let crashed = |words: &str| Ending::Crashed(words.into());
        match (number.and_then(Signal::from_named_raw), status.code()) {
            (Some(Signal::XCPU), _) => Ending::TimeLimit(self.seconds),
            (Some(Signal::KILL), _) if self.has_taken(self.seconds) => Ending::TimeLimit(self.seconds),
            (Some(Signal::XFSZ), _) => Ending::FileLimit(MAX_FILE_MEGABYTES),
            (Some(Signal::SEGV), _) => crashed("segmentation fault"),
            (Some(Signal::ABORT), _) => crashed("aborted"),
            (Some(Signal::FPE), _) => crashed("arithmetic error, such as a division by zero"),
            (Some(Signal::BUS), _) => crashed("bus error"),
            (Some(Signal::ILL), _) => crashed("illegal instruction"),
            (_, Some(code)) => Ending::Exited(code),
            (_, None) => Ending::Crashed(format!("signal {}", number.unwrap_or_default())),
        }
    }

    fn has_taken(&self, seconds: u32) -> bool {
        self.started.elapsed().as_secs() >= seconds.into()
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
            std::thread::sleep(patience.min(SHORTEST_PAUSE));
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

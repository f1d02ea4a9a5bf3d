//! How a run of a student's program ended.

use crate::check::{Cause, CauseKind};
use base::text::counted;
use serde::{Deserialize, Serialize};

/// How a run ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    /// By itself, with this exit code.
    Exited(i32),
    /// By itself, but so many processes that it had started were still there.
    LeftProcesses(usize),
    /// By the signal that is named, as in `segmentation fault`.
    Crashed(String),
    /// It was ended while it waited for more input than the test has.
    Waited,
    /// It was ended after so many seconds.
    TimeLimit(u32),
    /// It was ended for printing more than so many megabytes.
    OutputLimit(usize),
    /// It was ended for writing a file of more than so many megabytes.
    FileLimit(usize),
    /// It was ended for having more than so many processes at once.
    ProcessLimit(usize),
    /// It was ended for using more than so many megabytes of memory.
    MemoryLimit(usize),
    /// It never ran. The output is the compiler's, or says what is missing.
    NotBuilt,
}

/// What is said of an ending that is a fault.
pub(crate) struct Fault {
    pub(crate) summary: String,
    pub(crate) cause: Cause,
}

impl Fault {
    pub(crate) fn new(kind: CauseKind, title: &str, summary: impl Into<String>, explanation: &str) -> Self {
        let cause = Cause { kind, title: title.into(), explanation: explanation.into() };
        Self { summary: summary.into(), cause }
    }
}

impl Ending {
    /// Whether the run is wrong whatever it printed.
    pub(crate) fn is_fatal(&self) -> bool {
        !matches!(self, Self::Exited(_) | Self::LeftProcesses(_) | Self::Waited)
    }

    pub(crate) fn fault(&self) -> Option<Fault> {
        Some(match self {
            Self::Exited(0) => return None,
            Self::Exited(code) => Fault::new(
                CauseKind::Crash,
                "It ends with an error",
                format!("The program ended with exit code {code}."),
                "What it printed last may say why.",
            ),
            Self::Crashed(signal) => Fault::new(
                CauseKind::Crash,
                "The program crashed",
                format!("The program crashed: {signal}."),
                "Look at what it does next after the last thing that it printed.",
            ),
            Self::LeftProcesses(count) => Fault::new(
                CauseKind::LeftProcesses,
                "It leaves processes behind",
                format!("The program left {} behind. All were ended.", counted(*count as u64, "process")),
                "A program that starts processes should wait for them. This exercise needs none.",
            ),
            Self::Waited => Fault::new(
                CauseKind::WaitsForInput,
                "It waits for more input",
                "The program waited for more input than the test has, and was ended.",
                "Read only what the handout names, and stop after the result.",
            ),
            Self::TimeLimit(seconds) => Fault::new(
                CauseKind::TimeLimit,
                "It does not end in time",
                format!("The program was ended at the time limit of {}.", counted((*seconds).into(), "second")),
                "Look for a loop whose condition never becomes false.",
            ),
            Self::OutputLimit(megabytes) => Fault::new(
                CauseKind::OutputLimit,
                "It floods its output",
                format!("The program was ended at the output limit of {megabytes} MB."),
                "Look for a loop that prints and never stops, and take out what is printed for debugging.",
            ),
            Self::FileLimit(megabytes) => Fault::new(
                CauseKind::OutputLimit,
                "It writes too large a file",
                format!("The program was ended at the limit of {megabytes} MB for a file."),
                "Look for a loop that writes to a file and never stops.",
            ),
            Self::ProcessLimit(count) => Fault::new(
                CauseKind::ProcessLimit,
                "It starts too many processes",
                format!("The program was ended at the limit of {count} processes."),
                "This exercise needs no more than one.",
            ),
            Self::MemoryLimit(megabytes) => Fault::new(
                CauseKind::MemoryLimit,
                "It uses too much memory",
                format!("The program was ended at the memory limit of {megabytes} MB."),
                "Look for a loop that adds to a list and never takes from it.",
            ),
            Self::NotBuilt => Fault::new(
                CauseKind::BuildError,
                "It does not build",
                "The program could not be built, so it was not run.",
                "Mend the first error in the list, since later ones often follow from it.",
            ),
        })
    }
}

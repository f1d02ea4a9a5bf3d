//! Where every marble is at one moment.

use super::operation::{Marble, Operation};
use std::collections::VecDeque;
use std::fmt;

/// Where the marbles are between two operations. It is built from the operations that the clock reports.
///
/// As text it gives the time, each tray in order of entry, and the reservoir from its front.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snapshot {
    /// Whole minutes since this cycle began.
    pub minute_of_cycle: u32,
    /// The trays from the top, each in order of entry.
    pub trays: Vec<Vec<Marble>>,
    /// The reservoir from its front. Above 1,000 marbles some are left out, none within 100 places of an end.
    pub reservoir: VecDeque<Marble>,
    /// How many are left out.
    pub omitted: u32,
    /// The marble that was dequeued this minute, until it is put down.
    pub carried: Option<Marble>,
    /// The marble that was just popped, until it is enqueued.
    pub spilled: Option<Marble>,
    /// The tray that was last popped this minute.
    pub tipped: Option<usize>,
}

impl Snapshot {
    pub(super) fn apply(&mut self, operation: Operation) {
        match operation {
            Operation::Dequeue(_) => {
                self.carried = self.reservoir.pop_front();
                self.tipped = None;
            }
            Operation::Push(tray, marble) => {
                self.trays[tray].push(marble);
                self.carried = None;
            }
            Operation::Pop(tray, _) => {
                self.spilled = self.trays[tray].pop();
                self.tipped = Some(tray);
            }
            Operation::Enqueue(marble) => {
                self.reservoir.push_back(marble);
                if self.spilled.is_some() {
                    self.spilled = None;
                } else {
                    self.carried = None;
                }
            }
        }
    }

    pub(super) fn marbles_mut(&mut self) -> impl Iterator<Item = &mut Marble> {
        self.trays.iter_mut().flatten().chain(&mut self.reservoir).chain(&mut self.carried).chain(&mut self.spilled)
    }

    /// The time as the trays show it, from `0:00` to `11:59`.
    pub fn time(&self) -> String {
        format!("{}:{:02}", self.minute_of_cycle / 60, self.minute_of_cycle % 60)
    }
}

impl fmt::Display for Snapshot {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        const SHOWN_AT_EACH_END: usize = 100;
        writeln!(formatter, "time: {}", self.time())?;
        for (index, tray) in self.trays.iter().enumerate() {
            writeln!(formatter, "tray {}:{}", index + 1, spaced(tray.iter()))?;
        }
        if self.omitted == 0 {
            write!(formatter, "reservoir:{}", spaced(self.reservoir.iter()))?;
        } else {
            let front = spaced(self.reservoir.iter().take(SHOWN_AT_EACH_END));
            let back = spaced(self.reservoir.iter().skip(self.reservoir.len().saturating_sub(SHOWN_AT_EACH_END)));
            write!(formatter, "reservoir:{front} …{back}")?;
        }
        let moving = spaced(self.carried.iter().chain(&self.spilled));
        if moving.is_empty() { Ok(()) } else { write!(formatter, "\nmoving:{moving}") }
    }
}

/// Each marble with a space before it.
fn spaced<'a>(marbles: impl Iterator<Item = &'a Marble>) -> String {
    marbles.map(|marble| format!(" {marble}")).collect()
}

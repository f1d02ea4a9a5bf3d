//! The textbook's clock, with every variant of the mechanism and a report of each operation.

use super::operation::{Marble, Operation};
use super::queue::Queue;
use super::setup::{Cascade, MINUTES_PER_CYCLE, Setup, Trip};
use super::stack::Stack;

/// The literal machine. Its methods hand each operation to `report`, which costs nothing when it is `|_| {}`.
#[derive(Clone)]
pub struct Clock {
    reservoir: Queue<Marble>,
    trays: Vec<Stack<Marble>>,
    trip: Trip,
    cascade: Cascade,
}

impl Clock {
    /// A clock at midnight, with its marbles in order.
    pub fn new(setup: &Setup) -> Self {
        let mechanism = setup.mechanism();
        let mut reservoir = Queue::with_capacity(setup.marbles() as usize);
        for marble in 1..=setup.marbles() {
            reservoir.enqueue(marble);
        }
        let trays = mechanism.trays.capacities().iter().copied().map(Stack::with_capacity).collect();
        Self { reservoir, trays, trip: mechanism.trip, cascade: mechanism.cascade }
    }

    /// Runs one minute.
    pub fn run_minute(&mut self, report: &mut impl FnMut(Operation)) {
        if let Some(marble) = self.dequeue(report) {
            self.offer(marble, 0, report);
        }
    }

    /// Runs 720 minutes.
    pub fn run_cycle(&mut self, report: &mut impl FnMut(Operation)) {
        for _ in 0..MINUTES_PER_CYCLE {
            self.run_minute(report);
        }
    }

    /// Whether the reservoir reads 1, 2, 3, … from its front, found by sending every marble once around the queue.
    pub fn is_in_order(&mut self, report: &mut impl FnMut(Operation)) -> bool {
        let mut in_order = true;
        for expected in 1..=self.reservoir.size() as Marble {
            let Some(marble) = self.dequeue(report) else { break };
            // Stopping at the first wrong marble would leave the queue turned part of the way.
            in_order &= marble == expected;
            self.enqueue(marble, report);
        }
        in_order
    }

    /// Takes the clock apart, and gives the reservoir's marbles from its front.
    pub fn into_reservoir(mut self) -> Vec<Marble> {
        let mut marbles = Vec::with_capacity(self.reservoir.size());
        while let Some(marble) = self.reservoir.dequeue() {
            marbles.push(marble);
        }
        marbles
    }

    /// A tray with room takes the marble. A full one tips, before or after the marble moves on.
    fn offer(&mut self, marble: Marble, tray: usize, report: &mut impl FnMut(Operation)) {
        if !self.trays[tray].is_full() {
            self.trays[tray].push(marble);
            report(Operation::Push(tray, marble));
            return;
        }
        let is_last = tray + 1 == self.trays.len();
        // Courses differ on whether a tray empties before or after the marble that tipped it moves on.
        let tips_first = if is_last { self.trip == Trip::Last } else { self.cascade == Cascade::Down };
        if tips_first {
            self.tip(tray, report);
        }
        if is_last {
            self.enqueue(marble, report);
        } else {
            self.offer(marble, tray + 1, report);
        }
        if !tips_first {
            self.tip(tray, report);
        }
    }

    /// The last marble in is the first to return.
    fn tip(&mut self, tray: usize, report: &mut impl FnMut(Operation)) {
        while let Some(marble) = self.trays[tray].pop() {
            report(Operation::Pop(tray, marble));
            self.enqueue(marble, report);
        }
    }

    fn dequeue(&mut self, report: &mut impl FnMut(Operation)) -> Option<Marble> {
        let marble = self.reservoir.dequeue()?;
        report(Operation::Dequeue(marble));
        Some(marble)
    }

    fn enqueue(&mut self, marble: Marble, report: &mut impl FnMut(Operation)) {
        self.reservoir.enqueue(marble);
        report(Operation::Enqueue(marble));
    }
}

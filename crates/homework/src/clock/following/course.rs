//! What the clock's reservoir holds after each change, and how far a program's queues get through that.

use super::CYCLE;
use crate::python::{Deed, Operation};
use exercises::clock::{self, Marble, Setup, Timeline};
use std::collections::{HashMap, VecDeque};
use std::ops::Range;

/// The second shows whether the check of the order has left the reservoir as it was.
const CYCLES_FOLLOWED: u64 = 2;
/// A program may make the changes of one minute in another order, and the busiest minute has fewer than this.
const REACH: usize = 24;
/// Fewer marbles than this agree by chance at times, long after a program has gone wrong.
const TELLING_MARBLES: usize = 4;
/// In operations for each marble: enough to print every tray by way of helpers.
const LONGEST_DETOUR: usize = 16;

/// An operation on the reservoir.
pub(super) struct Change {
    pub(super) step: usize,
    /// The part of the tape that the reservoir then holds.
    held: Range<usize>,
}

pub(super) struct Course {
    pub(super) timeline: Timeline,
    /// Every marble that enters the reservoir, in order.
    tape: Vec<Marble>,
    pub(super) changes: Vec<Change>,
}

/// The program's first dequeue from its reservoir.
pub(super) struct Start {
    pub(super) index: usize,
    /// Its items may be numbered from 0, or be objects. Their first places say which marble each is.
    pub(super) marbles: HashMap<u32, Marble>,
    pub(super) filling_line: u32,
}

pub(super) struct Progress {
    /// For each change so far, the index of the operation that made it.
    pub(super) reached: Vec<usize>,
    /// The last operation after which a queue held what the reservoir does.
    pub(super) last_agreeing: usize,
}

/// The program's queues, each with the operations that put its items there.
#[derive(Default)]
struct Queues(HashMap<u32, VecDeque<Operation>>);

impl Queues {
    /// The queue after this operation, unless that is on a stack.
    fn apply(&mut self, operation: Operation) -> Option<&VecDeque<Operation>> {
        let queue = self.0.entry(operation.container).or_default();
        match operation.deed {
            Deed::Enqueue => queue.push_back(operation),
            Deed::Dequeue => _ = queue.pop_front(),
            Deed::Push | Deed::Pop => return None,
        }
        Some(queue)
    }
}

impl Start {
    /// The reservoir is the first queue that has all the marbles, or else the first that has over half as many.
    pub(super) fn find(operations: &[Operation], marbles: usize) -> Option<Self> {
        let first = |fits: &dyn Fn(usize) -> bool| {
            let mut queues = Queues::default();
            operations.iter().enumerate().find_map(|(index, &operation)| {
                let rest = queues.apply(operation)?;
                (operation.deed == Deed::Dequeue && fits(rest.len() + 1)).then(|| Self {
                    index,
                    marbles: [&operation].into_iter().chain(rest).map(|put| put.item).zip(1..).collect(),
                    filling_line: rest.back().map_or(0, |put| put.line),
                })
            })
        };
        let longest = first(&|length| length > marbles / 2)?;
        // One that starts too long passes through the right length, and is still wrong.
        let is_other = |exact: &Self| operations[exact.index].container != operations[longest.index].container;
        Some(
            first(&|length| length == marbles)
                .filter(|exact| is_other(exact) && longest.marbles.len() != marbles)
                .unwrap_or(longest),
        )
    }
}

impl Course {
    pub(super) fn new(setup: Setup) -> Self {
        let (mut tape, mut front): (Vec<Marble>, _) = ((1..=setup.marbles().min(super::MOST_MARBLES)).collect(), 0);
        let (timeline, mut changes) = (Timeline::new(setup), Vec::new());
        for step in 0..timeline.step_at(CYCLES_FOLLOWED * CYCLE) {
            match timeline.operation(step) {
                clock::Operation::Dequeue(_) => front += 1,
                clock::Operation::Enqueue(marble) => tape.push(marble),
                clock::Operation::Push(..) | clock::Operation::Pop(..) => continue,
            }
            changes.push(Change { step: step as usize, held: front..tape.len() });
        }
        Self { timeline, tape, changes }
    }

    pub(super) fn marbles(&self) -> usize {
        self.timeline.setup().marbles() as usize
    }

    /// Whether a tray is half-way through tipping after this change.
    fn is_amid_tip(&self, at: usize) -> bool {
        let ends = self.changes[at.saturating_sub(1)..].iter().map(|change| change.held.end);
        matches!(ends.take(3).collect::<Vec<_>>()[..], [before, now, next] if before < now && now < next)
    }

    pub(super) fn progress(&self, operations: &[Operation], start: &Start) -> Progress {
        let (mut queues, mut furthest) = (Queues::default(), 0usize);
        let mut progress = Progress { reached: Vec::new(), last_agreeing: start.index };
        for (index, &operation) in operations.iter().enumerate() {
            let Some(queue) = queues.apply(operation).filter(|_| index >= start.index) else { continue };
            if queue.len() < TELLING_MARBLES && index - progress.last_agreeing > LONGEST_DETOUR * self.marbles() {
                continue;
            }
            let is_reservoir = operation.container == operations[progress.last_agreeing].container;
            let agrees = |&at: &usize| {
                let held = &self.tape[self.changes[at].held.clone()];
                let own = queue.iter().map(|put| start.marbles.get(&put.item));
                // Any helper is empty at times.
                held.len() == queue.len() && (is_reservoir || !held.is_empty()) && own.eq(held.iter().map(Some))
            };
            // Sending the marbles round begins like the next minute, may pass through a tip by chance, and comes back.
            let is_chance = |&at: &usize| operation.deed == Deed::Dequeue && self.is_amid_tip(at);
            let nearby = furthest.saturating_sub(REACH)..self.changes.len().min(furthest + REACH);
            let Some(at) = nearby.filter(agrees).find(|at| !is_chance(at)) else { continue };
            let is_return = at < progress.reached.len() && operation.deed == Deed::Enqueue;
            progress.reached.truncate(at + usize::from(is_return));
            progress.reached.resize(at + 1, index);
            (progress.last_agreeing, furthest) = (index, furthest.max(at));
            if at + 1 == self.changes.len() {
                break;
            }
        }
        progress
    }
}

use super::{Cascade, MINUTES_PER_CYCLE, Queue, Setup, Stack, Trip};

/// A marble's number, from 1.
pub type Marble = u32;

/// One operation on the reservoir or a tray. Trays are numbered from 0 at the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operation {
    /// The marble leaves the front of the reservoir.
    Dequeue(Marble),
    /// The marble goes onto this tray.
    Push(usize, Marble),
    /// The marble comes off this tray.
    Pop(usize, Marble),
    /// The marble joins the back of the reservoir.
    Enqueue(Marble),
}

impl Operation {
    /// The marble that moves.
    pub fn marble(self) -> Marble {
        match self {
            Self::Dequeue(marble) | Self::Push(_, marble) | Self::Pop(_, marble) | Self::Enqueue(marble) => marble,
        }
    }

    pub(super) fn with_marble(self, marble: Marble) -> Self {
        match self {
            Self::Dequeue(_) => Self::Dequeue(marble),
            Self::Push(tray, _) => Self::Push(tray, marble),
            Self::Pop(tray, _) => Self::Pop(tray, marble),
            Self::Enqueue(_) => Self::Enqueue(marble),
        }
    }
}

/// The literal machine. Its methods hand each operation to `report`, which costs nothing when it is `|_| {}`.
#[derive(Clone)]
pub struct Clock {
    pub(super) reservoir: Queue<Marble>,
    /// It takes most marbles, and apart from the others its height can stay in a register.
    pub(super) top_tray: Stack<Marble>,
    pub(super) lower_trays: Box<[Stack<Marble>]>,
    pub(super) trip: Trip,
    pub(super) cascade: Cascade,
}

impl Clock {
    /// A clock at midnight, with its marbles in order.
    pub fn new(setup: &Setup) -> Self {
        let mechanism = setup.mechanism();
        let mut reservoir = Queue::with_capacity(setup.marbles() as usize);
        (1..=setup.marbles()).for_each(|marble| reservoir.enqueue(marble));
        let capacities = mechanism.trays.capacities();
        let top_tray = Stack::with_capacity(capacities[0]);
        let lower_trays = capacities[1..].iter().copied().map(Stack::with_capacity).collect();
        Self { reservoir, top_tray, lower_trays, trip: mechanism.trip, cascade: mechanism.cascade }
    }

    /// Runs 720 minutes.
    #[inline(always)]
    pub fn run_cycle(&mut self, report: &mut impl FnMut(Operation)) {
        for _ in 0..MINUTES_PER_CYCLE {
            self.run_minute(report);
        }
    }

    /// Whether the reservoir reads 1, 2, 3, … from its front, found by sending every marble once around the queue.
    #[inline(always)]
    pub fn is_in_order(&mut self, report: &mut impl FnMut(Operation)) -> bool {
        let mut in_order = true;
        for expected in 1..self.reservoir.size() as Marble + 1 {
            let Some(marble) = self.reservoir.dequeue() else { break };
            report(Operation::Dequeue(marble));
            // Stopping at the first wrong marble would leave the queue turned part of the way.
            in_order &= marble == expected;
            self.reservoir.enqueue(marble);
            report(Operation::Enqueue(marble));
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
}

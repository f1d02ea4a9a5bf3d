use super::{Cascade, Clock, Marble, Operation, Trip};

impl Clock {
    /// Runs one minute.
    #[inline(always)]
    pub fn run_minute(&mut self, report: &mut impl FnMut(Operation)) {
        let Some(marble) = self.reservoir.dequeue() else { return };
        report(Operation::Dequeue(marble));

        let mut tray = 0;
        while self.is_full(tray) && tray + 1 < self.trays.len() {
            if self.cascade == Cascade::Down {
                self.tip(tray, report);
            }
            tray += 1;
        }

        if !self.is_full(tray) {
            self.trays[tray].marbles.push(marble);
            report(Operation::Push(tray, marble));
        } else if self.trip == Trip::Last {
            self.tip(tray, report);
            self.enqueue(marble, report);
        } else {
            self.enqueue(marble, report);
            self.tip(tray, report);
        }

        if self.cascade == Cascade::Up {
            for passed in (0..tray).rev() {
                self.tip(passed, report);
            }
        }
    }

    /// The last marble in is the first to return.
    #[inline(always)]
    fn tip(&mut self, tray: usize, report: &mut impl FnMut(Operation)) {
        while let Some(marble) = self.trays[tray].marbles.pop() {
            report(Operation::Pop(tray, marble));
            self.enqueue(marble, report);
        }
    }

    #[inline(always)]
    pub(super) fn enqueue(&mut self, marble: Marble, report: &mut impl FnMut(Operation)) {
        self.reservoir.enqueue(marble);
        report(Operation::Enqueue(marble));
    }

    #[inline(always)]
    fn is_full(&self, tray: usize) -> bool {
        self.trays[tray].marbles.size() == self.trays[tray].capacity
    }
}

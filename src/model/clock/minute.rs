use super::{Cascade, Clock, Marble, Operation, Trip};

impl Clock {
    /// Runs one minute.
    #[inline(always)]
    pub fn run_minute(&mut self, report: &mut impl FnMut(Operation)) {
        let Some(marble) = self.reservoir.dequeue() else { return };
        report(Operation::Dequeue(marble));

        // Most minutes end here.
        if self.offer(0, marble, report) {
            return;
        }

        let mut level = 0;
        loop {
            if level + 1 == self.trays.len() {
                self.tip_last(level, marble, report);
                break;
            }
            if matches!(self.cascade, Cascade::Down) {
                self.tip(level, report);
            }
            level += 1;
            if self.offer(level, marble, report) {
                break;
            }
        }

        if matches!(self.cascade, Cascade::Up) {
            for passed in (0..level).rev() {
                self.tip(passed, report);
            }
        }
    }

    /// A tray with room takes the marble.
    #[inline(always)]
    fn offer(&mut self, level: usize, marble: Marble, report: &mut impl FnMut(Operation)) -> bool {
        let tray = &mut self.trays[level];
        let has_room = tray.marbles.size() < tray.capacity;
        if has_room {
            tray.marbles.push(marble);
            report(Operation::Push(level, marble));
        }
        has_room
    }

    /// The last marble in is the first to return.
    #[inline(always)]
    fn tip(&mut self, level: usize, report: &mut impl FnMut(Operation)) {
        let marbles = &mut self.trays[level].marbles;
        while let Some(marble) = marbles.pop() {
            report(Operation::Pop(level, marble));
            self.reservoir.enqueue(marble);
            report(Operation::Enqueue(marble));
        }
    }

    /// No tray is left for the tipping marble, so it returns too.
    #[inline(always)]
    fn tip_last(&mut self, level: usize, marble: Marble, report: &mut impl FnMut(Operation)) {
        if self.trip == Trip::Last {
            self.tip(level, report);
        }
        self.reservoir.enqueue(marble);
        report(Operation::Enqueue(marble));
        if self.trip == Trip::First {
            self.tip(level, report);
        }
    }
}

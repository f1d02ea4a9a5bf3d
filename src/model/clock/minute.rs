use super::{Cascade, Clock, Marble, Operation, Queue, Stack, Trip};

impl Clock {
    /// Runs one minute.
    #[inline(always)]
    pub fn run_minute(&mut self, report: &mut impl FnMut(Operation)) {
        let Some(marble) = self.reservoir.dequeue() else { return };
        report(Operation::Dequeue(marble));

        // Most minutes end here.
        if offer(&mut self.top_tray, 0, marble, report) {
            return;
        }

        let mut level = 0;
        loop {
            if level == self.lower_trays.len() {
                self.tip_last(level, marble, report);
                break;
            }
            if matches!(self.cascade, Cascade::Down) {
                self.tip(level, report);
            }
            level += 1;
            if offer(&mut self.lower_trays[level - 1], level, marble, report) {
                break;
            }
        }

        if matches!(self.cascade, Cascade::Up) {
            for passed in (0..level).rev() {
                self.tip(passed, report);
            }
        }
    }

    #[inline(always)]
    fn tip(&mut self, level: usize, report: &mut impl FnMut(Operation)) {
        match level {
            0 => empty(&mut self.top_tray, 0, &mut self.reservoir, report),
            _ => empty(&mut self.lower_trays[level - 1], level, &mut self.reservoir, report),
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

/// A tray with room takes the marble.
#[inline(always)]
fn offer(tray: &mut Stack<Marble>, level: usize, marble: Marble, report: &mut impl FnMut(Operation)) -> bool {
    let has_room = !tray.is_full();
    if has_room {
        tray.push(marble);
        report(Operation::Push(level, marble));
    }
    has_room
}

/// The last marble in is the first to return.
#[inline(always)]
fn empty(tray: &mut Stack<Marble>, level: usize, reservoir: &mut Queue<Marble>, report: &mut impl FnMut(Operation)) {
    while let Some(marble) = tray.pop() {
        report(Operation::Pop(level, marble));
        reservoir.enqueue(marble);
        report(Operation::Enqueue(marble));
    }
}

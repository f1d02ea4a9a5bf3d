//! The marble clock: after how many cycles are the marbles back in order?

use super::queue::Queue;
use super::stack::Stack;

const MINUTES_PER_CYCLE: u32 = 12 * 60;

/// Runs cycle after cycle. The course's trays have the capacities 4, 2, 3 and 11.
pub fn cycles_until_in_order(marbles: u32, capacities: &[usize]) -> u64 {
    let mut reservoir = Queue::with_capacity(marbles as usize);
    for marble in 1..=marbles {
        reservoir.enqueue(marble);
    }
    let mut trays = Vec::new();
    for &capacity in capacities {
        trays.push(Stack::with_capacity(capacity));
    }

    let mut cycles = 0;
    loop {
        for _ in 0..MINUTES_PER_CYCLE {
            run_minute(&mut reservoir, &mut trays);
        }
        cycles += 1;
        if is_in_order(&mut reservoir) {
            return cycles;
        }
    }
}

/// One marble falls from tray to tray, until one has room for it.
pub fn run_minute(reservoir: &mut Queue<u32>, trays: &mut [Stack<u32>]) {
    let marble = reservoir.dequeue().expect("a marble is left");
    for tray in trays {
        if !tray.is_full() {
            tray.push(marble);
            return;
        }
        // A full tray tips: the last marble in is the first to return.
        while let Some(spilled) = tray.pop() {
            reservoir.enqueue(spilled);
        }
    }
    // Every tray has tipped, so it is twelve o'clock.
    reservoir.enqueue(marble);
}

/// A queue shows only its front, so every marble goes once around.
fn is_in_order(reservoir: &mut Queue<u32>) -> bool {
    let mut in_order = true;
    for expected in 1..=reservoir.size() as u32 {
        let marble = reservoir.dequeue().expect("a marble is left");
        if marble != expected {
            // Returning here would leave the queue turned part of the way.
            in_order = false;
        }
        reservoir.enqueue(marble);
    }
    in_order
}

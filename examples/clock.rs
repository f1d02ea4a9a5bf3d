//! The marble clock: after how many cycles are the marbles back in order?

use std::collections::VecDeque;
use std::io;

const MINUTES_PER_CYCLE: u32 = 12 * 60;
const CAPACITIES: [usize; 4] = [4, 2, 3, 11];
const FEWEST_MARBLES: u32 = 21;

fn main() {
    println!("How many marbles?");
    let mut line = String::new();
    io::stdin().read_line(&mut line).expect("the input is text");
    match line.trim().parse() {
        Ok(marbles) if marbles >= FEWEST_MARBLES => {
            let cycles = cycles_until_in_order(marbles, &CAPACITIES);
            println!("{marbles} marbles: {cycles} cycles");
        }
        _ => eprintln!("Enter a whole number, at least {FEWEST_MARBLES}."),
    }
}

/// Runs cycle after cycle. The capacities are the trays', from the top.
pub fn cycles_until_in_order(marbles: u32, capacities: &[usize]) -> u64 {
    let mut reservoir = Queue::default();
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
pub fn run_minute(reservoir: &mut Queue, trays: &mut [Stack]) {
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
fn is_in_order(reservoir: &mut Queue) -> bool {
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

/// Last in, first out.
#[derive(Clone)]
pub struct Stack {
    items: Vec<u32>,
    capacity: usize,
}

impl Stack {
    /// An empty stack with room for so many items.
    pub fn with_capacity(capacity: usize) -> Stack {
        Stack { items: Vec::new(), capacity }
    }

    /// Puts an item on top.
    pub fn push(&mut self, item: u32) {
        self.items.push(item);
    }

    /// Takes the top item, if there is one.
    pub fn pop(&mut self) -> Option<u32> {
        self.items.pop()
    }

    /// Whether it has no more room.
    pub fn is_full(&self) -> bool {
        self.items.len() == self.capacity
    }
}

/// First in, first out.
#[derive(Clone, Default)]
pub struct Queue {
    items: VecDeque<u32>,
}

impl Queue {
    /// Puts an item at the back.
    pub fn enqueue(&mut self, item: u32) {
        self.items.push_back(item);
    }

    /// Takes the front item, if there is one.
    pub fn dequeue(&mut self) -> Option<u32> {
        self.items.pop_front()
    }

    /// How many items are waiting.
    pub fn size(&self) -> usize {
        self.items.len()
    }
}

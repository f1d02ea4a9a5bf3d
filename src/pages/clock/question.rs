//! What the class is asked just before a tray tips: in what order will its marbles return?

use base::text::joined;
use exercises::clock::{Marble, Timeline};

/// Of a larger tray, only the marbles on top are asked for.
const MOST_ASKED: usize = 11;

#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub tray_name: String,
    /// As they lie on the tray.
    pub marbles: Vec<Marble>,
    /// The class's answer so far.
    pub guess: Vec<Marble>,
    returning: Vec<Marble>,
}

impl Question {
    /// A `guess` from an address may name any marbles. Those that are not asked for are left out.
    pub fn new(timeline: &Timeline, step: u64, tray: usize, guess: &[Marble]) -> Self {
        let on_tray = timeline.snapshot(step).trays.swap_remove(tray);
        let marbles = on_tray[on_tray.len().saturating_sub(MOST_ASKED)..].to_vec();
        // A pop and an enqueue alternate.
        let returning = (0..marbles.len() as u64).map(|index| timeline.operation(step + 2 * index).marble()).collect();
        Self {
            tray_name: timeline.setup().mechanism().trays.name(tray),
            guess: guess.iter().copied().filter(|marble| marbles.contains(marble)).collect(),
            marbles,
            returning,
        }
    }

    /// Picking a marble again takes it back, with those that came after it.
    pub fn guess_after(mut self, picked: Marble) -> Vec<Marble> {
        match self.guess.iter().position(|&marble| marble == picked) {
            Some(index) => self.guess.truncate(index),
            None => self.guess.push(picked),
        }
        self.guess
    }

    pub fn verdict(&self) -> String {
        let guess = joined(&self.guess, " ");
        if self.guess.len() < self.marbles.len() {
            format!("{guess} …")
        } else if self.guess == self.returning {
            format!("✓ {guess}: last in, first out.")
        } else {
            format!("✗ Not {guess}, but {}.", joined(&self.returning, " "))
        }
    }
}

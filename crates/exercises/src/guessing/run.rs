//! The textbook's experiment, tuned: most searches become look-ups in a table.

use super::divisor::Divisor;
use super::experiment::Experiment;
use super::generator::Generator;
use super::search::{Answer, Midpoint, Range};
use super::secrets::{BLOCK, Secrets};
use super::tally::{GUESS_COUNTS, Tally};
use base::{Resumable, share};

/// One byte a value, so this is also the most memory that a run takes.
const MAX_TABLE_VALUES: u32 = 1 << 24;
/// Filling this many entries of the table costs about as much as one literal search.
const ENTRIES_PER_SEARCH: u32 = 8;
const ENTRIES_PER_BATCH: usize = 100_000;
const LOOK_UPS_PER_BATCH: usize = 50 * BLOCK;
const SEARCHES_PER_BATCH: usize = 2 * BLOCK;

/// One experiment under way.
///
/// A secret always takes the same number of guesses. Where it pays, those numbers are first written into a table, by
/// one walk over the search tree, and each simulation is then a look-up.
pub struct Run {
    experiment: Experiment,
    midpoint: Midpoint,
    secrets: Secrets,
    /// The guesses for each secret from min up; empty if every secret is searched for literally.
    table: Vec<u8>,
    /// The subtrees that are not yet in the table.
    unwritten: Vec<Subtree>,
    simulated: usize,
    /// The guesses so far.
    pub tally: Tally,
}

/// A part of the search tree.
struct Subtree {
    range: Range,
    /// The guesses that it takes to find the middle of that range.
    guesses: u8,
}

/// One for each secret that the generator can reach, or `None` where a table does not pay.
fn table_entries(experiment: Experiment, generator: Generator) -> Option<u32> {
    let reachable = experiment.size().min(generator.rand_max() + 1);
    (reachable <= MAX_TABLE_VALUES && reachable / ENTRIES_PER_SEARCH < experiment.simulations()).then_some(reachable)
}

impl Run {
    /// About how many steps it takes: an entry written, a look-up and a guess count one each.
    pub(super) fn effort(experiment: Experiment, generator: Generator) -> u64 {
        let simulations = u64::from(experiment.simulations());
        match table_entries(experiment, generator) {
            Some(entries) => u64::from(entries) + simulations,
            None => simulations * u64::from(experiment.range().most_questions() + 1),
        }
    }

    /// A run that has not yet begun.
    pub fn new(experiment: Experiment, generator: Generator, midpoint: Midpoint) -> Self {
        let mut table = Vec::new();
        let mut unwritten = Vec::new();
        if let Some(entries) = table_entries(experiment, generator) {
            table = vec![0; entries as usize];
            unwritten.push(Subtree { range: experiment.range(), guesses: 1 });
        }
        let secrets = Secrets::new(experiment, generator);
        Self { experiment, midpoint, secrets, table, unwritten, simulated: 0, tally: Tally::default() }
    }

    fn write_table(&mut self) {
        let min = self.experiment.range().lo();
        for _ in 0..ENTRIES_PER_BATCH {
            let Some(Subtree { range, guesses }) = self.unwritten.pop() else { return };
            let guess = range.middle(self.midpoint);
            // The table ends where the generator does, and nothing above that is needed.
            if let Some(entry) = self.table.get_mut((guess - min) as usize) {
                *entry = guesses;
                if let Some(above) = range.after(guess, Answer::Low) {
                    self.unwritten.push(Subtree { range: above, guesses: guesses + 1 });
                }
            }
            if let Some(below) = range.after(guess, Answer::High) {
                self.unwritten.push(Subtree { range: below, guesses: guesses + 1 });
            }
        }
    }

    fn simulate(&mut self) {
        let batch = if self.table.is_empty() { SEARCHES_PER_BATCH } else { LOOK_UPS_PER_BATCH };
        let end = (self.simulated + batch).min(self.experiment.simulations() as usize);
        let mut block = [0; BLOCK];
        while self.simulated < end {
            let draws = &mut block[..BLOCK.min(end - self.simulated)];
            self.secrets.fill_draws(draws);
            self.simulated += draws.len();
            if self.table.is_empty() {
                let range = self.experiment.range();
                for &draw in &*draws {
                    let secret = self.secrets.secret_of(draw);
                    self.tally.add(range.search(secret, self.midpoint).count(), 1);
                }
            } else {
                look_up(&self.table, Divisor::new(self.experiment.size()), draws, &mut self.tally);
            }
        }
    }
}

/// Half of all secrets take the same number of guesses, so with one tally each count would wait for the one before.
fn look_up(table: &[u8], size: Divisor, draws: &[u32], tally: &mut Tally) {
    // The last remainder changes nothing, and spares a bounds check.
    let guesses = |draw: u32| usize::from(table[size.remainder(draw) as usize]) % GUESS_COUNTS;
    let mut lanes = [[0; GUESS_COUNTS]; 4];
    let (fours, rest) = draws.as_chunks::<4>();
    for &[first, second, third, fourth] in fours {
        lanes[0][guesses(first)] += 1;
        lanes[1][guesses(second)] += 1;
        lanes[2][guesses(third)] += 1;
        lanes[3][guesses(fourth)] += 1;
    }
    for &draw in rest {
        lanes[0][guesses(draw)] += 1;
    }
    for lane in lanes {
        for (guesses, simulations) in lane.into_iter().enumerate() {
            tally.add(guesses, simulations);
        }
    }
}

impl Resumable for Run {
    fn advance(&mut self) -> bool {
        self.write_table();
        if self.unwritten.is_empty() {
            self.simulate();
        }
        self.simulated == self.experiment.simulations() as usize
    }

    fn progress(&self) -> f64 {
        share(self.simulated, self.experiment.simulations() as usize)
    }
}

//! The secrets that an experiment draws.

use super::divisor::{Divisor, RAND_BITS, bits_needed};
use super::experiment::Experiment;
use super::generator::{Generator, Rand};
use super::search::Midpoint;
use base::text::counted;
use base::{Resumable, share};

/// A multiple of the 31 values that glibc makes in one round.
pub(super) const BLOCK: usize = 31 * 128;
const BLOCKS_PER_BATCH: usize = 50;
const TRACED_SECRETS: u32 = 20;

/// The secrets of an experiment, in order and without end.
pub struct Secrets {
    rand: Rand,
    is_unbiased: bool,
    min: i64,
    size: u32,
    divisor: Divisor,
}

impl Secrets {
    /// Seeds the generator.
    pub fn new(experiment: Experiment, generator: Generator) -> Self {
        let rand = Rand::new(generator, experiment.seed());
        let is_unbiased = generator == Generator::Uniform;
        let size = experiment.size();
        Self { rand, is_unbiased, min: experiment.range().lo(), size, divisor: Divisor::new(size) }
    }

    /// The first 20 secrets with their guesses, a line each, for a student to debug against.
    pub fn trace(experiment: Experiment, generator: Generator, midpoint: Midpoint) -> String {
        let secrets = Self::new(experiment, generator);
        let mut trace = String::new();
        for (number, secret) in (1..=experiment.simulations().min(TRACED_SECRETS)).zip(secrets) {
            let steps = experiment.range().search(secret, midpoint);
            let guesses: Vec<String> = steps.map(|step| step.guess.to_string()).collect();
            let count = counted(guesses.len() as u64, "guess");
            trace += &format!("{number}. secret {secret}, {count}: {}\n", guesses.join(" "));
        }
        trace
    }

    /// Writes the next draws. A draw's remainder by the range's size is how far its secret is above min.
    pub(super) fn fill_draws(&mut self, draws: &mut [u32]) {
        if self.is_unbiased { self.fill_without_bias(draws) } else { self.rand.fill(draws) }
    }

    /// The secret that a draw stands for.
    pub(super) fn secret_of(&self, draw: u32) -> i64 {
        self.min + i64::from(self.divisor.remainder(draw))
    }

    /// A draw of as many bits as the range needs is kept only if it falls inside.
    fn fill_without_bias(&mut self, offsets: &mut [u32]) {
        let spare_bits = RAND_BITS - bits_needed(self.size);
        let mut kept = 0;
        while kept < offsets.len() {
            let fresh = kept..offsets.len();
            self.rand.fill(&mut offsets[fresh.clone()]);
            for index in fresh {
                // Written before it is judged: a branch here would be mispredicted up to half the time.
                offsets[kept] = offsets[index] >> spare_bits;
                kept += usize::from(offsets[kept] < self.size);
            }
        }
    }
}

impl Iterator for Secrets {
    type Item = i64;

    fn next(&mut self) -> Option<i64> {
        let mut draw = [0];
        self.fill_draws(&mut draw);
        Some(self.secret_of(draw[0]))
    }
}

/// Finds the secret of one simulation, which may be a billion draws away.
pub struct SecretAt {
    secrets: Secrets,
    to_skip: usize,
    skipped: usize,
    secret: Option<i64>,
}

impl SecretAt {
    /// Looks for the secret of this simulation, counted from 0.
    pub fn new(experiment: Experiment, generator: Generator, simulation: u32) -> Self {
        Self { secrets: Secrets::new(experiment, generator), to_skip: simulation as usize, skipped: 0, secret: None }
    }

    /// The secret, once the work is finished.
    pub fn secret(&self) -> Option<i64> {
        self.secret
    }
}

impl Resumable for SecretAt {
    fn advance(&mut self) -> bool {
        let mut block = [0; BLOCK];
        for _ in 0..BLOCKS_PER_BATCH {
            let count = BLOCK.min(self.to_skip - self.skipped);
            self.secrets.fill_draws(&mut block[..count]);
            self.skipped += count;
        }
        if self.skipped == self.to_skip && self.secret.is_none() {
            self.secret = self.secrets.next();
        }
        self.secret.is_some()
    }

    fn progress(&self) -> f64 {
        share(self.skipped, self.to_skip)
    }
}

//! The secrets that an experiment draws.

use super::experiment::Experiment;
use super::generator::{Generator, Rand};
use super::search::Midpoint;
use crate::model::{Resumable, share, text::counted};

/// A multiple of the 31 values that glibc makes in one round.
pub(super) const BLOCK: usize = 31 * 64;
const BLOCKS_PER_BATCH: usize = 100;
/// No generator gives more.
const RAND_BITS: u32 = 31;
const TRACED_SECRETS: u32 = 20;

/// The secrets of an experiment, in order and without end.
pub struct Secrets {
    rand: Rand,
    is_unbiased: bool,
    min: i64,
    size: u32,
}

impl Secrets {
    /// Seeds the generator.
    pub fn new(experiment: Experiment, generator: Generator) -> Self {
        let rand = Rand::new(generator, experiment.seed());
        let is_unbiased = generator == Generator::Uniform;
        Self { rand, is_unbiased, min: experiment.range().lo(), size: experiment.size() }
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

    /// Writes how far above min each of the next secrets is.
    pub(super) fn fill_offsets(&mut self, offsets: &mut [u32]) {
        if self.is_unbiased {
            self.fill_without_bias(offsets);
        } else {
            self.rand.fill(offsets);
            take_remainders(offsets, self.size);
        }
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

/// The bits that it takes to write every offset below `size`.
fn bits_needed(size: u32) -> u32 {
    size.next_power_of_two().ilog2()
}

/// The textbook's `rand() % size`, by multiplying, which is exact for 31-bit values (Granlund and Montgomery).
fn take_remainders(values: &mut [u32], size: u32) {
    let shift = RAND_BITS + bits_needed(size);
    let reciprocal = 2u64.pow(shift).div_ceil(size.into());
    for value in values {
        let quotient = (u64::from(*value) * reciprocal) >> shift;
        *value -= quotient as u32 * size;
    }
}

impl Iterator for Secrets {
    type Item = i64;

    fn next(&mut self) -> Option<i64> {
        let mut offset = [0];
        self.fill_offsets(&mut offset);
        Some(self.min + i64::from(offset[0]))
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
            self.secrets.fill_offsets(&mut block[..count]);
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

use super::{Experiment, Generator, Midpoint, Rand};
use crate::model::{Resumable, share, text::counted};

/// A multiple of the 31 values that glibc makes in one round.
pub(super) const BLOCK: usize = 31 * 64;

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
        let (rand, is_unbiased) = (Rand::new(generator, experiment.seed()), generator == Generator::Uniform);
        Self { rand, is_unbiased, min: experiment.range().lo(), size: experiment.size() }
    }

    /// The first 20 secrets with their guesses, a line each, for a student to debug against.
    pub fn trace(experiment: Experiment, generator: Generator, midpoint: Midpoint) -> String {
        let line = |(secret, number): (i64, u32)| {
            let guesses: Vec<String> =
                experiment.range().search(secret, midpoint).map(|step| step.guess.to_string()).collect();
            format!("{number}. secret {secret}, {}: {}\n", counted(guesses.len() as u64, "guess"), guesses.join(" "))
        };
        Self::new(experiment, generator).zip(1..=experiment.simulations().min(20)).map(line).collect()
    }

    /// Writes how far above min each of the next secrets is.
    pub(super) fn fill_offsets(&mut self, offsets: &mut [u32]) {
        let size = self.size;
        if self.is_unbiased {
            // A draw of as many bits as the range needs is kept only if it falls inside.
            let spare_bits = (size - 1).leading_zeros() - 1;
            let mut kept = 0;
            while kept < offsets.len() {
                let fresh = kept..offsets.len();
                self.rand.fill(&mut offsets[fresh.clone()]);
                for index in fresh {
                    offsets[kept] = offsets[index] >> spare_bits;
                    kept += usize::from(offsets[kept] < size);
                }
            }
        } else {
            // `% size` by multiplying, which is exact for 31-bit values (Granlund and Montgomery).
            let shift = 31 + (u32::BITS - (size - 1).leading_zeros());
            let reciprocal = (1u64 << shift).div_ceil(size.into());
            self.rand.fill(offsets);
            for value in offsets {
                *value -= ((u64::from(*value) * reciprocal) >> shift) as u32 * size;
            }
        }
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
        for _ in 0..100 {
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

//! The configuration of the model's own property tests.

use proptest::test_runner::{Config, RngSeed};

/// So many cases, the same ones in every run.
pub(super) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2026), failure_persistence: None, ..Config::default() }
}

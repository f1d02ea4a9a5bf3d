//! The known answers in `tests/cases`, and a seeded configuration for property tests.
#![allow(dead_code, reason = "each test file uses its own part")]

use common_programs::model::files::{Preference, read_file};
use proptest::test_runner::{Config, RngSeed};
use unicode_normalization::UnicodeNormalization;

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2026), failure_persistence: None, ..Config::default() }
}

pub fn nfd(text: &str) -> String {
    text.nfd().collect()
}

pub fn case_bytes(path: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/cases/{path}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

pub fn case(path: &str) -> String {
    read_file(&case_bytes(path), &Preference::default()).unwrap().text
}

/// The rows of a table of known answers, without its header.
pub fn table(path: &str) -> Vec<Vec<String>> {
    case(path).lines().skip(1).map(|line| line.split('\t').map(String::from).collect()).collect()
}

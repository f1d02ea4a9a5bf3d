//! What the tests of several crates share: the known answers in `tests/cases`, seeds, zips and the model answers.

pub mod memory;
pub mod textbook;
pub mod zips;

use proptest::test_runner::{Config, RngSeed};
use std::path::{Path, PathBuf};
use unicode_normalization::UnicodeNormalization;

/// So many cases of a property, the same ones in every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2026), failure_persistence: None, ..Config::default() }
}

/// The text with its accents apart from their letters, as macOS may save it.
pub fn nfd(text: &str) -> String {
    text.nfd().collect()
}

fn repository() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// Where a file or folder of `tests/cases` is.
pub fn case_path(path: &str) -> PathBuf {
    repository().join("tests/cases").join(path)
}

/// A file of `tests/cases`.
pub fn case_bytes(path: &str) -> Vec<u8> {
    std::fs::read(case_path(path)).unwrap_or_else(|error| panic!("{path}: {error}"))
}

/// One that is UTF-8.
pub fn case(path: &str) -> String {
    String::from_utf8(case_bytes(path)).unwrap_or_else(|error| panic!("{path}: {error}"))
}

/// The rows of a table of known answers, without its header.
pub fn table(path: &str) -> Vec<Vec<String>> {
    case(path).lines().skip(1).map(|line| line.split('\t').map(String::from).collect()).collect()
}

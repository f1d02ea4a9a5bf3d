//! What the browser supplies in the app, and a seeded configuration for property tests.
#![allow(dead_code, reason = "each test file uses its own part")]

use common_programs::model::names::NamedVariant;
use common_programs::model::text::{Encoding, decode};
use proptest::test_runner::{Config, RngSeed};
use unicode_normalization::UnicodeNormalization;

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2026), failure_persistence: None, ..Config::default() }
}

pub fn nfd(text: &str) -> String {
    text.nfd().collect()
}

pub fn decoder(bytes: &[u8], encoding: Encoding) -> String {
    encoding_rs::Encoding::for_label(encoding.name().as_bytes()).unwrap().decode_without_bom_handling(bytes).0.into()
}

pub fn case(path: &str) -> String {
    let bytes = std::fs::read(format!("{}/tests/cases/{path}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    decode(&bytes, None, decoder).unwrap().text
}

/// The rows of a table of known answers, without its header.
pub fn table(path: &str) -> Vec<Vec<String>> {
    case(path).lines().skip(1).map(|line| line.split('\t').map(String::from).collect()).collect()
}

//! What must hold for the listing of every moment.

use crate::code::listing::Textbook;
use crate::code::{Mark, Notation, Trace};
use base::names::NamedVariant;
use std::collections::HashSet;

/// Each line that is referred to exists exactly once in the Rust, and exactly one line is lit in either notation.
pub fn check_lines(trace: &Trace) {
    let listing = &trace.listing;
    if let Textbook::Source(source) = listing.textbook {
        let source: Vec<&str> = source.lines().collect();
        let mut taken = HashSet::new();
        for line in listing.lines.iter().filter(|line| line.rust.is_some()) {
            let places = line.places_in(&source);
            assert_eq!(places.len(), 1, "{line:?}");
            assert!(taken.insert(places[0]), "{line:?} means the same line as another");
            assert!(!source[places[0]].trim().starts_with("//"), "{line:?} means a comment");
        }
    }
    assert!(listing.passed.iter().all(|line| listing.lines.contains(line)), "{listing:?}");
    for notation in Notation::all() {
        assert_eq!(listing.rows(notation).iter().filter(|row| row.mark == Mark::Lit).count(), 1, "{listing:?}");
    }
}

/// The lit line, from a listing that has been checked.
pub fn lit(trace: &Trace, notation: Notation) -> &'static str {
    check_lines(trace);
    trace.listing.rows(notation).iter().find(|row| row.mark == Mark::Lit).unwrap().text
}

pub fn departures(trace: &Trace) -> usize {
    trace.listing.rows(Notation::Rust).iter().filter(|row| row.departure.is_some()).count()
}

pub fn number(trace: &Trace, name: &str) -> i64 {
    trace.value(name).unwrap().replace(',', "").parse().unwrap()
}

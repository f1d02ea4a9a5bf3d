//! The senses of one word or phrase.

use super::order::SenseOrder;
use rustc_hash::FxHashSet;
use std::borrow::Cow;
use std::sync::{Arc, OnceLock};

/// The senses of a word or phrase. There is at least one.
#[derive(Clone, Debug)]
pub struct Senses<'a>(Stored<'a>);

#[derive(Clone, Debug)]
enum Stored<'a> {
    /// The usual entry, lent out from the glossary with one sense a line.
    Lines(&'a str),
    Pooled(Arc<Pool>),
}

/// Senses that were gathered from several entries. There may be very many, so no question about them reads them all.
#[derive(Debug)]
pub(super) struct Pool {
    senses: Vec<String>,
    distinct: OnceLock<FxHashSet<String>>,
}

impl Pool {
    pub(super) fn new(senses: Vec<String>) -> Arc<Self> {
        Arc::new(Self { senses, distinct: OnceLock::new() })
    }

    pub(super) fn senses(&self) -> &[String] {
        &self.senses
    }
}

impl<'a> Senses<'a> {
    pub(super) fn of_lines(lines: &'a str) -> Self {
        Self(Stored::Lines(lines))
    }

    pub(super) fn of_pool(pool: Arc<Pool>) -> Self {
        Self(Stored::Pooled(pool))
    }

    /// The senses in order.
    pub fn iter(&self) -> impl Iterator<Item = &str> {
        let (lines, pooled) = match &self.0 {
            Stored::Lines(lines) => (Some(lines.split('\n')), &[][..]),
            Stored::Pooled(pool) => (None, pool.senses()),
        };
        lines.into_iter().flatten().chain(pooled.iter().map(String::as_str))
    }

    /// The first of the order's numbers that this entry has, or else its first sense.
    pub fn pick(&self, order: &SenseOrder) -> Cow<'a, str> {
        order.0.iter().chain(&[1]).find_map(|number| self.get(number - 1)).unwrap_or_default()
    }

    fn get(&self, index: usize) -> Option<Cow<'a, str>> {
        match &self.0 {
            Stored::Lines(lines) => lines.split('\n').nth(index).map(Cow::Borrowed),
            Stored::Pooled(pool) => pool.senses.get(index).cloned().map(Cow::Owned),
        }
    }

    /// Whether a choice still holds. `I; me` does if it was chosen before its cell was split into two senses.
    pub(super) fn allow(&self, chosen: &str) -> bool {
        self.contains(chosen) || chosen.split(';').all(|part| self.contains(part.trim()))
    }

    fn contains(&self, sense: &str) -> bool {
        match &self.0 {
            Stored::Lines(lines) => lines.split('\n').any(|line| line == sense),
            Stored::Pooled(pool) => pool.distinct.get_or_init(|| pool.senses.iter().cloned().collect()).contains(sense),
        }
    }
}

impl PartialEq for Senses<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.iter().eq(other.iter())
    }
}

impl Eq for Senses<'_> {}

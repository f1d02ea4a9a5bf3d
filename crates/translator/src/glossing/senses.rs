//! The senses of one word or phrase.

use super::neighbours::{Position, Surroundings};
use super::order::SenseOrder;
use rustc_hash::FxHashMap;
use std::borrow::Cow;
use std::sync::{Arc, OnceLock};

/// The senses of a word or phrase. There is at least one.
#[derive(Clone, Debug)]
pub struct Senses<'a>(Stored<'a>);

#[derive(Clone, Debug)]
enum Stored<'a> {
    /// The usual entry, lent out from the glossary with one sense a line.
    Lines {
        lines: &'a str,
        reading: &'a str,
    },
    Pooled(Arc<Pool>),
}

#[derive(Clone, Debug)]
pub(crate) struct Sense {
    pub(crate) gloss: String,
    /// How the word is pronounced in this sense. It is empty if the entry does not say.
    pub(crate) reading: String,
}

/// Senses that were gathered from several entries. There may be very many, so no question about them reads them all.
#[derive(Debug)]
pub(crate) struct Pool {
    senses: Vec<Sense>,
    first_with_reading: Option<usize>,
    first_with_gloss: OnceLock<FxHashMap<String, usize>>,
    /// The same senses with another one first, for where the word stands so.
    situated: Vec<(Position, Arc<Pool>)>,
}

impl Pool {
    pub(crate) fn new(senses: Vec<Sense>) -> Arc<Self> {
        Self::with_situated(senses, Vec::new())
    }

    /// Each of `firsts` comes first in its position, and can be chosen in any.
    pub(crate) fn with_situated(mut senses: Vec<Sense>, firsts: Vec<(Position, Sense)>) -> Arc<Self> {
        for (_, first) in &firsts {
            if senses.iter().all(|sense| sense.gloss != first.gloss) {
                senses.push(first.clone());
            }
        }
        let led_by = |first: &Sense| {
            let others = senses.iter().filter(|sense| sense.gloss != first.gloss);
            Self::new([first].into_iter().chain(others).cloned().collect())
        };
        let situated = firsts.iter().map(|(position, first)| (*position, led_by(first))).collect();
        let first_with_reading = senses.iter().position(|sense| !sense.reading.is_empty());
        Arc::new(Self { senses, first_with_reading, first_with_gloss: OnceLock::new(), situated })
    }

    pub(crate) fn senses(&self) -> &[Sense] {
        &self.senses
    }

    fn find(&self, gloss: &str) -> Option<&Sense> {
        // This is the usual question, and needs no table.
        if let Some(first) = self.senses.first().filter(|first| first.gloss == gloss) {
            return Some(first);
        }
        let numbered = || self.senses.iter().enumerate().rev().map(|(index, sense)| (sense.gloss.clone(), index));
        self.senses.get(*self.first_with_gloss.get_or_init(|| numbered().collect()).get(gloss)?)
    }
}

impl<'a> Senses<'a> {
    pub(crate) fn of_lines(lines: &'a str, reading: &'a str) -> Self {
        Self(Stored::Lines { lines, reading })
    }

    pub(crate) fn of_pool(pool: Arc<Pool>) -> Self {
        Self(Stored::Pooled(pool))
    }

    /// The same senses, led by the one that the word's neighbours call for.
    pub(crate) fn amid(self, surroundings: Surroundings) -> Self {
        let Stored::Pooled(pool) = &self.0 else { return self };
        match pool.situated.iter().find(|(position, _)| surroundings.is(*position)) {
            Some((_, situated)) => Self::of_pool(Arc::clone(situated)),
            None => self,
        }
    }

    /// The senses in order.
    pub fn iter(&self) -> impl Iterator<Item = &str> {
        let (lines, pooled) = match &self.0 {
            Stored::Lines { lines, .. } => (Some(lines.split('\n')), &[][..]),
            Stored::Pooled(pool) => (None, pool.senses()),
        };
        lines.into_iter().flatten().chain(pooled.iter().map(|sense| sense.gloss.as_str()))
    }

    /// The first of the order's numbers that this entry has, or else its first sense.
    pub fn pick(&self, order: &SenseOrder) -> Cow<'a, str> {
        order.0.iter().chain(&[1]).find_map(|number| self.get(number - 1)).unwrap_or_default()
    }

    fn get(&self, index: usize) -> Option<Cow<'a, str>> {
        match &self.0 {
            Stored::Lines { lines, .. } => lines.split('\n').nth(index).map(Cow::Borrowed),
            Stored::Pooled(pool) => pool.senses.get(index).map(|sense| sense.gloss.clone().into()),
        }
    }

    /// How the word is pronounced in this sense. A sense that does not say, or is not among these, has the first's.
    pub fn reading(&self, sense: &str) -> Option<&str> {
        let reading = match &self.0 {
            Stored::Lines { reading, .. } => reading,
            Stored::Pooled(pool) => {
                let own = pool.find(sense).filter(|own| !own.reading.is_empty());
                own.or_else(|| pool.senses.get(pool.first_with_reading?))?.reading.as_str()
            }
        };
        (!reading.is_empty()).then_some(reading)
    }

    /// Whether this sense or the first has a reading. If not, [`Senses::reading`] can only borrow a later one's.
    pub(crate) fn says_how_to_read(&self, sense: &str) -> bool {
        match &self.0 {
            Stored::Lines { reading, .. } => !reading.is_empty(),
            Stored::Pooled(pool) => {
                pool.first_with_reading == Some(0) || pool.find(sense).is_some_and(|own| !own.reading.is_empty())
            }
        }
    }

    /// What a choice stands for now, if it still holds.
    ///
    /// `I; me` does if it was chosen before its cell was split into two senses. So does a definition that an earlier
    /// release cut off with `…`.
    pub(crate) fn still_held<'c>(&self, chosen: &'c str) -> Option<Cow<'c, str>> {
        if self.contains(chosen) || chosen.split(';').all(|part| self.contains(part.trim())) {
            return Some(chosen.into());
        }
        let start = chosen.trim_end_matches(')').strip_suffix('…')?;
        let is_clause_of_it = |sense: &&str| sense.contains(' ') && start.starts_with(sense.trim_end_matches(')'));
        let whole = self.iter().find(|sense| sense.starts_with(start)).or_else(|| self.iter().find(is_clause_of_it));
        whole.map(|sense| sense.to_owned().into())
    }

    fn contains(&self, sense: &str) -> bool {
        match &self.0 {
            Stored::Lines { lines, .. } => lines.split('\n').any(|line| line == sense),
            Stored::Pooled(pool) => pool.find(sense).is_some(),
        }
    }
}

impl PartialEq for Senses<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.iter().eq(other.iter())
    }
}

impl Eq for Senses<'_> {}

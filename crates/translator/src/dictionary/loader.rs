//! Reading a dictionary, and then noting how common its words are.

use super::contents::Dictionary;
use super::misleading::{MISLEADING_ENTRIES, UNDERRATED_ENTRIES};
use super::names::Names;
use crate::glossary::{Glossary, Loader};
use crate::list::options::Options;
use base::Resumable;
use std::rc::Rc;

const WORDS_PER_STEP: usize = 500;
/// A word that the frequencies lack counts as this many times rarer than the rarest that they have.
const RARER_THAN_LISTED: f32 = 20.0;
/// As a cost: one in 60,000 words.
const UNDERRATED_COST: f32 = 11.0;

/// Reads a dictionary, which may be in any layout that a glossary may.
pub struct DictionaryLoader {
    entries: Loader,
    /// The words whose costs are not noted yet.
    waiting: Vec<(Box<str>, f32)>,
    costs: Vec<f32>,
    rare_cost: f32,
}

impl Dictionary {
    /// Reads a dictionary at one go. [`DictionaryLoader::reading`] describes the arguments.
    pub fn parse(source: &str, frequencies: &str) -> Rc<Self> {
        DictionaryLoader::reading(source.into(), frequencies).into_dictionary()
    }
}

impl DictionaryLoader {
    /// A loader that has read nothing yet.
    ///
    /// Each line of `frequencies` is a count and the words that have it, with spaces between. Traditional forms take
    /// the counts of their simplified ones. With no frequencies, the best path is the one with the fewest words.
    pub fn reading(source: Rc<str>, frequencies: &str) -> Self {
        let mut counts: Vec<(&str, f32)> = Vec::new();
        for (count, words) in frequencies.lines().filter_map(|line| line.split_once(' ')) {
            if let Ok(count @ 1..) = count.parse::<u32>() {
                counts.extend(words.split(' ').map(|word| (word, count as f32)));
            }
        }
        let total = counts.iter().map(|(_, count)| count).sum::<f32>().max(1.0);
        let least = counts.iter().map(|(_, count)| *count).fold(total, f32::min);
        Self {
            entries: Loader::reading(source, &Options::default()).without_classifier_notes(),
            waiting: counts.into_iter().map(|(word, count)| (word.into(), (total / count).ln())).collect(),
            costs: Vec::new(),
            rare_cost: (total / least * RARER_THAN_LISTED).ln(),
        }
    }

    /// The dictionary. Whatever is left of the work is done first.
    pub fn into_dictionary(mut self) -> Rc<Dictionary> {
        loop {
            if self.advance()
                && let Some(entries) = self.entries.glossary()
            {
                let mut names = Names::default();
                if entries.layout().is_cedict {
                    names = Names::of(&entries);
                    for (words, cost) in [(MISLEADING_ENTRIES, f32::INFINITY), (UNDERRATED_ENTRIES, UNDERRATED_COST)] {
                        for node in words.split(' ').flat_map(|word| entries.nodes_of_all_forms(word)) {
                            self.costs[node as usize] = cost;
                        }
                    }
                }
                return Rc::new(Dictionary { entries, names, costs: self.costs, rare_cost: self.rare_cost });
            }
        }
    }

    fn note_costs(&mut self, entries: &Glossary) {
        self.costs.resize(entries.node_count(), self.rare_cost);
        for (word, cost) in self.waiting.drain(self.waiting.len().saturating_sub(WORDS_PER_STEP)..) {
            for node in entries.nodes_of_all_forms(&word) {
                self.costs[node as usize] = cost.min(self.costs[node as usize]);
            }
        }
    }
}

impl Resumable for DictionaryLoader {
    fn advance(&mut self) -> bool {
        self.entries.advance();
        let Some(entries) = self.entries.glossary() else { return false };
        self.note_costs(&entries);
        self.waiting.is_empty()
    }

    fn progress(&self) -> f64 {
        self.entries.progress()
    }
}

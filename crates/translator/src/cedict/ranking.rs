//! Putting the glosses of all a word's entries in order.

use super::definition::{Gloss, Rank, glosses};
use super::entry::{Candidate, Entry};
use super::index::Index;
use super::reference::Reference;
use super::usual::usual_gloss;
use crate::glossing::senses::Sense;
use rustc_hash::FxHashSet;

/// A variant may point to a variant, and two may point to each other.
const MOST_REFERENCES_FOLLOWED: usize = 2;

pub(crate) struct Ranking<'a> {
    pub(crate) index: &'a Index,
    pub(crate) entries_of: &'a dyn Fn(&str) -> Vec<Entry<'a>>,
}

impl Ranking<'_> {
    /// By their ranks, and within each the commonest entry's first.
    pub(crate) fn senses(&self, candidates: &[Candidate], is_capitalised: bool) -> Vec<Sense> {
        let mut scored: Vec<(f32, &Entry, Vec<Gloss>)> = Vec::new();
        for Candidate { entry, is_exact } in candidates {
            let glosses = self.glosses(entry, MOST_REFERENCES_FOLLOWED);
            let ordinary = glosses.iter().filter(|gloss| gloss.rank == Rank::Ordinary).count();
            let weight = match entry.is_proper_noun() {
                true if is_capitalised && entry.syllables().count() > 1 => 1e3,
                // Among a sound's homophones the table says nothing: it has the words whose first sense is wrong.
                _ if usual_gloss(entry).is_some() && are_of_one_word(candidates) => 1e9,
                true => 1e-6,
                false => 1.0,
            };
            let commonness = if candidates.len() > 1 { self.index.commonness(entry, ordinary) } else { 1.0 };
            let score = commonness * weight * if *is_exact { 1.0 } else { 1e-12 };
            scored.push((score, entry, glosses));
        }
        scored.sort_by(|(one, ..), (other, ..)| other.total_cmp(one));

        let mut ranked: Vec<(Rank, Sense)> = Vec::new();
        for (_, entry, glosses) in scored {
            let reading = entry.reading();
            ranked.extend(
                glosses.into_iter().map(|gloss| (gloss.rank, Sense { gloss: gloss.text, reading: reading.clone() })),
            );
        }
        ranked.sort_by_key(|(rank, _)| *rank);
        let mut seen = FxHashSet::default();
        let senses: Vec<Sense> =
            ranked.into_iter().map(|(_, sense)| sense).filter(|sense| seen.insert(sense.gloss.clone())).collect();
        match candidates.first() {
            Some(first) if senses.is_empty() => vec![Sense { gloss: "?".into(), reading: first.entry.reading() }],
            _ => senses,
        }
    }

    /// The usual gloss, the entry's own, and those of the words that it points to.
    fn glosses(&self, entry: &Entry, references_left: usize) -> Vec<Gloss> {
        let mut all = glosses(entry);
        if let Some(usual) = usual_gloss(entry) {
            all.insert(0, Gloss { rank: Rank::Ordinary, text: usual.into() });
        }
        let references = entry.definitions.split('/').filter_map(Reference::of).filter(|_| references_left > 0);
        for reference in references {
            let mut targets = (self.entries_of)(reference.head);
            targets.retain(|target| reference.points_to(target));
            targets.sort_by_key(|target| target.is_proper_noun() != entry.is_proper_noun());
            let meanings = targets.iter().flat_map(|target| self.glosses(target, references_left - 1));
            let borrowed = |gloss: Gloss| Gloss { rank: gloss.rank.max(Rank::Borrowed), ..gloss };
            all.extend(meanings.filter(|gloss| gloss.rank != Rank::Note).map(borrowed));
        }
        all
    }
}

fn are_of_one_word(candidates: &[Candidate]) -> bool {
    candidates.windows(2).all(|pair| {
        let (one, other) = (&pair[0].entry, &pair[1].entry);
        one.simplified == other.simplified || one.traditional == other.traditional
    })
}

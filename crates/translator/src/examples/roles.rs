//! Deciding which lines of a block are headings, which are sentences, and which are the user's own glosses.

use super::blocks::{Block, Line};
use super::labels::has_standard_label;
use super::looking_up::is_mostly_known;
use super::quotes;
use crate::glossing::translation::Translation;

/// A line of words, with the lines that the user typed under it.
#[derive(Clone, Copy)]
pub(super) struct Tier<'a> {
    pub(super) words: Line<'a>,
    /// A transcription, or the same words cut into morphemes.
    pub(super) reading: Option<Line<'a>>,
    pub(super) gloss: Option<Line<'a>>,
}

/// The lines of one example. It has several tiers if it was wrapped.
#[derive(Default)]
pub(super) struct Draft<'a> {
    pub(super) headings: Vec<String>,
    pub(super) tiers: Vec<Tier<'a>>,
    pub(super) translations: Vec<String>,
    pub(super) end: usize,
}

/// `heads_list` says that lettered examples follow, so that a line with just a number is their heading.
pub(super) fn drafts<'a>(block: &Block<'a>, heads_list: bool, translation: &Translation) -> Vec<Draft<'a>> {
    let is_framed = block.label.is_given() || !block.translations.is_empty();
    let mut draft = Draft::default();
    let mut lines = &block.lines[..];
    while let [first, rest @ ..] = lines
        && ((rest.is_empty() && heads_list) || (!rest.is_empty() && is_framed && is_heading(first.text)))
    {
        draft.headings.push(first.text.into());
        lines = rest;
    }
    let mut drafts = Vec::new();
    while let [line, rest @ ..] = lines {
        let is_glossed = draft.tiers.last().is_some_and(|tier| tier.gloss.is_some());
        let tier = tier(lines, block, translation);
        if tier.gloss.is_none() && is_glossed && rest.is_empty() && !is_mostly_known(*line, translation) {
            draft.translations.push(line.text.into());
        } else if tier.gloss.is_none() && draft.tiers.is_empty() && is_framed && stands_above(lines, block, translation)
        {
            draft.headings.push(line.text.into());
        } else {
            let is_wrapped = is_framed && is_glossed && tier.gloss.is_some();
            if !draft.tiers.is_empty() && !is_wrapped {
                drafts.push(std::mem::take(&mut draft));
            }
            draft.tiers.push(tier);
        }
        let taken = 1 + usize::from(tier.reading.is_some()) + usize::from(tier.gloss.is_some());
        draft.end = lines[taken - 1].end();
        lines = &lines[taken..];
    }
    draft.translations.extend(block.translations.iter().cloned());
    drafts.push(Draft { end: block.end, ..draft });
    drafts
}

/// Whether the line names a source, as in `Lezgian (Haspelmath 1993: 207)`, or gives a context.
fn is_heading(line: &str) -> bool {
    let has_year = |text: &str| text.split(|next: char| !next.is_ascii_digit()).any(|digits| digits.len() == 4);
    let cites = line.ends_with([')', ']']) && line.rsplit_once(['(', '[']).is_some_and(|(_, inside)| has_year(inside));
    cites || line.ends_with(':') || line.trim_start_matches(['(', '[']).starts_with("Context:")
}

/// Whether a first line without glosses is a heading all the same, such as a language's name.
fn stands_above(lines: &[Line], block: &Block, translation: &Translation) -> bool {
    let [first, next, ..] = lines else { return false };
    let is_next_glossed = tier(&lines[1..], block, translation).gloss.is_some();
    is_next_glossed || (!is_mostly_known(*first, translation) && is_mostly_known(*next, translation))
}

/// The tier that the lines start with.
fn tier<'a>(lines: &[Line<'a>], block: &Block, translation: &Translation) -> Tier<'a> {
    let alone = Tier { words: lines[0], reading: None, gloss: None };
    let count = |line: &Line| line.text.split_whitespace().count();
    let has_label = |line: &Line| has_standard_label(line.text);
    match lines {
        [_, second, ..] if has_label(second) && !quotes::opens(second.text) => Tier { gloss: Some(*second), ..alone },
        [first, second, third, ..] if has_label(third) => {
            let are_aligned = count(first) == count(second) && count(first) > 1;
            if are_aligned { Tier { reading: Some(*second), gloss: Some(*third), ..alone } } else { alone }
        }
        // With no label to tell by, only the frame and the glossary can say that a line is not one more sentence.
        [first, second, rest @ ..] if !is_mostly_known(*second, translation) => {
            let is_translated = !block.translations.is_empty();
            let pairs = count(first) == count(second) && (is_translated || block.label.is_given());
            let is_last = is_translated && rest.is_empty();
            match rest {
                [third] if pairs && is_translated && count(third) == count(first) => {
                    Tier { reading: Some(*second), gloss: Some(*third), ..alone }
                }
                _ => Tier { gloss: (pairs || is_last).then_some(*second), ..alone },
            }
        }
        _ => alone,
    }
}

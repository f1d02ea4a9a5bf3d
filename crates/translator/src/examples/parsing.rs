//! From a text to its examples.

use super::abbreviations::abbreviations;
use super::blocks::{Block, Line, blocks};
use super::example::{Example, Examples, Word};
use super::labels::gloss_parts;
use super::looking_up::glossed;
use super::numbering::number;
use super::pairing::{aligned, mismatch};
use super::roles::{Draft, Tier, drafts};
use super::unquoted::{warn_of_glosses, warn_of_sentences};
use crate::Glossary;
use crate::glossing::translation::Translation;
use base::text::{floor_boundary, is_han};

const JUDGED_BYTES: usize = 1024;
const JUDGEMENTS: [char; 7] = ['*', '?', '#', '%', '✓', '√', '∗'];

impl Examples {
    /// Reads the whole text at one go. `with_readings` asks for the glossary's readings.
    pub fn read(translation: &Translation, with_readings: bool) -> Self {
        let blocks = blocks(&translation.text);
        let mut list = Vec::new();
        for (index, block) in blocks.iter().enumerate() {
            let first = list.len();
            for draft in drafts(block, heads_list(block, blocks.get(index + 1)), translation) {
                let crowded_start = draft.tiers.first().map(|tier| tier.words.start).filter(|_| list.len() > first);
                list.push(Example { crowded_start, ..example(draft, translation, with_readings) });
            }
            list[first].number = block.label.number.into();
            list[first].letter = block.label.letter.into();
        }
        number(&mut list);
        warn_of_sentences(&mut list);
        let mut looked_up = list.iter().flat_map(|example| &example.words).flat_map(|word| &word.morphemes);
        let draws_on_cedict = translation.has_cedict() && looked_up.any(|morpheme| morpheme.form.contains(is_han));
        let parts = list.iter().flat_map(|example| &example.words).flat_map(|word| gloss_parts(&word.gloss));
        let labels = parts.filter(|part| part.is_label).map(|part| part.text.to_ascii_uppercase()).collect();
        Self { abbreviations: abbreviations(&labels, &translation.glossary), list, draws_on_cedict }
    }
}

/// Whether a text starts as linguists' examples do: with glosses that have a standard label, or with words that are cut
/// into morphemes above a free translation.
pub fn look_like_examples(text: &str) -> bool {
    let start = Translation::new(text[..floor_boundary(text, JUDGED_BYTES)].into(), Glossary::parse(""));
    let is_labelled =
        |gloss: &str| gloss.contains(['-', '.', '=']) && gloss_parts(gloss).iter().any(|part| part.is_label);
    let is_example = |example: &Example| {
        let is_cut = |word: &Word| word.morphemes.len() > 1 && !example.translations.is_empty();
        example.words.iter().any(|word| is_cut(word) || is_labelled(&word.gloss))
    };
    Examples::read(&start, false).list.iter().any(is_example)
}

fn heads_list(block: &Block, next: Option<&Block>) -> bool {
    let is_bare_number = !block.label.number.is_empty() && block.label.letter.is_empty();
    let starts_list = |next: &Block| next.label.number.is_empty() && next.label.letter == "a";
    is_bare_number && block.translations.is_empty() && next.is_some_and(starts_list)
}

fn example(draft: Draft, translation: &Translation, with_readings: bool) -> Example {
    let Draft { headings, mut tiers, translations, end } = draft;
    let mut example = Example { headings, translations, end, ..Example::default() };
    if let Some(first) = tiers.first_mut() {
        example.judgement = take_judgement(&mut first.words).into();
    }
    for tier in tiers {
        add_tier(&mut example, tier, translation, with_readings);
    }
    example
}

/// `*(the) dog` has none: its star says that the word cannot be left out.
fn take_judgement<'a>(line: &mut Line<'a>) -> &'a str {
    let bracketed = ["(?)", "(*)", "(??)"].into_iter().find_map(|mark| line.text.strip_prefix(mark));
    let rest = bracketed.unwrap_or_else(|| line.text.trim_start_matches(JUDGEMENTS));
    if rest.is_empty() || rest.starts_with('(') {
        return "";
    }
    let judgement = &line.text[..line.text.len() - rest.len()];
    *line = line.rest(rest.trim_start());
    judgement
}

fn add_tier(example: &mut Example, tier: Tier, translation: &Translation, with_readings: bool) {
    let (mut words, uneven) = match tier.gloss {
        Some(gloss) => aligned(tier.words, tier.reading, gloss),
        None => (glossed(tier.words, translation), None),
    };
    for word in &mut words {
        if tier.reading.is_none() && !with_readings {
            word.reading.clear();
        }
        let segmented = if tier.reading.is_some() { &word.reading } else { &word.original };
        // After a missing word, every later one would be blamed too.
        if let Some(warning) = mismatch(segmented, &word.gloss).filter(|_| uneven.is_none()) {
            word.is_unpaired = true;
            example.warnings.push(warning);
        }
    }
    example.warnings.extend(uneven);
    example.words.extend(words);
    if let Some(gloss) = tier.gloss {
        warn_of_glosses(example, gloss.text);
    }
}

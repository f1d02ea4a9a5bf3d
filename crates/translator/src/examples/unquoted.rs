//! Noticing a free translation that was typed without its quotes.

use super::example::{Example, Morpheme};
use super::labels::has_standard_label;

const AS_SENTENCE: &str = "This line is read as a sentence of its own, and most of its words have no entry. \
                           If it translates the line above, put it in quotes: ‘…’.";
const AS_GLOSSES: &str = "The second line is read as glosses. If it is the translation, put it in quotes: ‘…’.";

/// Warns of each sentence that looks like the translation of the one right above it.
pub(super) fn warn_of_sentences(examples: &mut [Example]) {
    for index in 1..examples.len() {
        let (above, own) = (&examples[index - 1], &examples[index]);
        let is_right_below = own.crowded_start.is_some() && above.translations.is_empty();
        if is_right_below && own.translations.is_empty() && is_mostly_unknown(own) && is_in_language(above) {
            examples[index].warnings.push(AS_SENTENCE.into());
        }
    }
}

/// Adds the likely cause, where a line of prose was taken for glosses and does not pair.
pub(super) fn warn_of_glosses(example: &mut Example, glosses: &str) {
    let is_prose = glosses.ends_with(['.', '?', '!']) && !has_standard_label(glosses);
    if is_prose && example.translations.is_empty() && !example.warnings.is_empty() {
        example.warnings.push(AS_GLOSSES.into());
    }
}

fn morphemes(example: &Example) -> impl Iterator<Item = &Morpheme> {
    example.words.iter().flat_map(|word| &word.morphemes)
}

fn is_mostly_unknown(example: &Example) -> bool {
    2 * morphemes(example).filter(|morpheme| morpheme.lacks_entry()).count() > morphemes(example).count()
}

/// While the glossary is still empty, only the boundaries tell.
fn is_in_language(example: &Example) -> bool {
    !is_mostly_unknown(example) || example.words.iter().any(|word| word.morphemes.len() > 1)
}

//! Shortening a dictionary's definitions into glosses.

use crate::model::text::is_han;
use crate::model::translator::brackets::split_outside_brackets;

const MOST_WORDS: usize = 4;
const NOTE_STARTS: [&str; 9] =
    ["CL:", "see ", "used in ", "abbr. ", "also ", "same as ", "Taiwan pr.", "classifier", "(classifier"];
const NOTE_WORDS: [&str; 3] = ["variant of", "surname", "radical"];
const RARE_LABELS: [&str; 6] = ["(archaic)", "(old)", "(literary)", "(dialect)", "(classical)", "(slang)"];

/// How readily a gloss is offered.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Rank {
    Ordinary,
    /// Labelled as old, literary or regional.
    Rare,
    /// About the word rather than its meaning: a surname, a variant, a classifier.
    Note,
}

/// The glosses in an entry's definitions, in their order.
pub(super) fn glosses(definitions: &str) -> Vec<(Rank, String)> {
    let mut glosses = Vec::new();
    for definition in definitions.split('/') {
        let is_rare = RARE_LABELS.iter().any(|label| definition.contains(label));
        for part in split_outside_brackets(definition, &[';']).map(str::trim) {
            let bare = without(part, '(', ')');
            let is_note = NOTE_STARTS.iter().any(|start| part.starts_with(start) || bare.starts_with(start))
                || part.contains("(surname)")
                || NOTE_WORDS.iter().any(|word| bare.contains(word) && bare.len() > word.len());
            let (rank, gloss) = match (is_note, is_rare) {
                (true, _) => (Rank::Note, first_words(&without(part, '[', ']'))),
                (false, true) => (Rank::Rare, shortened(part, &bare)),
                (false, false) => (Rank::Ordinary, shortened(part, &bare)),
            };
            if !gloss.is_empty() {
                glosses.push((rank, gloss));
            }
        }
    }
    glosses
}

/// `to speak (a language), esp. well` becomes `speak`. A definition that is all in brackets keeps them.
fn shortened(whole: &str, bare: &str) -> String {
    let is_grammar = bare.is_empty();
    let text = without(if is_grammar { whole.trim_matches(['(', ')']) } else { bare }, '[', ']');
    let text = ["lit. ", "fig. ", "to "].iter().fold(&*text, |text, start| text.strip_prefix(start).unwrap_or(text));
    let text =
        [", ", ": ", " indicating ", " used "].iter().fold(text, |text, end| text.split(end).next().unwrap_or(text));
    let english: Vec<&str> = text.split(' ').filter(|word| !word.contains(is_han)).collect();
    let gloss = first_words(&if english.is_empty() { text.to_owned() } else { english.join(" ") });
    if is_grammar && !gloss.is_empty() { format!("({gloss})") } else { gloss }
}

fn first_words(text: &str) -> String {
    match text.match_indices(' ').nth(MOST_WORDS - 1) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// The text without what stands in these brackets, and with single spaces.
fn without(text: &str, opening: char, closing: char) -> String {
    let mut depth: usize = 0;
    let mut outside = String::new();
    for character in text.chars() {
        depth += usize::from(character == opening);
        if depth == 0 {
            outside.push(character);
        }
        depth = depth.saturating_sub(usize::from(character == closing));
    }
    outside.split_whitespace().collect::<Vec<_>>().join(" ").replace(" ,", ",")
}

//! Shortening a dictionary's definitions into glosses.

use super::entry::Entry;
use super::reference::Reference;
use crate::script::brackets::split_outside_brackets;
use base::text::is_han;

/// A longer gloss loses its further clauses.
const MOST_WORDS: usize = 4;
/// One that is still longer than this gives way to the entry's shorter ones.
const MOST_WORDS_OF_FIRST: usize = 6;
const CLAUSE_STARTS: [&str; 7] = [" who ", " which ", " that ", " such as ", " esp. ", " e.g. ", " formerly "];
/// A gloss that stopped at one of these would stop in mid-phrase, as `angle from` does before `which`.
const PREPOSITIONS: [&str; 9] = ["at", "by", "for", "from", "in", "of", "on", "to", "with"];
/// A city's rank is no part of its name.
const RANKS_OF_CITIES: [&str; 5] =
    [" subprovincial ", " sub-provincial ", " prefecture-level ", " prefecture level ", " county-level "];
/// What follows these only says where the place is: `Anji county in Huzhou`.
const PLACE_KINDS: [&str; 6] = ["county", "district", "city", "town", "township", "province"];
const NOTE_STARTS: [&str; 9] =
    ["CL:", "see also ", "used in ", "abbr. ", "also ", "same as ", "Taiwan pr.", "classifier", "(classifier"];
const NOTE_WORDS: [&str; 3] = ["variant of", "surname", "radical"];
const RARE_LABELS: [&str; 8] =
    ["(archaic)", "(old)", "(literary)", "(dialect)", "(classical)", "(slang)", "(Internet slang)", "(Cantonese)"];

/// How readily a gloss is offered. The readiest comes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Rank {
    Ordinary,
    /// Of the word that this one is a variant or an abbreviation of.
    Borrowed,
    /// Labelled as old, literary or regional; or what an idiom says word for word.
    Rare,
    /// About the word rather than its meaning: a surname, a variant, a classifier.
    Note,
}

pub(super) struct Gloss {
    pub(super) rank: Rank,
    pub(super) text: String,
}

/// The glosses in an entry's definitions, in their order but for the very long ones.
pub(super) fn glosses(entry: &Entry) -> Vec<Gloss> {
    let mut glosses = Vec::new();
    for definition in entry.definitions.split('/') {
        let is_rare = definition.contains('(') && RARE_LABELS.iter().any(|label| definition.contains(label));
        for part in split_outside_brackets(definition, &[';']).map(str::trim) {
            let bare = without(part, '(', ')');
            let is_note = NOTE_STARTS.iter().any(|start| part.starts_with(start) || bare.starts_with(start))
                || (bare.len() < part.len() && part.contains("(surname)"))
                || NOTE_WORDS.iter().any(|word| bare.len() > word.len() && bare.contains(word))
                || Reference::of(part).is_some();
            let (rank, text) = match (is_note, is_rare || part.starts_with("lit. ")) {
                (true, _) => (Rank::Note, without(part, '[', ']')),
                (false, true) => (Rank::Rare, shortened(part, &bare)),
                (false, false) => (Rank::Ordinary, shortened(part, &bare)),
            };
            if !text.is_empty() {
                glosses.push(Gloss { rank, text });
            }
        }
    }
    // A name is explained once, and what follows are asides.
    if !entry.is_proper_noun() {
        glosses.sort_by_key(|gloss| word_count(&gloss.text) > MOST_WORDS_OF_FIRST);
    }
    glosses
}

fn word_count(text: &str) -> usize {
    text.split(' ').count()
}

/// `to speak (a language), esp. well` becomes `speak`. A definition that is all in brackets keeps them.
fn shortened(whole: &str, bare: &str) -> String {
    // Most definitions are a word or two, with nothing to take away.
    let plain = bare.strip_prefix("to ").unwrap_or(bare);
    if (1..=2).contains(&plain.split_terminator(' ').count())
        && plain.bytes().all(|byte| byte == b' ' || byte.is_ascii_alphabetic())
    {
        return plain.into();
    }
    let is_grammar = bare.is_empty();
    let text = without(if is_grammar { whole.trim_matches(['(', ')']) } else { bare }, '[', ']');
    let text = ["lit. ", "fig. ", "to "].iter().fold(&*text, |text, start| text.strip_prefix(start).unwrap_or(text));
    let text =
        [", ", ": ", " indicating ", " used "].iter().fold(text, |text, end| text.split(end).next().unwrap_or(text));
    let english: Vec<&str> = text.split(' ').filter(|word| !word.contains(is_han)).collect();
    let text = if english.is_empty() { text.to_owned() } else { english.join(" ") };
    let gloss = first_clause(&text);
    if is_grammar && !gloss.is_empty() { format!("({gloss})") } else { gloss.into() }
}

/// A gloss is shortened only where what is left stands by itself.
fn first_clause(text: &str) -> &str {
    let before = |start: &str| text.split_once(start).map(|(clause, _)| clause);
    let is_place = |name: &&str| {
        let kind = name.rsplit(' ').next().unwrap_or_default().to_lowercase();
        name.starts_with(char::is_uppercase) && PLACE_KINDS.contains(&kind.as_str())
    };
    let places = [" in ", " of ", " on "].into_iter().filter_map(before).filter(is_place);
    let cities = RANKS_OF_CITIES.into_iter().filter_map(before).filter(|name| name.starts_with(char::is_uppercase));
    // In `a temporary or casual job`, both sides share what follows.
    let first_choice = text.split_once(" or ").filter(|(_, other)| word_count(other) == 1 || other.starts_with("to "));
    let clauses = CLAUSE_STARTS.into_iter().filter_map(before).chain(first_choice.map(|(clause, _)| clause));
    let clauses = clauses.filter(|clause| word_count(text) > MOST_WORDS && stands_alone(clause));
    places.chain(cities).chain(clauses).min_by_key(|clause| clause.len()).unwrap_or(text)
}

/// `so horrible` waits for its `that`.
fn stands_alone(clause: &str) -> bool {
    clause.rsplit_once(' ').is_some_and(|(_, last)| !PREPOSITIONS.contains(&last))
        && clause.split(' ').all(|word| word != "so")
}

/// The text without what stands in these brackets, and with single spaces.
fn without(text: &str, opening: char, closing: char) -> String {
    if !text.contains([opening, ',']) && !text.contains("  ") && text.is_ascii() {
        return text.trim().into();
    }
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

//! Cutting a word into morphemes, and looking each one up.

use super::blocks::Line;
use super::example::{Morpheme, UNKNOWN, Word};
use super::pairing::{boundary, is_boundary, is_wordlike, spaced_words};
use crate::choosing::choices::Choices;
use crate::glossing::senses::Senses;
use crate::glossing::translation::{Column, Translation};
use crate::script::characters::{Class, class, is_apostrophe, is_unspaced};
use std::rc::Rc;

const MOST_SENSES: usize = 100;

/// The columns of a line that has no glosses of the user's.
pub(super) fn glossed(line: Line, translation: &Translation) -> Vec<Word> {
    let words = spaced_words(line).into_iter().flat_map(|word| unspaced_words(word, translation));
    words.map(|word| glossed_word(word, translation)).collect()
}

/// Whether the glossary has at least half of the line's morphemes.
pub(super) fn is_mostly_known(line: Line, translation: &Translation) -> bool {
    let morphemes: Vec<Morpheme> = glossed(line, translation).into_iter().flat_map(|word| word.morphemes).collect();
    let known = morphemes.iter().filter(|morpheme| morpheme.sense.is_some()).count();
    known > 0 && 2 * known >= morphemes.len()
}

/// A few words with the glossary of the whole text, but without its choices, whose places would be wrong.
fn excerpt(text: &str, translation: &Translation) -> Translation {
    let mut excerpt = translation.clone();
    (excerpt.text, excerpt.choices) = (text.into(), Rc::default());
    // The Turkish `de` and the English `man` are not pinyin.
    excerpt.dictionary.take_if(|_| text.is_ascii());
    excerpt
}

/// Chinese or Thai with no spaces and no marks is cut as in any other text.
fn unspaced_words<'a>(run: Line<'a>, translation: &Translation) -> Vec<Line<'a>> {
    if !run.text.contains(is_unspaced) || run.text.contains(is_boundary) {
        return vec![run];
    }
    let word = |column: Column| Line { start: run.start + column.span.start, text: &run.text[column.span] };
    excerpt(run.text, translation).columns_from(0).map(word).collect()
}

/// Where a morpheme stands in its word.
#[derive(Clone, Copy, Default)]
struct Position {
    mark_before: Option<char>,
    mark_after: Option<char>,
    follows_stem: bool,
}

impl Position {
    /// The heads that the morpheme may be listed under, the likeliest first.
    fn heads(self, form: &str) -> Vec<String> {
        let before = |mark: char| Some(format!("{mark}{form}")).filter(|_| self.mark_before.is_some());
        let after = |mark: char| Some(format!("{form}{mark}")).filter(|_| self.mark_after.is_some());
        let enclitic = before('=').filter(|_| self.mark_before == Some('='));
        let proclitic = after('=').filter(|_| self.mark_after == Some('='));
        let infix = (self.mark_before == Some('<')).then(|| format!("<{form}>"));
        let heads = if self.follows_stem {
            [infix.or(enclitic), before('-'), Some(form.into()), proclitic, after('-')]
        } else {
            [proclitic, after('-'), Some(form.into()), enclitic, before('-')]
        };
        heads.into_iter().flatten().collect()
    }
}

fn glossed_word(line: Line, translation: &Translation) -> Word {
    let mut word = Word { place: line.start, original: line.text.into(), ..Word::default() };
    let (mut position, mut start) = (Position::default(), line.start);
    for part in line.text.split_inclusive(is_boundary) {
        position.mark_after = part.chars().next_back().and_then(boundary);
        let mark = position.mark_after.filter(|_| is_wordlike(line.text)).map(String::from).unwrap_or_default();
        let typed = Line { start, text: part.trim_end_matches(is_boundary) };
        if is_wordlike(typed.text) {
            position.follows_stem |= add_morpheme(&mut word, typed, position, translation);
        }
        word.gloss.push_str(&mark);
        word.reading.push_str(&mark);
        position.mark_before = position.mark_after;
        start += part.len();
    }
    let lacks_entry = word.morphemes.iter().any(|morpheme| morpheme.sense.is_none());
    // A word such as `arc-en-ciel` may be listed as a whole.
    if lacks_entry && word.morphemes.len() > 1 {
        let whole = looked_up(bare(line), Position::default(), translation).morpheme;
        if whole.sense.is_some() {
            (word.gloss, word.reading) = (gloss_of(&whole), whole.reading.clone());
            word.morphemes = vec![whole];
        }
    }
    if !is_wordlike(&word.reading) {
        word.reading.clear();
    }
    word
}

/// Adds what stands between two boundaries, and says whether that was a stem. `b<um>ili` is glossed `<AF>buy`.
fn add_morpheme(word: &mut Word, typed: Line, position: Position, translation: &Translation) -> bool {
    let mut stem = bare(typed);
    let joined;
    if let Some((before, rest)) = typed.text.split_once(['<', '⟨', '‹'])
        && let Some((infix, after)) = rest.split_once(['>', '⟩', '›'])
        && is_wordlike(infix)
        && (is_wordlike(before) || is_wordlike(after))
    {
        let inside = Position { mark_before: Some('<'), mark_after: Some('-'), follows_stem: true };
        let infix = looked_up(Line { text: infix, ..typed.rest(rest) }, inside, translation).morpheme;
        word.gloss.extend(["<", &gloss_of(&infix), ">"]);
        word.morphemes.push(infix);
        joined = [before, after].concat();
        stem = bare(Line { text: &joined, ..typed });
    }
    let Found { morpheme, is_stem } = looked_up(stem, position, translation);
    word.gloss.push_str(&gloss_of(&morpheme));
    word.reading.push_str(&morpheme.reading);
    word.morphemes.push(morpheme);
    is_stem
}

/// Without the punctuation at its ends. An apostrophe may be a sound.
fn bare(typed: Line<'_>) -> Line<'_> {
    let is_loose = |edge: char| class(edge) == Class::Punctuation && !is_apostrophe(edge) && edge != '∅';
    let rest = typed.rest(typed.text.trim_start_matches(is_loose));
    Line { text: rest.text.trim_end_matches(is_loose), ..rest }
}

/// One morpheme has one gloss, so its words are joined by points (rule 4).
fn gloss_of(morpheme: &Morpheme) -> String {
    match &morpheme.sense {
        Some(sense) => sense.trim_matches(is_boundary).split_whitespace().collect::<Vec<_>>().join("."),
        None if morpheme.lacks_entry() => UNKNOWN.into(),
        None => morpheme.form.clone(),
    }
}

struct Found {
    morpheme: Morpheme,
    /// One with no entry is taken for a stem.
    is_stem: bool,
}

fn looked_up(typed: Line, position: Position, translation: &Translation) -> Found {
    let form = typed.text;
    // The sign for the empty set cannot be a head, but the letter that looks like it can.
    let spelt = form.replace('∅', "Ø");
    let mut alone = excerpt(&spelt, translation);
    let whole = alone.columns_from(0).next().filter(|column| column.span.len() == spelt.len());
    let senses_of = |head: &str| match &whole {
        Some(column) if head == spelt => alone.senses(column),
        _ => translation.glossary.bound_morpheme(head),
    };
    let heads = position.heads(&spelt);
    let entries: Vec<(&String, Senses)> = heads.iter().filter_map(|head| Some((head, senses_of(head)?))).collect();

    let mut choices = translation.choices.for_place(typed.start, form, &translation.glossary).into_iter().flatten();
    let chosen = choices.find_map(|chosen| entries.iter().find_map(|(_, senses)| senses.still_held(chosen)));
    let picked = || entries.first().map(|(_, senses)| senses.pick(&translation.order).into_owned());
    let sense = chosen.map(String::from).or_else(picked);
    let senses = entries.iter().flat_map(|(_, senses)| senses.iter()).take(MOST_SENSES).map(String::from).collect();
    let new_head = if position.follows_stem { &heads[0] } else { &spelt };
    let mut head = entries.first().map_or(new_head, |(head, _)| head).clone();
    let is_stem = head == spelt;
    if let Some(column) = whole.as_ref().filter(|_| is_stem && !entries.is_empty()) {
        head = alone.head(column);
    }

    let mut reading = String::new();
    if let (Some(column), Some(sense)) = (&whole, &sense) {
        let mut choices = Choices::default();
        choices.choose_here(column.words.start, &spelt[column.words.clone()], sense);
        alone.choices = Rc::new(choices);
        reading = alone.reading(column).unwrap_or_default();
    }
    Found { is_stem, morpheme: Morpheme { place: typed.start, form: form.into(), head, senses, sense, reading } }
}

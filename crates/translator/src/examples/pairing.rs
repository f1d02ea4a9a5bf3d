//! Setting the user's own glosses under their words, and checking that the morphemes of the two lines pair.

use super::blocks::Line;
use super::example::Word;
use crate::script::characters::is_hyphen;
use base::text::{counted, quoted};

/// The boundary that this character marks: `-` of an affix, `=` of a clitic, or `~` of a reduplication.
pub(super) fn boundary(character: char) -> Option<char> {
    match character {
        '=' | '~' => Some(character),
        '＝' => Some('='),
        _ => (is_hyphen(character) || character == '–').then_some('-'),
    }
}

pub(super) fn is_boundary(character: char) -> bool {
    boundary(character).is_some()
}

/// Whether it is more than punctuation. `∅` is a morpheme.
pub(super) fn is_wordlike(text: &str) -> bool {
    text.contains(|character: char| character.is_alphanumeric() || character == '∅')
}

/// The words of a line, as the spaces part them.
pub(super) fn spaced_words(line: Line<'_>) -> Vec<Line<'_>> {
    let mut words = Vec::new();
    let mut rest = line;
    while !rest.text.is_empty() {
        let (word, after) = rest.text.split_at(rest.text.find(char::is_whitespace).unwrap_or(rest.text.len()));
        words.push(Line { text: word, ..rest });
        rest = rest.rest(after.trim_start());
    }
    words
}

/// A line as `count` cells, if that can be. Loose punctuation has no gloss, and `a-nii -láay` has one (rule 2A).
fn cells(line: Line, count: usize) -> Vec<Word> {
    let words = spaced_words(line);
    let is_too_long = words.len() > count;
    let mut cells: Vec<Word> = Vec::new();
    for word in words {
        let leans =
            |last: &Word| !is_wordlike(word.text) || !is_wordlike(&last.original) || word.text.starts_with(is_boundary);
        match cells.last_mut().filter(|last| is_too_long && leans(last)) {
            Some(last) => last.original.extend([" ", word.text]),
            None => cells.push(Word { place: word.start, original: word.text.into(), ..Word::default() }),
        }
    }
    cells
}

/// The columns of lines that the user aligned, and a warning if they differ in length. No word is dropped.
pub(super) fn aligned(words: Line, reading: Option<Line>, gloss: Line) -> (Vec<Word>, Option<String>) {
    let glosses = spaced_words(gloss);
    let mut columns = cells(words, glosses.len());
    let readings = reading.map_or(Vec::new(), |reading| cells(reading, glosses.len()));
    let warning = (columns.len() != glosses.len()).then(|| {
        let (words, glosses) = (counted(columns.len() as u64, "word"), counted(glosses.len() as u64, "gloss"));
        format!("The line has {words}, but {glosses} under it. A gloss of several words needs points, as in come.out.")
    });
    let places = glosses.iter().map(|gloss| gloss.start);
    let places = places.chain(readings.iter().skip(glosses.len()).map(|reading| reading.place));
    for place in places.skip(columns.len()) {
        columns.push(Word { place, is_unpaired: true, ..Word::default() });
    }
    for (index, column) in columns.iter_mut().enumerate() {
        column.reading = readings.get(index).map_or(String::new(), |reading| reading.original.clone());
        column.gloss = glosses.get(index).map_or("", |gloss| gloss.text).into();
        column.is_unpaired |= column.gloss.is_empty();
    }
    (columns, warning)
}

/// The boundaries inside a word. An infix comes last, since its gloss stands at the stem's edge (rule 9).
fn boundaries(word: &str) -> Vec<char> {
    let inside = word.trim_matches(|edge: char| is_boundary(edge) || matches!(edge, '.' | ',' | '(' | ')' | '[' | ']'));
    let infixes = word.matches(['<', '⟨', '‹']).map(|_| '<');
    inside.chars().filter_map(boundary).chain(infixes).collect()
}

/// What is wrong with this word's gloss by rule 2: it must have the same boundaries.
pub(super) fn mismatch(segmented: &str, gloss: &str) -> Option<String> {
    let (above, below) = (boundaries(segmented), boundaries(gloss));
    if above == below || !is_wordlike(segmented) || gloss.is_empty() {
        return None;
    }
    let (word, gloss) = (quoted(segmented), quoted(gloss));
    Some(if above.len() == below.len() {
        format!("{word} and its gloss {gloss} mark their boundaries differently: - is for an affix, = for a clitic.")
    } else {
        let morphemes = counted(above.len() as u64 + 1, "morpheme");
        format!("{word} has {morphemes}, but its gloss {gloss} has {}.", below.len() + 1)
    })
}

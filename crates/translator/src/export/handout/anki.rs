//! The new words as a text file that Anki imports.

use crate::handout::{CEDICT_CREDIT, Handout, KnownWords, Term};
use base::text::csv_row;
use rustc_hash::FxHashMap;

/// Anki matches named columns with fields by name, and those are translated. Two with no names work in any language.
const HEADER: &str = "#separator:tab\n#html:false\n";

impl Handout {
    /// A note for each new word that has a meaning.
    pub fn anki(&self) -> String {
        // Anki takes two notes with one front for the same, so a word's readings share a note.
        let mut notes: Vec<Vec<&Term>> = Vec::new();
        let mut indexes = FxHashMap::default();
        for term in self.new_words().filter(|term| !term.meanings.is_empty()) {
            let index = *indexes.entry(KnownWords::key(&term.word)).or_insert(notes.len());
            notes.resize(notes.len().max(index + 1), Vec::new());
            notes[index].push(term);
        }
        let credit = if self.draws_on_cedict { format!("# {CEDICT_CREDIT}\n") } else { String::new() };
        notes.iter().fold([HEADER, &credit].concat(), |file, terms| file + &note(terms) + "\n")
    }
}

fn note(terms: &[&Term]) -> String {
    let meaning = |term: &Term| term.meanings.join("; ");
    let back = |term: &Term| {
        if term.reading.is_empty() { meaning(term) } else { format!("{}: {}", term.reading, meaning(term)) }
    };
    csv_row(
        [&terms[0].word, &terms.iter().map(|term| back(term)).collect::<Vec<_>>().join(" / ")].map(String::as_str),
        '\t',
    )
}

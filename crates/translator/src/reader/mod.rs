//! A text for pupils, with only its own glosses and readings. Showing it takes no glossary and no dictionary.

mod packing;
mod page;

use crate::Translation;
use crate::examples::{Example, Examples};
use crate::glossing::translation::Break;
use crate::handout::{Handout, Item, KnownWords};
use crate::script::fold::{Ignoring, phrase_key};

pub use page::STYLE;

/// The page that shows one.
pub const ROUTE: &str = "read";
/// The most text that one is made of. A phone lays all of it out at one go.
pub const MAX_TEXT_BYTES: usize = 100 * 1024;

/// All that a pupil gets.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PupilText {
    title: String,
    /// Its licence asks for credit on what is handed out.
    draws_on_cedict: bool,
    /// An empty one stands between paragraphs.
    lines: Vec<Vec<Word>>,
}

#[derive(Clone, Debug, Default, PartialEq)]
struct Word {
    /// With the punctuation that touches it.
    original: String,
    note: Note,
}

/// What is said of a word. Any of it may be empty.
#[derive(Clone, Debug, Default, PartialEq)]
struct Note {
    gloss: String,
    reading: String,
    /// Its entry, where that is spelt otherwise.
    head: String,
}

impl Word {
    fn unglossed(original: &str) -> Self {
        Self { original: original.into(), ..Self::default() }
    }

    fn of_item(item: &Item) -> Self {
        let is_as_listed = phrase_key(&item.original, Ignoring::Case) == phrase_key(&item.word, Ignoring::Case);
        let head = if is_as_listed || item.gloss.is_empty() { String::new() } else { item.word.clone() };
        Self {
            original: item.original.clone(),
            note: Note { gloss: item.gloss.clone(), reading: item.reading.clone(), head },
        }
    }
}

impl PupilText {
    /// The text as it is glossed now.
    pub fn of(translation: &Translation, title: &str) -> Self {
        let Handout { items, draws_on_cedict, .. } = Handout::new(translation, &KnownWords::default());
        let mut lines = Vec::new();
        for line in items.chunk_by(|_, next| next.after == Break::None) {
            if line[0].after == Break::Paragraph && !lines.is_empty() {
                lines.push(Vec::new());
            }
            lines.push(line.iter().map(Word::of_item).collect());
        }
        Self { title: title.trim().into(), draws_on_cedict, lines }
    }

    /// Linguists' examples, each as a paragraph.
    pub fn of_examples(examples: &Examples, title: &str) -> Self {
        let lines = examples.list.iter().flat_map(lines_of_example).collect();
        Self { title: title.trim().into(), draws_on_cedict: examples.draws_on_cedict, lines }
    }
}

fn lines_of_example(example: &Example) -> Vec<Vec<Word>> {
    let prose = |line: &String| line.split_whitespace().map(Word::unglossed).collect();
    let glossed = example.words.iter().map(|word| Word {
        original: word.original.clone(),
        note: Note { gloss: word.gloss.clone(), reading: word.reading.clone(), head: String::new() },
    });
    let margin = Word::unglossed(format!("{} {}", example.name(), example.judgement).trim_end());
    let words = [margin].into_iter().chain(glossed).collect();
    let lines = example.headings.iter().map(prose).chain([words]).chain(example.translations.iter().map(prose));
    lines.chain([Vec::new()]).collect()
}

//! What stands on a handout, whatever its look.

use super::known::KnownWords;
use crate::Source;
use crate::glossing::translation::{Break, Column, Kind, Translation};
use rustc_hash::FxHashMap;

/// A text with each word marked as known or new.
#[derive(Debug, Default)]
pub struct Handout {
    pub(crate) items: Vec<Item>,
    pub(crate) terms: Vec<Term>,
    /// Its licence asks for credit on what is handed out.
    pub(crate) draws_on_cedict: bool,
}

/// One column of the text.
#[derive(Debug)]
pub(crate) struct Item {
    pub(crate) after: Break,
    pub(crate) original: String,
    /// Without punctuation, and as the glossary spells it.
    pub(crate) word: String,
    pub(crate) reading: String,
    /// The reading, with the punctuation that touches the word.
    pub(crate) transcribed: String,
    pub(crate) gloss: String,
    pub(crate) standing: Standing,
    /// Whether the gloss is that of a word form which the teacher has not confirmed.
    is_guessed: bool,
    /// Whether the word has stood before with this gloss.
    pub(crate) is_repeated: bool,
}

/// What a column is to the class.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Standing {
    Known,
    New,
    /// A number, or punctuation.
    NoWord,
}

/// A word of the text. One with two readings, such as 行, is two of these.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Term {
    /// As the glossary spells it.
    pub word: String,
    /// It may be empty.
    pub reading: String,
    /// The glosses that it has in this text. There are none if it has no entry.
    pub meanings: Vec<String>,
    /// Whether the class knows it.
    pub is_known: bool,
}

impl Handout {
    /// Reads the whole text at one go.
    pub fn new(translation: &Translation, known: &KnownWords) -> Self {
        let mut items: Vec<Item> =
            translation.columns_from(0).map(|column| item(translation, &column, known)).collect();
        let mut terms: Vec<Term> = Vec::new();
        let mut indexes = FxHashMap::default();
        for item in items.iter_mut().filter(|item| item.standing != Standing::NoWord) {
            // A capital marks a name, so Zhōu "Zhou" is not zhōu "week".
            let key = (KnownWords::key(&item.word), item.reading.clone());
            let index = *indexes.entry(key).or_insert_with(|| {
                let (word, reading) = (item.word.clone(), item.reading.clone());
                terms.push(Term { word, reading, meanings: Vec::new(), is_known: item.standing == Standing::Known });
                terms.len() - 1
            });
            let meanings = &mut terms[index].meanings;
            item.is_repeated = meanings.contains(&item.gloss);
            if !item.gloss.is_empty() && !item.is_repeated {
                meanings.push(item.gloss.clone());
            }
        }
        let draws_on_cedict = translation.has_cedict() && terms.iter().any(|term| !term.reading.is_empty());
        Self { items, terms, draws_on_cedict }
    }

    /// The new words whose glosses are guesses, as the text spells them.
    pub fn guessed_words(&self) -> impl Iterator<Item = &str> {
        let guessed = self.items.iter().filter(|item| item.is_guessed && item.standing == Standing::New);
        guessed.map(|item| item.original.as_str())
    }

    /// The different words of the text, in the order in which they first stand there.
    pub fn terms(&self) -> &[Term] {
        &self.terms
    }

    /// Those of them that the class does not know.
    pub fn new_words(&self) -> impl Iterator<Item = &Term> {
        self.terms.iter().filter(|term| !term.is_known)
    }
}

fn item(translation: &Translation, column: &Column, known: &KnownWords) -> Item {
    let (typed, original) = (&translation.text[column.words.clone()], translation.original(column).into_owned());
    // A gloss that is typed in place of a guess says that the word is no form of that entry.
    let is_refused = column.is_guessed() && translation.own_gloss(column).is_some_and(|own| !own.gloss.is_empty());
    let word = if is_refused { typed.into() } else { translation.head(column) };
    let standing = match column.kind {
        Kind::Number | Kind::Punctuation => Standing::NoWord,
        Kind::Known | Kind::Unknown if known.has(&word) => Standing::Known,
        Kind::Known | Kind::Unknown => Standing::New,
    };
    let reading = translation.reading(column).unwrap_or_default();
    let transcribed = if reading.is_empty() { original.clone() } else { original.replacen(typed, &reading, 1) };
    let gloss = if column.kind == Kind::Known { translation.gloss(column).into_owned() } else { String::new() };
    Item {
        after: column.after,
        original,
        word,
        reading,
        transcribed,
        gloss,
        standing,
        is_guessed: translation.source(column) == Some(Source::Guess),
        is_repeated: false,
    }
}

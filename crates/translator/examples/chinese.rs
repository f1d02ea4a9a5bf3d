//! Measures how well a dictionary reads Chinese.
//!
//!     cargo run -p translator --features frequencies --example chinese -- boundaries DICTIONARY SENTENCES
//!     cargo run -p translator --features frequencies --example chinese -- glosses DICTIONARY SENTENCES
//!
//! SENTENCES has one a line, with a space at each true word boundary. The translator gets them without the spaces.
//! `boundaries` counts the sentences in which a word straddles a true boundary; `glosses` lists the words to be judged.

use files::{Preference, read_file};
use std::error::Error;
use std::ops::Range;
use std::{env, fs};
use translator::{Dictionary, Glossary, Kind, Translation, WORD_FREQUENCIES};

fn main() -> Result<(), Box<dyn Error>> {
    let [_, task, dictionary, sentences] = &env::args().collect::<Vec<_>>()[..] else {
        return Err("Usage: chinese boundaries|glosses DICTIONARY SENTENCES".into());
    };
    let sentences = read(sentences)?;
    let dictionary = Dictionary::parse(&read(dictionary)?, WORD_FREQUENCIES);
    let longest_phrase = Translation::new("".into(), dictionary.entries().clone());
    let mut best_path = Translation::new("".into(), Glossary::parse(""));
    best_path.dictionary = Some(dictionary);
    match task.as_str() {
        "boundaries" => {
            for (name, reader) in [("Longest phrase", longest_phrase), ("Best path", best_path)] {
                let wrong = sentences.lines().filter(|sentence| has_straddling_word(&reader, sentence)).count();
                println!("{name}: {wrong} of {} sentences", sentences.lines().count());
            }
        }
        "glosses" => sentences.lines().for_each(|sentence| list_glosses(&unspaced(&best_path, sentence))),
        _ => return Err(format!("{task} is not one of boundaries or glosses.").into()),
    }
    Ok(())
}

fn read(path: &str) -> Result<String, Box<dyn Error>> {
    Ok(read_file(&fs::read(path)?, &Preference::default())?.text)
}

fn unspaced(reader: &Translation, sentence: &str) -> Translation {
    let mut translation = reader.clone();
    translation.text = sentence.replace(' ', "").into();
    translation
}

/// Whether a word overlaps a true word while neither holds the other, as 是日 does in 是 日本.
fn has_straddling_word(reader: &Translation, sentence: &str) -> bool {
    let mut true_words: Vec<Range<usize>> = Vec::new();
    for word in sentence.split(' ') {
        let start = true_words.last().map_or(0, |last| last.end);
        true_words.push(start..start + word.len());
    }
    let runs_into = |one: &Range<usize>, other: &Range<usize>| {
        one.start < other.start && other.start < one.end && one.end < other.end
    };
    let translation = unspaced(reader, sentence);
    let mut found = translation.columns_from(0).map(|column| column.words);
    found.any(|word| true_words.iter().any(|true_word| runs_into(&word, true_word) || runs_into(true_word, &word)))
}

fn list_glosses(translation: &Translation) {
    println!("# {}", translation.text);
    for column in translation.columns_from(0).filter(|column| matches!(column.kind, Kind::Known | Kind::Unknown)) {
        let reading = translation.reading(&column).unwrap_or_default();
        println!("{}\t{reading}\t{}", &translation.text[column.words.clone()], translation.gloss(&column));
    }
}

//! The translator, for clean input: lower-case words with spaces between them.

use std::collections::HashMap;

/// From a word or phrase to its senses.
pub type Glossary = HashMap<String, Vec<String>>;

const LONGEST_PHRASE: usize = 3;

/// Reads lines such as `aeu,get,want`. A repeated head adds to its senses.
pub fn read_glossary(source: &str) -> Glossary {
    let mut glossary = Glossary::new();
    for line in source.lines() {
        if let Some((head, rest)) = line.split_once(',') {
            let senses = glossary.entry(head.trim().to_string()).or_default();
            for sense in rest.split(',') {
                senses.push(sense.trim().to_string());
            }
        }
    }
    glossary
}

/// One line of the text, with its English in columns beneath it.
pub fn translate_line(line: &str, glossary: &Glossary, order: &[usize]) -> String {
    let words: Vec<&str> = line.split_whitespace().collect();
    let mut upper = String::new();
    let mut lower = String::new();
    let mut start = 0;
    while start < words.len() {
        // Try the longest phrase first, and shorten it after each miss.
        let mut end = words.len().min(start + LONGEST_PHRASE);
        let mut phrase = words[start..end].join(" ");
        while end > start + 1 && !glossary.contains_key(&phrase) {
            end -= 1;
            phrase = words[start..end].join(" ");
        }

        let letters = phrase.chars().count();
        let english = match glossary.get(&phrase) {
            Some(senses) => pick_sense(senses, order),
            None => "-".repeat(letters.max(3)),
        };
        let width = letters.max(english.chars().count());
        upper += &format!("{phrase:width$}  ");
        lower += &format!("{english:width$}  ");
        start = end;
    }
    format!("{}\n{}\n", upper.trim_end(), lower.trim_end())
}

/// An order such as 3, 2, 1 takes the first of its numbers that the entry has.
fn pick_sense(senses: &[String], order: &[usize]) -> String {
    for &number in order {
        if number <= senses.len() {
            return senses[number - 1].clone();
        }
    }
    senses[0].clone()
}

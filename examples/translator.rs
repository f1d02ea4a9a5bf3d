//! The translator, for clean input: lower-case words with spaces between them.

use std::collections::HashMap;
use std::error::Error;
use std::{env, fs};

/// From a word or phrase to its senses.
pub type Glossary = HashMap<String, Vec<String>>;

const LONGEST_PHRASE: usize = 3;

/// Takes the text's file, the glossary's file, a sense order and, if wanted, a file to write to.
fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().collect();
    if arguments.len() < 4 {
        return Err("Name the files and the order, as in: text.txt glossary.txt 2,1 output.txt".into());
    }
    let text = fs::read_to_string(&arguments[1])?;
    let glossary = read_glossary(&fs::read_to_string(&arguments[2])?);
    let mut order = Vec::new();
    for number in arguments[3].split(',') {
        order.push(number.trim().parse()?);
    }

    let mut output = String::new();
    for line in text.lines() {
        output += &translate_line(line, &glossary, &order);
    }
    match arguments.get(4) {
        Some(file) => fs::write(file, output)?,
        None => print!("{output}"),
    }
    Ok(())
}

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
        if number >= 1 && number <= senses.len() {
            return senses[number - 1].clone();
        }
    }
    senses[0].clone()
}

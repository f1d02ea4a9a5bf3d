//! The questions on phrases and senses.

use super::helpers::{assert_one_answer, numbers};
use crate::practice::{Figure, Question, Topic};
use testing::textbook::translator::{read_glossary, translate_line};

/// The textbook's columns, each with its English.
fn translated(question: &Question) -> Vec<(String, String)> {
    let [Figure::Glossary(entries), Figure::Columns(text)] = question.figures() else { panic!("no glossary") };
    let source: String = entries.iter().map(|entry| format!("{},{}\n", entry.head, entry.senses.join(","))).collect();
    let words: Vec<&str> = text.iter().map(|word| word.head.as_str()).collect();
    let order: Vec<usize> = numbers(question.given()).into_iter().map(|number| number as usize).collect();
    let output = translate_line(&words.join(" "), &read_glossary(&source), &order);
    let (upper, lower) = output.split_once('\n').unwrap();
    let cells = |line: &str| -> Vec<String> {
        line.split("  ").map(str::trim).filter(|cell| !cell.is_empty()).map(String::from).collect()
    };
    cells(upper).into_iter().zip(cells(lower)).collect()
}

fn columns_with_asked_word(question: &Question) -> impl Iterator<Item = (String, String)> {
    let word = question.asked().split(['“', '”']).nth(1).unwrap();
    translated(question).into_iter().filter(move |(head, _)| head.split(' ').any(|part| part == word))
}

#[test]
fn which_sense_an_order_picks() {
    assert_one_answer(Topic::Translator, "Which sense an order picks", |question| {
        columns_with_asked_word(question).map(|(_, english)| english).collect()
    });
}

#[test]
fn which_phrase_wins() {
    assert_one_answer(Topic::Translator, "Which phrase wins", |question| {
        columns_with_asked_word(question).map(|(head, _)| head).collect()
    });
}

#[test]
fn the_whole_line() {
    assert_one_answer(Topic::Translator, "The whole line", |question| {
        vec![translated(question).into_iter().map(|(_, english)| english).collect::<Vec<_>>().join(" ")]
    });
}

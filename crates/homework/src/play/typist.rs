//! The player who gives the input, and has no questions to answer.

use super::{OUTPUT_FILE, Player};
use crate::assignment::{Assignment, GLOSSARY_FILE, TEXT_FILE, Test};

pub(crate) struct Typist {
    ways: Vec<Vec<String>>,
}

impl Typist {
    /// Types the test's input.
    pub(crate) fn of_input(assignment: &Assignment, test: &Test) -> Self {
        Self { ways: vec![vec![assignment.typed(test)]] }
    }

    /// Types the name of the input's file. Without one it has the translator's files and sense order.
    pub(crate) fn of_file_name(test: &Test, name: Option<&str>) -> Self {
        let order = test.sense_order().to_string();
        let spaced = order.replace(',', " ");
        let (text, glossary, output) = (TEXT_FILE, GLOSSARY_FILE, OUTPUT_FILE);
        let ways = match name {
            Some(name) => vec![vec![name]],
            None => {
                let mut ways = orders_of(&[text, glossary, &order, output]);
                ways.extend([vec![text, glossary, &spaced, output], vec![glossary, text, &spaced, output]]);
                ways.extend([
                    vec![text, glossary, &order],
                    vec![text, glossary],
                    vec![text, &order, output],
                    vec![&order, output],
                ]);
                ways
            }
        };
        Self { ways: ways.into_iter().map(|way| way.into_iter().map(String::from).collect()).collect() }
    }
}

impl Player for Typist {
    fn ways(&self) -> Vec<Vec<String>> {
        self.ways.clone()
    }
}

/// Every order of these lines, the given one first.
fn orders_of<'a>(lines: &[&'a str]) -> Vec<Vec<&'a str>> {
    let beginning_with = |first: usize| {
        let others = [&lines[..first], &lines[first + 1..]].concat();
        orders_of(&others).into_iter().map(move |rest| [vec![lines[first]], rest].concat())
    };
    if lines.is_empty() { vec![Vec::new()] } else { (0..lines.len()).flat_map(beginning_with).collect() }
}

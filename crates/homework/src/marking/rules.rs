//! A correction that holds for the whole class: on every line that the same `print` has written.

use crate::check::{Correction, Role, plain_line};
use crate::class::Output;
use crate::output::shape;
use serde::{Deserialize, Serialize};

/// What such lines are, or one of their numbers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rule {
    /// The line, with `0` for each number.
    pub shape: String,
    /// Which of its numbers, counted from 1. `None` stands for the whole line.
    pub number: Option<usize>,
    /// What it is.
    pub role: Role,
}

fn shape_of(line: &str) -> String {
    shape(plain_line(line).trim()).to_lowercase()
}

impl Rule {
    /// These rules, with the output's corrections in place of those for lines of the same shape. A correction on a
    /// line with no words is left out: any line of numbers would be like it.
    pub fn joined(rules: &[Self], output: &Output) -> Vec<Self> {
        let rule = |Correction { line, number, role }| {
            let shape = shape_of(output.text.lines().nth(line - 1)?);
            shape.contains(char::is_alphabetic).then_some(Self { shape, number, role })
        };
        let new: Vec<Self> = output.corrections.iter().filter_map(rule).collect();
        let mut joined: Vec<Self> = rules.to_vec();
        if !new.iter().all(|rule| rules.contains(rule)) {
            joined.retain(|old| new.iter().all(|rule| rule.shape != old.shape));
            joined.extend(new);
        }
        joined
    }

    /// The corrections that these rules make in the output, on the lines that have none of their own.
    pub(super) fn corrections(rules: &[Self], output: &Output) -> Vec<Correction> {
        let is_corrected = |line: usize| output.corrections.iter().any(|own| own.line == line);
        let mut corrections = Vec::new();
        for (text, line) in
            output.text.lines().zip(1..).take_while(|_| !rules.is_empty()).filter(|(_, line)| !is_corrected(*line))
        {
            let shape = shape_of(text);
            let fitting = rules.iter().filter(|rule| rule.shape == shape);
            corrections.extend(fitting.map(|rule| Correction::new(line, rule.number, rule.role)));
        }
        corrections
    }
}

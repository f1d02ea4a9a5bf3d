//! Choices one by one, so that those of two tabs add up.

use super::splice::Spot;
use crate::Choices;
use serde::{Deserialize, Serialize};
use std::collections::HashSet;

/// One line of a document's choices.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ChoiceLine {
    line: String,
    /// `None` for a choice that holds everywhere, or whose text is not there.
    spot: Option<Spot>,
}

impl ChoiceLine {
    fn of(line: &str, text: &str) -> Self {
        let spot = || {
            let (place, rest) = line.split_once('\t')?;
            Spot::of(text, place.parse().ok()?, rest.rsplit_once('\t')?.0)
        };
        Self { line: line.into(), spot: spot() }
    }

    /// The line with the place that its words have now. `None` if they are gone.
    fn in_text(&self, text: &str) -> Option<String> {
        let Some(spot) = &self.spot else { return Some(self.line.clone()) };
        let (_, rest) = self.line.split_once('\t')?;
        let (words, _) = rest.rsplit_once('\t')?;
        let only_place = || text.find(words).filter(|&first| Some(first) == text.rfind(words));
        Some(format!("{}\t{rest}", spot.find(text, words).or_else(only_place)?))
    }
}

/// The lines of `choices` that `others` does not have.
pub fn lines_beyond(choices: &str, others: &str, text: &str) -> Vec<ChoiceLine> {
    let others: HashSet<&str> = others.lines().collect();
    choices.lines().filter(|line| !others.contains(line)).map(|line| ChoiceLine::of(line, text)).collect()
}

pub fn changed(choices: &str, dropped: &[ChoiceLine], made: &[ChoiceLine], text: &str) -> String {
    let dropped: HashSet<String> = dropped.iter().filter_map(|line| line.in_text(text)).collect();
    let kept = choices.lines().filter(|line| !dropped.contains(*line)).map(String::from);
    let lines: Vec<String> = kept.chain(made.iter().filter_map(|line| line.in_text(text))).collect();
    Choices::read(&lines.join("\n")).to_string()
}

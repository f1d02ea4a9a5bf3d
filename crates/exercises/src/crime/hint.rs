//! Hints: the simplest deduction that a player has not yet made, in words.

use super::deduction::{Hint, next_deduction};
use super::evidence::{Clue, Evidence};
use super::notebook::{Mark, Notebook};
use super::trio::names;

/// The simplest deduction that is not yet in the notebook. It rests on the evidence alone, never on the players' marks.
pub fn hint(evidence: &Evidence, notebook: &Notebook) -> Hint {
    let mut known = Notebook::default();
    while let Some(deduction) = next_deduction(evidence, &known) {
        if deduction.marks.iter().any(|(suspect, mark)| notebook[suspect.index()] != *mark) {
            return deduction;
        }
        for (suspect, mark) in deduction.marks {
            known[suspect.index()] = mark;
        }
    }
    Hint { text: advice(evidence, &known), marks: Vec::new() }
}

/// What to do once all that is certain has been marked.
fn advice(evidence: &Evidence, known: &Notebook) -> String {
    let clues: Vec<Clue> = evidence.clues().collect();
    let is_anyone_certain = known.iter().any(|&mark| mark != Mark::Unsure);
    match (&evidence.candidates()[..], &clues[..]) {
        ([only], _) => format!("Only one trio fits: accuse {}.", names(only.suspects())),
        (_, [first]) if !is_anyone_certain => format!(
            "Clue 1 says that {} of {} did it, but not who. Pass to get another clue.",
            first.count,
            names(first.trio.suspects())
        ),
        (several, _) => {
            let state = if is_anyone_certain { "You have marked all that is certain" } else { "Nobody is certain yet" };
            format!("{state}: {} trios still fit. Pass to get another clue.", several.len())
        }
    }
}

//! What grammatical labels stand for.

use crate::glossary::Glossary;
use std::collections::BTreeSet;

/// The labels of the Leipzig Glossing Rules, a line each.
const STANDARD: &str = include_str!("standard-labels.txt");

/// A label that the examples use.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Abbreviation {
    /// In capitals.
    pub label: String,
    /// Empty if it is not a standard one, and the glossary has no entry for it.
    pub meaning: String,
}

fn standard(label: &str) -> Option<&'static str> {
    STANDARD.lines().find_map(|line| line.strip_prefix(label)?.strip_prefix(' '))
}

/// `NPST` is the opposite of `PST`.
fn standard_meaning(label: &str) -> Option<String> {
    let negated = || standard(label.strip_prefix('N').filter(|rest| rest.len() > 1)?);
    standard(label).map(String::from).or_else(|| Some(format!("non-{}", negated()?)))
}

/// The standard labels that this one is made of. After a person they need no point: `3SG`, `3MSG`.
pub(super) fn standard_parts(label: &str) -> Option<Vec<&str>> {
    let (person, rest) = label.split_at(usize::from(label.starts_with(['1', '2', '3'])));
    let is_standard = |part: &str| part.is_empty() || standard_meaning(part).is_some();
    let mut cuts = if person.is_empty() { 0..1 } else { 0..rest.len().max(1) };
    let (first, second) = cuts.find_map(|cut| {
        rest.split_at_checked(cut).filter(|(first, second)| is_standard(first) && is_standard(second))
    })?;
    Some([person, first, second].into_iter().filter(|part| !part.is_empty()).collect())
}

/// The list for these labels, which are in capitals. An entry such as `EVID,evidential` explains one.
pub(super) fn abbreviations(labels: &BTreeSet<String>, glossary: &Glossary) -> Vec<Abbreviation> {
    let mut parts = BTreeSet::new();
    for label in labels {
        let has_person = label.starts_with(['1', '2', '3']) && label[1..].starts_with(char::is_alphabetic);
        let unknown = || if has_person { vec![&label[..1], &label[1..]] } else { vec![label.as_str()] };
        parts.extend(standard_parts(label).unwrap_or_else(unknown));
    }
    let own_meaning = |label: &str| {
        let senses = glossary.look_up(label).filter(|_| glossary.has_exact(label) && label.len() > 1)?;
        senses.iter().next().map(String::from)
    };
    let explained = |label: &str| Abbreviation {
        label: label.into(),
        meaning: own_meaning(label).or_else(|| standard_meaning(label)).unwrap_or_default(),
    };
    parts.into_iter().map(explained).collect()
}

//! The ways to reason about a case, from the easiest to the hardest.

use super::evidence::{Clue, Evidence, Fact};
use super::notebook::{Mark, Notebook};
use super::trio::{Suspect, Trio, names};
use base::names::NamedVariant;
use base::text::listed;

/// After these, the clues repeat.
const DIFFERENT_CLUES: usize = 34;
const PERPETRATORS: usize = 3;

/// The next deduction, with its reason.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    /// The reason, such as `Clue 2 counts 0, so Ada, Dev and Fay are innocent.`
    pub text: String,
    /// What follows from it. Empty when nothing more is certain.
    pub marks: Vec<(Suspect, Mark)>,
}

/// The easiest one that adds to what is known.
pub(super) fn next_deduction(evidence: &Evidence, known: &Notebook) -> Option<Hint> {
    let clues: Vec<Clue> = evidence.clues().take(DIFFERENT_CLUES).collect();
    by_counting(&clues, known)
        .or_else(|| by_comparing(&clues, known))
        .or_else(|| by_adding(&clues, known))
        .or_else(|| by_elimination(evidence, known))
}

fn are(suspects: &[Suspect], mark: Mark) -> String {
    let verb = if suspects.len() == 1 { "is" } else { "are" };
    format!("{} {verb} {}", names(suspects.iter().copied()), mark.name())
}

/// Some suspects, of whom a known number are perpetrators.
struct Group {
    members: Vec<Suspect>,
    perpetrators: usize,
    /// How that number is known: the start of a sentence.
    premise: String,
}

/// Tries each line-up, then all seven, then the four who were not in each line-up.
fn by_counting(clues: &[Clue], known: &Notebook) -> Option<Hint> {
    let mut groups = Vec::new();
    for (clue, number) in clues.iter().zip(1..) {
        let premise = format!("Clue {number} counts {}", clue.count);
        groups.push(Group { members: clue.trio.suspects().collect(), perpetrators: clue.count, premise });
    }
    let premise = "There are three perpetrators".into();
    groups.push(Group { members: Suspect::all().collect(), perpetrators: PERPETRATORS, premise });
    for (clue, number) in clues.iter().zip(1..) {
        let members = Suspect::all().filter(|&suspect| !clue.trio.contains(suspect)).collect();
        let rest = PERPETRATORS - clue.count;
        let premise = format!("Clue {number} counts {}, which leaves {rest} among the other four,", clue.count);
        groups.push(Group { members, perpetrators: rest, premise });
    }
    groups.iter().find_map(|group| settle(group, known))
}

/// The unsure members of a group are innocent if it lacks no perpetrator, and guilty if it needs them all.
fn settle(group: &Group, known: &Notebook) -> Option<Hint> {
    let marked = |mark: Mark| -> Vec<Suspect> {
        group.members.iter().copied().filter(|suspect| known[suspect.index()] == mark).collect()
    };
    let unsure = marked(Mark::Unsure);
    let guilty = marked(Mark::Guilty);
    if unsure.is_empty() {
        return None;
    }
    let mut text = group.premise.clone();
    let mark = if guilty.len() == group.perpetrators {
        if !guilty.is_empty() {
            text += &format!(" and {}", are(&guilty, Mark::Guilty));
        }
        Mark::Innocent
    } else if guilty.len() + unsure.len() == group.perpetrators {
        text += &format!(" and {}", are(&marked(Mark::Innocent), Mark::Innocent));
        Mark::Guilty
    } else {
        return None;
    };
    text += &format!(", so {}.", are(&unsure, mark));
    Some(Hint { text, marks: unsure.into_iter().map(|suspect| (suspect, mark)).collect() })
}

/// Two line-ups that differ in one suspect, and in their counts.
fn by_comparing(clues: &[Clue], known: &Notebook) -> Option<Hint> {
    let only_in = |this: Trio, other: Trio| this.suspects().find(|&suspect| !other.contains(suspect));
    for (low, low_number) in clues.iter().zip(1..) {
        for (high, high_number) in clues.iter().zip(1..) {
            if low.trio.overlap(high.trio) != 2 || high.count != low.count + 1 {
                continue;
            }
            let guilty = only_in(high.trio, low.trio)?;
            let innocent = only_in(low.trio, high.trio)?;
            if known[guilty.index()] == Mark::Unsure || known[innocent.index()] == Mark::Unsure {
                let text = format!(
                    "Clue {high_number} is clue {low_number} with {guilty} in place of {innocent}, and counts one \
                     more, so {guilty} is guilty and {innocent} is innocent.",
                    guilty = guilty.name(),
                    innocent = innocent.name()
                );
                return Some(Hint { text, marks: vec![(guilty, Mark::Guilty), (innocent, Mark::Innocent)] });
            }
        }
    }
    None
}

fn by_adding(clues: &[Clue], known: &Notebook) -> Option<Hint> {
    let pairs = (0..clues.len()).flat_map(|second| (0..second).map(move |first| (first, second)));
    let mut deductions = pairs.filter_map(|(first, second)| {
        add_up(clues[first], clues[second], &format!("Clues {} and {}", first + 1, second + 1))
    });
    deductions.find(|deduction| deduction.marks.iter().any(|(suspect, _)| known[suspect.index()] == Mark::Unsure))
}

/// What the sum of two counts says, where the line-ups share one suspect or none.
fn add_up(one: Clue, other: Clue, both: &str) -> Option<Hint> {
    let shared = one.trio.suspects().find(|&suspect| other.trio.contains(suspect));
    let left_out = Suspect::all().find(|&suspect| !one.trio.contains(suspect) && !other.trio.contains(suspect))?;
    let sum = one.count + other.count;
    let (suspect, mark, reason) = match (one.trio.overlap(other.trio), sum) {
        (0, 3) => (left_out, Mark::Innocent, "share nobody, and hold all 3 perpetrators. The one in neither"),
        (0, 2) => (left_out, Mark::Guilty, "share nobody, and hold only 2 of the 3 perpetrators. The one in neither"),
        (1, 4) => (shared?, Mark::Guilty, "count 2 each, but there are only 3 perpetrators. The one in both"),
        _ => return None,
    };
    let text = format!("{both} {reason}, {}, must be {}.", suspect.name(), mark.name());
    Some(Hint { text, marks: vec![(suspect, mark)] })
}

/// A suspect on whom all remaining trios agree, with only the facts that it takes to show that.
fn by_elimination(evidence: &Evidence, known: &Notebook) -> Option<Hint> {
    let is_new = |suspect: Suspect| known[suspect.index()] == Mark::Unsure;
    let suspect = Suspect::all().find(|&suspect| is_new(suspect) && agreed_mark(evidence, suspect) != Mark::Unsure)?;
    let mark = agreed_mark(evidence, suspect);

    let mut needed = evidence.clone();
    for index in (0..needed.facts.len()).rev() {
        let fact = needed.facts.remove(index);
        if agreed_mark(&needed, suspect) == Mark::Unsure {
            needed.facts.insert(index, fact);
        }
    }

    let titles: Vec<String> = needed.facts.into_iter().map(Fact::title).collect();
    let facts = listed(&titles, "or");
    let name = suspect.name();
    let side = if mark == Mark::Guilty { "without" } else { "with" };
    let text = format!("Try the trios {side} {name}: each one goes against {facts}. So {name} is {}.", mark.name());
    Some(Hint { text, marks: vec![(suspect, mark)] })
}

/// What all the trios that fit say about this suspect.
fn agreed_mark(evidence: &Evidence, suspect: Suspect) -> Mark {
    let candidates = evidence.candidates();
    match candidates.iter().filter(|trio| trio.contains(suspect)).count() {
        0 => Mark::Innocent,
        count if count == candidates.len() => Mark::Guilty,
        _ => Mark::Unsure,
    }
}

use super::{Clue, Evidence, Fact, Suspect, Trio, names};
use crate::model::names::NamedVariant;
use crate::model::text::listed;
use strum::{IntoStaticStr, VariantArray};

/// What the notebook says about a suspect.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Mark {
    /// Nothing yet.
    #[default]
    Unsure,
    /// Not a perpetrator.
    Innocent,
    /// A perpetrator.
    Guilty,
}

/// A mark for each suspect, by [`Suspect::index`].
pub type Notebook = [Mark; 7];

/// The next deduction, with its reason.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// One sentence, such as `Clue 2 counts 0, so Ada, Dev and Fay are innocent.`
    pub text: String,
    /// What follows from it. Empty when nothing more is certain.
    pub marks: Vec<(Suspect, Mark)>,
}

/// The simplest deduction that is not yet in the notebook. It rests on the evidence alone, never on the players' marks.
pub fn hint(evidence: &Evidence, notebook: &Notebook) -> Hint {
    let mut known = Notebook::default();
    let clues: Vec<Clue> = evidence.clues().take(34).collect();
    while let Some(deduction) = by_counting(&clues, &known)
        .or_else(|| by_comparing(&clues, &known))
        .or_else(|| by_elimination(evidence, &known))
    {
        if deduction.marks.iter().any(|(suspect, mark)| notebook[suspect.index()] != *mark) {
            return deduction;
        }
        deduction.marks.iter().for_each(|(suspect, mark)| known[suspect.index()] = *mark);
    }
    let text = match evidence.candidates()[..] {
        [only] => format!("Only one trio fits: accuse {}.", names(only.suspects())),
        ref several => {
            format!("Nobody else is certain yet: {} trios still fit. Wait for the next clue.", several.len())
        }
    };
    Hint { text, marks: Vec::new() }
}

fn are(suspects: &[Suspect], mark: Mark) -> String {
    let verb = if suspects.len() == 1 { "is" } else { "are" };
    format!("{} {verb} {}", names(suspects.iter().copied()), mark.name())
}

/// A group with a known number of perpetrators: a line-up, the four who were not in it, or all seven.
fn by_counting(clues: &[Clue], known: &Notebook) -> Option<Hint> {
    let settle = |in_group: &dyn Fn(Suspect) -> bool, count: usize, premise: String| {
        let marked = |mark: Mark| -> Vec<Suspect> {
            Suspect::all().filter(|&suspect| in_group(suspect) && known[suspect.index()] == mark).collect()
        };
        let (open, guilty, innocent) = (marked(Mark::Unsure), marked(Mark::Guilty), marked(Mark::Innocent));
        let (mark, support) = match count.checked_sub(guilty.len())? {
            _ if open.is_empty() => return None,
            0 => (Mark::Innocent, (!guilty.is_empty()).then(|| are(&guilty, Mark::Guilty))),
            missing if missing == open.len() => (Mark::Guilty, Some(are(&innocent, Mark::Innocent))),
            _ => return None,
        };
        let support = support.map_or(String::new(), |support| format!(" and {support}"));
        let text = format!("{premise}{support}, so {}.", are(&open, mark));
        Some(Hint { text, marks: open.into_iter().map(|suspect| (suspect, mark)).collect() })
    };
    let numbered = || clues.iter().zip(1..);
    let shown = numbered().find_map(|(clue, number)| {
        settle(&|suspect| clue.trio.contains(suspect), clue.count, format!("Clue {number} counts {}", clue.count))
    });
    shown.or_else(|| settle(&|_| true, 3, "There are three perpetrators".into())).or_else(|| {
        numbered().find_map(|(clue, number)| {
            let rest = 3 - clue.count;
            let premise = format!("Clue {number} counts {}, which leaves {rest} among the other four,", clue.count);
            settle(&|suspect| !clue.trio.contains(suspect), rest, premise)
        })
    })
}

/// Two line-ups that differ in one suspect, and in their counts.
fn by_comparing(clues: &[Clue], known: &Notebook) -> Option<Hint> {
    let numbered = || clues.iter().zip(1..);
    let mut pairs = numbered().flat_map(|low| numbered().map(move |high| (low, high)));
    pairs.find_map(|((low, low_number), (high, high_number))| {
        if low.trio.overlap(high.trio) != 2 || high.count != low.count + 1 {
            return None;
        }
        let only_in = |this: Trio, other: Trio| this.suspects().find(|&suspect| !other.contains(suspect));
        let marks =
            vec![(only_in(high.trio, low.trio)?, Mark::Guilty), (only_in(low.trio, high.trio)?, Mark::Innocent)];
        let (guilty, innocent) = (marks[0].0.name(), marks[1].0.name());
        let text = format!(
            "Clue {high_number} is clue {low_number} with {guilty} in place of {innocent}, and counts one more, \
             so {guilty} is guilty and {innocent} is innocent."
        );
        marks.iter().any(|(suspect, _)| known[suspect.index()] == Mark::Unsure).then_some(Hint { text, marks })
    })
}

/// A suspect on whom all remaining trios agree, with only the facts that it takes to show that.
fn by_elimination(evidence: &Evidence, known: &Notebook) -> Option<Hint> {
    let agreed = |evidence: &Evidence, suspect: Suspect| {
        let candidates = evidence.candidates();
        match candidates.iter().filter(|trio| trio.contains(suspect)).count() {
            0 => Some(Mark::Innocent),
            count => (count == candidates.len()).then_some(Mark::Guilty),
        }
    };
    let mut open = Suspect::all().filter(|suspect| known[suspect.index()] == Mark::Unsure);
    let (suspect, mark) = open.find_map(|suspect| Some((suspect, agreed(evidence, suspect)?)))?;
    let mut needed = evidence.clone();
    for index in (0..needed.0.len()).rev() {
        let fact = needed.0.remove(index);
        if agreed(&needed, suspect).is_none() {
            needed.0.insert(index, fact);
        }
    }
    let facts = listed(&needed.0.into_iter().map(Fact::title).collect::<Vec<_>>(), "and");
    let (name, side) = (suspect.name(), if mark == Mark::Guilty { "without" } else { "with" });
    let text = format!("No trio {side} {name} fits {facts} together, so {name} is {}.", mark.name());
    Some(Hint { text, marks: vec![(suspect, mark)] })
}

//! What each number in one line of a clock's output stands for.

use super::asides::{Interval, interval, orbit_end};
use super::parts::{Grammar, Measure, Part, parts};
use crate::check::corrections::Role;
use crate::check::reading::Place;
use crate::output::Item::{self, Symbol};
use crate::output::{Line, Tokens, Vocabulary};

/// These say that the marbles are as they began, or that this is the end of the count.
const CONCLUDING: Vocabulary = Vocabulary(
    "order original initial back return returns returned repeat repeats repeated restore restored reset same took take \
     takes taken needed required answer result output lcm period solution",
);
const DENYING: Vocabulary = Vocabulary("not no false still yet far");
const PROGRESSING: Vocabulary = Vocabulary("completed complete done passed running simulated checking checked elapsed");
/// Numbers in a line with one of these explain the clock, and are not what this run found.
const EXPLAINING: Vocabulary = Vocabulary("per capacity holds hold expected should example sample limit maximum max");
const DEFINING: Vocabulary = Vocabulary("each every one a equals");
/// These may follow a number whose label came before it.
const CONNECTIVES: Vocabulary =
    Vocabulary("for with and to until before when in which or the it takes took need needs");

/// How far the wording says what a number is. The weakest comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Evidence {
    /// It is one value of a running count, as in `cycle 17`.
    Counter,
    /// It stands among words that mean nothing to the reader.
    Loose,
    /// It ends a line after a question.
    Typed,
    /// It stands alone.
    Bare,
    /// It is called the answer, but has no unit.
    Named,
    Unit,
    Corrected,
}

#[derive(Clone, Debug)]
pub(super) struct Statement<'a> {
    pub(super) place: Place,
    pub(super) printed: &'a str,
    pub(super) measure: Option<Measure>,
    pub(super) evidence: Evidence,
    pub(super) concludes: bool,
    pub(super) is_progress: bool,
}

/// Reads the parts of one line from the left. A unit serves only one number.
struct Reader<'a, 'line> {
    tokens: &'line Tokens<'a>,
    parts: Vec<Part<'a>>,
    is_used: Vec<bool>,
    concludes: bool,
}

impl Reader<'_, '_> {
    /// The unit after the number, as in `30 marbles`, unless that labels the next one, as in `marbles 30 cycles 210`.
    fn unit_after(&mut self, at: usize) -> Option<Measure> {
        let Some(&Part::Unit(measure, _)) = self.parts.get(at + 1) else { return None };
        let is_labelled =
            (at.saturating_sub(2)..at).any(|back| matches!(self.parts[back], Part::Unit(..)) && !self.is_used[back]);
        let has_own_label = is_labelled && !matches!(self.parts[at - 1], Part::Text(_) | Part::Comma | Part::FullStop);
        let labels_next = matches!(self.parts[at + 2..], [Part::Value(..), ..] | [Part::Link, Part::Value(..), ..]);
        if has_own_label && labels_next {
            return None;
        }
        self.is_used[at + 1] = true;
        Some(measure)
    }

    /// The unit in the nearest label before the number, as in `Cycles until the marbles are back: 210`.
    fn label_before(&mut self, at: usize) -> Option<Measure> {
        let before = &self.parts[..at];
        let joined = before.iter().rposition(|part| !matches!(part, Part::Link | Part::FullStop))?;
        let sentence = before[..joined].iter().rposition(|part| *part == Part::FullStop).map_or(0, |stop| stop + 1);
        let mut found = None;
        for back in (sentence..=joined).rev() {
            match self.parts[back] {
                Part::Unit(measure, _) if !self.is_used[back] => {
                    self.is_used[back] = true;
                    // In a label with several units, the first says what is counted.
                    if measure != Measure::Marbles || (found.is_none() && !self.is_about_result(sentence, at)) {
                        found = Some(measure);
                    }
                }
                Part::Comma | Part::Link | Part::Value(..) if found.is_some() => break,
                _ => {}
            }
        }
        found
    }

    /// Whether a label that names the marbles is that of the result, as in `The marbles are back after 210`.
    fn is_about_result(&self, from: usize, to: usize) -> bool {
        let after_marbles =
            self.parts[from..to].iter().rev().take_while(|part| !matches!(part, Part::Unit(Measure::Marbles, _)));
        self.concludes && after_marbles.into_iter().any(|part| matches!(part, Part::Text(word) if CONCLUDING.has(word)))
    }

    fn meaning(&mut self, at: usize, index: usize) -> Option<(Option<Measure>, Evidence)> {
        let Tokens { items, settings } = self.tokens;
        let (setting, ends_line) = (&settings[index], index + 1 == items.len());
        let is_in_question = setting.in_prompt && matches!(items[setting.clause.end - 1], Symbol(':' | '?' | '>'));
        if let Some(&Part::Unit(measure, Grammar::Singular)) = at.checked_sub(1).map(|back| &self.parts[back])
            && !self.is_used[at - 1]
            && !matches!(self.parts.get(at + 1), Some(Part::Unit(_, Grammar::Plural)))
        {
            self.is_used[at - 1] = true;
            return Some((Some(measure), if self.concludes { Evidence::Unit } else { Evidence::Counter }));
        }
        if let Some(measure) = self.unit_after(at) {
            return (!is_in_question).then_some((Some(measure), Evidence::Unit));
        }
        let is_asked = setting.in_prompt || (index > 0 && settings[index - 1].in_prompt);
        if is_asked && ends_line {
            return Some((topic(self.tokens, index), Evidence::Typed));
        } else if setting.in_prompt {
            return None;
        } else if matches!(self.parts.get(at + 1), Some(Part::Text(word)) if !CONNECTIVES.has(word)) {
            return Some((None, Evidence::Loose));
        }
        let is_total = Vocabulary("total count").is_in(items)
            && !self.parts.iter().any(|part| matches!(part, Part::Text(word) if *word != "count"));
        Some(match self.label_before(at) {
            Some(measure) => (Some(measure), Evidence::Unit),
            None if self.concludes || is_total => (None, Evidence::Named),
            // A word and a number, such as `Room 210`, is a name.
            None if ends_line && index > 0 && items[index - 1].is_word() => return None,
            None if items.iter().any(Item::is_word) => (None, Evidence::Loose),
            None => (None, Evidence::Bare),
        })
    }
}

/// What the last prompt before this item asks for: the marbles, something else that is known, or who knows what.
pub(super) fn topic(tokens: &Tokens, before: usize) -> Option<Measure> {
    const OTHER_TOPICS: Vocabulary =
        Vocabulary("minutes minute cycles days hours option choice selection again mode id name seed speed delay");
    let clause =
        tokens.settings[..before].iter().rfind(|setting| setting.in_prompt).or(tokens.settings[..before].last())?;
    let words = &tokens.items[clause.clause.start..before];
    if Vocabulary("marbles marble balls ball n reservoir").is_in(words) {
        Some(Measure::Marbles)
    } else {
        OTHER_TOPICS.is_in(words).then_some(Measure::Other)
    }
}

/// Whether the line explains the clock, as in `One day has 2 cycles`, or says what another run gives.
fn is_explanation(tokens: &Tokens, concludes: bool) -> bool {
    let is_constant = |(_, number): (usize, &str)| matches!(number, "1" | "2" | "12" | "24" | "60" | "720" | "1440");
    let defines = tokens.says(DEFINING) || (tokens.items.contains(&Symbol('=')) && tokens.numbers().count() > 1);
    let is_outside_prompt = |index: usize| !tokens.settings[index].in_prompt && !tokens.settings[index].in_brackets;
    let explains =
        (0..tokens.items.len()).any(|index| is_outside_prompt(index) && EXPLAINING.starts(&tokens.items[index..]));
    (defines && !concludes && tokens.numbers().all(is_constant))
        || (explains && (!concludes || tokens.says(Vocabulary("expected should example sample"))))
}

pub(super) fn statements<'a>(line: &Line<'a>, tokens: &Tokens<'a>) -> Vec<Statement<'a>> {
    let denies = tokens.says(DENYING);
    let concludes = tokens.says(CONCLUDING) && !denies;
    let is_progress = tokens.says(PROGRESSING) || line.text.contains("...") || line.text.ends_with(':');
    let is_explanation = is_explanation(tokens, concludes);
    let parts = parts(tokens);
    let mut reader = Reader { tokens, is_used: vec![false; parts.len()], parts, concludes };
    let mut meanings = vec![None; tokens.items.len()];
    for at in 0..reader.parts.len() {
        if let Part::Value(index, _) = reader.parts[at] {
            meanings[index] = reader.meaning(at, index).filter(|_| !is_explanation);
        }
    }
    // `Marble 7 is back after 3 cycles` speaks of one marble only.
    if reader
        .parts
        .windows(2)
        .any(|pair| matches!(pair, [Part::Unit(Measure::Marbles, Grammar::Singular), Part::Value(..)]))
    {
        meanings.fill(None);
    }
    meanings[..orbit_end(&tokens.items)].fill(None);
    for (index, _) in tokens.numbers() {
        match interval(tokens, index) {
            Some(Interval::OfReports) => meanings[index] = None,
            Some(Interval::Unclear) => meanings[index] = meanings[index].map(|(unit, _)| (unit, Evidence::Loose)),
            Some(Interval::OfClock) | None => {}
        }
    }
    let mut statements = Vec::new();
    let mut has_longer_unit = false;
    for (index, printed) in tokens.numbers() {
        let start = tokens.settings[index].span.start;
        has_longer_unit |= Vocabulary("year years month months week weeks").starts(&tokens.items[index + 1..]);
        let (measure, evidence) = match (line.role_at(start), meanings[index]) {
            (Some(Role::Marbles), _) => (Some(Measure::Marbles), Evidence::Corrected),
            (Some(Role::Cycles), _) => (Some(Measure::Cycles), Evidence::Corrected),
            (Some(Role::Days), _) => (Some(Measure::Days), Evidence::Corrected),
            // In `1 year and 286 days` the days are only a remainder.
            (_, Some((Some(Measure::Days), _))) if has_longer_unit => continue,
            (_, Some((Some(measure), Evidence::Unit))) if denies && measure != Measure::Marbles => {
                (Some(measure), Evidence::Counter)
            }
            (_, Some(meaning)) => meaning,
            (_, None) => continue,
        };
        statements.push(Statement { place: line.place(start), printed, measure, evidence, concludes, is_progress });
    }
    statements
}

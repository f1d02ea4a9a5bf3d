mod matching;
mod variants;

use super::scan::PROMPT_NOTE;
use super::{Begun, Difference, Inquiry, Link, Report, Submission, Verdict};
use crate::model::translator::{Decompose, Export, Format, Glossary, Translation};
use crate::model::{Resumable, share};
use matching::{Matcher, Observed};
use variants::{Expected, Pick, Punctuation, Theory};

/// Every theory reads the whole text in one piece of work.
const MAX_TEXT_BYTES: usize = 32 * 1024;
const MAX_LINKED_BYTES: usize = 1500;

struct TranslatorInquiry {
    translation: Translation,
    glossary_text: String,
    lines: Vec<String>,
    theories: Vec<Theory>,
    tried: usize,
    fitting: Vec<(Theory, Observed)>,
    /// The index of the first line that no right theory gets past.
    furthest: usize,
}

pub(super) fn begin(text: &str, submission: &Submission, output: &str, decompose: Decompose) -> Begun {
    let glossary_text = crate::model::text::unify_line_ends(submission.glossary.clone());
    let mut translation = Translation::new(text.into(), Glossary::read(&glossary_text, decompose));
    translation.order = submission.order.clone();
    if text.trim().is_empty() || translation.glossary.entries() == 0 {
        return Err(Report::unreadable("Enter the text and the glossary that the program was given.").into());
    } else if text.len() > MAX_TEXT_BYTES {
        return Err(Report::unreadable("The text may have at most 32 KB. Run the program on a part of it.").into());
    }
    let lines = output.lines().map(String::from).collect();
    Ok(Box::new(TranslatorInquiry {
        translation,
        glossary_text,
        lines,
        theories: Theory::all(),
        tried: 0,
        fitting: Vec::new(),
        furthest: 0,
    }))
}

fn mistakes((theory, observed): &(Theory, Observed)) -> Vec<(&'static str, &'static str)> {
    let all = [
        (
            !theory.finds_phrases,
            "no-phrases",
            "Phrases are looked up word by word. Try the longest run of words that the glossary has first.",
        ),
        (
            theory.pick != Pick::ByOrder,
            "sense",
            "The wrong sense is taken. Take the first number of the order that the entry has, counting from 1, or else the first sense.",
        ),
        (observed.lacks_dashes.is_some(), "no-dashes", "A word with no entry does not get dashes beneath it."),
        (
            observed.misaligned.is_some(),
            "misaligned",
            "The glosses do not start under their words. A column is as wide as the wider of its two cells, so both need padding.",
        ),
    ];
    all.into_iter().filter(|(is_made, ..)| *is_made).map(|(_, name, explanation)| (name, explanation)).collect()
}

impl Inquiry for TranslatorInquiry {
    fn step(&mut self) -> Option<Report> {
        let Some(&theory) = self.theories.get(self.tried) else { return Some(self.wrong()) };
        self.tried += 1;
        let fit = (theory, self.read_as(theory)?);
        if mistakes(&fit).is_empty() {
            return Some(right(fit));
        }
        self.fitting.push(fit);
        None
    }

    fn progress(&self) -> f64 {
        share(self.tried, self.theories.len())
    }
}

fn right((theory, observed): (Theory, Observed)) -> Report {
    let mut report = Report::new(Verdict::Right, "Every word has the right gloss, lined up beneath it.");
    let choices = [
        (
            theory.punctuation == Punctuation::SplitOff,
            "split-punctuation",
            "Punctuation is split off into columns of its own.",
        ),
        (
            theory.punctuation == Punctuation::LookedUp,
            "attached-punctuation",
            "Words are looked up with their punctuation on.",
        ),
        (theory.is_case_sensitive, "case-sensitive", "Look-up tells capitals from small letters."),
        (observed.dashes_for_numbers, "number-dashes", "Numbers get dashes, like other words with no entry."),
        (observed.untrimmed, "untrimmed", "Senses keep the spaces that stand before them in the glossary."),
    ];
    choices
        .into_iter()
        .filter(|(is_made, ..)| *is_made)
        .for_each(|(_, name, explanation)| report.add_cause(name, explanation));
    report.notes.extend(observed.has_prompts.then(|| PROMPT_NOTE.to_owned()));
    report
}

impl TranslatorInquiry {
    fn read_as(&mut self, theory: Theory) -> Option<Observed> {
        let Translation { text, glossary, order, .. } = &self.translation;
        let columns: Vec<Expected> = text.lines().flat_map(|line| theory.columns(line, glossary, order)).collect();
        let (mut matcher, mut rest) = (Matcher::new(), &columns[..]);
        while !rest.is_empty() {
            let Some(count) = matcher.read_pair(&self.lines, rest, &self.glossary_text) else { break };
            rest = &rest[count..];
        }
        if theory.finds_phrases && theory.pick == Pick::ByOrder && matcher.has_begun {
            self.furthest = self.furthest.max(matcher.observed.first_fault().unwrap_or(matcher.line));
        }
        matcher.observed.has_prompts |= matcher.line < self.lines.len();
        rest.is_empty().then_some(matcher.observed)
    }

    fn wrong(&self) -> Report {
        let mut report =
            Report::new(Verdict::Wrong, "The output is not the text with its glosses lined up beneath it.");
        let fewest = self.fitting.iter().map(|fit| mistakes(fit).len()).min();
        let simplest: Vec<_> =
            self.fitting.iter().map(mistakes).filter(|causes| Some(causes.len()) == fewest).collect();
        simplest.iter().flatten().for_each(|(name, explanation)| report.add_cause(name, *explanation));
        if simplest.iter().any(|causes| *causes != simplest[0]) {
            report.notes.push("Several causes give this output. To tell them apart, use a text with a phrase, an unknown word and a word with three senses.".into());
        }
        report.difference = Some(self.difference());
        let Translation { text, order, .. } = &self.translation;
        if text.len() + self.glossary_text.len() <= MAX_LINKED_BYTES {
            let params = vec![
                ("text", text.to_string()),
                ("glossary", self.glossary_text.clone()),
                ("order", order.to_string()),
            ];
            report.link = Some(Link { label: "See this text in the translator".into(), route: "translator", params });
        }
        report.offer_trace(|| reference(self.translation.clone(), 80).lines().take(60).collect::<Vec<_>>().join("\n"));
        report
    }

    /// Compares the failing line with the reference's for the same words, so that wrapping does not get in the way.
    fn difference(&self) -> Difference {
        let line = |index: usize| self.lines.get(index).map_or("", String::as_str);
        let squeezed = |text: &str| text.replace(char::is_whitespace, "");
        let upper = self.furthest.checked_sub(1).map_or("", line);
        let expected = if !upper.is_empty() && squeezed(&self.translation.text).contains(&squeezed(upper)) {
            let mut beneath = self.translation.clone();
            beneath.text = upper.into();
            glosses_beneath(&beneath)
        } else {
            let whole = reference(self.translation.clone(), 0);
            let is_missing = |expected: &&str| !self.lines.iter().any(|line| squeezed(line) == squeezed(expected));
            whole.lines().find(|expected| !expected.is_empty() && is_missing(expected)).unwrap_or_default().to_owned()
        };
        Difference::between(self.furthest + 1, &expected, line(self.furthest))
    }
}

fn reference(translation: Translation, width: usize) -> String {
    Export::new(translation, Format::Text { width }).finish().output().to_owned()
}

/// The right glosses for a line of words, each where the student's own spacing puts its word.
fn glosses_beneath(line: &Translation) -> String {
    use crate::model::text::display_width;
    let mut lower = String::new();
    for column in line.columns_from(0) {
        let room = display_width(&line.text[..column.span.start]).saturating_sub(display_width(&lower));
        lower += &" ".repeat(room.max(usize::from(!lower.is_empty())));
        lower += &line.gloss(&column);
    }
    lower.trim_end().to_owned()
}

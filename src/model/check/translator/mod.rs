mod matching;
mod variants;

use super::scan::PROMPT_NOTE;
use super::{Difference, Moment, Reason, Report, Verdict, simplest};
use crate::model::Resumable;
use crate::model::text::display_width;
use crate::model::translator::{Export, Format, Loader, Options, SenseOrder, Translation};
use matching::{Matcher, Observed};
use unicode_normalization::UnicodeNormalization;
use variants::{Expected, Pick, Punctuation, Theory};

/// Every theory reads the whole text in one piece of work.
const MAX_TEXT_BYTES: usize = 32 * 1024;
const MAX_LINKED_BYTES: usize = 1500;

struct Findings<'a> {
    translation: Translation,
    lines: Vec<&'a str>,
    /// The mistakes of each theory that gives the output.
    fitting: Vec<Vec<Reason>>,
    /// The index of the first line that no right theory gets past.
    furthest: usize,
}

pub(super) fn check(text: &str, glossary: &str, order: SenseOrder, output: &str) -> Report {
    let loader = Loader::new(glossary.into(), &Options::default(), |text| text.nfd().collect()).finish();
    let Some(glossary) = loader.glossary().filter(|glossary| glossary.entries() > 0 && !text.trim().is_empty()) else {
        return Report::unreadable("Enter the text and the glossary that the program was given.");
    };
    if text.len() > MAX_TEXT_BYTES {
        return Report::unreadable("The text may have at most 32 KB. Run the program on a part of it.");
    }
    let translation = Translation { order, ..Translation::new(text.into(), glossary) };
    let mut findings = Findings { translation, lines: output.lines().collect(), fitting: Vec::new(), furthest: 0 };
    let theories = Theory::all();
    for theory in theories {
        let Some(observed) = findings.read_as(theory) else { continue };
        match mistakes(theory, &observed) {
            none if none.is_empty() => return right(theory, &observed),
            some => findings.fitting.push(some),
        }
    }
    findings.wrong()
}

/// Those of the reasons that hold.
fn holding(reasons: &[(bool, Reason)]) -> Vec<Reason> {
    reasons.iter().filter(|(holds, _)| *holds).map(|(_, reason)| *reason).collect()
}

fn mistakes(theory: Theory, observed: &Observed) -> Vec<Reason> {
    const NO_PHRASES: &str =
        "Phrases are looked up word by word. Try the longest run of words that the glossary has first.";
    const SENSE: &str = "The wrong sense is taken. Take the first number of the order that the entry has, counting \
        from 1, or else the first sense.";
    const MISALIGNED: &str = "The glosses do not start under their words. A column is as wide as the wider of its two \
        cells, so both need padding.";
    holding(&[
        (!theory.finds_phrases, ("no-phrases", NO_PHRASES)),
        (theory.pick != Pick::ByOrder, ("sense", SENSE)),
        (observed.lacks_dashes.is_some(), ("no-dashes", "A word with no entry does not get dashes beneath it.")),
        (observed.misaligned.is_some(), ("misaligned", MISALIGNED)),
    ])
}

fn right(theory: Theory, observed: &Observed) -> Report {
    let mut report = Report::new(Verdict::Right, "Every word has the right gloss, lined up beneath it.");
    let [splits_off, looks_up] = [Punctuation::SplitOff, Punctuation::LookedUp].map(|way| theory.punctuation == way);
    report.add_causes(&holding(&[
        (splits_off, ("split-punctuation", "Punctuation is split off into columns of its own.")),
        (looks_up, ("attached-punctuation", "Words are looked up with their punctuation on.")),
        (theory.is_case_sensitive, ("case-sensitive", "Look-up tells capitals from small letters.")),
        (observed.dashes_for_numbers, ("number-dashes", "Numbers get dashes, like other words with no entry.")),
        (observed.untrimmed, ("untrimmed", "Senses keep the spaces that stand before them in the glossary.")),
    ]));
    report.notes.extend(observed.has_prompts.then(|| PROMPT_NOTE.to_owned()));
    report
}

impl Findings<'_> {
    fn read_as(&mut self, theory: Theory) -> Option<Observed> {
        let Translation { text, glossary, order, .. } = &self.translation;
        let columns: Vec<Expected> = text.lines().flat_map(|line| theory.columns(line, glossary, order)).collect();
        let (mut matcher, mut rest) = (Matcher::new(), &columns[..]);
        while !rest.is_empty() {
            let Some(count) = matcher.read_pair(&self.lines, rest, glossary.source()) else { break };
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
        let simplest = simplest(self.fitting.clone(), Vec::len);
        report.add_causes(&simplest.concat());
        if simplest.iter().any(|causes| *causes != simplest[0]) {
            let advice = "Several causes give this output. To tell them apart, use a text with a phrase, an unknown \
                word and a word with three senses.";
            report.notes.push(advice.into());
        }
        report.difference = Some(self.difference());
        let Translation { text, glossary, order, .. } = &self.translation;
        if text.len() + glossary.source().len() <= MAX_LINKED_BYTES {
            report.moment = Some(Moment::Text {
                text: text.to_string(),
                glossary: glossary.source().into(),
                order: order.to_string(),
            });
        }
        report.offer_trace(|| reference(self.translation.clone(), 80).lines().take(60).collect::<Vec<_>>().join("\n"));
        report
    }

    /// Compares the failing line with the reference's for the same words, so that wrapping does not get in the way.
    fn difference(&self) -> Difference {
        let line = |index: usize| self.lines.get(index).copied().unwrap_or_default();
        let squeezed = |text: &str| text.replace(char::is_whitespace, "");
        let upper = self.furthest.checked_sub(1).map_or("", line);
        let expected = if !upper.is_empty() && squeezed(&self.translation.text).contains(&squeezed(upper)) {
            let mut beneath = self.translation.clone();
            beneath.text = upper.into();
            glosses_beneath(&beneath)
        } else {
            let whole = reference(self.translation.clone(), 0);
            let printed: Vec<String> = self.lines.iter().map(|line| squeezed(line)).collect();
            let is_missing = |expected: &&str| !printed.contains(&squeezed(expected));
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
    let mut lower = String::new();
    for column in line.columns_from(0) {
        let room = display_width(&line.text[..column.span.start]).saturating_sub(display_width(&lower));
        lower += &" ".repeat(room.max(usize::from(!lower.is_empty())));
        lower += &line.gloss(&column);
    }
    lower.trim_end().to_owned()
}

//! The verdict on a translator's output.

use super::causes::{EXTRA_PAIR, choices, mistakes};
use super::cursor::BARS;
use super::leftovers::Lexicon;
use super::matching::{Matching, find_pairs};
use super::pair::PairReader;
use super::printed_input::{other_text, typed_order};
use super::reference::{difference, with_reference};
use super::theory::Theory;
use crate::check::cause::simplest;
use crate::check::difference::Difference;
use crate::check::reading::{LineKind, Place, Reading};
use crate::check::report::{Report, Verdict};
use crate::output::Line;
use translator::{Glossary, SenseOrder, Translation};

/// Every theory reads the whole text, and every line of the output.
const MAX_TEXT_BYTES: usize = 32 * 1024;
const MAX_LINES: usize = 100_000;

pub(crate) fn check(text: &str, glossary: &str, order: &SenseOrder, lines: &[Line], reading: &mut Reading) -> Report {
    let glossary = Glossary::parse(glossary);
    let shown = other_text(lines, text, &glossary).filter(|shown| shown.len() <= MAX_TEXT_BYTES);
    if glossary.entries() == 0 || (text.trim().is_empty() && shown.is_none()) {
        return Report::unreadable("Enter the text and the glossary that the program was given.");
    } else if text.len() > MAX_TEXT_BYTES || lines.len() > MAX_LINES {
        return Report::unreadable(
            "The text may have at most 32 KB, and the output 100,000 lines. Run the program on a part of it.",
        );
    }
    let typed = typed_order(lines);
    let used_order = typed.as_ref().map_or(order, |(_, typed)| typed);
    let judge_as = |text: &str| {
        let translation = Translation { order: used_order.clone(), ..Translation::new(text.into(), glossary.clone()) };
        let mut own_reading = reading.clone();
        (judge_runs(&translation, lines, &mut own_reading), own_reading)
    };
    let (mut report, mut own_reading) = judge_as(text);
    if let Some(shown) = shown.filter(|_| own_reading.taken.is_empty()) {
        let (as_shown, shown_reading) = judge_as(&shown);
        if as_shown.verdict == Verdict::Right {
            (report, own_reading) = (as_shown, shown_reading);
            if !text.trim().is_empty() {
                report.note_leftover("another text");
            }
        } else if !shown_reading.taken.is_empty() || text.trim().is_empty() {
            return Report::unreadable(
                "The output does not have the text that was entered. Enter the text that the program was given.",
            );
        }
    }
    *reading = own_reading;
    if let Some((place, typed)) = &typed {
        reading.take_given(Some(*place), format!("sense order {typed}"));
        if typed != order && *order != SenseOrder::default() {
            report.note_leftover(&format!("the sense order {typed}"));
        }
    }
    report
}

fn judge_runs(translation: &Translation, lines: &[Line], reading: &mut Reading) -> Report {
    let Translation { text, glossary, .. } = translation;
    let is_free = |&bar: &char| !text.contains(bar) && (bar == '|' || !glossary.source().contains(bar));
    let bars: Vec<char> = BARS.into_iter().filter(is_free).collect();
    let reader = PairReader { lines, glossary_text: glossary.source(), bars: &bars };
    let judge = Judge { translation, reader, lexicon: Lexicon::of(text, glossary) };
    let (mut reports, mut from) = (Vec::new(), Some(0));
    while let Some(start) = from {
        let (report, next) = judge.run(start, reading);
        from = next.filter(|_| report.verdict == Verdict::Right);
        reports.push(report);
    }
    for line in lines.iter().filter(|line| line.has_content() && line.tokens().is_prompt()) {
        reading.sort(line.number, LineKind::Prompt);
    }
    reading.inputs.push(text.to_string());
    Report::of_runs("run", reports).expect("the first run is always judged")
}

struct Judge<'a> {
    translation: &'a Translation,
    reader: PairReader<'a>,
    lexicon: Lexicon,
}

impl Judge<'_> {
    fn try_theory(&self, theory: Theory, from: usize) -> (Theory, Matching) {
        let Translation { text, glossary, order, .. } = self.translation;
        (theory, find_pairs(&self.reader, &theory.columns(text, glossary, order), from))
    }

    /// The report on the run that starts at this line, and the line at which another begins.
    fn run(&self, from: usize, reading: &mut Reading) -> (Report, Option<usize>) {
        let mut tried = Vec::new();
        for theory in Theory::all() {
            let (theory, matching) = self.try_theory(theory, from);
            if matching.missing.is_none()
                && !matching.pairs.is_empty()
                && mistakes(theory, &matching.observed).is_empty()
            {
                take(&matching, reading);
                return self.judge_leftovers(theory, &matching, from);
            }
            tried.push((theory, matching));
        }
        // This mistake looks like others, so it is named only where nothing else explains the output.
        if tried.iter().all(|(_, matching)| matching.missing.is_some()) {
            let right = Theory::all().into_iter().filter(|theory| theory.is_right());
            tried.extend(right.map(|theory| self.try_theory(Theory { keeps_line_end: true, ..theory }, from)));
        }
        (self.wrong(&tried, from, reading), None)
    }

    /// More pairs are another run if a shell, an editor or a prompt has spoken since the last.
    fn judge_leftovers(&self, theory: Theory, matching: &Matching, from: usize) -> (Report, Option<usize>) {
        let (lines, end) = (self.reader.lines, matching.end().unwrap_or(from));
        let extra = self.lexicon.first_extra(lines, &matching.pairs, from..lines.len());
        let is_parting =
            |line: &Line| line.is_from_tool() || line.tokens().settings.iter().any(|setting| setting.in_prompt);
        let next_run = extra.filter(|&extra| extra >= end && lines[end..extra].iter().any(is_parting));
        if let Some(index) = extra.filter(|_| next_run.is_none()) {
            let summary = format!(
                "Every word has the right gloss, but from line {} on, more is printed than the text has.",
                index + 1
            );
            let mut report = Report::new(Verdict::Wrong, summary);
            report.difference = Some(Difference::between(index + 1, "", lines[index].text));
            let is_repeated = lines[from..index].iter().any(|earlier| earlier.text == lines[index].text);
            report.add_causes(is_repeated.then_some(EXTRA_PAIR));
            return (with_reference(self.translation, report), None);
        }
        let mut report = Report::new(Verdict::Right, "Every word has the right gloss, lined up beneath it.");
        report.add_causes(choices(theory, &matching.observed));
        (report, next_run)
    }

    fn wrong(&self, tried: &[(Theory, Matching)], from: usize, reading: &mut Reading) -> Report {
        let lines = self.reader.lines;
        let complete = tried.iter().filter(|(_, matching)| matching.missing.is_none() && !matching.pairs.is_empty());
        let fitting = simplest(complete.collect(), |(theory, matching)| mistakes(*theory, &matching.observed).len());
        let right = tried.iter().filter(|(theory, _)| theory.is_right()).map(|(_, matching)| matching);
        let furthest =
            right.rev().max_by_key(|matching| self.first_wrong(matching, from)).expect("some theories are right");
        let index = self.first_wrong(furthest, from);
        if fitting.is_empty() && furthest.pairs.is_empty() && furthest.unglossed.is_none() {
            if let Some(line) = lines[from..].iter().find(|line| self.lexicon.has_first_line(line)) {
                return Report::unreadable(format!(
                    "Line {} has the text, in a layout that cannot be followed. Print it with only spaces or bars between the words.",
                    line.number
                ));
            } else if !lines[from..].iter().any(|line| self.lexicon.is_of_translation(line)) {
                return Report::unreadable(
                    "The text was not found in the output. If the program writes a file, paste what is in that.",
                );
            }
        }
        take(fitting.first().map_or(furthest, |(_, matching)| matching), reading);
        let summary = match furthest.missing.filter(|_| fitting.is_empty()) {
            Some(line) if index >= lines.len() => {
                format!("The output stops before it has all of line {line} of the text.")
            }
            Some(line) => format!("Line {line} of the text is not there with its glosses beneath it."),
            None => "The output is not the text with its glosses lined up beneath it.".to_owned(),
        };
        let mut report = Report::new(Verdict::Wrong, summary);
        let causes: Vec<_> = fitting.iter().map(|(theory, matching)| mistakes(*theory, &matching.observed)).collect();
        report.add_causes(causes.concat());
        if causes.iter().any(|others| *others != causes[0]) {
            report.note_rival_causes("Use a text with a phrase, an unknown word and a word with three senses");
        }
        report.difference = Some(difference(self.translation, lines, index));
        with_reference(self.translation, report)
    }

    /// The index of the first line that this reading cannot call right.
    fn first_wrong(&self, matching: &Matching, from: usize) -> usize {
        let lines = self.reader.lines;
        let next_words = || {
            (matching.end().unwrap_or(from)..lines.len()).find(|&index| self.lexicon.is_of_translation(&lines[index]))
        };
        let first_fault = matching.observed.faults().min().map(|line| line - 1);
        first_fault.or(matching.unglossed.map(|upper| upper + 1)).or_else(next_words).unwrap_or(lines.len())
    }
}

fn take(matching: &Matching, reading: &mut Reading) {
    for pairs in matching.pairs.chunk_by(|one, next| one.text_line == next.text_line) {
        let lines = pairs[0].lines.start..pairs[pairs.len() - 1].lines.end;
        pairs.iter().flat_map(|pair| pair.lines.clone()).for_each(|index| reading.sort(index + 1, LineKind::Result));
        let words = match pairs[0].text_line {
            1 => "the first line of the text".to_owned(),
            line => format!("line {line} of the text"),
        };
        reading.take_lines(lines.start + 1, lines.end, words);
    }
    if let Some((index, line)) = matching.unglossed.zip(matching.missing) {
        reading.take(Place::line(index + 1), LineKind::Result, format!("the words of line {line} of the text"));
    }
}

//! What a right translator prints, to set beside a wrong output.

use super::cursor::{BARS, Cursor};
use crate::check::difference::Difference;
use crate::check::moment::Moment;
use crate::check::report::Report;
use crate::output::Line;
use base::Resumable;
use base::text::display_width;
use translator::{Export, Format, Translation};

const MAX_LINKED_BYTES: usize = 1500;

/// Adds the way to the right translation.
pub(super) fn with_reference(translation: &Translation, mut report: Report) -> Report {
    let Translation { text, glossary, order, .. } = translation;
    if text.len() + glossary.source().len() <= MAX_LINKED_BYTES {
        report.moment =
            Some(Moment::Text { text: text.to_string(), glossary: glossary.source().into(), order: order.to_string() });
    }
    report.offer_trace(|| reference(translation.clone(), 80).lines().take(60).collect::<Vec<_>>().join("\n"));
    report
}

/// Compares the failing line with the reference's for the same words, so that wrapping does not get in the way.
pub(super) fn difference(translation: &Translation, lines: &[Line], index: usize) -> Difference {
    let line = |index: usize| lines.get(index).map_or("", |line| line.text);
    let squeezed =
        |text: &str| text.replace(|next: char| next.is_whitespace() || BARS.contains(&next), "").to_lowercase();
    let text = squeezed(&translation.text);
    let is_words = |start: &Cursor| !start.rest.is_empty() && text.contains(&squeezed(start.rest));
    let expected = if let Some(words) = Cursor::starts(index.checked_sub(1).map_or("", line), &BARS).find(is_words) {
        let upper = " ".repeat(words.column) + &words.rest.replace(BARS, " ");
        let glosses = glosses_beneath(&Translation { text: upper.into(), ..translation.clone() });
        // The student's own label and bars stay, so that the first difference is a gloss.
        let label_end = label_end(words, line(index));
        let mut own = line(index).chars();
        let label_or_bar = |(at, right): (usize, char)| {
            own.next().filter(|own| right == ' ' && (at < label_end || BARS.contains(own))).unwrap_or(right)
        };
        glosses.chars().enumerate().map(label_or_bar).collect()
    } else {
        let printed: Vec<String> = lines.iter().map(|line| squeezed(line.text)).collect();
        let is_missing = |expected: &&str| !printed.iter().any(|line| line.ends_with(&squeezed(expected)));
        reference(translation.clone(), 0).lines().find(is_missing).unwrap_or_default().to_owned()
    };
    Difference::between(index + 1, &expected, line(index))
}

/// The label of the glosses may be longer than that of the words, and reach up to the first of them.
fn label_end(mut words: Cursor, glosses: &str) -> usize {
    let upper_end = words.column;
    words.pass_spaces();
    let ends = Cursor::starts(glosses, &BARS).map(|start| start.column);
    ends.filter(|&end| end <= words.column).fold(upper_end, usize::max)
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

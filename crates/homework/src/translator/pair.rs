//! Reads one line of words and the glosses beneath it, against the columns that a theory expects.

use super::cursor::{Cell, Cursor};
use super::theory::{Expected, Gloss};
use crate::output::Line;
use base::text::display_width;

pub(super) const DASHES: [char; 3] = ['-', '–', '—'];
/// What programs print for a word that they do not find, in place of dashes.
const PLACEHOLDERS: [&str; 9] = ["(null)", "null", "none", "nil", "undefined", "unknown", "n/a", "not found", "(none)"];

/// How an output that has the expected words sets them out. Each line is the number of the first that is so.
#[derive(Clone, Copy, Default)]
pub(super) struct Observed {
    off_left: Option<usize>,
    off_right: Option<usize>,
    off_centre: Option<usize>,
    pub(super) lacks_dashes: Option<usize>,
    /// A line of glosses breaks off after the last sense of an entry.
    pub(super) broken_line: Option<usize>,
    pub(super) dashes_for_numbers: bool,
    pub(super) untrimmed: bool,
    pub(super) other_case: bool,
    pub(super) unpunctuated: bool,
}

impl Observed {
    /// Columns may line up on the left, on the right or in the middle, but all in the same way.
    pub(super) fn misaligned(&self) -> Option<usize> {
        Some(self.off_left?.max(self.off_right?).max(self.off_centre?)).filter(|_| self.broken_line.is_none())
    }

    pub(super) fn is_aligned_otherwise(&self) -> bool {
        self.off_left.is_some()
    }

    pub(super) fn faults(&self) -> impl Iterator<Item = usize> {
        [self.misaligned(), self.lacks_dashes, self.broken_line].into_iter().flatten()
    }
}

/// A pair that was read.
#[derive(Clone, Copy)]
pub(super) struct Pair {
    pub(super) columns: usize,
    /// The index of the line after it.
    pub(super) end: usize,
    /// With all that was observed before it.
    pub(super) observed: Observed,
    /// How many of its words have no dashes that should.
    bare_words: usize,
}

/// A line that is nothing but the next few columns.
struct Upper {
    /// `None` for a mark of punctuation that is left out.
    cells: Vec<Option<Cell>>,
    /// The column at which its label or prompt ends.
    lead: usize,
    observed: Observed,
}

pub(super) struct PairReader<'a> {
    pub(super) lines: &'a [Line<'a>],
    pub(super) glossary_text: &'a str,
    pub(super) bars: &'a [char],
}

impl PairReader<'_> {
    fn text(&self, index: usize) -> &str {
        self.lines.get(index).filter(|line| !line.is_struck_out()).map_or("", |line| line.text)
    }

    fn upper(&self, index: usize, columns: &[Expected], observed: Observed) -> Option<Upper> {
        Cursor::starts(self.text(index), self.bars).find_map(|mut cursor| {
            let mut upper = Upper { cells: Vec::new(), lead: cursor.column, observed };
            while !cursor.is_at_end() {
                let column = columns.get(upper.cells.len())?;
                let whole = cursor.take(column.original, false);
                upper.observed.unpunctuated |= whole.is_none();
                let cell = whole.or_else(|| cursor.take(&without_marks(column.words), false));
                if cell.is_none() && !matches!(column.gloss, Gloss::Free) {
                    return None;
                }
                upper.cells.push(cell);
            }
            upper.observed.other_case |= cursor.has_other_case;
            upper.cells.iter().any(Option::is_some).then_some(upper)
        })
    }

    pub(super) fn has_words(&self, index: usize, columns: &[Expected]) -> bool {
        self.upper(index, columns, Observed::default()).is_some()
    }

    /// The reading of the pair at this line that has the fewest faults, if it fits at all.
    pub(super) fn read(&self, index: usize, columns: &[Expected], observed: Observed) -> Option<Pair> {
        let upper = self.upper(index, columns, observed)?;
        let is_parted =
            self.lines.get(index + 1).is_some_and(|next| next.is_blank() || next.is_rule() || next.text.ends_with(':'));
        let mut readings = Vec::new();
        for below in index + 1..=index + 1 + usize::from(is_parted) {
            for lower in Cursor::starts(self.text(below), self.bars) {
                // A prompt that was not answered on screen pushes the first line to the right, but not the second.
                let prompts = Cursor::starts(self.text(index), self.bars)
                    .map(|start| start.column)
                    .filter(|&end| end <= upper.lead);
                let is_prompt = |end: &usize| *end < upper.lead || lower.column == 0;
                let shifts = prompts.filter(|end| *end > 0 && is_prompt(end)).flat_map(|end| [end + 1, end, end + 2]);
                for shift in std::iter::once(0).chain(shifts) {
                    readings.extend(self.read_glosses(&upper, lower, shift, below, columns));
                }
            }
        }
        readings
            .into_iter()
            .min_by_key(|pair| (pair.observed.faults().count(), pair.bare_words, pair.observed.is_aligned_otherwise()))
    }

    fn read_glosses<'a>(
        &'a self,
        upper: &Upper,
        mut lower: Cursor<'a>,
        shift: usize,
        mut index: usize,
        columns: &[Expected],
    ) -> Option<Pair> {
        let mut pair = Pair { columns: upper.cells.len(), end: 0, observed: upper.observed, bare_words: 0 };
        lower.column += shift;
        let mut may_break = false;
        for (at, (column, cell)) in columns.iter().zip(&upper.cells).enumerate() {
            let Some(cell) = cell else { continue };
            if may_break && lower.is_at_end() && self.goes_on_below(index, column) {
                pair.observed.broken_line.get_or_insert(index + 1);
                index += 1;
                lower = Cursor::new(self.text(index), self.bars);
            }
            let next = upper.cells[at + 1..].iter().flatten().next().map_or(usize::MAX, |next| next.start);
            let found = read_gloss(&mut lower, column, cell.start..next, index + 1, &mut pair)?;
            may_break = matches!(column.gloss, Gloss::Sense { is_last: true, .. }) || (may_break && found.is_none());
            if let Some(found) = found {
                self.compare(cell, &found, column, index + 1, &mut pair.observed);
            }
        }
        pair.observed.other_case |= lower.has_other_case;
        lower.is_at_end().then_some(Pair { end: index + 1, ..pair })
    }

    /// Whether the next line begins with this column's gloss.
    fn goes_on_below(&self, index: usize, column: &Expected) -> bool {
        let mut below = Cursor::new(self.text(index + 1), self.bars);
        match &column.gloss {
            Gloss::Sense { text, .. } => below.take(text, true).is_some(),
            Gloss::Unknown | Gloss::Number => below.rest.starts_with(' ') && below.take_marks(&DASHES).is_some(),
            Gloss::Free => false,
        }
    }

    fn compare(&self, word: &Cell, gloss: &Cell, column: &Expected, line: usize, observed: &mut Observed) {
        let (lead, trail) = column.original.split_once(column.words).unwrap_or_default();
        if gloss.start != word.start && gloss.start != word.start + display_width(lead) {
            let is_untrimmed = matches!(&column.gloss, Gloss::Sense { text, .. } if gloss.start > word.start && is_padded(self.glossary_text, text, gloss.start - word.start));
            if is_untrimmed && observed.off_left.is_none() {
                observed.untrimmed = true;
            } else {
                observed.off_left.get_or_insert(line);
            }
        }
        if gloss.end != word.end && gloss.end + display_width(trail) != word.end {
            observed.off_right.get_or_insert(line);
        }
        if (gloss.start + gloss.end).abs_diff(word.start + word.end) > 1 {
            observed.off_centre.get_or_insert(line);
        }
    }
}

fn without_marks(words: &str) -> String {
    let trimmed = words.split_whitespace().map(|word| word.trim_matches(|next: char| next.is_ascii_punctuation()));
    trimmed.collect::<Vec<_>>().join(" ")
}

/// `None` if the gloss is not there, and `Some(None)` where nothing stands and that can be explained.
fn read_gloss(lower: &mut Cursor, column: &Expected, room: Cell, line: usize, pair: &mut Pair) -> Option<Option<Cell>> {
    lower.pass_spaces();
    let (lead, trail) = column.original.split_once(column.words).unwrap_or_default();
    let copied = |lower: &mut Cursor| lower.take(column.original, true).or_else(|| lower.take(column.words, true));
    let mut without_dashes = |lower: &mut Cursor| {
        pair.observed.lacks_dashes.get_or_insert(line);
        pair.bare_words += 1;
        let placeholder = |lower: &mut Cursor| PLACEHOLDERS.iter().find_map(|word| lower.take(word, true));
        copied(lower).or_else(|| lower.take_marks(&['?', '*', '_'])).or_else(|| placeholder(lower))
    };
    Some(match &column.gloss {
        Gloss::Sense { text, .. } => {
            let with_punctuation = lower.take(&format!("{lead}{text}{trail}"), true);
            Some(with_punctuation.or_else(|| lower.take(text, true))?)
        }
        Gloss::Free if lower.column >= room.end => None,
        Gloss::Free if lower.column != room.start => copied(lower),
        Gloss::Free => copied(lower).or_else(|| lower.take_marks(&DASHES)),
        Gloss::Number | Gloss::Unknown => {
            let is_number = matches!(column.gloss, Gloss::Number);
            if let Some(number) = is_number.then(|| copied(lower)).flatten() {
                return Some(Some(number));
            }
            let Some(dashes) = lower.take_marks(&DASHES) else { return Some(without_dashes(lower)) };
            if !trail.is_empty() && lower.rest.starts_with(trail) {
                lower.pass(trail.len());
            }
            pair.observed.dashes_for_numbers |= is_number;
            Some(dashes)
        }
    })
}

/// Whether the glossary has this sense with at least so many spaces between it and its separator.
fn is_padded(glossary_text: &str, sense: &str, spaces: usize) -> bool {
    glossary_text
        .match_indices(&(" ".repeat(spaces) + sense))
        .any(|(at, _)| glossary_text[..at].trim_end_matches(' ').ends_with([',', ';', '\t']))
}

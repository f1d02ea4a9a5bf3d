use super::variants::{Expected, Gloss};
use crate::model::text::display_width;
use std::ops::Range;

const TAB_STOP: usize = 8;

/// How an output that has the expected words sets them out.
#[derive(Default)]
pub(super) struct Observed {
    /// The index of the first line of glosses that does not line up.
    pub(super) misaligned: Option<usize>,
    /// That of the first line on which an unknown word has no dashes.
    pub(super) lacks_dashes: Option<usize>,
    pub(super) dashes_for_numbers: bool,
    pub(super) untrimmed: bool,
    pub(super) has_prompts: bool,
}

impl Observed {
    pub(super) fn first_fault(&self) -> Option<usize> {
        self.misaligned.into_iter().chain(self.lacks_dashes).min()
    }
}

/// One line of output, read from the left.
#[derive(Clone, Copy)]
struct Reader<'a> {
    rest: &'a str,
    column: usize,
}

impl Reader<'_> {
    fn pass(&mut self, bytes: usize) {
        self.column += display_width(&self.rest[..bytes]);
        self.rest = &self.rest[bytes..];
    }

    fn pass_spaces(&mut self) {
        while let Some(space) = self.rest.chars().next().filter(|next| next.is_whitespace()) {
            self.pass(space.len_utf8());
            if space == '\t' {
                self.column = self.column.next_multiple_of(TAB_STOP);
            }
        }
    }

    /// Takes this text, however its words are spaced, and says in which column it started.
    fn take(&mut self, text: &str, must_end_word: bool) -> Option<usize> {
        self.pass_spaces();
        let mut ahead = *self;
        for word in text.split_whitespace() {
            ahead.pass_spaces();
            ahead.pass(ahead.rest.starts_with(word).then_some(word.len())?);
        }
        (!text.is_empty() && (!must_end_word || !ahead.rest.starts_with(char::is_alphanumeric)))
            .then(|| std::mem::replace(self, ahead).column)
    }

    /// Takes a run of these marks, and says in which column it started.
    fn take_marks(&mut self, marks: &[char]) -> Option<usize> {
        self.pass_spaces();
        let start = self.column;
        while let Some(mark) = self.rest.chars().next().filter(|next| marks.contains(next)) {
            self.pass(mark.len_utf8());
        }
        (self.column > start).then_some(start)
    }
}

/// Reads an output against the columns that a theory expects, a pair of lines at a time.
pub(super) struct Matcher {
    /// The index of the next line of output.
    pub(super) line: usize,
    pub(super) has_begun: bool,
    pub(super) observed: Observed,
}

impl Matcher {
    pub(super) fn new() -> Self {
        Self { line: 0, has_begun: false, observed: Observed::default() }
    }

    /// Reads one pair of lines, and says how many of the columns it held. `None` if it does not fit.
    pub(super) fn read_pair(&mut self, lines: &[&str], columns: &[Expected], glossary_text: &str) -> Option<usize> {
        let starts = loop {
            let upper = lines.get(self.line)?;
            let after_prompt = upper
                .match_indices([':', '?', '>'])
                .take(4)
                .map(|(at, _)| upper[at + 1..].strip_prefix(' ').unwrap_or(&upper[at + 1..]));
            if let Some(starts) = starts_of(upper, columns) {
                break starts;
            } else if !self.has_begun
                && let Some(starts) = after_prompt.filter_map(|rest| starts_of(rest, columns)).next()
            {
                self.observed.has_prompts = true;
                break starts;
            } else if self.has_begun && !upper.is_empty() {
                return None;
            }
            self.observed.has_prompts |= !upper.is_empty();
            self.line += 1;
        };
        self.has_begun = true;
        self.line += 1;
        let mut lower = Reader { rest: lines.get(self.line).copied().unwrap_or_default(), column: 0 };
        for (index, (column, &start)) in columns.iter().zip(&starts).enumerate() {
            let limit = starts.get(index + 1).copied().unwrap_or(usize::MAX);
            let Some(found) = self.read_gloss(&mut lower, column, start..limit)? else { continue };
            let lead = display_width(column.original.split(column.words).next().unwrap_or_default());
            let is_untrimmed = || match &column.gloss {
                Gloss::Sense(sense) => found > start && is_padded(glossary_text, sense, found - start),
                _ => false,
            };
            if found != start && found != start + lead {
                if self.observed.misaligned.is_none() && is_untrimmed() {
                    self.observed.untrimmed = true;
                } else {
                    self.observed.misaligned.get_or_insert(self.line);
                }
            }
        }
        lower.rest.trim().is_empty().then(|| {
            self.line += 1;
            starts.len()
        })
    }

    /// `None` if the gloss is not there, and `Some(None)` where nothing stands and that can be explained.
    fn read_gloss(&mut self, lower: &mut Reader, column: &Expected, room: Range<usize>) -> Option<Option<usize>> {
        const DASHES: [char; 3] = ['-', '–', '—'];
        lower.pass_spaces();
        let is_beneath = lower.column < room.end;
        let (lead, trail) = column.original.split_once(column.words).unwrap_or_default();
        let copied = |lower: &mut Reader| lower.take(column.original, true).or_else(|| lower.take(column.words, true));
        Some(match &column.gloss {
            Gloss::Sense(sense) => {
                let with_punctuation = lower.take(&format!("{lead}{sense}{trail}"), true);
                Some(with_punctuation.or_else(|| lower.take(sense, true))?)
            }
            Gloss::Free if !is_beneath => None,
            Gloss::Free if lower.column != room.start => copied(lower),
            Gloss::Free => copied(lower).or_else(|| lower.take_marks(&DASHES)),
            Gloss::Number => copied(lower).or_else(|| {
                let dashes = lower.take_marks(&DASHES);
                self.observed.dashes_for_numbers = true;
                self.observed.lacks_dashes = self.observed.lacks_dashes.or(dashes.is_none().then_some(self.line));
                dashes
            }),
            Gloss::Unknown => {
                let dashes = lower.take_marks(&DASHES);
                if dashes.is_some() && !trail.is_empty() && lower.rest.starts_with(trail) {
                    lower.pass(trail.len());
                }
                dashes.or_else(|| {
                    self.observed.lacks_dashes.get_or_insert(self.line);
                    copied(lower).or_else(|| lower.take_marks(&['?', '*', '_'])).or_else(|| lower.take("unknown", true))
                })
            }
        })
    }
}

/// Whether the glossary has this sense with at least so many spaces between it and its separator.
fn is_padded(glossary_text: &str, sense: &str, spaces: usize) -> bool {
    glossary_text
        .match_indices(&(" ".repeat(spaces) + sense))
        .any(|(at, _)| glossary_text[..at].trim_end_matches(' ').ends_with([',', ';', '\t']))
}

/// Where each column starts, if the line is nothing but the next few columns.
fn starts_of(line: &str, columns: &[Expected]) -> Option<Vec<usize>> {
    let (mut reader, mut starts) = (Reader { rest: line, column: 0 }, Vec::new());
    while !reader.rest.is_empty() {
        starts.push(reader.take(columns.get(starts.len())?.original, false)?);
    }
    (!starts.is_empty()).then_some(starts)
}

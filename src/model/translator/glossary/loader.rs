use crate::model::text::{Fields, counted, quoted, split_outside_brackets};
use crate::model::translator::layout::is_skipped;
use crate::model::translator::{Glossary, Layout, Options, Role, cedict};
use crate::model::{Resumable, share};
use std::borrow::Cow;
use std::rc::Rc;

const BYTES_PER_PIECE: usize = 16 * 1024;
const MAX_LISTED_PROBLEMS: usize = 200;

/// Reads a glossary, line by line. Bad lines are noted and never block the good ones.
pub struct Loader {
    glossary: Rc<Glossary>,
    split_cells: bool,
    at: usize,
    line_number: usize,
    unlisted_problems: u64,
    is_done: bool,
}

impl Loader {
    /// A loader that has read nothing yet.
    pub fn reading(source: Rc<str>, options: &Options) -> Self {
        let at = source.len() - source.trim_start_matches('\u{FEFF}').len();
        let layout = Layout::detect(&source[at..], options);
        let glossary = Rc::new(Glossary::empty(source, layout, options.ignore_accents));
        Self { glossary, split_cells: options.split_cells, at, line_number: 0, unlisted_problems: 0, is_done: false }
    }

    /// The glossary, once the work is finished.
    pub fn glossary(&self) -> Option<Rc<Glossary>> {
        self.is_done.then(|| Rc::clone(&self.glossary))
    }
}

impl Resumable for Loader {
    fn advance(&mut self) -> bool {
        let Some(glossary) = Rc::get_mut(&mut self.glossary).filter(|_| !self.is_done) else { return true };
        let source = Rc::clone(&glossary.source);
        let piece_end = self.at + BYTES_PER_PIECE;
        let (mut heads, mut senses) = (Vec::new(), String::new());
        for line in source[self.at..].split_inclusive('\n') {
            let start = self.at;
            if start >= piece_end {
                break;
            }
            self.at += line.len();
            self.line_number += 1;
            let line = without_line_end(line);
            if is_skipped(line) || glossary.layout.header_line == Some(self.line_number) {
                continue;
            }
            if let Some(entry) = glossary.layout.is_cedict.then(|| cedict::Entry::parse(line)).flatten() {
                glossary.add_dictionary_entry(&entry, start..start + line.len());
            } else if let Err(cause) = read_row(glossary, line, self.split_cells, &mut heads, &mut senses) {
                if glossary.problems.len() < MAX_LISTED_PROBLEMS {
                    glossary.problems.push(format!("Line {}: {} {cause}.", self.line_number, quoted(line.trim())));
                } else {
                    self.unlisted_problems += 1;
                }
            }
        }
        self.is_done = self.at == source.len();
        if self.is_done && self.unlisted_problems > 0 {
            glossary.problems.push(format!("And {} with problems.", counted(self.unlisted_problems, "more line")));
        }
        self.is_done
    }

    fn progress(&self) -> f64 {
        share(self.at, self.glossary.source.len())
    }
}

/// `heads` and `senses` are only buffers, kept from row to row for speed.
fn read_row<'a>(
    glossary: &mut Glossary,
    line: &'a str,
    split_cells: bool,
    heads: &mut Vec<Cow<'a, str>>,
    senses: &mut String,
) -> Result<(), &'static str> {
    heads.clear();
    senses.clear();
    let (mut is_blank, mut has_open_quote) = (true, false);
    let layout = glossary.layout();
    for (column, field) in Fields::new(line, layout.separator.character()).enumerate() {
        is_blank &= field.is_empty();
        has_open_quote |= matches!(field.as_bytes(), [b'"', ..]) && line.matches('"').count() % 2 == 1;
        match layout.role(column) {
            Role::Head if !field.is_empty() && !heads.contains(&field) => heads.push(field),
            Role::Sense if split_cells => split_outside_brackets(&field, &[',', ';', '/', '，', '；'])
                .for_each(|sense| push_sense(senses, sense.trim())),
            Role::Sense => push_sense(senses, &field),
            _ => {}
        }
    }
    match (heads.is_empty(), senses.is_empty()) {
        _ if is_blank => Ok(()),
        (true, _) => Err("has no head, and is skipped"),
        (_, true) => Err("has no sense, and is skipped"),
        _ => match glossary.add_entry(heads, senses) {
            0 => Err("has punctuation in its head, so it can never match, and is skipped"),
            added if added < heads.len() => Err("has punctuation in one of its heads, which can never match"),
            _ if has_open_quote => Err("has a quote that never closes, which is read as plain text"),
            _ => Ok(()),
        },
    }
}

#[inline(always)]
fn without_line_end(line: &str) -> &str {
    let mut end = line.len();
    while end > 0 && matches!(line.as_bytes()[end - 1], b'\n' | b'\r') {
        end -= 1;
    }
    &line[..end]
}

fn push_sense(senses: &mut String, sense: &str) {
    if !sense.is_empty() && !senses.is_empty() {
        senses.push('\n');
    }
    if sense.bytes().any(|byte| byte < b' ') {
        senses.push_str(&sense.replace(char::is_control, " "));
    } else {
        senses.push_str(sense);
    }
}

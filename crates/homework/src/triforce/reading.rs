//! Finds the pictures in an output, and the size that stands before each.

use crate::check::corrections::Role;
use crate::check::reading::{LineKind, Place, Reading};
use crate::output::{Item, Line, Tokens, Vocabulary};

const SIZE_WORDS: Vocabulary = Vocabulary("size height rows lines n big large tall high");
/// A row of so many hashes with no other row beside it frames a banner.
const BANNER_HASHES: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Evidence {
    /// It was typed, but nothing says that it is a size.
    Typed,
    /// The command that started the program has it.
    Argument,
    /// A prompt or a label calls it the size.
    Named,
    Clicked,
}

#[derive(Clone, Copy)]
pub(super) struct Size<'a> {
    pub(super) place: Place,
    pub(super) printed: &'a str,
    pub(super) evidence: Evidence,
}

pub(super) struct Picture<'a> {
    pub(super) size: Option<Size<'a>>,
    pub(super) ink: char,
    pub(super) first_line: usize,
    /// One for each line from the first row to the last, whatever stands on it.
    pub(super) rows: Vec<Row<'a>>,
}

#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    pub(super) line: usize,
    pub(super) text: &'a str,
}

/// `sizes` is how many the program is known to have been given.
pub(super) fn pictures<'a>(lines: &[Line<'a>], sizes: usize, reading: &mut Reading) -> Vec<Picture<'a>> {
    let ink = ink(lines);
    let mut pictures: Vec<Picture> = Vec::new();
    let (mut size, mut is_parted, mut asks_for_size): (Option<Size>, bool, bool) = (None, true, false);
    // The lines since the last row, which belong to the picture if another row follows.
    let mut between: Vec<Row> = Vec::new();
    for (index, line) in lines.iter().enumerate().filter(|(_, line)| !line.is_struck_out()) {
        let (lead, row) = split_row(lines, index, ink);
        let words = line.start(lead);
        if line.is_from_tool() {
            is_parted = true;
            let argument = |(place, _): (Place, i64)| Size {
                place,
                printed: number_at(line, place),
                evidence: Evidence::Argument,
            };
            size = line
                .arguments()
                .last()
                .copied()
                .map(argument)
                .or(size.filter(|size| size.evidence > Evidence::Argument));
        } else if !words.is_blank() && (line.has_content() || row.is_some()) {
            let tokens = words.tokens();
            let found = size_in(&words, &tokens, asks_for_size);
            asks_for_size = tokens.is_prompt() && tokens.says(SIZE_WORDS) && found.is_none();
            if tokens.is_prompt() {
                reading.sort(line.number, LineKind::Prompt);
            }
            is_parted |= tokens.is_prompt() || found.is_some_and(|found| found.evidence >= Evidence::Named);
            size = found.filter(|found| size.is_none_or(|old| found.evidence >= old.evidence)).or(size);
        }
        let Some(text) = row else {
            between.push(Row { line: line.number, text: line.text });
            continue;
        };
        reading.sort(line.number, LineKind::Result);
        let last_row = pictures.last().and_then(|picture| picture.rows.last());
        let may_be_several = sizes > 1 || (sizes == 0 && pictures.last().is_some_and(|last| last.size.is_none()));
        let starts_over =
            may_be_several && last_row.is_some_and(|last| last.text.trim().len() == 1) && text.starts_with(ink);
        if is_parted || starts_over {
            pictures.push(Picture { size: size.take(), ink, first_line: line.number, rows: Vec::new() });
            between.clear();
        }
        let picture = pictures.last_mut().expect("a picture has begun");
        picture.rows.append(&mut between);
        picture.rows.push(Row { line: line.number, text });
        (is_parted, size) = (false, None);
    }
    pictures
}

/// `#`, unless the only picture is drawn with something else.
fn ink(lines: &[Line]) -> char {
    let is_drawn_with =
        |line: &Line, ink: char| line.text.contains(ink) && line.text.chars().all(|next| next == ink || next == ' ');
    let draws = |ink: &char| lines.iter().any(|line| line.text.starts_with(' ') && is_drawn_with(line, *ink));
    ['#', '*', '@', '+', '^', 'x', 'X', 'o', '█'].into_iter().find(draws).unwrap_or('#')
}

fn is_row(line: &Line, ink: char) -> bool {
    line.text.contains(ink)
        && !line.is_from_tool()
        && !line.text.contains(|next: char| next.is_alphanumeric() && next != ink)
}

/// How many bytes of a line come before its row, and the row. Where the size is not echoed, a prompt shares the first.
fn split_row<'a>(lines: &[Line<'a>], index: usize, ink: char) -> (usize, Option<&'a str>) {
    let line = &lines[index];
    let row_at = |index: usize| lines.get(index).filter(|line| is_row(line, ink));
    if is_row(line, ink) {
        let is_noise = is_frame_or_prompt(line.text, row_at(index.wrapping_sub(1)), row_at(index + 1), ink);
        return if is_noise { (line.text.len(), None) } else { (0, Some(line.text)) };
    }
    let lead = line.text.trim_end_matches([ink, ' ', '\t']);
    let ends_prompt =
        lead.ends_with([':', '?', '>', ')', '=', '.']) || lead.ends_with(|last: char| last.is_ascii_digit());
    let is_prompt =
        (ends_prompt || row_at(index + 1).is_some()) && !lead.trim_start().starts_with(ink) && !line.is_from_tool();
    let rest = &line.text[lead.len()..];
    if !is_prompt || !rest.contains(ink) {
        return (line.text.len(), None);
    }
    // How many of the spaces belong to the prompt shows in the row below.
    let is_flush = row_at(index + 1).is_none_or(|next| !next.text.starts_with("  "));
    (lead.len(), Some(if is_flush { rest.trim_start() } else { rest.strip_prefix(' ').unwrap_or(rest) }))
}

/// Whether hashes only frame a banner, or are the prompt of root's shell, going by the rows above and below them.
fn is_frame_or_prompt(text: &str, above: Option<&Line>, below: Option<&Line>, ink: char) -> bool {
    let is_wide = text.len() >= BANNER_HASHES && text.starts_with(ink);
    let is_side = is_wide && text.matches(ink).count() == 2 && !above.is_some_and(|above| above.text.contains(' '));
    let leads_picture = below.is_some_and(|below| below.text.starts_with(' ') || !below.text.contains(' '));
    let follows_picture = above.is_none_or(|above| above.text.trim().len() == 1);
    let is_top_or_bottom = is_wide && text.chars().all(|next| next == ink) && !leads_picture && follows_picture;
    let is_prompt = text == "#" && below.is_none() && follows_picture;
    is_side || is_top_or_bottom || is_prompt
}

fn number_at<'a>(line: &Line<'a>, place: Place) -> &'a str {
    line.text[place.start.unwrap_or(0)..].split([' ', '"', '\'']).next().unwrap_or_default()
}

fn size_in<'a>(line: &Line<'a>, tokens: &Tokens<'a>, follows_prompt: bool) -> Option<Size<'a>> {
    let size = |index: usize, printed: &'a str, evidence: Evidence| Size {
        place: line.place(tokens.settings[index].span.start),
        printed,
        evidence,
    };
    let is_clicked = |&(index, _): &(usize, &str)| line.role_at(tokens.settings[index].span.start) == Some(Role::Size);
    if let Some((index, printed)) = tokens.numbers().find(is_clicked) {
        return Some(size(index, printed, Evidence::Clicked));
    }
    let is_data = |&(index, _): &(usize, &str)| {
        let setting = &tokens.settings[index];
        let ends_line = index + 1 == tokens.items.len();
        !tokens.is_limit(index) && !setting.in_brackets && (ends_line || !setting.in_prompt)
    };
    let (index, printed) = tokens.numbers().rfind(is_data)?;
    let (before, after) = (&tokens.items[..index], &tokens.items[index + 1..]);
    let is_alone = !tokens.items.iter().any(Item::is_word);
    let is_typed =
        after.is_empty() && (is_alone || matches!(before.last(), Some(Item::Symbol(':' | '?' | '>' | '=' | ')'))));
    let is_labelled = Vocabulary("size height").is_in(&before[before.len().saturating_sub(2)..])
        && !tokens.says(Vocabulary("max maximum min minimum default"));
    if is_labelled || (is_typed && (tokens.says(SIZE_WORDS) || (is_alone && follows_prompt))) {
        Some(size(index, printed, Evidence::Named))
    } else {
        is_typed.then(|| size(index, printed, Evidence::Typed))
    }
}

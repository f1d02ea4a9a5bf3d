//! Finding out from its first rows how a list is laid out.

use super::content::{Content, mostly, script_of};
use super::definitions::{after_reading, starts_with_part_of_speech, without_formatting};
use super::layout::Layout;
use super::marks::shared_mark;
use super::options::{Options, Role, Separator};
use super::preamble::{Preamble, is_skipped};
use super::roles::Table;
use super::rows::{RowKind, Rows};
use super::separators::{commonest_separator, has_usual_separator, is_line_of_cards};
use super::spaced::without_word_class;
use super::style::{Splitting, Style};
use super::titles::{Title, roles_of_header, roles_of_known_titles};
use crate::cedict;
use crate::script::markup::without_markup;
use base::text::floor_boundary;

const SAMPLE_BYTES: usize = 128 * 1024;
const VOTING_LINES: usize = 500;
const JUDGED_ROWS: usize = 60;
const PREVIEW_ROWS: usize = 5;
/// A title with a separator in it may stand above the header.
const HEADER_CANDIDATES: usize = 3;
const MAX_COLUMNS: usize = 40;
/// Anki's older exports have no header to say that they hold HTML.
const SIGNS_OF_ANKI: [&str; 6] = ["<br", "<div", "<span", "<img", "&nbsp;", "[sound:"];

type NumberedRow = (usize, Vec<String>);

impl Layout {
    pub(crate) fn detect(source: &str, options: &Options) -> Self {
        let sample = source[..floor_boundary(source, SAMPLE_BYTES)].trim_start_matches('\u{FEFF}');
        let preamble = Preamble::read(sample);
        let options = options.or(&preamble.options);
        let lines: Vec<&str> = sample.lines().filter(|line| !is_skipped(line)).take(VOTING_LINES).collect();
        let mut layout = Self {
            is_cedict: is_cedict(&lines),
            separator: Separator::Comma,
            mark: String::new(),
            lacks_english: false,
            is_of_records: false,
            header_line: None,
            preview: Vec::new(),
            guess: None,
            roles: vec![Role::Head, Role::Sense],
            parts: Vec::new(),
            has_guessed_columns: false,
            reading_columns: Vec::new(),
            has_cards: false,
            style: Style { is_plain: true, ..Style::default() },
            options,
        };
        if !layout.is_cedict {
            layout.detect_rows(&lines, &preamble);
            if layout.separator == Separator::Space {
                layout.take_spaced_columns(sample);
            } else {
                layout.detect_columns(sample, &preamble);
            }
        }
        layout.style.splitting = layout.splitting();
        layout.parts = layout.side_by_side();
        layout
    }

    fn detect_rows(&mut self, lines: &[&str], preamble: &Preamble) {
        // A spreadsheet that saves the file again changes its separator, and leaves the line that names the old one.
        let is_used = |separator: &Separator| {
            separator
                .character()
                .is_none_or(|character| lines.is_empty() || lines.iter().any(|line| line.contains(character)))
        };
        let named = self.options.separator.or(preamble.separator.filter(is_used));
        let judged = &lines[..lines.len().min(JUDGED_ROWS)];
        self.mark = self.options.between.as_deref().or_else(|| shared_mark(judged)).unwrap_or_default().into();
        self.separator = match named {
            _ if self.options.between.is_some() => Separator::Other,
            Some(named) => named,
            None if !self.mark.is_empty() && !mostly(judged, 5, |line| has_usual_separator(line)) => Separator::Other,
            None => commonest_separator(lines.iter().copied()),
        };
        let has_cards = || lines.first().is_some_and(|line| is_line_of_cards(line, lines.len() == 1, self.separator));
        self.has_cards = self.options.cards_on_one_line.unwrap_or_else(|| !preamble.is_anki && has_cards());
        let has_signs = || lines.iter().any(|line| SIGNS_OF_ANKI.iter().any(|sign| line.contains(sign)));
        self.style.has_markup = preamble.has_html.unwrap_or_else(|| {
            preamble.is_anki || (matches!(self.separator, Separator::Tab | Separator::Semicolon) && has_signs())
        });
    }

    /// Such a row is always cut into a word, its reading and its meaning.
    fn take_spaced_columns(&mut self, sample: &str) {
        self.preview = self.first_rows(sample).into_iter().take(PREVIEW_ROWS).collect();
        self.header_line = match self.options.skip_header {
            Some(false) => None,
            Some(true) => spaced_header_line(sample).or(self.preview.first().map(|(line, _)| *line)),
            None => spaced_header_line(sample),
        };
        self.roles = self.options.roles.clone().unwrap_or_else(|| vec![Role::Head, Role::Head, Role::Sense]);
        self.reading_columns = [1].into_iter().filter(|&column| self.role(column) != Role::Sense).collect();
        self.style.is_plain = false;
    }

    fn detect_columns(&mut self, sample: &str, preamble: &Preamble) {
        let mut rows = self.first_rows(sample);
        self.preview = rows.iter().take(PREVIEW_ROWS).cloned().collect();
        // A program wrote these, with no header. The name of a deck, such as Spanish, only looks like a title.
        let header = if self.has_cards || !preamble.unused_columns.is_empty() { None } else { find_header(&rows) };
        self.header_line = match self.options.skip_header {
            Some(false) => None,
            Some(true) if header.is_none() => rows.first().map(|(line, _)| *line),
            _ => header.map(|(line, _)| *line),
        };
        let titles = match (header, &preamble.titles) {
            (Some((_, titles)), _) => titles.clone(),
            (None, Some(titles)) if preamble.is_anki => self.first_rows(titles).pop().unwrap_or_default().1,
            (None, _) => Vec::new(),
        };
        rows.retain(|(line, _)| self.header_line.is_none_or(|header| *line > header));
        let table = Table::new(rows.into_iter().map(|(_, row)| row).collect(), &preamble.unused_columns);

        let titled = roles_of_header(&titles);
        let may_start_with_english = self.separator != Separator::Comma;
        let guessed = if titled.is_none() { table.guessed_roles(may_start_with_english) } else { None };
        self.style.is_plain = titled.is_none()
            && guessed.is_none()
            && !preamble.is_anki
            && self.separator.character().is_some_and(|character| character != '\t');
        let is_open = self.options.roles.is_none() && titled.is_none();
        let unguessed = || if preamble.is_anki { front_and_back(&table) } else { table.plain_roles() };
        self.roles = self.options.roles.clone().or(titled).or(guessed.clone()).unwrap_or_else(unguessed);
        self.has_guessed_columns = guessed.as_ref() == Some(&self.roles);
        self.detect_readings(&table, &titles);
        self.guess = self.doubt(&table).filter(|_| is_open);
        self.detect_style(&table, sample);
    }

    /// Those with at least two cells, as they are shown.
    fn first_rows(&self, sample: &str) -> Vec<NumberedRow> {
        let shown = |cell: &str| {
            if self.style.has_markup { without_markup(cell).trim().into() } else { without_formatting(cell) }
        };
        let (mut reader, mut rows): (Rows, Vec<NumberedRow>) = (self.rows(sample), Vec::new());
        while let Some(row) = reader.next(sample).filter(|_| rows.len() < JUDGED_ROWS) {
            if matches!(row.kind, RowKind::Cells) && reader.cells().filter(|cell| !cell.is_empty()).count() > 1 {
                rows.push((row.line, reader.cells().take(MAX_COLUMNS).map(shown).collect()));
            }
        }
        rows
    }

    fn detect_readings(&mut self, table: &Table, titles: &[String]) {
        let titled = (0..titles.len()).filter(|&column| Title::of(&titles[column]) == Some(Title::Reading));
        let columns = table.reading_column().into_iter().chain(table.columns(Content::is_reading)).chain(titled);
        self.reading_columns = columns.filter(|&column| self.role(column) != Role::Sense).collect();
        let content = |role: Role| self.column_of(role).and_then(|column| table.contents.get(column));
        self.lacks_english = content(Role::Head) == Some(&Content::Han)
            && (content(Role::Sense).is_some_and(|content| content.is_reading() || *content == Content::Kana)
                || (table.reading_column().is_some()
                    && table.columns(|content| matches!(content, Content::Latin | Content::OtherScript)).is_empty()));
    }

    fn detect_style(&mut self, table: &Table, sample: &str) {
        let column = |role: Role| self.roles.iter().position(|&known| known == role);
        let (Some(head), Some(sense)) = (column(Role::Head), column(Role::Sense)) else { return };
        let (heads, senses) = (table.cells(head), table.cells(sense));
        let has_word_class =
            |cell: &&str| without_word_class(cell).len() < cell.len() && cell.contains(['.', '(', '（']);
        self.style.has_word_classes =
            (self.options.split_cells || !self.style.is_plain) && mostly(&senses, 5, has_word_class);
        if self.style.is_plain {
            return;
        }
        let has_han_heads = table.contents.get(head).is_some_and(|content| content.is_han_or_kana());
        let is_pleco = sample.starts_with("//") || heads.iter().any(|head| head.ends_with(']'));
        let tenths = if is_pleco { 1 } else { 5 };
        self.style.has_parts_of_speech =
            has_han_heads && mostly(&senses, tenths, |cell| starts_with_part_of_speech(cell));
        let has_reading = |cell: &&str| after_reading(cell).is_some_and(|rest| script_of(rest) == Content::Latin);
        let holds_more_than_readings = table.contents.get(sense).is_some_and(|content| !content.is_reading());
        self.style.has_readings_in_senses =
            has_han_heads && holds_more_than_readings && mostly(&senses, 5, has_reading);
        let is_numbered = |cell: &&str| cell.split_once(' ').is_some_and(|(first, _)| first.parse::<u32>().is_ok());
        self.style.has_numbered_heads = heads.len() >= 2 && mostly(&heads, 6, is_numbered);
    }

    fn splitting(&self) -> Splitting {
        match self.separator {
            _ if self.options.split_cells => Splitting::Everywhere,
            _ if self.options.keep_cells_whole || self.style.is_plain => Splitting::Never,
            typed if typed.character().is_none() => Splitting::AtCommas,
            _ => Splitting::AtSemicolons,
        }
    }
}

/// Entries that are added below a dictionary must not outvote it.
fn is_cedict(lines: &[&str]) -> bool {
    let is_entry = |line: &&str| cedict::Entry::parse(line).is_some();
    lines.first().is_some_and(is_entry) || 2 * lines.iter().copied().filter(is_entry).count() > lines.len()
}

/// By its titles, of which a first row needs fewer; or else a first row in Latin letters, with the title of a head,
/// above another script.
fn find_header(rows: &[NumberedRow]) -> Option<&NumberedRow> {
    let titled = rows.iter().take(HEADER_CANDIDATES).find(|(_, row)| roles_of_known_titles(row).is_some());
    titled.or_else(|| {
        let (first, below) = rows.split_first()?;
        let is_latin = |row: &[String]| row.iter().all(|cell| script_of(cell) == Content::Latin);
        let has_title = first.1.iter().any(|cell| matches!(Title::of(cell), Some(Title::Head | Title::Reading)));
        let is_above_other_script = has_title && is_latin(&first.1) && mostly(below, 9, |(_, row)| !is_latin(row));
        let is_above_entries = !below.is_empty() && roles_of_header(&first.1).is_some();
        (is_above_other_script || is_above_entries).then_some(first)
    })
}

/// The number of a line such as `生词 拼音 英文`. All its words are titles, but `意思 meaning` is an entry.
fn spaced_header_line(sample: &str) -> Option<usize> {
    let lines = (1..).zip(sample.lines()).filter(|(_, line)| !is_skipped(line));
    let is_header = |line: &str| {
        let titles: Option<Vec<Title>> = line.split_whitespace().map(Title::of).collect();
        titles.is_some_and(|titles| titles.contains(&Title::Sense) && titles[0] != Title::Sense)
    };
    lines.take(HEADER_CANDIDATES).find(|(_, line)| is_header(line)).map(|(number, _)| number)
}

/// A card's first two fields. Further ones hold examples, sounds and the like.
fn front_and_back(table: &Table) -> Vec<Role> {
    let [front, back, ..] = table.columns(|_| true)[..] else { return table.plain_roles() };
    let mut roles = vec![Role::Unused; back + 2];
    roles[front] = Role::Head;
    roles[back] = Role::Sense;
    roles
}

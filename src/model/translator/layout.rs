use super::cedict;
use super::options::{Options, Role, SEPARATORS, Separator};
use crate::model::InputError;
use crate::model::names::NamedVariant;
use crate::model::text::{Fields, csv_field, floor_boundary, is_comment};

const SAMPLE_BYTES: usize = 256 * 1024;
const PREVIEW_ROWS: usize = 5;
const MAX_COLUMNS: usize = 40;

const HEAD_TITLES: &str = "word words head headword term terms phrase vocabulary vocab lemma source front hanzi \
    character characters chinese mandarin simplified traditional pinyin zhuang spanish french german italian latin \
    greek japanese korean arabic hebrew russian 汉字 漢字 中文 词语 生词 拼音";
const SENSE_TITLES: &str = "english meaning meanings gloss glosses definition definitions translation translations \
    sense senses back 英文 英语 意思";
const OTHER_TITLES: &str = "lesson unit chapter week level hsk no number id pos part type class note notes example \
    examples tag tags page date gender pronunciation";

/// How a glossary is read: the [`Options`], with the rest detected.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Layout {
    /// Whether it is a CC-CEDICT file. Comma lines may stand among its entries.
    pub is_cedict: bool,
    /// The separator.
    pub separator: Separator,
    /// The number of the header's line, from 1, if one is skipped.
    pub header_line: Option<usize>,
    /// The first rows, with their line numbers.
    pub preview: Vec<(usize, Vec<String>)>,
    roles: Vec<Role>,
}

pub(super) fn is_skipped(line: &str) -> bool {
    line.trim_start().is_empty() || is_comment(line)
}

impl Layout {
    pub(super) fn detect(source: &str, options: &Options) -> Self {
        let sample = &source[..floor_boundary(source, SAMPLE_BYTES)];
        let lines = || sample.lines().zip(1..).filter(|(line, _)| !is_skipped(line));
        let default_roles = vec![Role::Head, Role::Sense];
        if lines().take(100).filter(|(line, _)| cedict::Entry::parse(line).is_some()).count() * 2
            > lines().take(100).count()
        {
            let separator = Separator::Comma;
            return Self { is_cedict: true, separator, header_line: None, preview: Vec::new(), roles: default_roles };
        }
        let separator = options.separator.unwrap_or_else(|| commonest_separator(lines().map(|(line, _)| line)));
        let cells = |line: &str| Fields::new(line, separator.character()).take(MAX_COLUMNS).map(String::from).collect();
        let has_two_cells = |(_, row): &(usize, Vec<String>)| row.iter().filter(|cell| !cell.is_empty()).count() > 1;
        let preview: Vec<(usize, Vec<String>)> =
            lines().map(|(line, number)| (number, cells(line))).filter(has_two_cells).take(PREVIEW_ROWS).collect();
        // A title with a separator in it may stand above the header.
        let header = preview.iter().take(3).find_map(|(number, row)| Some((*number, roles_of_header(row)?)));
        let header_line = match options.skip_header {
            Some(false) => None,
            Some(true) if header.is_none() => preview.first().map(|(number, _)| *number),
            _ => header.as_ref().map(|(number, _)| *number),
        };
        let roles = options.roles.clone().or(header.map(|(_, roles)| roles));
        let roles = roles.unwrap_or_else(|| [vec![Role::Unused; margin(&preview)], default_roles].concat());
        Self { is_cedict: false, separator, header_line, preview, roles }
    }

    /// The role of a column, from 0. Senses run on to the end of the line if the last known column holds one.
    pub fn role(&self, column: usize) -> Role {
        let beyond = if self.roles.last() == Some(&Role::Sense) { Role::Sense } else { Role::Unused };
        self.roles.get(column).copied().unwrap_or(beyond)
    }

    /// The glossary's text with one more entry, written in its own layout.
    pub fn with_entry(&self, source: &str, head: &str, sense: &str) -> Result<String, InputError> {
        let column = |role: Role| self.roles.iter().position(|&known| known == role);
        let (Some(head_column), Some(sense_column)) = (column(Role::Head), column(Role::Sense)) else {
            return Err(InputError::new("Choose a head column and a sense column for the glossary first."));
        };
        let mut cells = vec![String::new(); head_column.max(sense_column) + 1];
        (cells[head_column], cells[sense_column]) = (csv_field(head, ' '), csv_field(sense.trim(), ' '));
        let line_end = if source.is_empty() || source.ends_with('\n') { "" } else { "\n" };
        Ok([source, line_end, &cells.join(&self.separator.character().to_string()), "\n"].concat())
    }
}

fn commonest_separator<'a>(lines: impl Iterator<Item = &'a str>) -> Separator {
    let mut votes = [0; SEPARATORS.len()];
    for line in lines {
        let line = line.trim_start_matches(' ');
        let unquoted = Fields::split_quoted(line).map_or(line, |(_, after)| after);
        if let Some(first) = unquoted.chars().find_map(|next| SEPARATORS.iter().position(|&known| known == next)) {
            votes[first] += 1;
        }
    }
    Separator::all()
        .reduce(|best, next| if votes[next as usize] > votes[best as usize] { next } else { best })
        .unwrap_or(Separator::Comma)
}

/// A header names a sense column and at least one more. Its head is the first unknown column if it names none.
fn roles_of_header(row: &[String]) -> Option<Vec<Role>> {
    let known_role = |cell: &String| {
        let cell = cell.to_ascii_lowercase();
        let words: Vec<&str> = cell.split(|next: char| !next.is_alphabetic()).filter(|word| !word.is_empty()).collect();
        let is_among = |titles: &str| words.len() <= 3 && titles.split(' ').any(|title| words.first() == Some(&title));
        let titled = [(SENSE_TITLES, Role::Sense), (HEAD_TITLES, Role::Head), (OTHER_TITLES, Role::Unused)];
        titled.into_iter().find(|(titles, _)| is_among(titles)).map(|(_, role)| role)
    };
    let width = row.iter().rposition(|cell| !cell.is_empty())? + 1;
    let mut roles: Vec<Option<Role>> = row[..width].iter().map(known_role).collect();
    let has_head = roles.contains(&Some(Role::Head));
    if !has_head {
        // `haeuq,back,part` is an entry, so an unknown head column needs the plainest of titles beside it.
        let is_plain = row.iter().any(|cell| cell == "English") && roles.contains(&Some(Role::Unused));
        let unknown = (0..width).find(|&column| roles[column].is_none() && !row[column].is_empty());
        roles[unknown.filter(|_| is_plain)?] = Some(Role::Head);
    }
    // So is `yenzgyang,word,meaning`: an unknown first cell in lower case is a head, not a title.
    let starts_like_entry =
        roles[0].is_none() && row[0].starts_with(|first: char| first.is_alphabetic() && !first.is_uppercase());
    let is_header = roles.contains(&Some(Role::Sense)) && !starts_like_entry;
    is_header.then(|| roles.into_iter().map(|role| role.unwrap_or(Role::Unused)).collect())
}

/// How many columns on the left are empty, or only number the rows.
fn margin(preview: &[(usize, Vec<String>)]) -> usize {
    let is_margin = |column: usize| {
        let cells: Vec<&str> =
            preview.iter().filter_map(|(_, row)| row.get(..column + 3)).map(|row| &*row[column]).collect();
        let counts_from = |first: usize| cells.iter().zip(first..).all(|(cell, number)| *cell == number.to_string());
        let numbers_rows = cells.len() >= 3 && (counts_from(0) || counts_from(1));
        !cells.is_empty() && cells.len() == preview.len() && (numbers_rows || cells.iter().all(|cell| cell.is_empty()))
    };
    (0..MAX_COLUMNS).take_while(|&column| is_margin(column)).count()
}

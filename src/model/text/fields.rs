use std::borrow::Cow;

/// The trimmed fields of one line of a spreadsheet's text file.
///
/// The `csv` crate lets a stray quote swallow the rest of a file. Here a quote that does not close on its line is text.
pub(crate) struct Fields<'a> {
    rest: Option<&'a str>,
    separator: char,
}

impl<'a> Fields<'a> {
    pub(crate) fn new(line: &'a str, separator: char) -> Self {
        Self { rest: Some(line), separator }
    }

    /// Most fields have no quote and no padding, and are found several times as fast by their bytes.
    #[inline(always)]
    fn next_plain(&mut self) -> Option<&'a str> {
        let (rest, separator) = (self.rest?, u8::try_from(self.separator).ok().filter(u8::is_ascii)?);
        let (bytes, mut end) = (rest.as_bytes(), 0);
        while end < bytes.len() && bytes[end] != separator {
            end += 1;
        }
        if end == 0 || bytes[0] == b'"' || !bytes[0].is_ascii_graphic() || !bytes[end - 1].is_ascii_graphic() {
            return None;
        }
        self.rest = rest.get(end + 1..);
        Some(&rest[..end])
    }

    /// Splits `"inside"after` where the quote that opens `text` closes.
    pub(crate) fn split_quoted(text: &str) -> Option<(&str, &str)> {
        let body = text.strip_prefix('"')?;
        let mut searched = 0;
        loop {
            let quote = searched + body[searched..].find('"')?;
            if !body[quote + 1..].starts_with('"') {
                return Some((&body[..quote], &body[quote + 1..]));
            }
            searched = quote + 2;
        }
    }
}

impl<'a> Iterator for Fields<'a> {
    type Item = Cow<'a, str>;

    fn next(&mut self) -> Option<Self::Item> {
        if let Some(field) = self.next_plain() {
            return Some(field.into());
        }
        let is_padding = |character: char| character != self.separator && character.is_whitespace();
        let rest = self.rest?.trim_start_matches(is_padding);
        if let Some((inside, after)) = Self::split_quoted(rest) {
            let after = after.trim_start_matches(is_padding);
            if after.is_empty() || after.starts_with(self.separator) {
                self.rest = after.strip_prefix(self.separator);
                let inside = inside.trim();
                return Some(if inside.contains('"') { inside.replace("\"\"", "\"").into() } else { inside.into() });
            }
        }
        let (field, after) =
            rest.split_once(self.separator).map_or((rest, None), |(field, after)| (field, Some(after)));
        self.rest = after;
        Some(field.trim().into())
    }
}

/// One field of a comma file. `guard` goes before text that a spreadsheet would run as a formula.
pub(crate) fn csv_field(text: &str, guard: char) -> String {
    let mut field = text.to_owned();
    if text.trim_start().starts_with(['=', '+', '-', '@']) {
        field.insert(0, guard);
    }
    let needs_quotes = text.starts_with('#') || text.contains([',', '"', '\n', '\r', '\t', ';', '，', '|']);
    if needs_quotes { format!("\"{}\"", field.replace('"', "\"\"")) } else { field }
}

/// Whether a line is a `#` comment, and not a row that begins with a spreadsheet's error value.
pub(crate) fn is_comment(line: &str) -> bool {
    const ERROR_VALUES: [&str; 7] = ["N/A", "VALUE!", "REF!", "DIV/0!", "NAME?", "NUM!", "NULL!"];
    line.trim_start().strip_prefix('#').is_some_and(|rest| !ERROR_VALUES.iter().any(|value| rest.starts_with(value)))
}

/// The parts of `text` between those separators that stand outside round brackets.
pub(crate) fn split_outside_brackets<'a>(text: &'a str, separators: &'a [char]) -> impl Iterator<Item = &'a str> {
    let mut depth: usize = 0;
    text.split(move |character| {
        depth = (depth + usize::from(character == '(')).saturating_sub(usize::from(character == ')'));
        depth == 0 && separators.contains(&character)
    })
}

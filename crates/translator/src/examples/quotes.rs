//! Telling a free translation by its quotation marks.

const SINGLE_OPENING: [char; 4] = ['‘', '\'', '`', '‚'];
const DOUBLE_OPENING: [char; 4] = ['“', '"', '„', '«'];
const CLOSING: [char; 7] = ['’', '\'', '‘', '”', '"', '“', '»'];
/// What may stand before the quotation, as in `Intended: ‘…’`.
const INTRODUCTIONS: [&str; 8] = ["lit", "literally", "int", "intended", "intended meaning", "or", "not", "for"];

/// Whether the line starts as a translation does. A word with a glottal stop may do so too.
pub(super) fn opens(line: &str) -> bool {
    let line = line.trim_start_matches(['(', '*', '?', '#', '=', '≠', ' ']);
    let Some(quote) = line.find(|next| SINGLE_OPENING.contains(&next) || DOUBLE_OPENING.contains(&next)) else {
        return false;
    };
    let before = &line[..quote];
    let introduction = before.trim_end_matches([':', '.', ',', ' ']).to_lowercase();
    quote == 0 || (introduction.len() < before.len() && INTRODUCTIONS.contains(&introduction.as_str()))
}

pub(super) fn opens_singly(line: &str) -> bool {
    line.starts_with(SINGLE_OPENING)
}

/// Whether the line ends a quotation, with at most a remark in brackets after it.
pub(super) fn closes(line: &str) -> bool {
    let ends_quoted = |text: &str| {
        let before_mark = text.trim_end_matches(['.', ',', ';', '?', '!', ')', ' ']).strip_suffix(CLOSING);
        before_mark.is_some_and(|before| !before.is_empty())
    };
    ends_quoted(line)
        || line.match_indices(['(', '[']).any(|(at, _)| line.ends_with([')', ']', '.']) && ends_quoted(&line[..at]))
}

/// Splits `ev-ler ‘houses’` before its translation. Double quotes there are more likely speech within the sentence.
pub(super) fn split_off(line: &str) -> Option<(&str, &str)> {
    let starts_translation = |&(at, _): &(usize, &str)| line[..at].ends_with(char::is_whitespace);
    let (at, _) = line.match_indices(SINGLE_OPENING).find(starts_translation)?;
    closes(&line[at..]).then(|| (line[..at].trim_end(), &line[at..]))
}

//! The small words of messages: quotations, lists and counts.

use super::numbers::grouped;

const MOST_QUOTED_CHARACTERS: usize = 40;

/// The user's text in quotation marks, cut short where it would swamp a message.
pub fn quoted(text: &str) -> String {
    match text.char_indices().nth(MOST_QUOTED_CHARACTERS) {
        Some((end, _)) => format!("“{}…”", &text[..end]),
        None => format!("“{text}”"),
    }
}

/// The items as text, with this between them.
pub fn joined(items: impl IntoIterator<Item = impl ToString>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

/// A list in prose, such as `Ada, Dev and Fay`.
pub fn listed(items: &[String], conjunction: &str) -> String {
    match items {
        [] => String::new(),
        [only] => only.clone(),
        [rest @ .., last] => format!("{} {conjunction} {last}", rest.join(", ")),
    }
}

/// A count with its noun, which must have a regular plural: `1 clue`, `2 guesses`, `1,000 entries`.
pub fn counted(count: u64, noun: &str) -> String {
    let count_text = grouped(count);
    match noun.strip_suffix('y') {
        _ if count == 1 => format!("1 {noun}"),
        Some(stem) if !stem.ends_with('a') => format!("{count_text} {stem}ies"),
        _ if noun.ends_with('s') || noun.ends_with("sh") => format!("{count_text} {noun}es"),
        _ => format!("{count_text} {noun}s"),
    }
}

//! Sources that are the same but for names, comments and spacing.

use crate::assignment::TextFile;
use std::collections::HashMap;
use std::hash::Hasher;

/// Shorter sources are alike by nature.
const FEWEST_TOKENS: usize = 40;

/// The same for two sources that differ only in those. `None` for one that is too short to tell.
pub(super) fn fingerprint(source: &TextFile) -> Option<u64> {
    let is_python = source.name.to_lowercase().ends_with(".py");
    let comments: &[(&str, &str)] =
        if is_python { &[("#", "\n"), ("\"\"\"", "\"\"\""), ("'''", "'''")] } else { &[("//", "\n"), ("/*", "*/")] };
    let (mut hasher, mut names, mut tokens) = (fnv::FnvHasher::default(), HashMap::new(), 0);
    let mut rest = source.text.trim_start();
    while let Some(first) = rest.chars().next() {
        let is_in_word = |next: char| next.is_alphanumeric() || next == '_';
        let through = |opening: &str, closing: &str| {
            rest[opening.len()..].find(closing).map_or(rest.len(), |at| opening.len() + at + closing.len())
        };
        let comment = comments.iter().find(|(opening, _)| rest.starts_with(opening));
        let length = match comment {
            Some((opening, closing)) => through(opening, closing),
            None if first == '"' || first == '\'' => through(&rest[..1], &rest[..1]),
            None if is_in_word(first) => rest.find(|next| !is_in_word(next)).unwrap_or(rest.len()),
            None => first.len_utf8(),
        };
        let (token, after) = rest.split_at(length);
        if is_in_word(first) && !first.is_ascii_digit() {
            // A name counts as the place at which it first came up.
            hasher.write_u32(*names.entry(token).or_insert(tokens as u32));
        } else if comment.is_none() {
            hasher.write(token.as_bytes());
        }
        tokens += usize::from(comment.is_none());
        rest = after.trim_start();
    }
    (tokens >= FEWEST_TOKENS).then(|| hasher.finish())
}

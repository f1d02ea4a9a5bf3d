//! Telling the grammatical labels of a gloss from its words.

use super::abbreviations::standard_parts;
use crate::script::characters::{Class, class};

/// Standard labels that are English words too, when they are in small letters.
const ALSO_WORDS: [&str; 8] = ["all", "art", "cop", "imp", "pass", "top", "ben", "quot"];

/// A stretch of a gloss.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GlossPart<'a> {
    /// As it was typed.
    pub text: &'a str,
    /// Whether it is set in small capitals.
    pub is_label: bool,
}

/// Cuts `go.PST-1SG` into its labels and what stands between them.
pub fn gloss_parts(gloss: &str) -> Vec<GlossPart<'_>> {
    let mut parts = Vec::new();
    let mut written = 0;
    for (start, name) in names(gloss).filter(|&(start, name)| is_label(name, &gloss[..start], gloss)) {
        parts.push(GlossPart { text: &gloss[written..start], is_label: false });
        parts.push(GlossPart { text: name, is_label: true });
        written = start + name.len();
    }
    parts.push(GlossPart { text: &gloss[written..], is_label: false });
    parts.retain(|part| !part.text.is_empty());
    parts
}

/// The runs of letters and digits, each with its first byte.
fn names(gloss: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut start = 0;
    let is_between = |character| matches!(class(character), Class::Punctuation | Class::Space);
    gloss.split_inclusive(is_between).map(move |part| {
        start += part.len();
        (start - part.len(), part.trim_end_matches(is_between))
    })
}

fn is_label(name: &str, before: &str, gloss: &str) -> bool {
    if matches!(name, "1" | "2" | "3") {
        // By itself it is a number.
        return gloss.contains(char::is_alphabetic);
    }
    let is_capitals = name.bytes().all(|byte| byte.is_ascii_uppercase() || byte.is_ascii_digit());
    if is_capitals {
        return name != "I" && name.contains(char::is_alphabetic);
    }
    // Small capitals that are copied from a PDF come as small letters.
    let is_small = name.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit());
    let is_sure = match name.len() {
        1 => matches!(name, "m" | "f" | "n" | "q") && before.ends_with(['.', '-', '=']),
        _ => !ALSO_WORDS.contains(&name) || before.ends_with(['-', '=']),
    };
    is_small && is_sure && standard_parts(&name.to_ascii_uppercase()).is_some()
}

/// Whether a line must be one of glosses. Small letters alone prove nothing: `du` and `dem` are German.
pub(super) fn has_standard_label(line: &str) -> bool {
    let is_proof = |word: &str, (start, name): (usize, &str)| {
        let is_marked = !name.contains(char::is_lowercase)
            || name.starts_with(['1', '2', '3'])
            || word[..start].ends_with('.')
            || (word[..start].ends_with(['-', '='])
                && !["du", "dem", "ben", "art", "com", "gen", "ins"].contains(&name));
        name.len() > 1 && is_marked && standard_parts(&name.to_ascii_uppercase()).is_some()
    };
    line.split_whitespace().any(|word| names(word).any(|name| is_proof(word, name)))
}

//! One line of the dictionary.

use crate::script::tone_marks::with_tone_marks;

pub(crate) struct Entry<'a> {
    pub(crate) traditional: &'a str,
    pub(crate) simplified: &'a str,
    pub(super) pinyin: &'a str,
    pub(super) definitions: &'a str,
}

/// An entry that a word of the text may be.
pub(crate) struct Candidate<'a> {
    pub(crate) entry: Entry<'a>,
    /// Unless it was found by pinyin with other tones.
    pub(crate) is_exact: bool,
}

impl<'a> Entry<'a> {
    pub(crate) fn parse(line: &'a str) -> Option<Self> {
        let (traditional, rest) = split_at_byte(line.trim(), b' ')?;
        let (simplified, rest) = split_at_byte(rest, b' ')?;
        let (pinyin, rest) = split_at_byte(rest, b'/')?;
        let pinyin = pinyin.strip_prefix('[')?.strip_suffix("] ")?;
        // Newer files have double brackets.
        let pinyin = pinyin.strip_prefix('[').and_then(|inner| inner.strip_suffix(']')).unwrap_or(pinyin);
        let definitions = rest.strip_suffix('/')?;
        let says_something = definitions.bytes().any(|byte| !matches!(byte, b'/' | b';' | b' '));
        says_something.then_some(Self { traditional, simplified, pinyin, definitions })
    }

    /// Each with its tone number, if it has one. Newer files write them without spaces.
    pub(super) fn syllables(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        let mut rest = self.pinyin;
        std::iter::from_fn(move || {
            let start = rest.bytes().position(|byte| byte != b' ' && byte != b'-')?;
            // Newer files put digits and letters that are no pinyin into braces.
            if let Some((literal, after)) = rest[start..].strip_prefix('{').and_then(|inside| inside.split_once('}')) {
                rest = after;
                return Some(literal);
            }
            let letters = rest[start..].bytes().take_while(|byte| !byte.is_ascii_digit() && *byte != b' ').count();
            let has_tone = rest.as_bytes().get(start + letters).is_some_and(u8::is_ascii_digit);
            let (syllable, after) = rest[start..].split_at(letters + usize::from(has_tone));
            rest = after;
            Some(syllable)
        })
    }

    pub(super) fn reading(&self) -> String {
        with_tone_marks(self.syllables())
    }

    /// Whether it has this pinyin, apart from spaces, and these whole words among its definitions.
    pub(super) fn has_sense(&self, pinyin: &str, gloss: &str) -> bool {
        let (words, definitions) = (gloss.trim_matches(['(', ')']), self.definitions);
        let is_whole = |(at, _): (usize, &str)| {
            !definitions[..at].ends_with(char::is_alphabetic)
                && !definitions[at + words.len()..].starts_with(char::is_alphabetic)
        };
        self.pinyin.replace(' ', "") == pinyin && definitions.match_indices(words).any(is_whole)
    }

    pub(super) fn is_proper_noun(&self) -> bool {
        self.pinyin.starts_with(|first: char| first.is_ascii_uppercase())
    }
}

/// As `split_once`, which takes longer to set out than these few bytes take to read.
fn split_at_byte(text: &str, separator: u8) -> Option<(&str, &str)> {
    let at = text.bytes().position(|byte| byte == separator)?;
    Some((&text[..at], &text[at + 1..]))
}

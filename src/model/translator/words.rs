use crate::model::text::is_han;
use unicode_width::UnicodeWidthChar;

/// Unicode's opening brackets and quotes, and the Spanish marks.
const OPENING: &str = "¿¡([{«༺༼᚛‘‚‛“„‟‹⁅⁽₍⌈⌊〈❨❪❬❮❰❲❴⟅⟦⟨⟪⟬⟮⦃⦅⦇⦉⦋⦍⦏⦑⦓⦕⦗⧘⧚⧼⸂⸄⸉⸌⸜⸠⸢⸤⸦⸨⹂⹕⹗⹙⹛〈《「『【〔〖〘〚〝﴿︗︵︷︹︻︽︿﹁﹃﹇﹙﹛﹝（［｛｟｢";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Class {
    Space,
    Letter,
    Digit,
    Mark,
    Han,
    Punctuation,
}

#[inline(always)]
fn class(character: char) -> Class {
    match character {
        'a'..='z' | 'A'..='Z' => Class::Letter,
        ' ' | '\t'..='\r' => Class::Space,
        '0'..='9' => Class::Digit,
        '\0'..='\x7F' => Class::Punctuation,
        '\u{4E00}'..='\u{9FFF}' => Class::Han,
        _ => class_beyond_ascii(character),
    }
}

/// Marks are known by having no width, which spares the download a table of Unicode's categories.
fn class_beyond_ascii(character: char) -> Class {
    match character {
        _ if is_han(character) => Class::Han,
        'À'..='ɏ' if !matches!(character, '×' | '÷') => Class::Letter,
        '。'
        | '，'
        | '、'
        | '\u{AD}'
        | '\u{61C}'
        | '\u{200B}'..='\u{200F}'
        | '\u{202A}'..='\u{202E}'
        | '\u{2060}'..='\u{206F}'
        | '\u{FEFF}' => Class::Punctuation,
        _ if character.is_whitespace() => Class::Space,
        _ if character.width() == Some(0) => Class::Mark,
        _ if character.is_numeric() => Class::Digit,
        _ if character.is_alphabetic() => Class::Letter,
        _ => Class::Punctuation,
    }
}

/// Soft hyphens and zero-width joiners sit inside words without being seen.
pub(super) fn is_invisible_joiner(character: char) -> bool {
    matches!(character, '\u{AD}' | '\u{200C}' | '\u{200D}' | '\u{2060}')
}

pub(crate) fn is_number(word: &str) -> bool {
    word.starts_with(|first| class(first) == Class::Digit)
        && word.chars().all(|character| !matches!(class(character), Class::Letter | Class::Han))
}

/// A word with the punctuation that touches it, as byte offsets. Punctuation between spaces has an empty word.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Token {
    pub(crate) start: usize,
    pub(crate) word_start: usize,
    pub(crate) word_end: usize,
    pub(crate) end: usize,
    pub(crate) line_ends_before: usize,
}

impl Token {
    pub(crate) fn word(self, text: &str) -> &str {
        &text[self.word_start..self.word_end]
    }

    /// Whether a phrase may run from this word into the next.
    pub(crate) fn joins(self, next: Self) -> bool {
        self.word_end == self.end && next.start == next.word_start && next.line_ends_before == 0
    }
}

/// A place in a text between two tokens. Copy it to look ahead.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Tokens {
    pub(crate) at: usize,
    /// Straight quotes look the same at both ends, so they are counted along the line.
    inside_double: bool,
    inside_single: bool,
}

impl Tokens {
    pub(crate) fn at(at: usize) -> Self {
        Self { at, ..Self::default() }
    }

    pub(crate) fn of(text: &str) -> impl Iterator<Item = Token> {
        let mut tokens = Self::default();
        std::iter::from_fn(move || tokens.next(text))
    }

    pub(crate) fn next(&mut self, text: &str) -> Option<Token> {
        let mut line_ends_before = 0;
        loop {
            let character = character_at(text, self.at)?;
            if class(character) != Class::Space {
                break;
            }
            if character == '\n' {
                line_ends_before += 1;
                *self = Self::at(self.at);
            }
            self.at += character.len_utf8();
        }
        let start = self.at;
        self.pass_punctuation(text, false);
        let word_start = self.at;
        self.at = word_end(text, word_start);
        let (word_end, after_word) = (self.at, *self);
        self.pass_punctuation(text, false);
        if self.at > word_end && character_at(text, self.at).is_some_and(|next| class(next) != Class::Space) {
            *self = after_word;
            self.pass_punctuation(text, true);
        }
        Some(Token { start, word_start, word_end, end: self.at, line_ends_before })
    }

    #[inline(always)]
    fn pass_punctuation(&mut self, text: &str, stop_at_opening: bool) {
        let start = self.at;
        while let Some(character) = character_at(text, self.at) {
            let class = class(character);
            let belongs = class == Class::Punctuation || (class == Class::Mark && self.at > start);
            if !belongs || (stop_at_opening && self.opens(character)) {
                break;
            }
            self.inside_double ^= character == '"';
            self.inside_single ^= character == '\'';
            self.at += character.len_utf8();
        }
    }

    fn opens(self, character: char) -> bool {
        match character {
            '"' => !self.inside_double,
            '\'' => !self.inside_single,
            _ => OPENING.contains(character),
        }
    }
}

#[inline(always)]
fn character_at(text: &str, at: usize) -> Option<char> {
    // A build for small size inlines little of the standard library, so the two common cases are spelt out.
    let bytes = text.as_bytes();
    match if at < bytes.len() { bytes[at] } else { return None } {
        ascii @ 0..=0x7F => Some(ascii as char),
        lead @ 0xE0..=0xEF => {
            char::from_u32((lead as u32 & 0xF) << 12 | (bytes[at + 1] as u32 & 0x3F) << 6 | bytes[at + 2] as u32 & 0x3F)
        }
        _ => text[at..].chars().next(),
    }
}

fn word_end(text: &str, start: usize) -> usize {
    let (mut at, mut previous) = (start, Class::Space);
    while at < text.len() && text.as_bytes()[at].is_ascii_alphabetic() {
        (at, previous) = (at + 1, Class::Letter);
    }
    while let Some(character) = character_at(text, at) {
        let current = class(character);
        let belongs = match current {
            Class::Letter | Class::Digit => previous != Class::Han,
            Class::Mark => true,
            Class::Han => at == start,
            Class::Space => false,
            Class::Punctuation => {
                let next = character_at(text, at + character.len_utf8()).map_or(Class::Space, class);
                let in_word = |class: Class| matches!(class, Class::Letter | Class::Digit | Class::Mark);
                match character {
                    '.' | ',' => previous == Class::Digit && next == Class::Digit,
                    '\'' | '’' | '‘' | '-' | '\u{2010}' | '\u{2011}' => in_word(previous) && in_word(next),
                    _ => is_invisible_joiner(character) && in_word(previous) && in_word(next),
                }
            }
        };
        if !belongs {
            break;
        }
        if previous != Class::Han {
            previous = current;
        }
        at += character.len_utf8();
    }
    at
}

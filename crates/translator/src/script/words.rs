//! Cutting a text into tokens: words with the punctuation that touches them.

use super::characters::{
    COMMON_HAN_BYTES, Class, Script, ZERO_WIDTH_SPACE, are_inseparable, class, is_invisible, is_joiner, is_opening,
    starts_with_common_han,
};

/// Whether the word is a number, which stands for itself.
pub fn is_number(word: &str) -> bool {
    word.starts_with(|first| class(first) == Class::Digit)
        && word.chars().all(|character| !matches!(class(character), Class::Letter | Class::Unspaced(_)))
}

/// A word with the punctuation that touches it, as byte offsets. Punctuation between spaces has an empty word.
///
/// In a script without spaces, each character or syllable is a word here, and the glossary's phrases put them together.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Token {
    /// Where its punctuation starts.
    pub start: usize,
    /// Where the word starts.
    pub word_start: usize,
    /// Where the word ends.
    pub word_end: usize,
    /// Where its punctuation ends.
    pub end: usize,
    /// How many line ends lie between it and the token before.
    pub line_ends_before: usize,
}

impl Token {
    /// The word without its punctuation.
    pub fn word(self, text: &str) -> &str {
        &text[self.word_start..self.word_end]
    }

    /// Whether a phrase may run from this word into the next.
    pub fn joins(self, next: Self) -> bool {
        self.word_end == self.end && next.start == next.word_start && next.line_ends_before == 0
    }

    /// The word's script, if that is written without spaces.
    pub(crate) fn unspaced_script(self, text: &str) -> Option<Script> {
        match class(self.word(text).chars().next()?) {
            Class::Unspaced(script) => Some(script),
            _ => None,
        }
    }
}

/// A place in a text between two tokens. Copy it to look ahead.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tokens {
    pub(crate) at: usize,
    /// Straight quotes look the same at both ends, so they are counted along the line.
    inside_double: bool,
    inside_single: bool,
}

impl Tokens {
    pub(crate) fn at(at: usize) -> Self {
        Self { at, ..Self::default() }
    }

    /// The tokens of a text.
    pub fn of(text: &str) -> impl Iterator<Item = Token> {
        let mut tokens = Self::default();
        std::iter::from_fn(move || tokens.next(text))
    }

    pub(crate) fn next(&mut self, text: &str) -> Option<Token> {
        self.next_if_bare(text).or_else(|| self.next_of_any_kind(text))
    }

    /// A short cut for most tokens: plain letters before a space or the end, or a Han character before another.
    fn next_if_bare(&mut self, text: &str) -> Option<Token> {
        let start = self.at + usize::from(text.as_bytes().get(self.at) == Some(&b' '));
        let rest = &text.as_bytes()[start..];
        let length = if starts_with_common_han(rest) {
            COMMON_HAN_BYTES
        } else {
            rest.iter().take_while(|byte| byte.is_ascii_alphabetic()).count()
        };
        let after = &rest[length..];
        if length == 0 || !(matches!(after, [] | [b' ' | b'\n', ..]) || starts_with_common_han(after)) {
            return None;
        }
        self.at = start + length;
        Some(Token { start, word_start: start, word_end: self.at, end: self.at, line_ends_before: 0 })
    }

    fn next_of_any_kind(&mut self, text: &str) -> Option<Token> {
        let line_ends_before = self.pass_spaces(text)?;
        let start = self.at;
        self.pass_punctuation(text, false);
        let word_start = self.at;
        self.at += word_length(&text[word_start..]);
        let (word_end, after_word) = (self.at, *self);
        self.pass_punctuation(text, false);
        let touches_next_word = self.at > word_end && text[self.at..].starts_with(|next| class(next) != Class::Space);
        if touches_next_word {
            *self = after_word;
            self.pass_punctuation(text, true);
        }
        Some(Token { start, word_start, word_end, end: self.at, line_ends_before })
    }

    /// Goes back into the word of the token that was just read, so that the rest of it is read again.
    pub(crate) fn go_back(&mut self, text: &str, token: Token, at: usize) {
        text[token.word_end..token.end].chars().for_each(|character| self.count_quote(character));
        self.at = at;
    }

    /// Counts the line ends among them. Gives `None` if nothing follows.
    fn pass_spaces(&mut self, text: &str) -> Option<usize> {
        let mut line_ends = 0;
        for character in text[self.at..].chars() {
            if !character.is_whitespace() {
                return Some(line_ends);
            }
            if character == '\n' {
                line_ends += 1;
                *self = Self::at(self.at);
            }
            self.at += character.len_utf8();
        }
        None
    }

    fn pass_punctuation(&mut self, text: &str, stop_at_opening: bool) {
        let start = self.at;
        for character in text[start..].chars() {
            let class = class(character);
            let belongs = class == Class::Punctuation || (class == Class::Mark && self.at > start);
            if !belongs || (stop_at_opening && self.opens(character)) {
                break;
            }
            self.count_quote(character);
            self.at += character.len_utf8();
        }
    }

    fn count_quote(&mut self, character: char) {
        self.inside_double ^= character == '"';
        self.inside_single ^= character == '\'';
    }

    fn opens(self, character: char) -> bool {
        match character {
            '"' => !self.inside_double,
            '\'' => !self.inside_single,
            _ => is_opening(character),
        }
    }
}

/// The bytes of the word that `text` starts with.
fn word_length(text: &str) -> usize {
    match text.chars().next().map(|first| (first, class(first))) {
        Some((first, Class::Unspaced(script))) => syllable_length(text, first, script),
        _ => spaced_word_length(text),
    }
}

fn syllable_length(text: &str, first: char, script: Script) -> usize {
    let (mut length, mut previous) = (first.len_utf8(), first);
    for character in text[length..].chars() {
        let belongs = match class(character) {
            Class::Mark => true,
            Class::Unspaced(Script::Han) => false,
            Class::Unspaced(_) => script != Script::Han && are_inseparable(previous, character),
            Class::Punctuation => is_invisible(character),
            Class::Space | Class::Letter | Class::Digit => false,
        };
        if !belongs {
            break;
        }
        length += character.len_utf8();
        previous = character;
    }
    length
}

fn spaced_word_length(text: &str) -> usize {
    let mut length = text.bytes().take_while(u8::is_ascii_alphabetic).count();
    let mut previous = if length > 0 { Class::Letter } else { Class::Space };
    let mut characters = text[length..].chars();
    while let Some(character) = characters.next() {
        let current = class(character);
        let belongs = match current {
            Class::Letter | Class::Digit | Class::Mark => true,
            Class::Unspaced(_) | Class::Space => false,
            Class::Punctuation if character == ':' => is_umlaut_of_pinyin(&text[..length], characters.as_str()),
            Class::Punctuation => stands_inside_word(previous, character, characters.clone().next()),
        };
        if !belongs {
            break;
        }
        length += character.len_utf8();
        previous = current;
    }
    length
}

/// Numbered pinyin writes ü as `u:`, in `nu:3` and `lu:e4`.
fn is_umlaut_of_pinyin(before: &str, after: &str) -> bool {
    let is_tone = |character| matches!(character, '1'..='5');
    let earlier_syllables = before.strip_suffix('u').and_then(|rest| rest.strip_suffix(['l', 'n', 'L', 'N']));
    earlier_syllables.is_some_and(|earlier| earlier.is_empty() || earlier.ends_with(is_tone))
        && after.strip_prefix('e').unwrap_or(after).starts_with(is_tone)
}

fn stands_inside_word(previous: Class, punctuation: char, next: Option<char>) -> bool {
    let next = next.map_or(Class::Space, class);
    if matches!(punctuation, '.' | ',') {
        return previous == Class::Digit && next == Class::Digit;
    }
    let is_of_word = |class: Class| matches!(class, Class::Letter | Class::Digit | Class::Mark);
    let joins = is_joiner(punctuation) || (is_invisible(punctuation) && punctuation != ZERO_WIDTH_SPACE);
    joins && is_of_word(previous) && is_of_word(next)
}

#[cfg(test)]
mod tests {
    use super::Tokens;
    use proptest::prelude::{prop_assert_eq, proptest};
    use testing::seeded;

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn the_short_cut_gives_the_same_tokens(text in "[aZ1 \n\"',é\u{301}一中\u{9FFF}\u{4DFF}\u{A000}の。\u{FE00}]{0,16}") {
            let (mut quick, mut plain) = (Tokens::default(), Tokens::default());
            for _ in 0..=text.len() {
                prop_assert_eq!(quick.next(&text), plain.next_of_any_kind(&text));
                prop_assert_eq!(quick, plain);
            }
        }
    }
}

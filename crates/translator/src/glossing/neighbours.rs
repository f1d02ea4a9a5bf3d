//! What stands beside a Chinese word, where that tells which of its senses is meant.

use crate::script::numerals::is_numeral;

/// Like a number, these take a classifier.
const POINTING: [char; 12] = ['数', '數', '这', '這', '那', '哪', '每', '几', '幾', '某', '半', '整'];
/// These end in a numeral, but count nothing.
const NOT_COUNTING: [&str; 5] = ["之一", "统一", "統一", "唯一", "万一"];
const PRONOUNS: &str = "我|你|您|他|她|它|们|們|咱|谁|誰|大家";
const DEGREES: &str = "很|太|最|更|真|挺|非常|特别|特別|比较|比較|较|較|这么|這麼|那么|那麼|有点|有點|有点儿|有點兒";
/// So many characters on either side count as near, unless the clause ends sooner.
const NEAR_CHARACTERS: usize = 10;

/// The text on both sides of a word.
#[derive(Clone, Copy)]
pub(crate) struct Surroundings<'a> {
    pub(crate) before: &'a str,
    pub(crate) after: &'a str,
}

/// Where a word stands, as in "after a number".
#[derive(Clone, Copy, Debug)]
pub(crate) enum Position {
    After(Neighbour),
    Before(Neighbour),
    /// With one of these words a little earlier in the clause, as 从 is for the 起 of 从今天起.
    SoonAfter(&'static str),
    /// With one a little later, as 一起 is for the 和 of 和朋友一起.
    SoonBefore(&'static str),
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Neighbour {
    /// Digits or numerals; and before a word also 这, 每 and the like.
    Number,
    /// Punctuation, or an end of the line.
    Pause,
    /// Any of these words, which have `|` between them.
    Words(&'static str),
}

impl Neighbour {
    /// A kind of word by its name, or else the words themselves.
    pub(crate) fn named(name: &'static str) -> Self {
        match name {
            "number" => Self::Number,
            "pause" => Self::Pause,
            "pronoun" => Self::Words(PRONOUNS),
            "degree" => Self::Words(DEGREES),
            words => Self::Words(words),
        }
    }
}

impl Surroundings<'_> {
    pub(crate) fn is(self, position: Position) -> bool {
        // One space may have been typed between words.
        let before = self.before.strip_suffix(' ').unwrap_or(self.before);
        let after = self.after.strip_prefix(' ').unwrap_or(self.after);
        match position {
            Position::After(Neighbour::Number) => before.ends_with(POINTING) || ends_with_count(before),
            Position::After(Neighbour::Pause) => !before.ends_with(char::is_alphanumeric),
            Position::After(Neighbour::Words(words)) => ends_with_any(before, words),
            Position::Before(Neighbour::Number) => after.starts_with(is_figure),
            Position::Before(Neighbour::Pause) => !after.starts_with(char::is_alphanumeric),
            Position::Before(Neighbour::Words(words)) => starts_with_any(after, words),
            Position::SoonAfter(words) => holds_any(&before[before.len() - near_bytes(before.chars().rev())..], words),
            Position::SoonBefore(words) => holds_any(&after[..near_bytes(after.chars())], words),
        }
    }
}

fn near_bytes(outwards: impl Iterator<Item = char>) -> usize {
    let is_of_clause = |&character: &char| character.is_alphanumeric() || character == ' ';
    outwards.take(NEAR_CHARACTERS).take_while(is_of_clause).map(char::len_utf8).sum()
}

fn holds_any(text: &str, words: &str) -> bool {
    text.char_indices().any(|(at, _)| starts_with_any(&text[at..], words))
}

/// Looking for the one character first spares most texts the splitting.
fn starts_with_any(text: &str, words: &str) -> bool {
    text.starts_with(|first| words.contains(first)) && words.split('|').any(|word| text.starts_with(word))
}

fn ends_with_any(text: &str, words: &str) -> bool {
    text.ends_with(|last| words.contains(last)) && words.split('|').any(|word| text.ends_with(word))
}

fn is_figure(character: char) -> bool {
    matches!(character, '0'..='9' | '０'..='９') || is_numeral(character)
}

/// 十多 is "more than ten".
fn ends_with_count(text: &str) -> bool {
    let number = text.strip_suffix(['多', '余', '餘']).unwrap_or(text);
    number.ends_with(is_figure) && !NOT_COUNTING.iter().any(|word| number.ends_with(word))
}

//! The translators that a student may have written, right and wrong, and the columns that each makes of a text.

use strum::VariantArray;
use translator::{Glossary, SenseOrder, Senses, Token, Tokens, is_number};

const LONGEST_PHRASE: usize = 12;

/// What a student's program does with punctuation. All of these are allowed.
#[derive(Clone, Copy, PartialEq, Eq, VariantArray)]
pub(super) enum Punctuation {
    /// It stays on the word, which is looked up without it.
    Kept,
    /// It gets columns of its own.
    SplitOff,
    /// It stays on the word, and is looked up with it.
    LookedUp,
    /// It is taken out before the text is split.
    Dropped,
}

/// Which sense it takes. Only the first way is right.
#[derive(Clone, Copy, PartialEq, Eq, VariantArray)]
pub(super) enum Pick {
    ByOrder,
    First,
    Last,
    OneTooFar,
    OneTooNear,
    OrderReversed,
    OrderCutShort,
}

/// A translator that a student may have written.
#[derive(Clone, Copy)]
pub(super) struct Theory {
    pub(super) punctuation: Punctuation,
    pub(super) is_case_sensitive: bool,
    pub(super) finds_phrases: bool,
    pub(super) pick: Pick,
    /// Whether the last word of each line is looked up with the line end still on it.
    pub(super) keeps_line_end: bool,
}

pub(super) enum Gloss {
    Sense {
        text: String,
        /// Whether it is the last of its entry, and so has the line end after it in the glossary.
        is_last: bool,
    },
    Unknown,
    Number,
    /// For punctuation, which may get nothing, itself or dashes.
    Free,
}

pub(super) struct Expected<'a> {
    pub(super) original: &'a str,
    /// The words in it, without punctuation.
    pub(super) words: &'a str,
    pub(super) gloss: Gloss,
    /// The line of the text that it is on, counted from 1.
    pub(super) line: usize,
}

impl Theory {
    /// The right ones first, and the default first of all.
    pub(super) fn all() -> Vec<Self> {
        let mut theories = Vec::new();
        for &pick in Pick::VARIANTS {
            for finds_phrases in [true, false] {
                for is_case_sensitive in [false, true] {
                    let with = |&punctuation| Self {
                        punctuation,
                        is_case_sensitive,
                        finds_phrases,
                        pick,
                        keeps_line_end: false,
                    };
                    theories.extend(Punctuation::VARIANTS.iter().map(with));
                }
            }
        }
        theories
    }

    pub(super) fn is_right(self) -> bool {
        self.finds_phrases && self.pick == Pick::ByOrder && !self.keeps_line_end
    }

    /// The columns that this program makes of a text.
    pub(super) fn columns<'a>(self, text: &'a str, glossary: &Glossary, order: &SenseOrder) -> Vec<Expected<'a>> {
        let of_line = |(line, number): (&'a str, usize)| self.columns_of_line(line, number, glossary, order);
        text.split_inclusive('\n').zip(1..).flat_map(of_line).collect()
    }

    fn columns_of_line<'a>(
        self,
        line: &'a str,
        number: usize,
        glossary: &Glossary,
        order: &SenseOrder,
    ) -> Vec<Expected<'a>> {
        let tokens = self.tokens(line);
        let (mut columns, mut rest) = (Vec::new(), &tokens[..]);
        while let Some(first) = rest.first() {
            let reach = if self.finds_phrases { LONGEST_PHRASE } else { 1 };
            let joined = 1 + rest.windows(2).take(reach - 1).take_while(|pair| pair[0].joins(pair[1])).count();
            let words = |count: usize| &line[first.word_start..rest[count - 1].word_end];
            let look_up = |count: usize| {
                let phrase = match self.punctuation {
                    Punctuation::Dropped => {
                        rest[..count].iter().map(|token| token.word(line)).collect::<Vec<_>>().join(" ")
                    }
                    _ => words(count).to_owned(),
                };
                let has_line_end = self.keeps_line_end && &line[rest[count - 1].word_end..] == "\n";
                glossary
                    .look_up(&phrase)
                    .filter(|_| !has_line_end && (!self.is_case_sensitive || glossary.has_exact(&phrase)))
            };
            let (count, gloss) = match (1..=joined).rev().find_map(|count| Some((count, look_up(count)?))) {
                Some((count, senses)) => (count, self.sense(&senses, order)),
                None if !words(1).contains(char::is_alphanumeric) => (1, Gloss::Free),
                None if is_number(words(1)) => (1, Gloss::Number),
                None => (1, Gloss::Unknown),
            };
            columns.push(Expected {
                original: &line[first.start..rest[count - 1].end],
                words: words(count),
                gloss,
                line: number,
            });
            rest = &rest[count..];
        }
        columns
    }

    fn tokens(self, line: &str) -> Vec<Token> {
        let plain =
            |start: usize, end: usize| Token { start, word_start: start, word_end: end, end, line_ends_before: 0 };
        let mut tokens: Vec<Token> = Vec::new();
        for token in Tokens::of(line) {
            match (self.punctuation, tokens.last_mut()) {
                (Punctuation::Kept, _) => tokens.push(token),
                (Punctuation::LookedUp, Some(last)) if last.end == token.start => *last = plain(last.start, token.end),
                (Punctuation::LookedUp, _) => tokens.push(plain(token.start, token.end)),
                (Punctuation::Dropped, _) => {
                    tokens.extend((token.word_start < token.word_end).then(|| plain(token.word_start, token.word_end)))
                }
                (Punctuation::SplitOff, _) => {
                    let marks = |from: usize, to: usize| {
                        line[from..to]
                            .char_indices()
                            .map(move |(at, mark)| plain(from + at, from + at + mark.len_utf8()))
                    };
                    let word = (token.word_start < token.word_end).then(|| plain(token.word_start, token.word_end));
                    tokens.extend(
                        marks(token.start, token.word_start).chain(word).chain(marks(token.word_end, token.end)),
                    );
                }
            }
        }
        tokens
    }

    fn sense(self, senses: &Senses, order: &SenseOrder) -> Gloss {
        let numbers = order.0.iter().copied();
        let bent = match self.pick {
            Pick::ByOrder => numbers.collect(),
            Pick::First => Vec::new(),
            Pick::Last => vec![senses.iter().count()],
            Pick::OneTooFar => numbers.map(|number| number + 1).collect(),
            Pick::OneTooNear => numbers.map(|number| (number - 1).max(1)).collect(),
            Pick::OrderReversed => numbers.rev().collect(),
            Pick::OrderCutShort => numbers.take(1).collect(),
        };
        let text = senses.pick(&SenseOrder(bent)).into_owned();
        Gloss::Sense { is_last: senses.iter().last() == Some(&text), text }
    }
}

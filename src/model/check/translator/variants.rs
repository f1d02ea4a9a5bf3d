use crate::model::translator::{Glossary, SenseOrder, Senses, Token, Tokens, is_number};

const LONGEST_PHRASE: usize = 12;

/// What a student's program does with punctuation. All of these are allowed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Punctuation {
    /// It stays on the word, which is looked up without it.
    Kept,
    /// It gets columns of its own.
    SplitOff,
    /// It stays on the word, and is looked up with it.
    LookedUp,
}

/// Which sense it takes. Only the first way is right.
#[derive(Clone, Copy, PartialEq, Eq)]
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
}

pub(super) enum Gloss {
    Sense(String),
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
}

impl Theory {
    /// The right ones first, and the default first of all.
    pub(super) fn all() -> Vec<Self> {
        use Pick::*;
        let mut theories = Vec::new();
        for pick in [ByOrder, First, Last, OneTooFar, OneTooNear, OrderReversed, OrderCutShort] {
            for (finds_phrases, is_case_sensitive) in [(true, false), (true, true), (false, false), (false, true)] {
                let each = [Punctuation::Kept, Punctuation::SplitOff, Punctuation::LookedUp];
                theories.extend(each.map(|punctuation| Self { punctuation, is_case_sensitive, finds_phrases, pick }));
            }
        }
        theories
    }

    /// The columns that this program makes of one line of the text.
    pub(super) fn columns<'a>(self, line: &'a str, glossary: &Glossary, order: &SenseOrder) -> Vec<Expected<'a>> {
        let tokens = self.tokens(line);
        let (mut columns, mut rest) = (Vec::new(), &tokens[..]);
        while let Some(first) = rest.first() {
            let reach = if self.finds_phrases { LONGEST_PHRASE } else { 1 };
            let joined = 1 + rest.windows(2).take(reach - 1).take_while(|pair| pair[0].joins(pair[1])).count();
            let words = |count: usize| &line[first.word_start..rest[count - 1].word_end];
            let look_up = |count: usize| {
                glossary.look_up(words(count)).filter(|_| !self.is_case_sensitive || glossary.has_exact(words(count)))
            };
            let (count, gloss) = match (1..=joined).rev().find_map(|count| Some((count, look_up(count)?))) {
                Some((count, senses)) => (count, Gloss::Sense(self.sense(&senses, order))),
                None if !words(1).contains(char::is_alphanumeric) => (1, Gloss::Free),
                None if is_number(words(1)) => (1, Gloss::Number),
                None => (1, Gloss::Unknown),
            };
            columns.push(Expected { original: &line[first.start..rest[count - 1].end], words: words(count), gloss });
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

    fn sense(self, senses: &Senses, order: &SenseOrder) -> String {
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
        senses.pick(&SenseOrder(bent)).into_owned()
    }
}

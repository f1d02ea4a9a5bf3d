//! The clauses of a line, and which of its numbers belong to a prompt.

use super::items::{Item, Vocabulary, scan};
use std::ops::Range;

/// A clause with one of these asks for something.
const REQUESTS: Vocabulary =
    Vocabulary("enter type give choose pick select provide specify press insert how please input");
/// With one of these it reports what was typed, or how the run went, after all.
const REPORTS: Vocabulary = Vocabulary("here this that your invalid was took");

/// Where an item stands.
#[derive(Clone)]
pub(crate) struct Setting {
    /// Its bytes in the line.
    pub(crate) span: Range<usize>,
    /// The items of its clause, which ends with a colon, a question mark or the like.
    pub(crate) clause: Range<usize>,
    pub(crate) in_brackets: bool,
    /// Whether its clause asks for something.
    pub(crate) in_prompt: bool,
}

/// The items of a line, each with its setting.
pub(crate) struct Tokens<'a> {
    pub(crate) items: Vec<Item<'a>>,
    pub(crate) settings: Vec<Setting>,
}

impl<'a> Tokens<'a> {
    pub(crate) fn of(line: &'a str) -> Self {
        let mut tokens = Self { items: Vec::new(), settings: Vec::new() };
        for (item, span) in scan(line) {
            tokens.items.push(item);
            tokens.settings.push(Setting { span, clause: 0..0, in_brackets: false, in_prompt: false });
        }
        tokens.find_brackets();
        tokens.find_clauses();
        tokens
    }

    /// A bracket that never closes is only a symbol.
    fn find_brackets(&mut self) {
        let mut open = None;
        for (index, item) in self.items.iter().enumerate() {
            match item {
                Item::Symbol('(' | '[') => open = open.or(Some(index)),
                Item::Symbol(')' | ']') => {
                    let inside = open.take().map_or(0..0, |open| open..index + 1);
                    self.settings[inside].iter_mut().for_each(|setting| setting.in_brackets = true);
                }
                _ => {}
            }
        }
    }

    fn find_clauses(&mut self) {
        let mut start = 0;
        for end in 1..=self.items.len() {
            if end < self.items.len() && !self.ends_clause(end - 1) {
                continue;
            }
            let in_prompt = is_request(&self.items[start..end]);
            for setting in &mut self.settings[start..end] {
                (setting.clause, setting.in_prompt) = (start..end, in_prompt);
            }
            start = end;
        }
    }

    fn ends_clause(&self, index: usize) -> bool {
        let is_after_abbreviation = index > 0 && matches!(self.items[index - 1], Item::Word("e" | "g" | "no"));
        match self.items[index] {
            _ if self.settings[index].in_brackets => false,
            Item::Symbol('>') => self.items.get(index + 1) != Some(&Item::Symbol('=')),
            Item::Symbol('.') => !is_after_abbreviation && !matches!(self.items[index + 1], Item::Symbol('.')),
            Item::Symbol(symbol) => matches!(symbol, ':' | '?' | '!' | '：' | '？'),
            _ => false,
        }
    }

    /// Each number, with its index among the items.
    pub(crate) fn numbers(&self) -> impl DoubleEndedIterator<Item = (usize, &'a str)> {
        self.items.iter().enumerate().filter_map(|(index, item)| match item {
            Item::Number(number) => Some((index, *number)),
            _ => None,
        })
    }

    pub(crate) fn says(&self, vocabulary: Vocabulary) -> bool {
        vocabulary.is_in(&self.items)
    }

    /// Whether any of the line asks for something, or it ends as prompts do.
    pub(crate) fn is_prompt(&self) -> bool {
        self.settings.iter().any(|setting| setting.in_prompt)
            || matches!(self.items.last(), Some(Item::Symbol(':' | '>' | '=')))
    }

    /// Whether the number is one that a prompt gives as a limit or an option: `27 to 127`, `at least 21`, `0 to quit`.
    pub(crate) fn is_limit(&self, index: usize) -> bool {
        use Item::{Number, Symbol, Word};
        const BEFORE: Vocabulary = Vocabulary(
            "least than most minimum min max maximum between above over under below default example eg limit",
        );
        let (before, after) = (&self.items[..index], &self.items[index + 1..]);
        let opens = matches!(
            after,
            [Symbol('-' | '–' | '~') | Word("to" | "through"), Number(_), ..]
                | [Symbol('.'), Symbol('.'), Number(_), ..]
                | [Word("or" | "and"), Word("more" | "greater" | "higher" | "above" | "up" | "less" | "fewer"), ..]
                | [Word("to"), Word("quit" | "exit" | "stop" | "end" | "finish"), ..]
                | [Word("quits" | "exits" | "stops" | "ends") | Symbol('+'), ..]
        );
        let closes = matches!(
            before,
            [.., Number(_), Symbol('-' | '–' | '~') | Word("to" | "through")]
                | [.., Number(_), Symbol('.'), Symbol('.')]
                | [.., Word("between"), Number(_), Word("and")]
                | [.., Word("up"), Word("to")]
                | [.., Word("g"), Symbol('.')]
                | [.., Symbol('>' | '<'), Symbol('=')]
                | [.., Symbol('≥' | '≤' | '<')]
                | [.., Symbol('('), Symbol('>')]
        );
        // In `30 - 210` the dash parts two columns.
        let is_spaced_pair = self.items.len() == 3 && self.settings[0].span.end < self.settings[1].span.start;
        let named = before.strip_suffix(&[Word("is")]).or(before.strip_suffix(&[Word("of")])).unwrap_or(before);
        ((opens || closes) && !is_spaced_pair) || BEFORE.ends(named)
    }
}

fn is_request(clause: &[Item]) -> bool {
    let first_request = clause.iter().position(|item| REQUESTS.is_in(&[*item]));
    matches!(clause.last(), Some(Item::Symbol('?' | '？')))
        || first_request.is_some_and(|at| !REPORTS.is_in(&clause[..at]) || clause[at] == Item::Word("enter"))
}

//! Cutting a run of Han characters into the words that are likeliest together.
//!
//! Each way to cut the run is a path from its start to its end, and costs what its words cost. Going backwards, the
//! cheapest way on from a character is the cheapest of its words plus the cheapest way on from behind that word. Since
//! that depends on nothing earlier, reading may start at any column and finds the same words.
//!
//! The glossary takes no word of that path apart. Its phrase stands for one or more whole words of it.

use super::contents::Dictionary;
use super::names::Piece;
use crate::glossary::{Found, Glossary, Match, Node, Scratch};
use crate::glossing::cursor::Step;
use crate::glossing::neighbours::{Neighbour, Position, Surroundings};
use crate::glossing::word::{Entry, Source, Word};
use crate::script::characters::Script;
use crate::script::numerals::{in_digits, is_numeral, may_start_number};

/// A longer run is planned a part at a time.
const MOST_CHARACTERS: usize = 128;
/// The end of such a part is planned again with the next, since what follows might change it.
const UNSURE_CHARACTERS: usize = 32;
/// An entry may run on into other letters, as 卡拉OK and 食べる do.
const MOST_FOLLOWING_TOKENS: usize = 4;
/// 九千九百九十九万九千九百九十九 has fifteen.
const MOST_IN_NUMBER: usize = 16;
/// As costs: a number counts as 20 times as frequent as a rare word, and a doubled character as 50 times what it is.
const NUMBER_ALLOWANCE: f32 = 3.0;
const DOUBLING_ALLOWANCE: f32 = 3.9;

/// The cheapest way on from a token.
#[derive(Clone, Copy)]
struct Way {
    cost: f32,
    /// The number of the token after its first word.
    next: usize,
    /// That word's entry.
    entry: Option<Entry>,
}

/// The glossary's longest phrase from a token.
#[derive(Clone, Copy)]
struct Listed {
    word: Word,
    next: usize,
    /// Whether its gloss has a capital.
    may_be_name: bool,
}

/// Plans a run at a time, and hands its words out one by one. Its lists are by token, and serve run after run.
#[derive(Default)]
pub(crate) struct Planner {
    steps: Vec<Step>,
    nodes: Vec<Option<Node>>,
    listed: Vec<Option<Listed>>,
    ways: Vec<Way>,
    /// The token at which the next word starts, and the first at which the plan no longer holds.
    at: usize,
    sure_until: usize,
}

impl Planner {
    /// The word that starts at `first`.
    pub(crate) fn word(
        &mut self,
        text: &str,
        first: Step,
        glossary: Option<&Glossary>,
        dictionary: &Dictionary,
        scratch: &mut Scratch,
    ) -> Word {
        if self.at >= self.sure_until || self.steps[self.at].token.word_start != first.token.word_start {
            let characters = self.read_run(text, first, dictionary);
            self.find_listed(text, characters, glossary, scratch);
            self.find_ways(text, dictionary);
            self.sure_until = if characters == MOST_CHARACTERS { characters - UNSURE_CHARACTERS } else { characters };
            self.at = 0;
        }
        let Way { next, entry, .. } = self.name(text, dictionary).unwrap_or(self.ways[self.at]);
        let listed = glossary.and_then(|glossary| self.listed_phrase(text, glossary, next));
        let (word, next) = listed.unwrap_or((Word { entry, last: self.steps[next - 1] }, next));
        self.at = next;
        word
    }

    /// The glossary's longest phrase from here that ends where a word of the path does, and the token after it.
    fn listed_phrase(&self, text: &str, glossary: &Glossary, first_end: usize) -> Option<(Word, usize)> {
        let longest = self.listed[self.at]?;
        let ends = std::iter::successors(Some(first_end), |&end| (end < longest.next).then(|| self.ways[end].next));
        let phrase = |end: usize| {
            let last = self.steps[end - 1];
            let words = &text[self.steps[self.at].token.word_start..last.token.word_end];
            let shorter = || Some(Word::of(Source::Glossary, Match { found: glossary.find(words)?, last }));
            Some((if end == longest.next { longest.word } else { shorter()? }, end))
        };
        ends.filter(|&end| end <= longest.next).filter_map(phrase).last()
    }

    /// The next words as one, if they look like a name. No typed space is part of one.
    fn name(&self, text: &str, dictionary: &Dictionary) -> Option<Way> {
        let word_from = |start: usize| {
            let word = start..self.ways[start].next;
            let touches = |at: usize| at == self.at || self.steps[at - 1].token.end == self.steps[at].token.start;
            (!word.is_empty() && word.clone().all(touches)).then_some(word)
        };
        let words = std::iter::successors(word_from(self.at), |last| word_from(last.end)).map(|word| Piece {
            cost: match self.ways[word.start].entry {
                Some(Entry { source: Source::Dictionary, found: Found::Node(node) }) => {
                    dictionary.cost(node, word.len())
                }
                _ => self.nodes[word.start].map_or(dictionary.rare_cost, |node| dictionary.cost(node, 1)),
            },
            is_in_glossary: word.len() > 1 && self.listed[word.start].is_some_and(|listed| listed.next == word.end),
            characters: &self.nodes[word],
        });
        words.clone().next().filter(|&first| dictionary.names.may_start_with(first))?;
        let first = self.steps[self.at].token;
        let around_first = Surroundings { before: &text[..first.word_start], after: &text[first.word_end..] };
        let (kind, length) = dictionary.names.at_start(words, around_first)?;
        // A rare word such as 高清 only looks like a name.
        let mut entries = dictionary.entries.phrases_at(text, &self.steps[self.at..], &self.nodes[self.at..]);
        let spelt_so = entries.find(|&(characters, _)| characters == length && length > 1);
        let found = spelt_so.map_or(Found::Name(kind), |(_, node)| Found::Node(node));
        let entry = Some(Entry { source: Source::Dictionary, found });
        Some(Way { next: self.at + length, entry, ..self.ways[self.at] })
    }

    /// Gives the number of Han characters, which come first among the tokens.
    fn read_run(&mut self, text: &str, first: Step, dictionary: &Dictionary) -> usize {
        self.steps.clear();
        let (mut next, mut characters) = (Some(first), 0);
        while let Some(step) = next.filter(|_| self.steps.len() < characters + MOST_FOLLOWING_TOKENS) {
            let is_of_run = self.steps.len() == characters && step.token.unspaced_script(text) == Some(Script::Han);
            characters += usize::from(is_of_run && characters < MOST_CHARACTERS);
            self.steps.push(step);
            next = step.joined(text);
        }
        let mut buffer = String::new();
        self.nodes.clear();
        self.nodes.extend(self.steps.iter().map(|step| dictionary.entries.word(step.token.word(text), &mut buffer)));
        characters
    }

    fn find_listed(&mut self, text: &str, characters: usize, glossary: Option<&Glossary>, scratch: &mut Scratch) {
        let mut listed_at = |first: Step| {
            let glossary = glossary.filter(|glossary| glossary.entries() > 0)?;
            let matched = glossary.longest_match(text, first, scratch)?;
            let words = &text[first.token.word_start..matched.last.token.word_end];
            let may_be_name =
                glossary.senses(matched.found, words).iter().all(|sense| sense.starts_with(char::is_uppercase));
            let next = self.steps.partition_point(|step| step.token.word_start < matched.last.token.word_end);
            (!glossary.only_reads(matched.found, words)).then_some(Listed {
                word: Word::of(Source::Glossary, matched),
                next,
                may_be_name,
            })
        };
        self.listed.clear();
        self.listed.extend(self.steps[..characters].iter().map(|&first| listed_at(first)));
        self.listed.resize(self.steps.len(), None);
    }

    fn find_ways(&mut self, text: &str, dictionary: &Dictionary) {
        let end = self.steps.len();
        self.ways.clear();
        self.ways.resize(end + 1, Way { cost: 0.0, next: end, entry: None });
        for start in (0..end).rev() {
            self.ways[start] = self.cheapest_way(text, start, dictionary);
        }
    }

    fn cheapest_way(&self, text: &str, start: usize, dictionary: &Dictionary) -> Way {
        let way = |cost: f32, next: usize, entry| Way { cost: cost + self.ways[next].cost, next, entry };
        let mut cheapest = way(dictionary.rare_cost, start + 1, None);
        let mut name = self.listed[start].filter(|listed| listed.may_be_name && listed.next > start + 1);
        let mut longest = 0;
        for (length, node) in dictionary.entries.phrases_at(text, &self.steps[start..], &self.nodes[start..]) {
            if length > 1 && is_counted_classifier(text, self.steps[start]) {
                break;
            }
            longest = length;
            name.take_if(|name| name.next == start + length);
            let entry = Some(Entry { source: Source::Dictionary, found: Found::Node(node) });
            let allowance = if length == 2 && self.is_doubled(start) { DOUBLING_ALLOWANCE } else { 0.0 };
            let other = way(dictionary.cost(node, length) - allowance, start + length, entry);
            if other.cost <= cheapest.cost {
                cheapest = other;
            }
        }
        if let Some(length) = self.number_length(text, start).filter(|&length| length > longest.max(1))
            && dictionary.entries.layout().is_cedict
        {
            let entry = Some(Entry { source: Source::Dictionary, found: Found::Number });
            let other = way(dictionary.rare_cost - NUMBER_ALLOWANCE, start + length, entry);
            if other.cost < cheapest.cost {
                cheapest = other;
            }
        }
        // Where the teacher lists a name that the dictionary lacks, they know better than it does.
        name.map_or(cheapest, |name| way(0.0, name.next, name.word.entry))
    }

    /// A character is seldom a word and then the start of the next: 人人生而 is 人人 生 而, not 人 人生 而.
    fn is_doubled(&self, start: usize) -> bool {
        self.nodes[start] == self.nodes[start + 1]
    }

    /// The characters of the longest number that starts here.
    fn number_length(&self, text: &str, start: usize) -> Option<usize> {
        let rest = &text[self.steps[start].token.word_start..];
        let after_first = rest.strip_prefix(may_start_number)?;
        let free = &self.steps[start + 1..];
        let most = 1 + after_first.chars().take_while(|&next| is_numeral(next)).take(MOST_IN_NUMBER).zip(free).count();
        let (first, last) = (self.steps[start].token, |length: usize| self.steps[start + length - 1].token);
        (2..=most).rev().find(|&length| in_digits(&text[first.word_start..last(length).word_end]).is_some())
    }
}

/// After a number 个 starts no longer word: 两个人 is "two people", and has no "individual" in it.
fn is_counted_classifier(text: &str, step: Step) -> bool {
    let (before, after) = text.split_at(step.token.word_start);
    after.starts_with(['个', '個']) && Surroundings { before, after }.is(Position::After(Neighbour::Number))
}

//! Finds lists of suspects in a line. They may have any names, so a name is any word that is not the game's English.

use crate::output::Item::{self, Number, Symbol, Word};
use crate::output::{Line, Tokens, Vocabulary};
use std::ops::Range;

const ENGLISH: Vocabulary = Vocabulary(
    "the an and or of to in on at by for from with is are was were be been has have had do does did will would can \
     you your i my me we it its they them their these those this that there here who whom which what how not no none \
     yes one two three zero seven all any among out up so but now next new only exactly again over if than as just \
     suspect suspects criminal criminals perpetrator perpetrators perp perps culprit culprits guilty innocent player \
     players round clue clues hint turn game guess guesses guessed accuse accuses accused accusation pass passes \
     enter type choose pick name names shown show showing displayed seen random actual real true correct right wrong \
     incorrect win wins won lose loses lost sorry congratulations number count lineup line set list array computer \
     answer solution secret witness saw crime welcome please want like make first second third play chosen selected \
     involved matches match good luck thanks playing goodbye bye well done caught eliminated",
);
/// With a capital and beside another name, these are names too.
const ALSO_NAMES: Vocabulary = Vocabulary("will no one two three true good real new first well lost");
const TITLES: Vocabulary = Vocabulary("mr mrs ms dr prof col st");

/// What the names of one list have in common.
#[derive(Clone, Copy, PartialEq)]
enum Style {
    Letter,
    Digit,
    Capital,
    Small,
}

/// Names with only commas, spaces or the like between them.
#[derive(Clone)]
pub(super) struct List {
    /// Each as its words.
    pub(super) names: Vec<Vec<String>>,
    /// Its items in the line.
    pub(super) items: Range<usize>,
}

impl List {
    pub(super) fn words(&self) -> impl Iterator<Item = &String> {
        self.names.iter().flatten()
    }
}

fn style(line: &Line, tokens: &Tokens, index: usize) -> Option<Style> {
    let (before, after) = (&tokens.items[..index], &tokens.items[index + 1..]);
    let is_capital = !line.text[tokens.settings[index].span.clone()].starts_with(char::is_lowercase);
    let span = &tokens.settings[index].span;
    let is_in_path =
        line.text[..span.start].ends_with(['/', '\\', '@']) || line.text[span.end..].starts_with(['\\', '@']);
    match tokens.items[index] {
        Word(_) if is_in_path => None,
        Word(word) if word.chars().count() == 1 && word.is_ascii() => {
            let ends_word = line.text[..tokens.settings[index].span.start].strip_suffix(['\'', '’']);
            let is_in_word = ends_word.is_some_and(|lead| lead.ends_with(char::is_alphabetic));
            let is_article =
                matches!(word, "a" | "i") && matches!(after, [Word(next), ..] if next.len() > 1 && *next != "and");
            (!is_in_word && !is_article).then_some(Style::Letter)
        }
        Word(word) if is_capital && ALSO_NAMES.has(word) && is_beside_name(line, tokens, index) => Some(Style::Capital),
        Word(word) if ENGLISH.has(word) || matches!(word, "re" | "ve" | "ll") => None,
        Word(_) => Some(if is_capital { Style::Capital } else { Style::Small }),
        Number(number) if number.split(',').all(|digit| digit.len() == 1) => {
            let is_numbered =
                Vocabulary("player round clue hint turn game").ends(before) || before.last() == Some(&Symbol('#'));
            (!is_numbered).then_some(Style::Digit)
        }
        _ => None,
    }
}

fn is_beside_name(line: &Line, tokens: &Tokens, index: usize) -> bool {
    let is_name = |at: usize| {
        matches!(tokens.items[at], Word(word) if !ENGLISH.has(word))
            && line.text[tokens.settings[at].span.clone()].starts_with(char::is_uppercase)
    };
    let is_between = |at: &usize| matches!(tokens.items[*at], Symbol(',' | '|' | '\'' | '"') | Word("and"));
    let (before, after) =
        ((0..index).rfind(|at| !is_between(at)), (index + 1..tokens.items.len()).find(|at| !is_between(at)));
    before.into_iter().chain(after).any(is_name)
}

#[derive(PartialEq)]
enum Link {
    PartsNames,
    JoinsWords,
}

/// What these items do between two words of a list. `None` if they end it.
fn link(between: &[Item], is_wide: bool, last_word: &str, style: Style) -> Option<Link> {
    let is_quote = |item: &&Item| matches!(item, Symbol('\'' | '"' | '‘' | '’' | '“' | '”'));
    let marks: Vec<Item> = between.iter().filter(|item| !is_quote(item)).copied().collect();
    match marks[..] {
        [] if is_wide || between.len() > 1 || matches!(style, Style::Letter | Style::Digit) => Some(Link::PartsNames),
        [] => Some(Link::JoinsWords),
        [Symbol('.')] if TITLES.has(&last_word.to_lowercase()) => Some(Link::JoinsWords),
        [Word("the")] | [Symbol('-' | '_')] if style == Style::Capital && !is_wide => Some(Link::JoinsWords),
        [Symbol(',' | '|' | ';' | '&' | '+' | '-') | Word("and")]
        | [Symbol(','), Word("and")]
        | [Symbol(']'), Symbol('[')] => Some(Link::PartsNames),
        [Symbol(',') | Word("and"), Word("the")] | [Symbol(','), Word("and"), Word("the")] => Some(Link::PartsNames),
        [Symbol(','), Word("suspect" | "criminal")]
        | [Word("and"), Word("suspect" | "criminal")]
        | [Word("suspect" | "criminal")] => Some(Link::PartsNames),
        _ => None,
    }
}

pub(super) fn lists_in(line: &Line, tokens: &Tokens) -> Vec<List> {
    let mut lists: Vec<(Style, List)> = Vec::new();
    for index in 0..tokens.items.len() {
        let Some(style) = style(line, tokens, index) else { continue };
        let span = tokens.settings[index].span.clone();
        let words = line.text[span.clone()].split(',').map(|word| vec![word.to_owned()]);
        let joined = lists.last_mut().filter(|(last_style, _)| *last_style == style).and_then(|(_, list)| {
            let gap = &line.text[tokens.settings[list.items.end - 1].span.end..span.start];
            let is_wide = gap.contains("  ") || gap.contains('\t') || gap == " - ";
            let link = link(&tokens.items[list.items.end..index], is_wide, list.names.last()?.last()?, style)?;
            Some((list, link))
        });
        match joined {
            Some((list, link)) => {
                match list.names.last_mut() {
                    Some(name) if link == Link::JoinsWords => name.extend(words.flatten()),
                    _ => list.names.extend(words),
                }
                list.items.end = index + 1;
            }
            None => lists.push((style, List { names: words.collect(), items: index..index + 1 })),
        }
    }
    lists.into_iter().map(|(_, list)| list).collect()
}

//! What the words around a list of suspects say: that it is a clue with its count, an accusation, or the reveal.

use crate::check::corrections::Role;
use crate::check::reading::Place;
use crate::output::Item::{self, Number, Symbol, Word};
use crate::output::{Line, Tokens, Vocabulary};
use std::ops::Range;

const GUILTY: Vocabulary = Vocabulary(
    "perpetrator perpetrators perp perps guilty culprit culprits criminal criminals involved match matches count \
     correct crooks thieves committed did them these those hits",
);
const ACCUSING: Vocabulary =
    Vocabulary("guess guesses guessed accuse accuses accused accusation enter type name your think who");
const REVEALING: Vocabulary = Vocabulary("were was actual real true answer solution secret debug");
const PERPETRATORS: Vocabulary = Vocabulary("perpetrators perps culprits guilty answer solution");
const SHOWING: Vocabulary = Vocabulary("shown displayed seen random lineup clue hint round witness among spotted");

/// What a sentence makes of the list in it.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Purpose {
    Accusation,
    Reveal,
    /// It calls them the perpetrators, in words that a clue could have too.
    Perpetrators,
    Unknown,
}

#[derive(Clone, Copy)]
pub(super) struct Count {
    pub(super) place: Place,
    pub(super) value: usize,
}

/// The items of the sentence that leads up to this one.
pub(super) fn lead<'a, 'b>(tokens: &'b Tokens<'a>, end: usize) -> &'b [Item<'a>] {
    let before = &tokens.items[..end];
    let last_word = before.iter().rposition(Item::is_word).unwrap_or(0);
    &before[before[..last_word]
        .iter()
        .rposition(|item| matches!(item, Symbol('.' | '!' | '?' | ':')))
        .map_or(0, |stop| stop + 1)..]
}

pub(super) fn purpose(lead: &[Item], trail: &[Item]) -> Purpose {
    let says =
        |vocabulary: Vocabulary| vocabulary.is_in(lead) || (!lead.iter().any(Item::is_word) && vocabulary.is_in(trail));
    let is_told = Vocabulary("were was").is_in(lead) && !lead.contains(&Symbol('?')) && !Vocabulary("your").is_in(lead);
    if ACCUSING.is_in(lead) && !is_told {
        Purpose::Accusation
    } else if says(SHOWING) {
        Purpose::Unknown
    } else if says(REVEALING) && !lead.contains(&Symbol('?')) {
        Purpose::Reveal
    } else if lead.contains(&Symbol('?')) {
        Purpose::Accusation
    } else if says(PERPETRATORS) {
        Purpose::Perpetrators
    } else {
        Purpose::Unknown
    }
}

fn value(item: Item) -> Option<usize> {
    match item {
        Number(digit) if digit.len() == 1 => digit.parse().ok(),
        Word("none" | "zero" | "no" | "nobody" | "neither") => Some(0),
        Word("one") => Some(1),
        Word("two") => Some(2),
        Word("three" | "all") => Some(3),
        _ => None,
    }
}

/// How many of a clue's suspects the line calls perpetrators. `list` is where they stand in it, if they do.
pub(super) fn count_in(line: &Line, tokens: &Tokens, list: Option<&Range<usize>>) -> Option<Count> {
    let items = &tokens.items;
    let count = |index: usize| {
        Some(Count { place: line.place(tokens.settings[index].span.start), value: value(items[index])? })
    };
    if line.has_role(Role::Count) {
        return (0..items.len())
            .find(|&index| line.role_at(tokens.settings[index].span.start) == Some(Role::Count))
            .and_then(count);
    }
    let is_count = |&index: &usize| {
        let (before, after) = (&items[..index], &items[index + 1..]);
        let is_other = Vocabulary("player round clue hint turn game these those the of top enter").ends(before)
            || matches!(before.last(), Some(Symbol('#' | '/')))
            || (items[index].is_number() && after.first() == Some(&Symbol(':')))
            || Vocabulary("suspects random names people players guesses chosen are").starts(after)
                && value(items[index]) == Some(3)
                && !GUILTY.is_in(&after[..after.len().min(2)]);
        let sentence = &after
            [..after.iter().position(|item| matches!(item, Symbol('.' | '!' | '?' | ':'))).unwrap_or(after.len())];
        let is_labelled =
            items[index].is_number() && !sentence.iter().any(Item::is_number) && GUILTY.is_in(lead(tokens, index));
        let follows_list =
            list.is_some_and(|list| index >= list.end) && items[index].is_number() && !after.iter().any(Item::is_word);
        let is_asked = tokens.settings[index].in_prompt && !GUILTY.is_in(sentence);
        value(items[index]).is_some()
            && !is_other
            && !is_asked
            && !list.is_some_and(|list| list.contains(&index))
            && (GUILTY.is_in(sentence) || is_labelled || follows_list)
    };
    (0..items.len()).filter(is_count).min_by_key(|&index| !items[index].is_number()).and_then(count)
}

/// Whether the line calls an accusation right, or wrong.
pub(super) fn judgement(line: &Line, tokens: &Tokens, list: Option<&Range<usize>>) -> Option<bool> {
    const WRONG: Vocabulary =
        Vocabulary("wrong incorrect incorrectly lose loses loose lost sorry eliminated nope not failed");
    const RIGHT: Vocabulary =
        Vocabulary("win wins won winner correct correctly right congratulations congrats solved caught");
    match line.role() {
        Some(Role::Won) => return Some(true),
        Some(Role::Lost) => return Some(false),
        _ => {}
    }
    let told = (0..tokens.items.len()).filter(|&index| {
        let setting = &tokens.settings[index];
        let is_name = list.is_some_and(|list| list.contains(&index));
        !is_name && !setting.in_prompt && !Vocabulary("if").is_in(&tokens.items[setting.clause.clone()])
    });
    told.into_iter().find_map(|index| match &tokens.items[index..] {
        [Word("is" | "are" | "re"), Word("out"), ..]
        | [Word("nobody" | "no"), Word("wins" | "won" | "winner" | "one"), ..] => Some(false),
        [
            Word("correct" | "right"),
            Word("answer" | "perpetrators" | "trio" | "ones" | "criminals"),
            Word("was" | "were" | "is" | "are"),
            ..,
        ] => Some(false),
        [Word("got"), Word("it" | "them"), ..] | [Word("well"), Word("done"), ..] => Some(true),
        rest if WRONG.starts(rest) => Some(false),
        rest => RIGHT.starts(rest).then_some(true),
    })
}

/// Whether a judgement is plainly that of the accuser, and no score, aside or word about another player.
pub(super) fn speaks_to_accuser(tokens: &Tokens) -> bool {
    let words = tokens.items.iter().filter(|item| item.is_word()).count();
    let is_qualified = tokens.items.iter().any(|&item| item.is_number() || value(item).is_some())
        || tokens.says(Vocabulary("not next player"));
    (words == 1 || (words <= 6 && tokens.says(Vocabulary("you")))) && !is_qualified
}

//! The senses that a word has beside certain others: 只 is zhǐ "only", but after a number the classifier zhī.

use super::entry::Entry;
use crate::glossing::neighbours::{Neighbour, Position};
use crate::glossing::senses::Sense;
use rustc_hash::FxHashMap;
use std::sync::LazyLock;

const CLASSIFIER: &str = "(classifier)";

/// A line such as `得 dei3 after pronoun have to`. A language model wrote them.
///
/// It has the word, its pinyin, the side, the neighbour and the gloss. The neighbour is `number`, `pause`, `pronoun`,
/// `degree`, or words with `|` between them.
struct Rule {
    pinyin: &'static str,
    position: Position,
    gloss: &'static str,
}

/// By simplified form, in the order in which they are tried.
static RULES: LazyLock<FxHashMap<&str, Vec<Rule>>> = LazyLock::new(|| {
    let mut rules: FxHashMap<&str, Vec<Rule>> = FxHashMap::default();
    for (word, rule) in include_str!("situated.txt").lines().filter_map(read_rule) {
        rules.entry(word).or_default().push(rule);
    }
    rules
});

fn read_rule(line: &'static str) -> Option<(&'static str, Rule)> {
    let [word, pinyin, side, neighbour, gloss] = line.splitn(5, ' ').collect::<Vec<_>>()[..] else { return None };
    let position = match side {
        "after" => Position::After(Neighbour::named(neighbour)),
        "before" => Position::Before(Neighbour::named(neighbour)),
        "soon-after" => Position::SoonAfter(neighbour),
        "soon-before" => Position::SoonBefore(neighbour),
        _ => return None,
    };
    Some((word, Rule { pinyin, position, gloss }))
}

/// The senses that come first in some position, among those of one word's entries. The first that fits counts.
///
/// After the table's rules comes a general one: whatever can be a classifier is one after a number.
pub(crate) fn situated_senses(entries: &[Entry]) -> Vec<(Position, Sense)> {
    let sense = |entry: &Entry, gloss: &str| Sense { gloss: gloss.into(), reading: entry.reading() };
    let rules = entries.iter().find_map(|entry| RULES.get(entry.simplified));
    let mut senses = Vec::new();
    for rule in rules.into_iter().flatten() {
        if let Some(entry) = entries.iter().find(|entry| entry.has_sense(rule.pinyin, rule.gloss)) {
            senses.push((rule.position, sense(entry, rule.gloss)));
        }
    }
    if let Some(entry) = entries.iter().find(|entry| is_classifier(entry)) {
        senses.push((Position::After(Neighbour::Number), sense(entry, CLASSIFIER)));
    }
    senses
}

fn is_classifier(entry: &Entry) -> bool {
    entry.simplified.chars().count() == 1
        && ["classifier for", "classifier used"].iter().any(|words| entry.definitions.contains(words))
}

#[cfg(test)]
mod tests {
    use super::read_rule;
    use crate::glossing::neighbours::{Neighbour, Position};

    #[test]
    fn every_line_is_a_rule_whose_kind_of_neighbour_is_known() {
        for line in include_str!("situated.txt").lines() {
            match read_rule(line).expect(line).1.position {
                Position::After(Neighbour::Words(words))
                | Position::Before(Neighbour::Words(words))
                | Position::SoonAfter(words)
                | Position::SoonBefore(words) => assert!(!words.is_ascii(), "{line}"),
                Position::After(_) | Position::Before(_) => {}
            }
        }
    }
}

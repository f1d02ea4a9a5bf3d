//! Learns the suspects' names from a whole transcript, so that each list can be split into them.

use super::lists::List;

/// There are seven suspects. With more names than this, something else was taken for names.
const MOST_NAMES: usize = 40;

#[derive(Default)]
pub(super) struct Roster {
    /// The names that stand between two separators somewhere, each as its words.
    known: Vec<Vec<String>>,
    /// All seven in their order, if the program lists them.
    pub(super) all: Vec<String>,
}

fn is_same(one: &[String], other: &[String]) -> bool {
    one.len() == other.len() && one.iter().zip(other).all(|(one, other)| one.to_lowercase() == other.to_lowercase())
}

impl Roster {
    pub(super) fn of<'a>(lists: impl Iterator<Item = &'a List> + Clone) -> Self {
        let mut roster = Self::default();
        let parted = lists.clone().filter(|list| list.names.len() >= 3);
        // The first name of a list may have picked up a word of its sentence.
        for name in parted.clone().flat_map(|list| &list.names[1..]) {
            roster.learn(name);
        }
        for first in parted.map(|list| &list.names[0]) {
            let longest = roster.known.iter().map(Vec::len).max().unwrap_or(1);
            if !roster
                .known
                .iter()
                .any(|known| first.len() > known.len() && is_same(&first[first.len() - known.len()..], known))
            {
                roster.learn(&first[if longest == 1 { first.len() - 1 } else { 0 }..]);
            }
        }
        roster.all = lists.map(|list| roster.names(list)).find(|names| names.len() == 7).unwrap_or_default();
        roster
    }

    fn learn(&mut self, name: &[String]) {
        if self.known.len() < MOST_NAMES && !self.known.iter().any(|known| is_same(known, name)) {
            self.known.push(name.to_vec());
        }
    }

    pub(super) fn names(&self, list: &List) -> Vec<String> {
        let words: Vec<String> = list.words().cloned().collect();
        match &list.names[..] {
            // `adf` is three suspects.
            [only]
                if only.len() == 1
                    && only[0].len() == 3
                    && only[0].chars().all(|letter| ('a'..='g').contains(&letter.to_ascii_lowercase()))
                    && !self.knows(only) =>
            {
                only[0].chars().map(String::from).collect()
            }
            [_] => self.split(&words),
            names => names.iter().map(|name| self.known_ending(name).join(" ")).collect(),
        }
    }

    fn knows(&self, name: &[String]) -> bool {
        self.known.iter().any(|known| is_same(known, name))
    }

    fn known_ending<'a>(&self, name: &'a [String]) -> &'a [String] {
        (0..name.len()).map(|start| &name[start..]).find(|ending| self.knows(ending)).unwrap_or(name)
    }

    /// Where only spaces part the names, the longest known name comes first, and any other word is a name.
    fn split(&self, mut words: &[String]) -> Vec<String> {
        let mut names = Vec::new();
        while !words.is_empty() {
            let length = (1..=words.len().min(4)).rev().find(|&length| self.knows(&words[..length])).unwrap_or(1);
            names.push(words[..length].join(" "));
            words = &words[length..];
        }
        names
    }
}

/// The suspect that a player means: by name in any letter case, by a part of the name, or by number.
pub(super) fn meant<'a>(typed: &str, shown: &'a [String], all: &'a [String]) -> Option<&'a String> {
    let typed = typed.to_lowercase();
    let names = || shown.iter().chain(all);
    let has_part = |name: &&String| name.to_lowercase().split(' ').any(|word| word.starts_with(&typed));
    let by_part = || {
        names().find(has_part).filter(|first| names().filter(has_part).all(|other| other.eq_ignore_ascii_case(first)))
    };
    let by_number = || all.get(typed.parse::<usize>().ok()?.checked_sub(1)?);
    names().find(|name| name.to_lowercase() == typed).or_else(by_part).or_else(by_number)
}

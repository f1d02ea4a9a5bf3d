//! The senses that the user chose, and their form as text.

use super::boundaries::Boundaries;
use super::following::Follower;
use crate::glossary::Glossary;
use crate::script::fold::{Ignoring, phrase_key};
use base::edit::Edit;
use std::collections::BTreeMap;
use std::fmt;

/// The senses that the user chose, for one place or for everywhere, and the words that they split or joined.
///
/// As text it has a line for each: the place or `*`, the words and the sense, with tabs between them.
/// A choice holds the sense's text and not its number, so that it outlives changes to the glossary.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Choices {
    /// The words that were split or joined.
    pub boundaries: Boundaries,
    /// By the key of the words.
    everywhere: BTreeMap<String, String>,
    /// By the byte at which the words start, and then by the words as typed.
    here: BTreeMap<(usize, String), String>,
}

fn key(words: &str) -> String {
    phrase_key(words, Ignoring::Case)
}

impl Choices {
    /// Reads what `to_string` wrote, and passes over lines that it cannot read.
    pub fn read(text: &str) -> Self {
        let mut choices = Self::default();
        for (place, rest) in text.lines().filter_map(|line| line.split_once('\t')) {
            let Some((words, sense)) = rest.rsplit_once('\t').filter(|(words, _)| !words.is_empty()) else { continue };
            let place = match place.parse::<u32>() {
                Ok(place) => Some(place as usize),
                Err(_) if place == "*" => None,
                Err(_) => continue,
            };
            match place {
                _ if choices.boundaries.read(place, words, sense) => {}
                Some(place) => choices.choose_here(place, words, sense),
                // An earlier release may have made its key in another way.
                None => _ = choices.everywhere.insert(key(words), sense.into()),
            }
        }
        choices
    }

    /// Chooses a sense for the words that start at this byte.
    pub fn choose_here(&mut self, place: usize, words: &str, sense: &str) {
        self.here.insert((place, words.into()), sense.into());
    }

    /// Chooses a sense wherever these words stand, in any letter case, in place of earlier choices for them.
    pub fn choose_everywhere(&mut self, words: &str, sense: &str) {
        self.forget_senses(words);
        self.everywhere.insert(key(words), sense.into());
    }

    /// Drops every choice for these words.
    pub fn forget(&mut self, words: &str) {
        self.boundaries.forget(words);
        self.forget_senses(words);
    }

    fn forget_senses(&mut self, words: &str) {
        let forgotten = key(words);
        self.everywhere.remove(&forgotten);
        self.here.retain(|(_, words), _| key(words) != forgotten);
    }

    /// The keys of words, with their senses.
    pub(crate) fn everywhere(&self) -> impl Iterator<Item = (&str, &str)> {
        self.everywhere.iter().map(|(key, sense)| (key.as_str(), sense.as_str()))
    }

    /// What was chosen for this place, then for everywhere, and then by the glossary's own `#chosen` lines.
    pub(crate) fn for_place<'a>(&'a self, place: usize, words: &str, glossary: &'a Glossary) -> [Option<&'a str>; 3] {
        if self.here.is_empty() && self.everywhere.is_empty() && glossary.chosen().is_empty() {
            return [None; 3];
        }
        let mut at_place = self.here.range((place, String::new())..).take_while(|((known, _), _)| *known == place);
        let here = at_place.find(|((_, known), _)| known == words).map(|(_, sense)| sense.as_str());
        if self.everywhere.is_empty() && glossary.chosen().is_empty() {
            return [here, None, None];
        }
        let key = key(words);
        [here, self.everywhere.get(&key).map(String::as_str), glossary.chosen().get(&key).map(String::as_str)]
    }

    /// Moves the choices along with an edit.
    pub fn after_edit(&self, edit: &Edit) -> Self {
        if self.here.is_empty() && !self.boundaries.has_places() {
            return self.clone();
        }
        let phrases: Vec<(usize, &str)> = self.here.keys().map(|(place, words)| (*place, words.as_str())).collect();
        let follower = Follower::of(edit);
        let places = follower.moved(&phrases);
        let moved = self.here.iter().zip(places);
        let here = moved.filter_map(|(((_, words), sense), place)| Some(((place?, words.clone()), sense.clone())));
        Self { boundaries: self.boundaries.after(&follower), everywhere: self.everywhere.clone(), here: here.collect() }
    }
}

impl fmt::Display for Choices {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}", self.boundaries)?;
        for (key, sense) in &self.everywhere {
            writeln!(formatter, "*\t{key}\t{sense}")?;
        }
        self.here.iter().try_for_each(|((place, words), sense)| writeln!(formatter, "{place}\t{words}\t{sense}"))
    }
}

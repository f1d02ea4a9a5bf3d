use super::Glossary;
use super::fold::Ignoring;
use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq)]
struct Choice {
    /// The byte at which the words start; `None` for everywhere.
    place: Option<usize>,
    /// As typed for one place, and as a look-up key for everywhere.
    words: String,
    /// The sense's text and not its number, so that a choice outlives changes to the glossary.
    sense: String,
}

/// The senses that the user chose, for one place or for everywhere.
///
/// As text it has a line for each: the place or `*`, the words and the sense, with tabs between them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Choices(Vec<Choice>);

fn key(words: &str, glossary: &Glossary) -> String {
    glossary.folder.phrase(words, Ignoring::Case)
}

impl Choices {
    /// Reads what `to_string` wrote, and passes over lines that it cannot read.
    pub fn read(text: &str) -> Self {
        let choice = |line: &str| {
            let (place, rest) = line.split_once('\t')?;
            let (words, sense) = rest.rsplit_once('\t').filter(|(words, _)| !words.is_empty())?;
            let place = if place == "*" { None } else { Some(place.parse::<u32>().ok()? as usize) };
            Some(Choice { place, words: words.into(), sense: sense.into() })
        };
        let mut choices = Self::default();
        text.lines().filter_map(choice).for_each(|choice| choices.insert(choice));
        choices
    }

    /// Chooses a sense for the words that start at this byte.
    pub fn choose_here(&mut self, place: usize, words: &str, sense: &str) {
        self.insert(Choice { place: Some(place), words: words.into(), sense: sense.into() });
    }

    /// Chooses a sense wherever these words stand, in any letter case, in place of earlier choices for them.
    pub fn choose_everywhere(&mut self, words: &str, sense: &str, glossary: &Glossary) {
        self.forget(words, glossary);
        self.insert(Choice { place: None, words: key(words, glossary), sense: sense.into() });
    }

    /// Drops every choice for these words.
    pub fn forget(&mut self, words: &str, glossary: &Glossary) {
        let forgotten = key(words, glossary);
        self.0.retain(|choice| key(&choice.words, glossary) != forgotten);
    }

    fn search(&self, place: Option<usize>, words: &str) -> Result<usize, usize> {
        self.0.binary_search_by(|choice| (choice.place, &*choice.words).cmp(&(place, words)))
    }

    fn insert(&mut self, choice: Choice) {
        match self.search(choice.place, &choice.words) {
            Ok(index) => self.0[index] = choice,
            Err(index) => self.0.insert(index, choice),
        }
    }

    /// What was chosen for this place, and then what was chosen for everywhere.
    pub(super) fn for_place(
        &self,
        place: usize,
        words: &str,
        glossary: &Glossary,
    ) -> impl Iterator<Item = &str> + use<'_> {
        let any_everywhere = self.0.first().is_some_and(|first| first.place.is_none());
        let everywhere = any_everywhere.then(|| self.search(None, &key(words, glossary)).ok()).flatten();
        [self.search(Some(place), words).ok(), everywhere].into_iter().flatten().map(|index| &*self.0[index].sense)
    }

    /// Moves the choices along with an edit. The `caret`, in bytes of the new text, says which of two twins was typed.
    pub fn after_edit(&self, old: &str, new: &str, caret: Option<usize>) -> Self {
        if self.0.iter().all(|choice| choice.place.is_none()) {
            return self.clone();
        }
        let (head, tail) = unchanged_ends(old, new, caret);
        let moved = |choice: &Choice, place: usize| match place {
            _ if place + choice.words.len() <= head => Some(place),
            _ if place >= old.len() - tail => Some(place - (old.len() - tail) + (new.len() - tail)),
            // Among several changes, a word is still itself if it has as many twins as before.
            _ => {
                let places =
                    |text: &str| -> Vec<usize> { text.match_indices(&choice.words).map(|(at, _)| at).collect() };
                let (before, after) = (places(old), places(new));
                before.binary_search(&place).ok().filter(|_| before.len() == after.len()).map(|index| after[index])
            }
        };
        let mut choices = Self::default();
        for choice in &self.0 {
            match choice.place.map(|place| (place < old.len()).then(|| moved(choice, place)).flatten()) {
                Some(None) => {}
                place => choices.insert(Choice { place: place.flatten(), ..choice.clone() }),
            }
        }
        choices
    }
}

/// How many bytes at the start and at the end an edit left alone.
fn unchanged_ends(old: &str, new: &str, caret: Option<usize>) -> (usize, usize) {
    let shorter = old.len().min(new.len());
    let head = old.bytes().zip(new.bytes()).take_while(|(one, other)| one == other).count();
    let tail = old.bytes().rev().zip(new.bytes().rev()).take_while(|(one, other)| one == other).count();
    match caret.and_then(|caret| new.len().checked_sub(caret)) {
        Some(after_caret) if after_caret <= tail && head + after_caret >= shorter => {
            (shorter - after_caret, after_caret)
        }
        _ => (head, tail.min(shorter - head)),
    }
}

impl fmt::Display for Choices {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|Choice { place, words, sense }| {
            writeln!(formatter, "{}\t{words}\t{sense}", place.map_or("*".into(), |place| place.to_string()))
        })
    }
}

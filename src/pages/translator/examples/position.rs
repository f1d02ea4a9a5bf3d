//! Which word of the examples is picked, and which of them are in the page.

use translator::examples::{Example, Examples, Word};

pub const EXAMPLES_AT_A_TIME: usize = 50;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Position {
    /// The byte at which the picked word starts.
    pub place: Option<usize>,
    /// From 0.
    pub part: usize,
}

fn places(examples: &Examples) -> impl DoubleEndedIterator<Item = usize> {
    examples.list.iter().flat_map(|example| &example.words).map(|word| word.place)
}

impl Position {
    pub fn picked(self, examples: &Examples) -> Option<(&Example, &Word)> {
        let mut words = examples.list.iter().flat_map(|example| example.words.iter().map(move |word| (example, word)));
        words.find(|(_, word)| Some(word.place) == self.place)
    }

    /// With no such word the position stays as it is.
    pub fn pick(&mut self, place: Option<usize>, examples: &Examples) {
        let has_word = |example: &Example| example.words.iter().any(|word| Some(word.place) == place);
        if let Some(index) = examples.list.iter().position(has_word) {
            *self = Self { place, part: index / EXAMPLES_AT_A_TIME };
        }
    }

    pub fn step_forward(&mut self, examples: &Examples) {
        let earlier =
            examples.list.iter().take(self.part * EXAMPLES_AT_A_TIME).map(|example| example.words.len()).sum();
        let next = match self.place {
            Some(place) => places(examples).find(|&next| next > place),
            None => places(examples).nth(earlier),
        };
        self.pick(next, examples);
    }

    pub fn step_back(&mut self, examples: &Examples) {
        match self.place {
            Some(place) => self.pick(places(examples).rfind(|&earlier| earlier < place), examples),
            None => self.step_forward(examples),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Examples, Position};
    use translator::{Glossary, Translation};

    #[test]
    fn steps_turn_to_the_next_part_and_stop_at_the_end() {
        let examples = Examples::read(&Translation::new("ev\n".repeat(51).into(), Glossary::parse("")), false);
        let mut position = Position::default();
        (0..60).for_each(|_| position.step_forward(&examples));
        assert_eq!(position, Position { place: Some(150), part: 1 });
        position.step_back(&examples);
        assert_eq!(position, Position { place: Some(147), part: 0 });
    }
}

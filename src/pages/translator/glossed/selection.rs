//! The word that the user has picked, and the way from it to its neighbours.

use translator::{Column, Kind, Translation};

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Selection {
    /// Where the picked word starts.
    pub place: Option<usize>,
    /// Where the section that the user last turned to starts.
    pub turned_to: Option<usize>,
}

fn is_word(column: &Column) -> bool {
    column.kind != Kind::Punctuation
}

impl Selection {
    pub fn column(&self, translation: &Translation) -> Option<Column> {
        let place = self.place?;
        translation.block(translation.block_of(place)).find(|column| column.words.end > place)
    }

    pub fn step_forward(&mut self, translation: &Translation) {
        let start = self.column(translation).map_or(self.turned_to.unwrap_or(0), |column| column.span.end);
        self.go_to(translation.columns_from(start).find(is_word));
    }

    pub fn step_back(&mut self, translation: &Translation) {
        let Some(column) = self.column(translation) else { return self.step_forward(translation) };
        self.go_to(translation.word_before(column.span.start));
    }

    /// At either end of the text the selection stays where it is.
    fn go_to(&mut self, column: Option<Column>) {
        self.place = column.map(|column| column.words.start).or(self.place);
    }
}

#[cfg(test)]
mod tests {
    use super::Selection;
    use translator::{Glossary, Translation};

    #[test]
    fn steps_pass_over_punctuation_and_stop_at_the_ends() {
        let translation = Translation::new("gou - aeu".into(), Glossary::parse(""));
        let mut selection = Selection::default();
        for expected in [0, 6, 6] {
            selection.step_forward(&translation);
            assert_eq!(selection.place, Some(expected));
        }
        for expected in [0, 0] {
            selection.step_back(&translation);
            assert_eq!(selection.place, Some(expected));
        }
    }
}

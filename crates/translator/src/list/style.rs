//! What a list's cells hold beside heads and senses.

/// Where a cell is split into senses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Splitting {
    /// Only at line ends.
    #[default]
    Never,
    /// Also at semicolons and numbers, as dictionaries write.
    AtSemicolons,
    /// Also at commas, as in `word - meaning, meaning`.
    AtCommas,
    /// Also at slashes.
    Everywhere,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Style {
    /// It is in the exercise's format, where all that is typed counts.
    pub(super) is_plain: bool,
    pub(super) splitting: Splitting,
    pub(super) has_markup: bool,
    /// Definitions run on, as Pleco writes them: `noun 1 book 2 letter verb write`.
    pub(super) has_parts_of_speech: bool,
    /// As in `n. horse`.
    pub(super) has_word_classes: bool,
    /// As in `māo - cat` on the back of a card.
    pub(super) has_readings_in_senses: bool,
    /// As in `1 gato`, with nothing but a space after the number.
    pub(super) has_numbered_heads: bool,
}

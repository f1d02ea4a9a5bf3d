//! Characters, words and markup, whatever glossary they are looked up in.

pub(super) mod brackets;
pub(super) mod characters;
pub(super) mod fold;
pub(super) mod markup;
pub(super) mod numerals;
pub(super) mod subtitles;
pub(super) mod tone_marks;
pub(super) mod word_table;
pub(super) mod words;

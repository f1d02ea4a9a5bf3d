//! Writing a handout as a page to print, and its new words as flashcards.

mod anki;
mod column;
mod hiding;
mod page;

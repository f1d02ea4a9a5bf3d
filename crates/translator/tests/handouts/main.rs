//! What the translator prints and writes out: handouts, linguists' examples, the reading line and LaTeX.

mod example_exports;
mod examples;
mod helpers;
mod latex;
mod reader;
mod reading_line;
mod sheets;

//! Examples as a web page, and as tables for a word processor.

use super::rows::{Tier, margin, rows};
use crate::examples::{Abbreviation, Example, Examples, GlossPart, Word, gloss_parts};
use crate::export::html::{PAGE_END, READING_STYLE, TABLE_CELL, TABLE_GAP, TABLE_START, page_start};
use crate::export::style::TABLE_WIDTH;
use base::html::escaped;
use std::fmt::Write;

pub(crate) const EXAMPLE_STYLE: &str = include_str!("examples.css");

/// Small capitals are made of small letters, in a word processor too.
fn small_capitals(label: &str) -> String {
    format!("<span style=\"font-variant:small-caps\">{}</span>", label.to_lowercase())
}

fn with_labels(gloss: &str, label: impl Fn(&str) -> String) -> String {
    let part = |part: GlossPart| if part.is_label { label(part.text) } else { escaped(part.text) };
    gloss_parts(gloss).into_iter().map(part).collect()
}

pub(super) fn page(examples: &Examples) -> String {
    let mut output = page_start("Examples", &[READING_STYLE, EXAMPLE_STYLE].concat());
    let column = |word: &Word, gloss: &str| {
        let (original, reading) = (escaped(&word.original), escaped(&word.reading));
        format!(
            "<span class=\"pair\"><span>{original}</span> <bdi class=\"reading\">{reading}</bdi> \
             <bdi class=\"gloss\">{gloss}</bdi></span>"
        )
    };
    output.extend(examples.list.iter().map(|example| example_block(example, column)));
    output + &abbreviation_list(&examples.abbreviations) + PAGE_END
}

/// `column` gets each word, and its gloss as HTML.
pub(crate) fn example_block(example: &Example, column: impl Fn(&Word, &str) -> String) -> String {
    let mut output =
        format!("<div class=\"example\"><span class=\"number\">{}</span>", escaped(&example.shown_number()));
    if !example.letter.is_empty() {
        let _ = write!(output, "<span class=\"letter\">{}</span>", escaped(&example.shown_letter()));
    }
    output.push_str("<div>\n");
    output.extend(example.headings.iter().map(|heading| format!("<p dir=\"auto\">{}</p>\n", escaped(heading))));
    let judgement = escaped(&example.judgement);
    let _ = write!(output, "<p dir=\"auto\" class=\"words\"><span class=\"judgement\">{judgement}</span>");
    for word in &example.words {
        output.extend([&column(word, &with_labels(&word.gloss, |label| format!("<abbr>{label}</abbr>"))), " "]);
    }
    output.push_str("</p>\n");
    for translation in &example.translations {
        let _ = writeln!(output, "<p dir=\"auto\" class=\"free\">{}</p>", escaped(translation));
    }
    output + "</div></div>\n"
}

pub(crate) fn abbreviation_list(abbreviations: &[Abbreviation]) -> String {
    if abbreviations.is_empty() {
        return String::new();
    }
    let item = |entry: &Abbreviation| format!("<li><abbr>{}</abbr> {}</li>\n", entry.label, escaped(&entry.meaning));
    let items: String = abbreviations.iter().map(item).collect();
    format!("<h2>Abbreviations</h2>\n<ul class=\"abbreviations\">\n{items}</ul>\n")
}

/// A table for each row of words, since the columns of two rows differ in width.
pub(super) fn tables(examples: &Examples) -> String {
    let mut output = String::from(TABLE_START);
    for example in &examples.list {
        let mut margin = escaped(format!("{} {}", margin(example), example.judgement).trim_end());
        let mut line = |cells: String| format!("<tr>{TABLE_CELL}{}</td>{cells}</tr>", std::mem::take(&mut margin));
        let mut rows = rows(&example.words, TABLE_WIDTH);
        if rows.is_empty() {
            rows.push(&[]);
        }
        for (index, row) in rows.iter().enumerate() {
            let spanning = TABLE_CELL.replacen("<td", &format!("<td colspan=\"{}\"", row.len().max(1)), 1);
            let prose = |text: &String| format!("{spanning}{}</td>", escaped(text));
            let headings = example.headings.iter().filter(|_| index == 0).map(prose);
            let tiers = Tier::of(row).map(|tier| row.iter().map(|word| table_cell(tier, word)).collect());
            let translations = example.translations.iter().filter(|_| index + 1 == rows.len()).map(prose);
            let lines: String = headings.chain(tiers).chain(translations).map(&mut line).collect();
            let _ = write!(output, "<table dir=\"auto\">{lines}</table>\n{TABLE_GAP}");
        }
    }
    for entry in &examples.abbreviations {
        let _ = writeln!(output, "<p>{} {}</p>", small_capitals(&entry.label), escaped(&entry.meaning));
    }
    output
}

fn table_cell(tier: Tier, word: &Word) -> String {
    match tier {
        Tier::Original => format!("{TABLE_CELL}<i>{}</i></td>", escaped(&word.original)),
        Tier::Reading => format!("{TABLE_CELL}<bdi>{}</bdi></td>", escaped(&word.reading)),
        Tier::Gloss => format!("{TABLE_CELL}<bdi>{}</bdi></td>", with_labels(&word.gloss, small_capitals)),
    }
}

//! Examples as a text file, and as text with tabs.

use super::rows::{Tier, column_width, margin, rows};
use crate::examples::{Example, Examples};
use crate::export::plain::push_tabbed;
use crate::export::style::{COLUMN_GAP, TABLE_WIDTH};
use base::text::display_width;

fn padded(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(display_width(text))))
}

pub(super) fn text_file(examples: &Examples, width: usize) -> String {
    let mut parts: Vec<String> = examples.list.iter().map(|example| aligned(example, width)).collect();
    if let Some(widest) = examples.abbreviations.iter().map(|entry| entry.label.len()).max() {
        let mut list = String::from("Abbreviations\n");
        for entry in &examples.abbreviations {
            list.extend([(padded(&entry.label, widest + COLUMN_GAP) + &entry.meaning).trim_end(), "\n"]);
        }
        parts.push(list);
    }
    parts.join("\n")
}

/// The number and the judgement hang in the margin, so that the first word stays above its gloss.
fn aligned(example: &Example, width: usize) -> String {
    let number = padded(&example.shown_number(), display_width(&example.number) + "() ".len());
    let label = if example.letter.is_empty() { number } else { format!("{number}{} ", example.shown_letter()) };
    let hanging = display_width(&example.judgement);
    let room = if width == 0 { 0 } else { width.saturating_sub(display_width(&label) + hanging).max(1) };

    let mut lines: Vec<String> = example.headings.iter().flat_map(|heading| wrapped(heading, room)).collect();
    let mut judgement = example.judgement.as_str();
    for (index, row) in rows(&example.words, room).into_iter().enumerate() {
        lines.extend((index > 0).then(String::new));
        for tier in Tier::of(row) {
            let cells = row.iter().map(|word| padded(tier.cell(word), column_width(word) + COLUMN_GAP));
            lines.push(padded(std::mem::take(&mut judgement), hanging) + &cells.collect::<String>());
        }
    }
    let translations = example.translations.iter().flat_map(|translation| wrapped(translation, room));
    lines.extend(translations.map(|line| padded("", hanging) + &line));

    let indent = padded("", display_width(&label));
    let mut output = (label + lines.first().map_or("", String::as_str)).trim_end().to_owned() + "\n";
    for line in lines.iter().skip(1) {
        output.extend([format!("{indent}{line}").trim_end(), "\n"]);
    }
    output
}

fn wrapped(prose: &str, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in prose.split_whitespace() {
        match lines.last_mut().filter(|line| width == 0 || display_width(line) + 1 + display_width(word) <= width) {
            Some(line) => line.extend([" ", word]),
            None => lines.push(word.into()),
        }
    }
    lines
}

pub(super) fn tabbed_table(examples: &Examples) -> String {
    let mut output = String::new();
    for example in &examples.list {
        let mut margin = format!("{} {}", margin(example), example.judgement).trim_end().to_owned();
        let mut write = |cells: Vec<&str>| push_row(&mut output, &std::mem::take(&mut margin), &cells);
        example.headings.iter().for_each(|heading| write(vec![heading]));
        for row in rows(&example.words, TABLE_WIDTH) {
            Tier::of(row).for_each(|tier| write(row.iter().map(|word| tier.cell(word)).collect()));
        }
        example.translations.iter().for_each(|translation| write(vec![translation]));
        output.push('\n');
    }
    for entry in &examples.abbreviations {
        push_row(&mut output, &entry.label, &[&entry.meaning]);
    }
    output
}

fn push_row(output: &mut String, first: &str, cells: &[&str]) {
    let mut line = String::new();
    for cell in [first].iter().chain(cells) {
        push_tabbed(&mut line, &cell.replace('\t', " "));
    }
    output.extend([line.trim_end_matches('\t'), "\n"]);
}

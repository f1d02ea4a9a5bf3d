//! Examples as a `gb4e` document, numbered by TeX wherever the user's numbers allow.

use super::rows::rows;
use crate::examples::{Abbreviation, Example, Examples, GlossPart, gloss_parts};
use crate::export::latex::{DOCUMENT_END, Preamble, WIDEST_PAIR, cedict_comment, cell, escaped, write_gloss};
use crate::export::style::Pair;
use std::fmt::Write;

pub(super) fn document(examples: &Examples) -> String {
    let mut body = if examples.draws_on_cedict { cedict_comment() } else { String::new() };
    let mut counter = 0;
    for group in examples.list.chunk_by(|_, next| !next.opens_number) {
        write_group(&mut body, group, &mut counter);
    }
    write_abbreviations(&mut body, &examples.abbreviations);
    let mut preamble = Preamble::default();
    preamble.survey(&body);
    preamble.with(include_str!("../latex/small-caps.tex")) + &body + DOCUMENT_END
}

/// The examples that share a number. `counter` is the last number that TeX gave.
fn write_group(output: &mut String, group: &[Example], counter: &mut u32) {
    let (first, lettered) = match group {
        [first, rest @ ..] if first.letter.is_empty() => (Some(first), rest),
        _ => (None, group),
    };
    let command = match group[0].number.parse() {
        Ok(number) => {
            if number != *counter + 1 {
                let _ = writeln!(output, "\\setcounter{{exx}}{{{}}}", i64::from(number) - 1);
            }
            *counter = number;
            "\\ex".into()
        }
        Err(_) => format!("\\exi{{({})}}", escaped(&group[0].number)),
    };
    output.extend(["\\begin{exe}\n", &command]);
    match first {
        Some(example) => write_example(output, example, !example.judgement.is_empty()),
        None => output.push('\n'),
    }
    if !lettered.is_empty() {
        write_list(output, lettered);
    }
    output.push_str("\\end{exe}\n");
}

fn write_list(output: &mut String, examples: &[Example]) {
    // If one has a judgement, all leave room for one.
    let is_judged = examples.iter().any(|example| !example.judgement.is_empty());
    let mut letters = ('a'..='z').map(String::from).peekable();
    output.push_str("\\begin{xlist}\n");
    for example in examples {
        match letters.next_if_eq(&example.letter) {
            Some(_) => output.push_str("\\ex"),
            None => output.extend(["\\exi{", &escaped(&example.shown_letter()), "}"]),
        }
        write_example(output, example, is_judged);
    }
    output.push_str("\\end{xlist}\n");
}

/// What follows `\ex`.
fn write_example(output: &mut String, example: &Example, is_judged: bool) {
    if is_judged {
        output.extend(["[", &escaped(&example.judgement), "]{"]);
    }
    output.push('\n');
    for warning in &example.warnings {
        let _ = writeln!(output, "% {}", warning.replace(char::is_control, ""));
    }
    // The braces keep a bracket at the start from being read as a judgement.
    let headings: Vec<String> = example.headings.iter().map(|heading| format!("{{{}}}\n", escaped(heading))).collect();
    output.push_str(&headings.join("\\newline\n"));
    for row in rows(&example.words, WIDEST_PAIR) {
        let mut pair = Pair { has_reading: example.has_readings(), ..Pair::default() };
        for word in row {
            pair.upper.push_str(&cell(&word.original, &escaped(&word.original)));
            pair.middle.push_str(&cell(&word.reading, &escaped(&word.reading)));
            pair.lower.push_str(&cell(&word.gloss, &with_labels(&word.gloss)));
        }
        write_gloss(output, &pair);
    }
    for translation in &example.translations {
        let _ = writeln!(output, "\\glt {}", escaped(&with_curled_quotes(translation)));
    }
    if is_judged {
        output.push_str("}\n");
    }
}

/// Whoever types `'…'`, or opens with a backquote, means quotation marks.
fn with_curled_quotes(translation: &str) -> String {
    let inside = translation.strip_prefix(['\'', '`']).and_then(|rest| rest.strip_suffix('\''));
    inside.map_or_else(|| translation.into(), |inside| format!("‘{inside}’"))
}

fn small_capitals(label: &str) -> String {
    format!("\\textsc{{{}}}", label.to_lowercase())
}

fn with_labels(gloss: &str) -> String {
    let part = |part: GlossPart| if part.is_label { small_capitals(part.text) } else { escaped(part.text) };
    gloss_parts(gloss).into_iter().map(part).collect()
}

fn write_abbreviations(output: &mut String, abbreviations: &[Abbreviation]) {
    if abbreviations.is_empty() {
        return;
    }
    let item = |entry: &Abbreviation| match entry.meaning.as_str() {
        "" => small_capitals(&entry.label),
        meaning => format!("{}~{}", small_capitals(&entry.label), escaped(meaning)),
    };
    let items: Vec<String> = abbreviations.iter().map(item).collect();
    let _ = writeln!(output, "\\section*{{Abbreviations}}\n{}.", items.join(",\n"));
}

//! The translator's lines and values.

use super::lines::{lit, number};
use crate::code::translator::{Stop, looking_up};
use crate::code::{Notation, Trace};
use proptest::prelude::*;
use testing::seeded;
use testing::textbook::translator::{read_glossary, translate_line};
use translator::{Dictionary, Glossary, Translation};

fn words(most: usize) -> impl Strategy<Value = String> {
    prop::collection::vec("(a|aeu|gou)", 1..=most).prop_map(|words| words.join(" "))
}

fn any_glossary() -> impl Strategy<Value = String> {
    let line = (words(3), "[k-z]{4}(,[k-z]{4}){0,2}").prop_map(|(head, senses)| format!("{head},{senses}\n"));
    prop::collection::vec(line, 1..9).prop_map(|lines| lines.concat())
}

fn every_moment(translation: &Translation) -> Vec<Trace> {
    let mut traces = Vec::new();
    let mut next = translation.look_up_at(0);
    while let Some(look_up) = next {
        traces.extend(Stop::all(&look_up).into_iter().map(|stop| looking_up(translation, &look_up, stop)));
        next = translation.word_after(&look_up.column).and_then(|column| translation.look_up_at(column.words.start));
    }
    traces
}

fn text<'a>(trace: &'a Trace, name: &str) -> &'a str {
    trace.value(name).unwrap().trim_matches(['“', '”'])
}

fn tries(text: &str, glossary: &str, at: usize) -> Vec<String> {
    let look_up = Translation::new(text.into(), Glossary::parse(glossary)).look_up_at(at).unwrap();
    look_up.tries.into_iter().map(|phrase| text[phrase].into()).collect()
}

#[test]
fn real_text_is_tried_as_the_app_reads_it() {
    assert_eq!(tries("“Gou aeu, byaek”", "gou,I", 0), ["Gou aeu", "Gou"]);
    assert_eq!(tries("gou\naeu", "gou,I", 0), ["gou"]);
    assert_eq!(tries("a b c d e", "a b c d,long", 3), ["a b c d"]);
    assert_eq!(tries("我们喜欢猫", "我们,we", 1), ["我们喜", "我们"]);
    assert_eq!(tries("books here", "book,livre\n-s,PL", 0), ["books here", "books", "book"]);
    assert_eq!(tries("gou - aeu !", "", 4), ["aeu"]);
    assert_eq!(tries("gou - aeu !", "", usize::MAX), ["aeu"]);
    assert_eq!(Translation::new(" ! ".into(), Glossary::parse("")).look_up_at(0), None);
}

#[test]
fn a_phrase_of_the_dictionary_that_is_passed_over_is_not_said_to_have_no_entry() {
    let mut translation = Translation::new("aeu noh".into(), Glossary::parse("aeu,get"));
    translation.dictionary = Some(Dictionary::parse("aeu noh,buy meat", ""));
    let note = looking_up(&translation, &translation.look_up_at(0).unwrap(), Stop::Testing(0)).note;
    assert!(note.starts_with("“aeu noh” has an entry. Unlike the textbook"), "{note}");
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_lines_miss_and_write_what_the_textbook_does(source in any_glossary(), line in words(7), first in 1..4usize) {
        let mut translation = Translation::new(format!("{line}\n{line}").into(), Glossary::parse(&source));
        translation.order = first.to_string().parse().unwrap();
        let (glossary, words) = (read_glossary(&source), line.split(' ').collect::<Vec<_>>());
        let mut written = Vec::new();
        let traces = every_moment(&translation);
        for (index, trace) in traces.iter().enumerate() {
            let ([start, end], phrase) = (["start", "end"].map(|name| number(trace, name) as usize), text(trace, "phrase"));
            let rust = lit(trace, Notation::Rust);
            if rust == "start = end;" {
                prop_assert_eq!(start, end);
                written.push(text(trace, "english"));
                continue;
            }
            prop_assert_eq!(phrase, words[start..end].join(" "));
            if rust.starts_with("let mut phrase") {
                prop_assert_eq!(end, words.len().min(start + 3));
            } else if rust.starts_with("while end > start + 1") {
                let goes_round = lit(&traces[index + 1], Notation::Rust).starts_with("phrase =");
                prop_assert_eq!(goes_round, end > start + 1 && !glossary.contains_key(phrase));
            }
        }
        let output = translate_line(&line, &glossary, &[first]);
        let english: Vec<&str> = output.lines().nth(1).unwrap().split_whitespace().collect();
        prop_assert_eq!(written, english.repeat(2));
    }
}

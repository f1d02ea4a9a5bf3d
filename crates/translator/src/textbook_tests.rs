//! Holds the textbook's translator equal to the app's, on clean input.

use crate::{Export, Format, Glossary, Translation};
use base::Resumable;
use proptest::prelude::*;
use testing::seeded;
use testing::textbook::translator::{read_glossary, translate_line};

/// Few words, so that phrases overlap and heads repeat.
const WORD: &str = "(a|aeu|gou|baenxlai)";

fn words(most: usize) -> impl Strategy<Value = String> {
    prop::collection::vec(WORD, 1..=most).prop_map(|words| words.join(" "))
}

fn any_glossary() -> impl Strategy<Value = String> {
    let entry = (words(3), prop::collection::vec("[k-z]{4,9}( [k-z]{2})?", 1..4));
    let line = entry.prop_map(|(head, senses)| format!("{head},{}\n", senses.join(", ")));
    prop::collection::vec(line, 1..16).prop_map(|lines| lines.concat())
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn both_give_the_same_text(
        source in any_glossary(),
        line in words(20),
        order in prop::collection::vec(1..6usize, 1..4),
    ) {
        let mut translation = Translation::new(line.as_str().into(), Glossary::parse(&source));
        let numbers: Vec<String> = order.iter().map(usize::to_string).collect();
        translation.order = numbers.join(",").parse().unwrap();
        let export = Export::new(translation, Format::Text { width: 0 }).finish();
        prop_assert_eq!(export.output(), translate_line(&line, &read_glossary(&source), &order));
    }
}

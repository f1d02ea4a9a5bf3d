//! Inputs that make a plain method take the square of their size. The benchmarks time them; here they must be right.

use crate::helpers::{glosses, translation};
use crate::support::seeded;
use common_programs::model::translator::Choices;
use proptest::prelude::*;

#[test]
fn a_head_that_is_repeated_very_often() {
    let glossary: String = (0..20_000).map(|number| format!("ma,sense {number}\n")).collect();
    let mut translation = translation(&"ma Ma ".repeat(20_000), &glossary);
    let mut choices = Choices::default();
    choices.choose_everywhere("ma", "sense 19999", &translation.glossary);
    translation.choices = choices.into();
    assert!(glosses(&translation) == ["sense 19999"; 40_000].join("|"));
}

#[test]
fn a_very_long_head_that_keeps_almost_matching() {
    let glossary = format!("a,short\n{}b,long", "a ".repeat(5000));
    assert!(glosses(&translation(&("a ".repeat(50_000) + "b"), &glossary)) == "short|".repeat(45_000) + "long");
}

#[test]
fn many_choices_follow_a_text_that_is_changed_at_both_ends() {
    let words: Vec<String> = (0..30_000).map(|number| format!("w{}", number / 2)).collect();
    let (old, mut choices, mut expected, mut place) = (words.join(" "), Choices::default(), Choices::default(), 0);
    for word in &words {
        choices.choose_here(place, word, "x");
        expected.choose_here(place + 4, word, "x");
        place += word.len() + 1;
    }
    assert!(choices.after_edit(&old, &format!("new {old} end"), None) == expected);
    assert!(choices.after_edit(&old, "another text", None) == Choices::default());
}

#[test]
fn a_choice_inside_a_word_follows_it() {
    let choices = Choices::read("5\t이\tSUBJ\n9\t学生\tpupil\n");
    let moved = choices.after_edit("a 집이 学生 b", "이 学 집이 学生 c", None);
    assert_eq!(moved.to_string(), "11\t이\tSUBJ\n15\t学生\tpupil\n");
}

/// Tries every head at every word.
fn glosses_by_trial(words: &[&str], heads: &[String]) -> String {
    let (mut glosses, mut rest) = (Vec::new(), words);
    while !rest.is_empty() {
        let length = (1..=rest.len()).rev().find(|&length| heads.contains(&rest[..length].join(" ")));
        glosses.push(length.map_or("---".into(), |length| format!("of{length}")));
        rest = &rest[length.unwrap_or(1)..];
    }
    glosses.join("|")
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn long_heads_are_found_as_by_trying_every_length(
        heads in prop::collection::vec("(a ){0,20}(b )?(a ){0,5}[ab]", 1..6),
        text in "((a ){0,25}(b |c )){0,5}",
    ) {
        let glossary: String = heads.iter().map(|head| format!("{head},of{}\n", head.split(' ').count())).collect();
        let words: Vec<&str> = text.split_whitespace().collect();
        prop_assert_eq!(glosses(&translation(&text, &glossary)), glosses_by_trial(&words, &heads));
    }
}

//! The questions on clues.

use super::helpers::assert_one_answer;
use crate::practice::{Figure, Question, Topic};
use exercises::crime::{Suspect, names};
use testing::textbook::crime::{Trio, all_trios, in_common};

fn trios_left(question: &Question) -> Vec<Trio> {
    let [Figure::Clues(clues)] = question.figures() else { panic!("no clues") };
    let mut left = all_trios();
    for clue in clues {
        let shown: Trio = clue.trio.to_string().chars().collect::<Vec<_>>().try_into().unwrap();
        left.retain(|&trio| in_common(shown, trio) == clue.count);
    }
    left
}

fn named(is_meant: impl Fn(char) -> bool) -> String {
    names(Suspect::all().filter(|suspect| is_meant(suspect.letter())))
}

#[test]
fn the_third_perpetrator() {
    assert_one_answer(Topic::Crime, "The third perpetrator", |question| {
        let confessed = Suspect::all().filter(|suspect| question.asked().contains(suspect.name()));
        let confessed: Vec<char> = confessed.map(Suspect::letter).collect();
        let mut left = trios_left(question);
        left.retain(|trio| confessed.iter().all(|letter| trio.contains(letter)));
        left.iter().map(|trio| named(|letter| trio.contains(&letter) && !confessed.contains(&letter))).collect()
    });
}

#[test]
fn how_many_trios_are_left() {
    assert_one_answer(Topic::Crime, "How many trios are left", |question| vec![trios_left(question).len().to_string()]);
}

#[test]
fn who_must_be_guilty() {
    assert_one_answer(Topic::Crime, "Who must be guilty", |question| {
        let left = trios_left(question);
        assert!(left.len() > 1);
        vec![named(|letter| left.iter().all(|trio| trio.contains(&letter)))]
    });
}

#[test]
fn the_whole_case() {
    assert_one_answer(Topic::Crime, "The whole case", |question| {
        trios_left(question).iter().map(|trio| named(|letter| trio.contains(&letter))).collect()
    });
}

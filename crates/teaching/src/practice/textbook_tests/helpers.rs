//! Reads a question as a student would, and compares its answers with those that a test has found.

use crate::practice::kinds::{kinds, seed_of_kind};
use crate::practice::{Figure, Mark, Question, Topic, choice_letter};

const SEEDS_A_KIND: u32 = 300;

/// `solve` gives every answer that it finds, and that must be exactly one.
pub(super) fn assert_one_answer(topic: Topic, title: &str, solve: impl Fn(&Question) -> Vec<String>) {
    for question in questions(topic, title) {
        assert_eq!(solve(&question), [question.answer()], "{title}, seed {}", question.seed());
        assert_eq!(question.mark(question.answer()), Ok(Mark::Right));
    }
}

pub(super) fn questions(topic: Topic, title: &str) -> impl Iterator<Item = Question> {
    let kind = kinds(topic).iter().position(|kind| kind.title == title).expect("a kind has this title");
    (0..SEEDS_A_KIND).map(move |number| Question::new(topic, seed_of_kind(topic, kind, number)))
}

pub(super) fn numbers(text: &str) -> Vec<i64> {
    text.split(|next: char| !next.is_ascii_digit()).filter_map(|digits| digits.parse().ok()).collect()
}

/// A parameter of the link to the app.
pub(super) fn linked(question: &Question, name: &str) -> String {
    question.link().params.get(name).expect("the link has it").into()
}

/// The letters of the choices that fit.
pub(super) fn fitting_choices(question: &Question, fits: impl Fn(&str) -> bool) -> Vec<String> {
    let choices: Vec<&str> = match question.figures().last() {
        Some(Figure::Choices(choices)) => choices.clone(),
        Some(Figure::PictureChoices(pictures)) => pictures.iter().map(String::as_str).collect(),
        _ => panic!("the question has no choices"),
    };
    (0..choices.len()).filter(|&index| fits(choices[index])).map(|index| choice_letter(index).into()).collect()
}

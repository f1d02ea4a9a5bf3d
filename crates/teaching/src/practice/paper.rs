//! A paper in several versions, which ask the same kinds of question in the same order.

use super::dice::Dice;
use super::kinds::{kinds, seed_of_kind};
use super::question::Question;
use super::topic::Topic;

/// The most versions of one paper.
pub const MAX_VERSIONS: usize = 8;
/// The most questions on one version.
pub const MAX_QUESTIONS: usize = 24;
/// A kind may have fewer different questions than a long paper asks for, so the search for a fresh one has an end.
const MOST_TRIES: usize = 12;

/// One version of a paper.
#[derive(PartialEq)]
pub struct Version {
    /// `A` for the first.
    pub letter: char,
    /// From easy to hard.
    pub questions: Vec<Question>,
}

/// The paper with this seed. More versions leave the earlier ones as they were.
pub fn paper(topics: &[Topic], seed: u64, versions: usize, questions: usize) -> Vec<Version> {
    let mut dice = Dice::new(seed);
    let questions = if topics.is_empty() { 0 } else { questions.min(MAX_QUESTIONS) };
    let mut paper: Vec<Version> = Vec::new();
    for letter in ('A'..='Z').take(versions.min(MAX_VERSIONS)) {
        let mut version = Version { letter, questions: Vec::new() };
        for place in 0..questions {
            // The topics take turns, and the way through the paper is the way through each topic's kinds.
            let topic = topics[place % topics.len()];
            let kind = (2 * place + 1) * kinds(topic).len() / (2 * questions);
            let neighbours = paper.iter().map(|earlier| &earlier.questions[place]).collect::<Vec<_>>();
            version.questions.push(fresh_question(topic, kind, &neighbours, &version.questions, &mut dice));
        }
        paper.push(version);
    }
    paper
}

/// If it can be had: one that is new to its version, and whose answer cannot be copied from another version.
fn fresh_question(topic: Topic, kind: usize, neighbours: &[&Question], own: &[Question], dice: &mut Dice) -> Question {
    let mut draw = || Question::new(topic, seed_of_kind(topic, kind, dice.roll(0..=99_999)));
    let mut question = draw();
    for _ in 0..MOST_TRIES {
        let is_repeated = |other: &Question| {
            other.given() == question.given()
                && other.figures() == question.figures()
                && other.asked() == question.asked()
        };
        // Four choices allow four different answers, so only the last three versions are held apart.
        let can_be_copied = neighbours.iter().rev().take(3).any(|other| other.answer() == question.answer());
        if !can_be_copied && !own.iter().any(is_repeated) {
            break;
        }
        question = draw();
    }
    question
}

//! The kinds of question, one file a topic.
//!
//! A seed is a promise. Its remainder picks the kind, so these lists never change, and nor do a kind's throws.

mod clock;
mod crime;
mod debugging;
mod loops;
mod orbits;
mod search;
mod translator;

use super::puzzle::Kind;
use super::topic::{Level, Topic};

/// From easy to hard, with at least one of each level.
pub(super) fn kinds(topic: Topic) -> &'static [Kind] {
    match topic {
        Topic::Clock => &[clock::TRAY, clock::QUEUE, orbits::CYCLES, orbits::WAY_HOME],
        Topic::Crime => &[crime::THIRD, crime::TRIOS_LEFT, crime::MUST_BE_GUILTY, crime::WHOLE_CASE],
        Topic::Translator => &[translator::SENSE, translator::PHRASE, translator::LINE],
        Topic::Search => &[search::NEXT_GUESS, search::GUESS_COUNT, search::WORST_CASE, search::LIE],
        Topic::Loops => &[loops::ROW_COUNTS, loops::PICTURE, loops::TOTAL],
        Topic::Debugging => &[debugging::WRONG_GUESSES, debugging::WRONG_COUNT, debugging::EXPOSING_SECRET],
    }
}

pub(super) fn kind_of(topic: Topic, seed: u64) -> &'static Kind {
    let kinds = kinds(topic);
    &kinds[(seed % kinds.len() as u64) as usize]
}

/// The seed of a kind's question with this number.
pub(super) fn seed_of_kind(topic: Topic, kind: usize, number: u32) -> u64 {
    u64::from(number) * kinds(topic).len() as u64 + kind as u64
}

pub(super) fn seed_at_level(topic: Topic, level: Level, from: u32) -> u64 {
    let mut seed = from.into();
    while kind_of(topic, seed).level != level {
        seed += 1;
    }
    seed
}

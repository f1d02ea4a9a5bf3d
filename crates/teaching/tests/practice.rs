//! Practice questions and papers, through the public API.

use base::names::NamedVariant;
use std::collections::{HashMap, HashSet};
use teaching::practice::{Level, MAX_QUESTIONS, MAX_VERSIONS, Mark, Question, Topic, Version, paper};

fn many(topic: Topic) -> impl Iterator<Item = Question> {
    (0..400).chain([u32::MAX.into(), i64::MAX as u64]).map(move |seed| Question::new(topic, seed))
}

/// The link holds the question's numbers, whatever its wording.
fn pinned(topic: Topic, seed: u64) -> String {
    let question = Question::new(topic, seed);
    let values: Vec<String> = question.link().params.iter().map(|(_, value)| value.replace('\n', ";")).collect();
    format!("{}\t{seed}\t{}\t{}", topic.name(), question.answer(), values.join(" "))
}

#[test]
fn a_seed_gives_the_same_question_for_good() {
    let pins = testing::case("practice.tsv");
    let mut kinds = HashSet::new();
    for pin in pins.lines().skip(1) {
        let fields: Vec<&str> = pin.split('\t').collect();
        let (topic, seed) = (Topic::from_name(fields[0]).unwrap(), fields[1].parse().unwrap());
        assert_eq!(pinned(topic, seed), pin);
        kinds.insert(Question::new(topic, seed).title());
    }
    assert!(Topic::all().flat_map(many).all(|question| kinds.contains(question.title())), "every kind is pinned");
}

#[test]
fn every_topic_has_every_level_and_every_kind_has_many_questions() {
    for topic in Topic::all() {
        assert!(Level::all().all(|level| Question::at_level(topic, level, u32::MAX).level() == level));
        let mut by_kind: HashMap<&str, Vec<Question>> = HashMap::new();
        many(topic).for_each(|question| by_kind.entry(question.title()).or_default().push(question));
        assert!(by_kind.len() >= 3);
        for (kind, questions) in by_kind {
            let shown =
                |question: &Question| format!("{} {:?} {}", question.given(), question.figures(), question.asked());
            let different = questions.iter().map(shown).collect::<HashSet<_>>().len();
            assert!(different >= 30, "{kind} has {different} different questions");
            let share = |one: &Question| questions.iter().filter(|other| other.answer() == one.answer()).count();
            assert!(questions.iter().all(|one| share(one) * 5 < questions.len() * 3), "{kind} can be guessed");
        }
    }
}

#[test]
fn every_right_answer_is_marked_right_however_it_is_typed() {
    for question in Topic::all().flat_map(many) {
        for answer in question.other_answers().iter().map(String::as_str).chain([question.answer()]) {
            for typed in [answer.into(), format!("  {}. ", answer.to_uppercase()), answer.replace(' ', ", ")] {
                assert_eq!(question.mark(&typed), Ok(Mark::Right), "{typed} for {}", question.title());
            }
        }
        assert!(question.mark(" ").is_err() && question.mark("?!").is_err());
        assert!(question.working().len() >= 2, "{}", question.title());
    }
}

#[test]
fn a_known_mistake_is_named_and_no_other_answer_is_blamed_on_one() {
    let mistake = |question: &Question, typed: &str| match question.mark(typed) {
        Ok(Mark::Wrong(mistake)) => mistake.map(|mistake| mistake.title),
        other => panic!("{typed} is {other:?}"),
    };
    for question in many(Topic::Search).filter(|question| question.title() == "The worst case") {
        let one_short = question.answer().parse::<u32>().unwrap() - 1;
        assert_eq!(mistake(&question, &one_short.to_string()), Some("The correct guess is not counted"));
        assert_eq!(mistake(&question, "99999"), None);
    }
    for question in many(Topic::Clock).filter(|question| question.title() == "Back into the queue") {
        let mut in_order_of_entry: Vec<&str> = question.answer().split(' ').collect();
        for tray in [0..4, 4..6, 6..in_order_of_entry.len()] {
            in_order_of_entry[tray].reverse();
        }
        assert_eq!(mistake(&question, &in_order_of_entry.join(",")), Some("The trays are queues"));
    }
}

#[test]
fn the_versions_of_a_paper_ask_the_same_kinds_with_other_answers() {
    let topics: Vec<Topic> = Topic::all().collect();
    let kinds = |version: &Version| version.questions.iter().map(Question::title).collect::<Vec<_>>();
    for seed in 0..10 {
        let versions = paper(&topics, seed, 2, 18);
        assert_eq!(kinds(&versions[0]), kinds(&versions[1]));
        assert_eq!(kinds(&versions[0]).into_iter().collect::<HashSet<_>>().len(), 18);
        assert!(
            versions[0].questions.iter().zip(&versions[1].questions).all(|(one, other)| one.answer() != other.answer())
        );
        assert!(paper(&topics, seed, 3, 18)[..2] == versions);
    }
    let largest = paper(&[Topic::Loops], 1, 99, 99);
    assert_eq!((largest.len(), largest[0].questions.len()), (MAX_VERSIONS, MAX_QUESTIONS));
    assert!(paper(&[], 1, 1, 5)[0].questions.is_empty());
}

#[test]
fn a_papers_number_gives_the_same_paper_for_good() {
    let versions = paper(&[Topic::Clock, Topic::Search], 2026, 2, 3);
    let seeds: Vec<u64> = versions.iter().flat_map(|version| &version.questions).map(Question::seed).collect();
    assert_eq!(seeds, [34652, 271134, 143415, 309904, 319562, 301047]);
}

#[test]
fn an_answer_may_be_put_in_other_terms() {
    let mark = |topic, seed, typed| Question::new(topic, seed).mark(typed).ok();
    for (topic, seed, typed) in [
        (Topic::Translator, 702, "The door"),
        (Topic::Translator, 702, "du = door"),
        (Topic::Translator, 702, "door (sense 1)"),
        (Topic::Translator, 703, "the entry mo tu po"),
        (Topic::Search, 703, "3rd"),
        (Topic::Search, 703, "the third one"),
        (Topic::Debugging, 700, "off by one"),
    ] {
        let question = Question::new(topic, seed);
        let meant = if topic == Topic::Debugging { "A" } else { question.answer() };
        assert_eq!(question.mark(typed), question.mark(meant), "{typed}");
    }
    assert!(matches!(mark(Topic::Translator, 703, "the entry mo tu"), Some(Mark::Wrong(_))));
    assert!(matches!(mark(Topic::Search, 703, "2nd"), Some(Mark::Wrong(_))));
    assert_eq!(mark(Topic::Search, 703, "3"), None);
}

#[test]
fn a_solution_shows_its_working_in_the_questions_own_terms() {
    let working = |topic, seed| Question::new(topic, seed).working().join(" ");
    assert!(working(Topic::Translator, 3302).contains("has no sense"));
    assert!(working(Topic::Debugging, 3301).contains(" / 2 = "));
    assert!(many(Topic::Debugging).all(|question| !question.working().join(" ").contains(" h ")));
    assert!(Question::new(Topic::Clock, 1).given().contains("last in, first out"));
    assert_eq!(Question::new(Topic::Clock, 4400).mark("tray 1: 37 36 23"), Ok(Mark::Right));
}

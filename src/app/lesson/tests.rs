//! The lessons' files, their format, and the way through a lesson.

use super::plan::Kind;
use super::request::{Request, Shown};
use super::walk::{Footing, Walk};
use super::{course, file};
use crate::app::catalogue::EXERCISES;
use base::address::AddressReader;

fn walk(query: &str) -> Walk {
    match Request::read(AddressReader::of_query(query)).shown {
        Shown::Steps(walk) => walk,
        _ => panic!("{query} opens no steps"),
    }
}

#[test]
fn every_file_is_read_and_every_exercise_and_the_checker_has_its_lesson() {
    assert_eq!(course::faults(), Vec::<String>::new());
    for route in EXERCISES.pages.iter().map(|page| page.route).chain(["check"]) {
        assert_eq!(course::named(route).unwrap().page.route, route);
    }
}

#[test]
fn every_lesson_has_goals_questions_and_likely_wrong_answers_for_about_ten_minutes() {
    for lesson in course::all() {
        let questions: Vec<_> = lesson.steps.iter().filter(|step| step.kind == Kind::Ask).collect();
        assert!(lesson.steps.len() >= 5 && !questions.is_empty() && !lesson.goals.is_empty(), "{}", lesson.name);
        assert!((9..=12).contains(&lesson.minutes()), "{} takes {} minutes", lesson.name, lesson.minutes());
        for question in questions {
            assert!(!question.slips.is_empty(), "{}", question.words);
        }
    }
}

#[test]
fn a_step_goes_on_from_the_page_before_it_until_one_opens_another() {
    let text = "\u{FEFF}title: T\r\npage: art\r\n# aside\r\nsay: a: b\r\nopen: size=3&row=1\r\n\r\n\
                ask: c\r\nset: row=2\r\nline fill:  #\r\nline fill: x\r\nanswer: d\r\nline fill: y\r\nsay: e\r\nopen: size=4";
    let lesson = file::read("more-art", text).unwrap();
    let params: Vec<String> = lesson.steps.iter().map(|step| step.params.to_string()).collect();
    assert_eq!(params, ["size=3&row=1", "size=3&row=2&fill=+%23%0Ax", "size=3&row=2&fill=y", "size=4"]);
    assert_eq!((lesson.page.route, lesson.steps[0].words), ("art", "a: b"));
}

#[test]
fn a_fault_in_a_file_is_named_with_its_line() {
    let table = [
        ("title: T\n\nsay a", "line 3: It has no colon"),
        ("titel: T", "line 1: “titel” means nothing before"),
        ("title: T\nsay: a\ngoal: b", "line 3: “goal” means nothing in a step"),
        ("title: T\nask: a\nsay: b", "line 3: Each “ask” needs"),
        ("title: T\nanswer: a", "line 2: Each “ask” needs"),
        ("title: T\nsay: a\nthen: dance", "line 3: “dance” is not one of"),
        ("title: T\nsay: a\nseconds: soon", "line 3: The time"),
        ("title: T\nsay: a\nwrong: 7", "line 3: A “|” must"),
        ("title: T\nask: a", "The last question has no answer"),
        ("title: T", "needs a title and a step"),
        ("title: T\npage: clocks\nsay: a", "no page called “clocks”"),
    ];
    for (text, expected) in table {
        let fault = file::read("clock", text).err().unwrap_or_default();
        assert!(fault.starts_with("lessons/clock.txt") && fault.contains(expected), "{fault}");
    }
}

#[test]
fn a_bad_name_gives_the_list_and_a_bad_step_the_first() {
    let unknown = Request::read(AddressReader::of_query("name=clocks"));
    assert!(matches!(unknown.shown, Shown::List) && unknown.problems[0].contains("name is “clocks”"));
    let beyond = Request::read(AddressReader::of_query("name=Clock&step=99"));
    assert!(beyond.problems[0].contains("step is “99”"));
    assert_eq!(walk("name=Clock&step=99").number(), 1);
}

#[test]
fn the_clicker_stops_at_both_ends() {
    let mut walk = walk("name=clock");
    assert!(walk.press("PageUp") && walk.number() == 1);
    for _ in 0..100 {
        assert!(walk.press("PageDown"));
    }
    assert!(walk.is_last());
}

#[test]
fn off_the_path_the_arrows_are_the_pages_and_the_clicker_leads_back() {
    let mut walk = walk("name=clock&step=2");
    assert!(walk.press("ArrowRight") && !walk.press(" "));
    walk.play();
    assert!(!walk.press("ArrowRight") && walk.press("PageDown"));
    assert_eq!((walk.number(), walk.footing), (4, Footing::OnPath));
    walk.explore();
    let opening = walk.opening;
    assert!(walk.press("PageDown"));
    assert_eq!((walk.number(), walk.footing, walk.opening), (4, Footing::OnPath, opening + 1));
}

#[test]
fn a_reload_keeps_the_page_only_if_it_was_played_with() {
    let untouched = walk("name=clock&step=2&guest=marbles%3D99");
    assert_eq!(untouched.page_address().params, untouched.step().params);
    let mut played = walk("name=clock&step=2&guest=marbles%3D99&footing=playing");
    assert_eq!(played.page_address().params.to_string(), "marbles=99");
    played.return_to_path();
    assert!(played.page_address() == untouched.page_address());
}

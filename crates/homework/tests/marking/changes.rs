//! The teacher's last word, later downloads, and which marking those go to.

use crate::{ONE_OFF, RIGHT, assignment, change, download, grades, key, loose, marked, take_in};
use base::shared::Shared;
use homework::assignment::{Assignment, Credit, Criterion, Test, TextFile};
use homework::check::CauseKind;
use homework::class::{Class, Output, Run, Terms};
use homework::marking::{Change, MarkedRow, Marking, Rule, destination};
use homework::play::Ending;

fn set_points(marking: &mut Marking, name: &str, points: &str) {
    change(marking, Change::SetPoints(key(marking, name), points.parse().ok()));
}

#[test]
fn what_cannot_be_read_has_no_points_until_the_teacher_types_them() {
    let mut marking = marked(assignment(), download(&[("Ada", 1, RIGHT), ("Ben", 2, "see the attached picture")]));
    assert_eq!(grades(&marking), ["Ada,10,10,right", "Ben,,10,review"]);
    assert_eq!(marking.next_open(Some(key(&marking, "Ada"))), Some(key(&marking, "Ben")));
    set_points(&mut marking, "Ben", "7,5");
    assert_eq!((&*grades(&marking)[1], marking.next_open(None)), ("Ben,7.5,10,plausible", None));
    set_points(&mut marking, "Ben", "");
    assert_eq!(grades(&marking)[1], "Ben,,10,review");
}

#[test]
fn a_named_mistake_keeps_its_part_and_a_row_by_eye_waits_for_the_teacher() {
    let credits = vec![Credit { cause: CauseKind::OffByOne, percent: 75 }];
    let by_eye = vec![Criterion { title: "Style".into(), points: 2 }];
    let mut marking = marked(Assignment { credits, by_eye, ..assignment() }, download(&[("Ada", 1, ONE_OFF)]));
    assert_eq!(grades(&marking), ["Ada,,12,review"]);
    let row = key(&marking, "Ada");
    change(&mut marking, Change::SetByEye { row, title: "Style".into(), points: "1".parse().ok() });
    assert_eq!(grades(&marking), ["Ada,8.5,12,wrong"]);
    let feedback = marking.row(row).unwrap().feedback(&marking.head.terms);
    assert!(feedback.contains("30 marbles: 3 of 4") && feedback.contains("Style: 1 of 2"), "{feedback}");
}

#[test]
fn a_fresh_download_keeps_what_was_typed_and_can_be_taken_back() {
    let mut marking = marked(assignment(), download(&[("Ada", 1, ONE_OFF), ("Ben", 2, ONE_OFF), ("Cy", 3, RIGHT)]));
    set_points(&mut marking, "Ben", "5");
    let before = marking.clone();
    take_in(&mut marking, download(&[("Ada", 1, RIGHT), ("Ben", 2, RIGHT), ("Dev", 4, RIGHT)]));
    assert_eq!(grades(&marking), ["Ada,10,10,right", "Ben,5,10,review", "Cy,10,10,right", "Dev,10,10,right"]);
    assert_eq!(marking.rows().map(|row| row.has_newer_work).collect::<Vec<_>>(), [false, true, false, false]);
    let mut settled = marking.clone();
    set_points(&mut settled, "Ben", "5");
    assert_eq!(grades(&settled)[1], "Ben,5,10,right");
    let way_back = marking.way_back_to(&before);
    change(&mut marking, way_back);
    assert_eq!(grades(&marking), grades(&before));
}

#[test]
fn a_mark_stays_as_given_until_the_class_is_marked_again() {
    let class = download(&[("Ada", 1, ONE_OFF)]);
    let mut marking = marked(assignment(), class.clone());
    let row = marking.rows().next().unwrap().clone();
    let as_once_read =
        marked(assignment(), download(&[("Ada", 1, RIGHT)])).rows().next().unwrap().mark.clone().unwrap();
    marking.apply(&Change::Marked(vec![MarkedRow { key: row.key, revision: row.revision, mark: as_once_read }]));
    let mut marking = Marking::from_file(&marking.to_file()).unwrap();
    take_in(&mut marking, class);
    assert_eq!(grades(&marking), ["Ada,10,10,right"]);
    change(&mut marking, Change::MarkAgain(Shared::new(Terms::Set(assignment()))));
    assert_eq!(grades(&marking), ["Ada,0,10,wrong"]);
}

#[test]
fn only_the_same_class_on_the_same_assignment_joins_a_marking() {
    let first = download(&[("Ada", 1, RIGHT), ("Ben", 2, RIGHT), ("Cy", 3, RIGHT)]);
    let open = marked(assignment(), first.clone());
    let joins = |class: &Class, set: Assignment| {
        destination(class, &Terms::Set(set), Some(&open), [&open].into_iter()).is_some()
    };
    assert!(joins(&first, Assignment { due: "Monday".into(), ..assignment() }));
    assert!(joins(&loose(&[("eve.txt", RIGHT)]), assignment()));
    assert!(!joins(&first, Assignment { tests: vec![Test::new("27", 10)], ..assignment() }));
    assert!(!joins(&download(&[("Ada", 7, RIGHT), ("Dev", 8, RIGHT)]), assignment()));
}

#[test]
fn a_moved_file_stays_moved_through_a_fresh_download() {
    let class = download(&[("Ada", 1, RIGHT), ("Ben", 2, "")]);
    let mut marking = marked(assignment(), class.clone());
    let moving = Change::Move { row: key(&marking, "Ada"), file: "out.txt".into(), to: key(&marking, "Ben") };
    change(&mut marking, moving);
    take_in(&mut marking, class);
    assert_eq!(grades(&marking), ["Ada,0,10,incomplete", "Ben,10,10,right"]);
}

#[test]
fn a_correction_holds_for_every_line_of_its_shape_in_the_class() {
    let printed = |cycles: u32| format!("lauf 7: 30 | {cycles} | 99 fertig");
    let one_test = Assignment { tests: vec![Test::new("30", 10)], ..assignment() };
    let mut marking =
        marked(one_test, download(&[("Ada", 1, &printed(210)), ("Ben", 2, &printed(209)), ("Cy", 3, &printed(210))]));
    let (row, corrections) = (key(&marking, "Ada"), "1.2-marbles,1.3-cycles".parse().unwrap());
    change(&mut marking, Change::Correct { row, file: "out.txt".into(), corrections });
    assert_eq!(grades(&marking)[0], "Ada,10,10,right");
    assert_ne!(grades(&marking)[2], "Cy,10,10,right");
    let rules = Rule::joined(&[], &marking.row(row).unwrap().student.outputs[0]);
    change(&mut marking, Change::SetRules(rules));
    assert_eq!(grades(&marking), ["Ada,10,10,right", "Ben,0,10,wrong", "Cy,10,10,right"]);
}

#[test]
fn a_source_with_other_names_and_comments_is_pointed_out_and_costs_nothing() {
    let source = "int main() { int count = 0; for (int step = 0; step < 720; step++) { count += step % 5; } printf(\"%d\", count); return 0; }";
    let disguised = format!("/* my own */\n{}", source.replace("count", "total").replace("; ", ";\n\t// next\n"));
    let mut class = download(&[("Ada", 1, RIGHT), ("Ben", 2, RIGHT), ("Cy", 3, RIGHT)]);
    for (student, text) in class.students.iter_mut().zip([source, &disguised, &source.replace("% 5", "/ 5")]) {
        student.sources = vec![TextFile { name: "clock.c".into(), text: text.into() }];
    }
    let marking = marked(assignment(), class);
    let alike = marking.alike();
    assert_eq!((alike.len(), &alike[&key(&marking, "Ada")]), (2, &vec!["Ben".to_owned()]));
    assert!(grades(&marking).iter().all(|row| row.ends_with("10,10,right")));
}

#[test]
fn of_many_students_with_one_source_a_few_are_named() {
    let names: Vec<String> = ('A'..='T').map(|initial| format!("{initial}a")).collect();
    let mut class = download(&names.iter().zip(1..).map(|(name, id)| (&name[..], id, RIGHT)).collect::<Vec<_>>());
    for student in &mut class.students[..8] {
        student.sources = vec![TextFile { name: "clock.c".into(), text: "count += step % 5;".repeat(20) }];
    }
    let marking = marked(assignment(), class);
    assert_eq!(marking.alike()[&key(&marking, "Ba")], ["Aa", "Ca", "Da", "Ea", "Fa", "2 others"]);
}

#[test]
fn a_file_of_a_later_release_is_refused() {
    let file = marked(assignment(), download(&[("Ada", 1, RIGHT)])).to_file();
    let later = file.replacen("\"version\": 1", "\"version\": 2", 1).replacen("\"version\":1", "\"version\":2", 1);
    assert!(Marking::is_file(&later) && Marking::from_file(&later).is_err());
}

#[test]
fn next_weeks_download_under_the_same_link_is_another_marking() {
    let week = |text| download(&[("Ada", 1, text), ("Ben", 2, text), ("Cy", 3, text), ("Dev", 4, text)]);
    let open = marked(assignment(), week(RIGHT));
    let joins = |class: Class| destination(&class, &open.head.terms, Some(&open), [&open].into_iter()).is_some();
    assert_eq!([week(RIGHT), week("Is it 50?")].map(joins), [true, false]);
}

#[test]
fn a_late_source_takes_the_runs_of_the_old_one_away() {
    let old = loose(&[("Ada.py", "print(1)")]);
    let mut marking = marked(assignment(), old.clone());
    let run = Run { test: None, twin_of: None, ending: Ending::NotBuilt, file: None };
    let outputs = vec![Output { name: "The build".into(), run: Some(run), ..Output::default() }];
    let (row, sources) = (key(&marking, "Ada"), old.students[0].sources.clone());
    change(&mut marking, Change::Ran { row, sources, outputs, seed: 1 });
    take_in(&mut marking, old);
    assert_eq!(grades(&marking), ["Ada,0,10,wrong"]);
    take_in(&mut marking, loose(&[("Ada.py", "print(2)")]));
    assert_eq!(grades(&marking), ["Ada,,10,review"]);
}

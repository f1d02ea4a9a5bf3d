//! Reading and marking a class.

use crate::class_of;
use homework::assignment::Assignment;
use homework::check::{CauseKind, Program, Verdict};
use homework::class::{Class, Mark, Standing, Terms, commonest_mistakes, mark};
use homework::marking::{Marking, feedback_files, grades_csv, reports_csv};

fn marks(program: Program, class: &Class) -> Vec<Mark> {
    class.students.iter().map(|student| mark(&Terms::Set(Assignment::standard(program)), student)).collect()
}

#[test]
fn points_come_only_from_the_assignments_inputs() {
    let all = "21 marbles: 20 cycles\n23 marbles: 130 cycles\n27 marbles: 340 cycles\n\
               30 marbles: 210 cycles\n36 marbles: 952 cycles";
    let class = class_of(&[
        ("Ada/out.txt", all),
        ("Ada/notes.txt", "I enjoyed this."),
        ("Ben/out1.txt", "30 marbles: 210 cycles"),
        ("Ben/out2.txt", "30 marbles: 210 cycles"),
        ("Cleo/out.txt", "22 marbles: 22 cycles"),
        ("Dev/out1.txt", "21 marbles: 20 cycles"),
        ("Dev/out2.txt", "30 marbles: 209 cycles"),
        ("Dev/out3.txt", "36 marbles: 951 cycles"),
        ("Eve/out.txt", "36 marbles: 951 cycles"),
        ("Fay/out.txt", "36 marbles: 476 cycles"),
    ]);
    let marks = marks(Program::Clock, &class);
    let found: Vec<(Standing, u32, usize)> =
        marks.iter().map(|mark| (mark.standing, mark.points, mark.missing.len())).collect();
    let (right, wrong, incomplete) = (Standing::Right, Standing::Wrong, Standing::Incomplete);
    assert_eq!(
        found,
        [(right, 10, 0), (incomplete, 2, 4), (incomplete, 0, 5), (wrong, 2, 2), (wrong, 0, 4), (wrong, 0, 4)]
    );
    let mistakes = commonest_mistakes(&marks);
    let counts: Vec<_> = mistakes.iter().map(|mistake| (mistake.cause.kind, mistake.students)).collect();
    assert_eq!(counts, [(CauseKind::OffByOne, 2), (CauseKind::Days, 1)]);
    assert!(mistakes[0].moment.is_some());
}

#[test]
fn crime_takes_a_game_that_is_won_and_one_that_is_lost() {
    let crime = Assignment::standard(Program::Crime);
    let game = crime.solution(&crime.tests[0]);
    let other = game.replace("Ada", "Eve");
    let lost = game.replace("Ben Fay Gus", "Ben Fay Dev").replace("Right, you win", "Wrong, you are out");
    let both = format!("{lost}{game}");
    let class = class_of(&[
        ("Ada/out1.txt", &game),
        ("Ada/out2.txt", &game),
        ("Ben/out1.txt", &game),
        ("Ben/out2.txt", &lost),
        ("Cleo/out1.txt", &game),
        ("Cleo/out2.txt", &other),
        ("Dev/out.txt", &both),
    ]);
    let found: Vec<_> = marks(Program::Crime, &class).iter().map(|mark| (mark.standing, mark.points)).collect();
    let (one, two) = ((Standing::Incomplete, 5), (Standing::Right, 10));
    assert_eq!(found, [one, two, one, two]);
}

#[test]
fn names_stay_text_in_the_grades_and_each_student_gets_a_file() {
    let names = ["007", "1-2", "20231234", "=1+1", "Ng, \"Zoë\"", "Same", "Same"];
    let paths: Vec<String> =
        names.iter().zip(1..).map(|(name, id)| format!("{name}_{id}_assignsubmission_file/out.txt")).collect();
    let files: Vec<(&str, &str)> = paths.iter().map(|path| (path.as_str(), "30 marbles: 210 cycles")).collect();
    let class = class_of(&files);
    let marks =
        Marking::of_marks(Terms::Set(Assignment::standard(Program::Clock)), &class, &marks(Program::Clock, &class));
    let by_file = reports_csv(&marks);
    assert!(
        by_file.starts_with("\u{FEFF}file,verdict,cause,feedback\r\n") && by_file.contains("\r\n'=1+1/out.txt,right,")
    );
    let csv = grades_csv(&marks);
    assert!(csv.starts_with("\u{FEFF}student,points,"));
    for row in ["'007,2,", "'1-2,2,", "20231234,2,", "'=1+1,2,", "\"Ng, \"\"Zoë\"\"\",2,"] {
        assert!(csv.contains(&format!("\r\n{row}")), "{row} in {csv}");
    }
    let feedback = feedback_files(&marks);
    let names: Vec<&str> = feedback.iter().map(|(name, _)| name.as_str()).collect();
    assert_eq!(
        names[4..],
        ["Ng, _Zoë__5", "Same_6", "Same_7"].map(|own| format!("{own}_assignsubmission_file_feedback.txt"))
    );
    assert!(feedback[5].1.starts_with("Same: 2 of 10 points\nStill missing: 21 marbles;"));
}

#[test]
fn a_class_of_version_1_opens() {
    let stored = r#"{"format": "common-programs-class", "version": 1, "content": {
        "terms": {"open": {"program": "clock", "language": "any",
            "given": {"input": "30", "glossary": "", "order": "1", "output": ""}}},
        "students": [{"name": "Ada", "id": "7", "passed_over": [], "outputs": [
            {"name": "out.txt", "text": "210 cycles"},
            {"name": "Test 1", "text": "",
             "run": {"test": {"input": "21", "points": 2}, "ending": {"time-limit": 5}}}]}]}}"#;
    let class = Class::from_json(stored).unwrap();
    let ada = mark(class.terms.as_ref().unwrap(), &class.students[0]);
    assert_eq!((ada.outputs[0].report.verdict, ada.mistakes()[0].kind), (Verdict::Right, CauseKind::TimeLimit));
    assert_eq!(Class::from_json(&class.to_json()), Ok(class));
}

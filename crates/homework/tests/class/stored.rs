//! What a release wrote is read whole.

use homework::assignment::Assignment;
use homework::check::Program;
use homework::class::{Class, HandedFile, mark};
use testing::{case, case_bytes};

#[test]
fn an_assignment_of_14af9af_is_the_standard_one() {
    let file = case("stored/14af9af/assignment.json");
    assert_eq!(Assignment::from_file(&file), Ok(Assignment::standard(Program::Clock)));
}

#[test]
fn the_results_of_14af9af_give_the_points_that_they_had() {
    let class = Class::read(vec![HandedFile::new("results.zip", case_bytes("stored/14af9af/results.zip"))]).unwrap();
    let points = |student| mark(class.terms.as_ref().unwrap(), student).points;
    assert_eq!(class.students.iter().map(points).collect::<Vec<_>>(), [10, 0]);
}

//! The hidden tests.

use homework::assignment::{Assignment, Test, handout, judge_run};
use homework::check::{Program, Verdict};
use homework::play::Ending;

#[test]
fn every_standard_test_has_a_twin_that_its_own_answer_fails_and_the_handout_does_not_show() {
    for program in [Program::Clock, Program::Guesser, Program::GuessingGame, Program::Triforce, Program::Translator] {
        let assignment = Assignment::standard(program);
        let shown = handout(&assignment, None).to_html();
        let verdict = |test: &Test, answered: &Test| {
            judge_run(&assignment, test, &assignment.solution(answered), &Ending::Exited(0), &Default::default())
                .verdict
        };
        for seed in 1..=5 {
            assert_eq!(assignment.twins(seed), assignment.twins(seed));
            assert_ne!(assignment.twins(seed), assignment.twins(seed + 1));
            for (test, twin) in assignment.tests.iter().zip(assignment.twins(seed)) {
                let twin = twin.unwrap();
                assert_eq!(verdict(&twin, &twin), Verdict::Right, "{twin:?}");
                assert!(!verdict(&twin, test).passes() && !shown.contains(&assignment.solution(&twin)), "{twin:?}");
            }
        }
    }
}

#[test]
fn no_count_that_the_class_has_seen_passes_a_clocks_twin() {
    let assignment = Assignment::standard(Program::Clock);
    let count_alone = |test: &Test| assignment.solution(test).split_once(": ").unwrap().1.to_owned();
    let twins = (1..=60).flat_map(|seed| assignment.twins(seed)).flatten();
    for twin in twins {
        for test in &assignment.tests {
            let report = judge_run(&assignment, &twin, &count_alone(test), &Ending::Exited(0), &Default::default());
            assert!(!report.verdict.passes(), "{test:?} passes {twin:?}");
        }
    }
}

//! The outputs on file get their verdicts. All of them are model-written, or printed by model-written programs.

use crate::checking::{Case, recordings, samples, wordings};
use base::names::NamedVariant;
use homework::check::Verdict;

/// A wrong output gets exactly its causes, so none is false. A right one may have more choices named.
fn assert_verdicts(cases: &[Case]) {
    for case in cases {
        let report = case.report();
        let names = report.cause_names();
        let has_causes = match report.verdict {
            Verdict::Wrong => names == case.causes,
            _ => case.causes.split_whitespace().all(|cause| names.split(' ').any(|name| name == cause)),
        };
        let Case { verdict, causes, submission, .. } = case;
        assert!(
            report.verdict.name() == verdict && has_causes,
            "{}\nis {verdict} {causes}, not\n{report}",
            submission.output
        );
    }
}

#[test]
fn the_samples_hold() {
    assert_eq!(samples().len(), 30);
    assert_verdicts(&samples());
}

#[test]
fn other_wordings_hold() {
    assert!(wordings().len() > 200);
    assert_verdicts(&wordings());
}

#[test]
fn whole_programs_get_true_verdicts_piped_and_on_a_terminal() {
    assert_eq!(recordings().len(), 110);
    assert_verdicts(&recordings());
}

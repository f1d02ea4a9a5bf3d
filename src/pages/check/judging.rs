//! Having the worker judge an output.

use crate::browser::worker;
use calls::{CheckHomework, CheckOutput};
use homework::assignment::Assignment;
use homework::check::{Options, Program, Report, Submission};

pub async fn judge(
    program: Program,
    assignment: Option<&Assignment>,
    submission: Submission,
    options: Options,
) -> Report {
    // An empty page should not cost the worker's download.
    if submission.output.trim().is_empty() {
        return Report::nothing_printed(program);
    }
    let reply = match assignment {
        Some(assignment) => worker::ask(CheckHomework(assignment.clone(), submission, options.corrections), None).await,
        None => worker::ask(CheckOutput(program, submission, options), None).await,
    };
    reply.map_or_else(Report::unreadable, |reply| reply.answer)
}

//! The class: its downloads, its commonest mistakes, and a row a student.

use super::chart::MistakeChart;
use super::keeper::Kept;
use super::row::StudentRow;
use super::student::StudentReport;
use crate::browser::worker;
use crate::hooks::store::use_store;
use crate::hooks::task::{Task, use_task};
use crate::widgets::{Alert, Button, DownloadButton, ProgressBar, WorkerDownloadButton, one_part};
use base::names::NamedVariant;
use base::shared::Shared;
use base::text::counted;
use calls::{MakeFile, MarkStudent};
use futures::{Stream, StreamExt, stream};
use homework::check::Verdict;
use homework::class::{Class, Mark, Terms, commonest_mistakes, grades_csv, reports_to_csv};
use yew::prelude::*;

const HEADINGS: [&str; 4] = ["Student", "Verdict", "Points", "Why"];

/// A student's mark, or why the worker gave none.
type Marked = Result<Shared<Mark>, String>;

/// One question a student keeps each message small, and lets the rows appear as they come.
fn marks_of(class: Shared<Class>, terms: Shared<Terms>) -> impl Stream<Item = Marked> {
    stream::iter(0..class.students.len()).then(move |index| {
        let (class, terms) = (class.clone(), terms.clone());
        async move {
            let reply = worker::ask(MarkStudent(Terms::clone(&terms), class.students[index].clone()), None).await;
            let named = |problem| format!("{} could not be marked. {problem}", class.students[index].name);
            reply.map(|reply| Shared::new(reply.answer)).map_err(named)
        }
    })
}

fn finished(task: &Task<Marked>) -> Vec<Shared<Mark>> {
    task.answers().iter().flatten().cloned().collect()
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub kept: Kept,
    pub terms: Shared<Terms>,
}

#[component]
pub fn ClassTable(Props { kept, terms }: &Props) -> Html {
    let nobody = use_memo((), |()| Class::default());
    let class = kept.class.clone().unwrap_or(Shared(nobody));
    let task = use_task((class.clone(), terms.clone()), |(class, terms)| marks_of(class.clone(), terms.clone()));
    let opened = use_store(|| None::<usize>);
    let on_open = use_memo((), |()| opened.on(|opened, index| *opened = Some(index)));

    let (marks, answers) = (finished(&task), task.answers());
    let is_busy = kept.opening.is_some() || task.is_running();
    let is_complete = !is_busy && marks.len() == class.students.len();
    let rows = answers.iter().enumerate().filter_map(|(index, marked)| Some((index, marked.as_ref().ok()?)));
    let report = opened.get().and_then(|index| Some((index, answers.get(index)?.clone().ok()?)));
    let failure = answers.iter().find_map(|marked| marked.clone().err());
    let mistakes = commonest_mistakes(marks.iter().map(|mark| &**mark));
    html! {
        <div class="card column class" data-testid="class" aria-busy={is_busy.to_string()}>
            <div class="row">
                <h2>{ counted(class.students.len() as u64, "student") }</h2>
                { downloads(&marks, !is_complete) }
                <Button label="Clear the table" icon="close" icon_only=true on_press={&kept.on_clear} />
            </div>
            <ProgressBar label="Opening" progress={kept.opening.clone()} />
            <ProgressBar label="Marking" progress={task.progress()} />
            if let Some(text) = failure { <Alert {text} /> }
            <div class="table" tabindex="0" role="group" aria-label="The class">
                <p data-testid="tally">{ tally(&marks) }</p>
                <MistakeChart {mistakes} program={terms.program()} />
                <table>
                    <thead><tr>for title in HEADINGS { <th scope="col">{ title }</th> }</tr></thead>
                    <tbody>for (index, mark) in rows { <StudentRow {index} {mark} on_open={&*on_open} /> }</tbody>
                </table>
            </div>
            if let Some((index, mark)) = report {
                <StudentReport
                    {mark}
                    student={class.students[index].clone()}
                    on_remove={kept.on_remove.reform(move |output| (index, output))}
                    on_close={opened.on(|opened, ()| *opened = None)}
                />
            }
        </div>
    }
}

/// Such as `14 right, 15 wrong`.
fn tally(marks: &[Shared<Mark>]) -> String {
    let counted = |verdict: Verdict| {
        let count = marks.iter().filter(|mark| mark.verdict == verdict).count();
        let word = if verdict == Verdict::Unreadable && marks.iter().any(|mark| !mark.missing.is_empty()) {
            "incomplete or unreadable"
        } else {
            verdict.name()
        };
        (count > 0).then(|| format!("{count} {word}"))
    };
    Verdict::all().filter_map(counted).collect::<Vec<_>>().join(", ")
}

fn downloads(marks: &[Shared<Mark>], disabled: bool) -> Html {
    let shared: Shared<[Shared<Mark>]> = Shared(marks.into());
    let (graded, listed) = (shared.clone(), shared.clone());
    let by_file = move |()| {
        let outputs =
            listed.iter().flat_map(|mark| mark.outputs.iter().map(|output| (mark.path_of(output), &output.report)));
        let outputs: Vec<_> = outputs.collect();
        one_part(reports_to_csv(outputs.iter().map(|(path, report)| (path.as_str(), *report))))
    };
    html! {
        <>
            <DownloadButton
                label="Grades"
                test_id="download-grades"
                file_name="grades.csv"
                {disabled}
                parts={move |()| one_part(grades_csv(graded.iter().map(|mark| &**mark)))}
            />
            <WorkerDownloadButton
                label="Feedback"
                test_id="download-feedback"
                file_name="feedback.zip"
                {disabled}
                file={move |()| MakeFile::Feedback(shared.iter().map(|mark| Mark::clone(mark)).collect())}
            />
            <DownloadButton label="By file" test_id="download-class" file_name="class.csv" {disabled} parts={by_file} />
        </>
    }
}

//! A whole class's files against one input.

use super::report::heading;
use super::state::State;
use crate::widgets::*;
use common_programs::model::Resumable;
use common_programs::model::check::{MAX_BYTES, Program, Report, Submission, Verdict, check, reports_to_csv, tally};
use common_programs::model::text::counted;
use web_sys::File;
use yew::prelude::*;

const MAX_FILES: usize = 500;
const ROWS_PER_PAGE: usize = 100;
const NO_USUAL_CAUSE: &str = "none of the usual";

pub struct OutputFile {
    name: String,
    /// Or why it has none.
    text: Result<String, String>,
}

pub fn opener(store: &Store<State>, reads: &FileReads) -> Callback<Vec<File>> {
    let (store, reads) = (store.clone(), reads.clone());
    Callback::from(move |files: Vec<File>| {
        let store = store.clone();
        reads.spawn(async move {
            let mut outputs = Vec::new();
            for file in &files {
                let text = match outputs.len() {
                    MAX_FILES.. => Err("At most 500 files are checked at once.".into()),
                    _ if file.size() > MAX_BYTES as f64 => Err("The file is larger than the limit of 2 MB.".into()),
                    _ => read_text(file, None).await.map(|decoded| decoded.text),
                };
                outputs.push(OutputFile { name: file.name(), text });
            }
            store.change(|state| state.class = Some(Shared(outputs.into())));
        });
    })
}

struct Marking {
    program: Program,
    given: Submission,
    files: Shared<[OutputFile]>,
    reports: Vec<Report>,
}

impl Marking {
    fn marked(&self) -> impl Iterator<Item = (&str, &Report)> {
        self.files.iter().map(|file| &*file.name).zip(&self.reports)
    }
}

impl Resumable for Marking {
    fn advance(&mut self) -> bool {
        match self.files.get(self.reports.len()).map(|file| &file.text) {
            None => return true,
            Some(Err(problem)) => self.reports.push(Report::unreadable(problem)),
            Some(Ok(output)) => {
                self.reports.push(check(self.program, &Submission { output: output.clone(), ..self.given.clone() }));
            }
        }
        false
    }

    fn progress(&self) -> f64 {
        self.reports.len() as f64 / self.files.len() as f64
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub store: Store<State>,
    pub files: Shared<[OutputFile]>,
}

#[component]
pub fn ClassView(Props { store, files }: &Props) -> Html {
    let state = store.get();
    let job = use_job((state.program, state.texts.clone(), state.order.clone(), files.clone()), |_| Marking {
        program: state.program,
        given: state.submission(),
        files: files.clone(),
        reports: Vec::new(),
    });
    let row = |(name, report): (&str, &Report)| {
        let feedback = format!("{name}\n{report}");
        let cause = match report.verdict {
            Verdict::Unreadable => note(&report.summary),
            Verdict::Wrong if report.causes.is_empty() => note(NO_USUAL_CAUSE),
            _ => report.cause_names().into(),
        };
        vec![
            name.into(),
            heading(report.verdict),
            cause,
            copy_button("Copy", Callback::from(move |()| feedback.clone())),
        ]
    };
    let (wanted_page, pages) = (use_store(|| 0), files.len().div_ceil(ROWS_PER_PAGE));
    let page = (pages - 1).min(*wanted_page.get());
    let rows = job.work().marked().skip(page * ROWS_PER_PAGE).take(ROWS_PER_PAGE).map(row).collect();
    let for_csv = job.clone();
    html! {
        <div class="card column" data-testid="class" aria-busy={job.busy()}>
            <div class="row">
                <h2>{ counted(files.len() as u64, "file") }</h2>
                {
                    download_button(
                        "CSV",
                        "class",
                        "class.csv",
                        !job.is_running(),
                        Callback::from(move |()| one_part(reports_to_csv(for_csv.work().marked()))),
                    )
                }
                { Button::new("Close the table").icon_only("close").on(store.on(|state, ()| state.class = None)) }
            </div>
            { job.progress("Checking") }
            <p data-testid="tally">{ tally(&job.work().reports) }</p>
            { table("Verdicts", &["File", "Verdict", "Cause", "Feedback"], rows) }
            { pager("Page", page, pages, wanted_page.on(|wanted, page| *wanted = page)) }
        </div>
    }
}

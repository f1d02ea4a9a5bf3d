//! A whole class's files against one input.

use super::badge::Badge;
use super::entered::Entered;
use super::judging::judge;
use crate::browser::files::read_text;
use crate::hooks::shared::Shared;
use crate::hooks::store::use_store;
use crate::hooks::task::use_task;
use crate::widgets::{Button, CopyButton, DownloadButton, Note, Pager, ProgressBar, Table, one_part};
use common_programs::model::check::{
    Language, Options, Program, Report, Submission, Verdict, class_summary, reports_to_csv,
};
use common_programs::model::files::Preference;
use common_programs::model::text::counted;
use futures::{StreamExt, stream};
use web_sys::File;
use yew::prelude::*;

const MAX_FILES: usize = 500;
/// All of a class’s outputs are held at once, so each may be smaller than a single one.
const MAX_BYTES: usize = 2 * 1024 * 1024;
const ROWS_PER_PAGE: usize = 100;

/// A file's text, or why it has none.
type Output = Result<String, String>;

async fn read_output((index, file): (usize, File)) -> Output {
    if index >= MAX_FILES {
        return Err(format!("At most {MAX_FILES} files are checked at once."));
    }
    if file.size() > MAX_BYTES as f64 {
        return Err(format!(
            "The file is larger than the limit of {} MB for a class. Open it alone.",
            MAX_BYTES / 1024 / 1024
        ));
    }
    Ok(read_text(&file, &Preference::default()).await?.text)
}

async fn mark(program: Program, language: Language, given: Submission, output: Output) -> Report {
    let mut options = Options::default();
    options.language = language;
    match output {
        Ok(output) => judge(program, Submission { output, ..given }, options).await,
        Err(problem) => Report::unreadable(problem),
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub program: Program,
    pub language: Language,
    pub entered: Entered,
    pub files: Shared<[File]>,
    pub on_close: Callback<()>,
}

#[component]
pub fn ClassTable(Props { program, language, entered, files, on_close }: &Props) -> Html {
    let reading = use_task(files.clone(), |files| stream::iter(files.to_vec()).enumerate().then(read_output));
    let marking = use_task((*program, *language, entered.clone(), files.clone(), reading.is_done()), |_| {
        let (program, language, given) = (*program, *language, entered.submission());
        let outputs = if reading.is_done() { reading.answers().clone() } else { Vec::new() };
        stream::iter(outputs).then(move |output| mark(program, language, given.clone(), output))
    });
    let wanted_page = use_store(|| 0);
    let pages = files.len().div_ceil(ROWS_PER_PAGE);
    let page = (pages - 1).min(*wanted_page.get());

    let reports = marking.answers();
    let on_page = files.iter().zip(reports.iter()).skip(page * ROWS_PER_PAGE).take(ROWS_PER_PAGE);
    let rows: Vec<Vec<Html>> = on_page.map(|(file, report)| row(file.name(), report)).collect();
    let is_busy = reading.is_running() || marking.is_running();
    let (names, marked): (Vec<String>, _) = (files.iter().map(File::name).collect(), marking.clone());
    let csv = move |()| one_part(reports_to_csv(names.iter().map(String::as_str).zip(marked.answers().iter())));
    html! {
        <div class="card column" data-testid="class" aria-busy={is_busy.to_string()}>
            <div class="row">
                <h2>{ counted(files.len() as u64, "file") }</h2>
                <DownloadButton
                    label="CSV"
                    test_id="download-class"
                    file_name="class.csv"
                    disabled={reports.len() < files.len()}
                    parts={csv}
                />
                <Button label="Close the table" icon="close" icon_only=true on_press={on_close} />
            </div>
            if reading.is_done() {
                <ProgressBar label="Checking" progress={marking.progress()} />
            } else {
                <ProgressBar label="Opening" progress={reading.progress()} />
            }
            <p
                data-testid="tally"
            >
                { class_summary(&reports) }
            </p>
            <Table label="Verdicts" headings={vec!["File", "Verdict", "Cause", "Feedback"]} {rows} />
            <Pager noun="Page" index={page} count={pages} on_turn={wanted_page.on(|wanted, page| *wanted = page)} />
        </div>
    }
}

fn row(name: String, report: &Report) -> Vec<Html> {
    let feedback = format!("{name}\n{report}");
    let cause = match report.verdict {
        Verdict::Unreadable => html! { <Note text={report.summary.clone()} /> },
        Verdict::Wrong if report.causes.is_empty() => html! { <Note text="none of the usual" /> },
        _ => report.causes.iter().map(|cause| &*cause.title).collect::<Vec<_>>().join(". ").into(),
    };
    vec![
        name.into(),
        html! { <Badge verdict={report.verdict} /> },
        cause,
        html! { <CopyButton label="Copy" text={move |()| feedback.clone()} /> },
    ]
}

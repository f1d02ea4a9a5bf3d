//! The settings and the downloads.

use crate::hooks::job::Job;
use crate::widgets::{Choice, DownloadButton, Parts, Select};
use base::shared::Shared;
use exercises::guessing::{Generator, Input, Lab, Midpoint};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct SettingsProps {
    pub generator: Generator,
    pub midpoint: Midpoint,
    pub on_generator: Callback<Generator>,
    pub on_midpoint: Callback<Midpoint>,
}

#[component]
pub fn Settings(props: &SettingsProps) -> Html {
    html! {
        <>
            <Select<Generator>
                label="Random numbers as on"
                choices={Choice::variants(Generator::title)}
                chosen={props.generator}
                on_choose={&props.on_generator}
            />
            <Select<Midpoint>
                label="Midpoint"
                choices={Choice::variants(midpoint_title)}
                chosen={props.midpoint}
                on_choose={&props.on_midpoint}
            />
        </>
    }
}

fn midpoint_title(midpoint: Midpoint) -> &'static str {
    match midpoint {
        Midpoint::Down => "rounded down",
        Midpoint::Up => "rounded up",
        Midpoint::Zero => "towards zero",
    }
}

#[derive(PartialEq, Properties)]
pub struct DownloadsProps {
    pub job: Job<Lab>,
    pub input: Shared<Input>,
    pub disabled: bool,
}

fn refusal_as_text(problem: &str) -> String {
    format!("# Not run: {problem}\n")
}

/// It stands in the column of the average, as “not finished” does.
fn refusal_as_csv(problem: &str) -> String {
    format!(",,,,\"not run: {}\",,\n", problem.replace('"', "\"\""))
}

#[component]
pub fn Downloads(props: &DownloadsProps) -> Html {
    let disabled = props.disabled;
    let lines = |line: fn(&Lab, usize) -> Option<String>, refusal: fn(&str) -> String| {
        let (job, input) = (props.job.clone(), props.input.clone());
        Callback::from(move |()| -> Parts {
            let job = job.clone();
            let refusals: Vec<String> = input.problems.iter().map(|problem| refusal(problem)).collect();
            Box::new((0..).map_while(move |index| line(&job.work(), index)).chain(refusals))
        })
    };
    let (text, csv) = (lines(Lab::text_line, refusal_as_text), lines(Lab::csv_line, refusal_as_csv));
    html! {
        <>
            <DownloadButton
                label="Save as text"
                test_id="download-results"
                file_name="results.txt"
                parts={text}
                {disabled}
            />
            <DownloadButton label="Save as CSV" test_id="download-csv" file_name="results.csv" parts={csv} {disabled} />
        </>
    }
}

//! The settings and the downloads.

use crate::hooks::job::Job;
use crate::widgets::{Choice, DownloadButton, Parts, Select};
use exercises::guessing::{Generator, Lab, Midpoint};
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
                label="rand() of"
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
    pub disabled: bool,
}

#[component]
pub fn Downloads(props: &DownloadsProps) -> Html {
    let disabled = props.disabled;
    let lines = |line: fn(&Lab, usize) -> Option<String>| {
        let job = props.job.clone();
        Callback::from(move |()| -> Parts {
            let job = job.clone();
            Box::new((0..).map_while(move |index| line(&job.work(), index)))
        })
    };
    let (text, csv) = (lines(Lab::text_line), lines(Lab::csv_line));
    html! {
        <>
            <DownloadButton label="Text" test_id="download-results" file_name="results.txt" parts={text} {disabled} />
            <DownloadButton label="CSV" test_id="download-csv" file_name="results.csv" parts={csv} {disabled} />
        </>
    }
}

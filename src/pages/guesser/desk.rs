//! The experiments as text, with what there is to say about their lines.

use crate::hooks::file_reads::FileReads;
use crate::widgets::{Alerts, Note, Settled, TextSource};
use base::InputError;
use base::edit::Edit;
use base::shared::Shared;
use exercises::guessing::{Generator, Input};
use yew::prelude::*;

const MOST_TITLES: usize = 20;
const MOST_WARNINGS: usize = 5;

/// An input that was refused whole has no experiments, and that as its one problem.
pub fn input_of(read: &Result<Input, InputError>) -> Input {
    read.clone().unwrap_or_else(|error| {
        let mut refused = Input::default();
        refused.problems.push(error.to_string());
        refused
    })
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub text: Shared<str>,
    pub input: Shared<Input>,
    pub generator: Generator,
    pub reads: FileReads,
    pub on_edit: Callback<Shared<str>>,
}

#[component]
pub fn Desk(Props { text, input, generator, reads, on_edit }: &Props) -> Html {
    let remarks = use_memo((input.clone(), *generator), |(input, generator)| remarks(input, *generator));
    html! {
        <div class="desk">
            <TextSource
                label="Experiments"
                test_id="experiments"
                placeholder="seed min max simulations"
                {text}
                on_edit={on_edit.reform(|edit: Edit| edit.new)}
                reads={reads.clone()}
                takes_stray_drops=true
            >
                <Settled {text}><Alerts problems={input.problems.clone()} /></Settled>
                if !remarks.is_empty() {
                    <div class="remarks" tabindex="0" role="note">
                        for remark in remarks.iter() { <Note text={remark.clone()} /> }
                    </div>
                }
            </TextSource>
        </div>
    }
}

fn remarks(input: &Input, generator: Generator) -> Vec<String> {
    let titles = input.skipped.iter().map(|line| format!("Skipped as a title. {line}"));
    let warnings = input.experiments.iter().zip(&input.line_numbers).flat_map(|(experiment, line)| {
        experiment.warnings(generator).into_iter().map(move |warning| format!("Line {line}: {warning}"))
    });
    titles.take(MOST_TITLES).chain(warnings.take(MOST_WARNINGS)).collect()
}

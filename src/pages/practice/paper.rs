//! A paper as it will be printed, and its settings.

use super::paper_settings::PaperSettings;
use super::question::wording;
use super::solution::right_answers;
use crate::widgets::{Choice, Note, Select, Toggle};
use base::names::NamedVariant;
use teaching::practice::{MAX_QUESTIONS, MAX_VERSIONS, Topic, Version, paper};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub settings: PaperSettings,
    pub on_change: Callback<PaperSettings>,
}

#[component]
pub fn PaperView(props: &Props) -> Html {
    let PaperSettings { seed, ref topics, versions, questions, has_keys } = props.settings;
    let versions = paper(topics, seed, versions, questions);
    html! {
        <div class="stage practice exam">
            <div class="sheets desk" tabindex="0" role="group" aria-label="The paper" data-testid="paper">
                { for versions.iter().map(sheet) }
                if has_keys { for version in &versions { { key(version, seed) } } }
            </div>
            { form(props) }
        </div>
    }
}

/// A callback that changes one of the settings.
fn on<Input: 'static>(props: &Props, change: impl Fn(&mut PaperSettings, Input) + 'static) -> Callback<Input> {
    let settings = props.settings.clone();
    props.on_change.reform(move |input| {
        let mut changed = settings.clone();
        change(&mut changed, input);
        changed
    })
}

fn form(props: &Props) -> Html {
    let settings = &props.settings;
    let up_to = |most: usize| (1..=most).map(|count| Choice::titled(count, count.to_string())).collect::<Vec<_>>();
    html! {
        <div class="card desk">
            <div class="topics" role="group" aria-label="Topics">
                for topic in Topic::all() {
                    <Toggle
                        label={topic.title()}
                        is_on={settings.topics.contains(&topic)}
                        on_change={on(props, move |settings, _| settings.toggle(topic))}
                    />
                }
            </div>
            <Select<usize>
                label="Questions"
                choices={up_to(MAX_QUESTIONS)}
                chosen={settings.questions}
                on_choose={on(props, |settings, count| settings.questions = count)}
            />
            <Select<usize>
                label="Versions"
                choices={up_to(MAX_VERSIONS)}
                chosen={settings.versions}
                on_choose={on(props, |settings, count| settings.versions = count)}
            />
            <Toggle
                label="Answer keys"
                is_on={settings.has_keys}
                on_change={on(props, |settings, on| settings.has_keys = on)}
            />
            <Note text="This page’s address brings back the keys, so keep it to yourself. It is not printed." />
        </div>
    }
}

/// It names the version, since any question may begin a page.
fn heading(title: String, version: &Version) -> Html {
    html! { <header><h3>{ title }</h3><span class="version">{ format!("Version {}", version.letter) }</span></header> }
}

/// It names no seed, with which the answers could be looked up.
fn sheet(version: &Version) -> Html {
    html! {
        <article class="sheet">
            <header><h2>{ format!("Version {}", version.letter) }</h2><p class="blank">{ "Name" }</p></header>
            for (number, question) in (1..).zip(&version.questions) {
                <section class="wording">
                    { heading(format!("{number}. {}", question.title()), version) }
                    { wording(question) }
                    <p class="blank">{ format!("Answer ({})", question.form().hint()) }</p>
                </section>
            }
        </article>
    }
}

fn key(version: &Version, seed: u64) -> Html {
    html! {
        <article class="sheet answer-key">
            <header><h2>{ format!("Key to version {}", version.letter) }</h2><p>{ format!("Paper {seed}") }</p></header>
            for (number, question) in (1..).zip(&version.questions) {
                <section>
                    { heading(format!("Question {number}: {}", right_answers(question)), version) }
                    <p>{ question.working().join(" ") }</p>
                    <p class="note">{ format!("{}, No. {}", question.topic().title(), question.seed()) }</p>
                </section>
            }
        </article>
    }
}

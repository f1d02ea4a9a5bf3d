//! How the glossary is read, what is wrong with it, and searching a large one.

use super::state::State;
use crate::browser::dom;
use crate::old_widgets::*;
use common_programs::model::names::NamedVariant;
use common_programs::model::text::{counted, floor_boundary};
use common_programs::model::translator::{Glossary, Layout, Options, Role, Separator};
use yew::prelude::*;

const MOST_HITS: usize = 30;
const LONGEST_HIT_BYTES: usize = 300;

fn described(glossary: &Glossary) -> String {
    let layout = glossary.layout();
    let format = if layout.is_cedict { "CC-CEDICT" } else { layout.separator.name() };
    format!(
        "{}, {format}{}",
        counted(glossary.entries() as u64, "entry"),
        if layout.header_line.is_some() { ", with a header" } else { "" }
    )
}

/// One line under the glossary, which leads to the rest.
pub fn summary(state: &State) -> Html {
    let glossary = &state.glossary;
    let (icon, problems) = match glossary.problems().len() {
        0 => ("down", String::new()),
        1 => ("warning", ", 1 problem".into()),
        _ => ("warning", ", some problems".into()),
    };
    Button::new(&(described(glossary) + &problems))
        .icon(icon)
        .class("quiet summary")
        .on(Callback::from(|()| dom::focus(".glossary-layout")))
}

fn change<Input: 'static>(store: &Store<State>, change: fn(&mut Options, Input)) -> Callback<Input> {
    store.on(move |state, input| state.change_work(|work| change(&mut work.options, input)))
}

pub fn layout(store: &Store<State>) -> Html {
    let state = store.get();
    let (glossary, options) = (&state.glossary, &state.work.options);
    let layout = glossary.layout();
    html! {
        <section class="card flow glossary-layout" tabindex="-1" aria-label="How the entries are read">
            <h2>{ "How the glossary is read" }</h2>
            <Settled text={state.work.glossary.clone()}>{ alerts(glossary.problems()) }</Settled>
            <div class="row">
                {
                    toggle(
                        "Ignore tones and accents",
                        options.ignore_accents,
                        change(store, |options, is_on| options.ignore_accents = is_on),
                    )
                }
                if !layout.is_cedict {
                    {
                        named_select(
                            "Separator",
                            Separator::name,
                            layout.separator,
                            change(store, |options, separator| options.separator = Some(separator)),
                        )
                    }
                    {
                        toggle(
                            "Skip the header",
                            layout.header_line.is_some(),
                            change(store, |options, is_on| options.skip_header = Some(is_on)),
                        )
                    }
                    {
                        toggle(
                            "Split “get, want” into senses",
                            options.split_cells,
                            change(store, |options, is_on| options.split_cells = is_on),
                        )
                    }
                }
            </div>
            if !layout.preview.is_empty() { { preview(store, layout) } }
        </section>
    }
}

fn preview(store: &Store<State>, layout: &Layout) -> Html {
    let width = layout.preview.iter().map(|(_, row)| row.len()).max().unwrap_or(0);
    let roles: Vec<Role> = (0..width).map(|column| layout.role(column)).collect();
    let picker = |column: usize| {
        let known = roles.clone();
        let pick = store.on(move |state, role| {
            state.change_work(|work| {
                work.options.roles = Some([&known[..column], &[role], &known[column + 1..]].concat())
            })
        });
        named_select(&format!("Column {}", column + 1), Role::name, roles[column], pick)
    };
    let pickers = ["".into()].into_iter().chain((0..width).map(picker)).collect();
    let rows = layout.preview.iter().map(|(line, cells)| {
        let cell = |(text, role): (&String, &Role)| {
            let text = super::line::clipped(text);
            if layout.header_line == Some(*line) || *role == Role::Unused {
                html! { <s>{ text }</s> }
            } else {
                html! { <bdi>{ text }</bdi> }
            }
        };
        [format!("Line {line}").into()].into_iter().chain(cells.iter().zip(&roles).map(cell)).collect()
    });
    html! {
        <div data-testid="preview">{ table("The first rows", &[], [pickers].into_iter().chain(rows).collect()) }</div>
    }
}

#[derive(PartialEq, Properties)]
pub struct SearchProps {
    pub glossary: Shared<Glossary>,
    pub on_clear: Callback<()>,
}

/// Stands in for the text area of a glossary that is too large for one.
#[component]
pub fn Search(SearchProps { glossary, on_clear }: &SearchProps) -> Html {
    let query = use_store(String::new);
    let hits = use_memo((glossary.clone(), query.get().trim().to_owned()), |(glossary, query)| hits(glossary, query));
    let on_edit = query.on(|query, text| {
        *query = text;
        Ok(())
    });
    html! {
        <>
            <div class="row">
                { field("Search", &*query.get(), 12, on_edit) }
                { Button::new("Remove").class("quiet").on(on_clear.clone()) }
            </div>
            { preformatted(Some("glossary-hits"), String::clone(&hits)) }
        </>
    }
}

/// The query's own senses, and then the first lines that hold it.
fn hits(glossary: &Glossary, query: &str) -> String {
    let own =
        glossary.look_up(query).map(|senses| format!("{query}: {}\n", senses.iter().collect::<Vec<_>>().join(", ")));
    let (mut rest, mut found) = (glossary.source(), own.unwrap_or_default());
    for _ in 0..MOST_HITS {
        let Some(at) = rest.find(query).filter(|_| !rest.is_empty()) else { break };
        let from_line = &rest[rest[..at].rfind('\n').map_or(0, |end| end + 1)..];
        let (line, after) = from_line.split_once('\n').unwrap_or((from_line, ""));
        found.extend([&line[..floor_boundary(line, LONGEST_HIT_BYTES)], "\n"]);
        rest = after;
    }
    if found.is_empty() { "Nothing found.".into() } else { found }
}

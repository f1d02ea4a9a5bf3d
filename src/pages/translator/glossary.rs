//! How the glossary is read, what is wrong with it, and searching a large one.

use super::glossed::line::clipped;
use crate::browser::dom;
use crate::hooks::store::use_store;
use crate::widgets::{Alerts, Button, Choice, Field, Listing, Note, Select, Settled, Table, Toggle};
use base::names::NamedVariant;
use base::shared::Shared;
use base::text::{counted, floor_boundary};
use translator::{Glossary, Layout, Options, Role, Separator};
use yew::prelude::*;

const MOST_HITS: usize = 30;
const LONGEST_HIT_BYTES: usize = 300;

#[derive(PartialEq, Properties)]
pub struct SummaryProps {
    pub glossary: Shared<Glossary>,
    pub options: Options,
    pub on_change: Callback<Options>,
}

/// One line under the glossary, which leads to the rest.
#[component]
pub fn GlossarySummary(SummaryProps { glossary, .. }: &SummaryProps) -> Html {
    let layout = glossary.layout();
    let entries = counted(glossary.entries() as u64, "entry");
    let format = if layout.is_cedict { "CC-CEDICT" } else { layout.separator.name() };
    let header = if layout.header_line.is_some() { ", with a header" } else { "" };
    let (icon, problems) = match glossary.problems().len() {
        0 => ("down", ""),
        1 => ("warning", ", 1 problem"),
        _ => ("warning", ", some problems"),
    };
    let label = format!("{entries}, {format}{header}{problems}");
    html! { <Button {label} {icon} class="quiet summary" on_press={|()| dom::focus(".glossary-layout")} /> }
}

#[derive(PartialEq, Properties)]
pub struct LayoutProps {
    pub glossary: Shared<Glossary>,
    /// The glossary's text as it is now, which may not have been read yet.
    pub source: Shared<str>,
    pub options: Options,
    pub on_change: Callback<Options>,
}

impl LayoutProps {
    fn setter<Value: 'static>(&self, set: fn(&mut Options, Value)) -> Callback<Value> {
        let options = self.options.clone();
        self.on_change.reform(move |value| {
            let mut changed = options.clone();
            set(&mut changed, value);
            changed
        })
    }
}

#[component]
pub fn GlossaryLayout(props: &LayoutProps) -> Html {
    let LayoutProps { glossary, source, options, .. } = props;
    let layout = glossary.layout();
    let mark = options
        .between
        .as_ref()
        .or((layout.separator == Separator::Other).then_some(&layout.mark))
        .cloned()
        .unwrap_or_default();
    let set_mark = props.setter(|options, mark: String| {
        *options = Options { between: Some(mark).filter(|mark| !mark.is_empty()), ..options.for_another_glossary() }
    });
    let on_mark = Callback::from(move |mark| {
        set_mark.emit(mark);
        Ok(())
    });
    let detect_again = props.setter(|options, ()| *options = options.for_another_glossary());
    html! {
        <section class="card flow glossary-layout" tabindex="-1" aria-label="How the entries are read">
            <h2>{ "How the glossary is read" }</h2>
            <Settled text={source}><Alerts problems={glossary.problems().to_vec()} /></Settled>
            <div class="row">
                <Toggle
                    label="Ignore tones and accents"
                    is_on={layout.options().ignore_accents}
                    on_change={props.setter(|options, is_on| options.ignore_accents = is_on)}
                />
                <Toggle
                    label="Find word forms"
                    is_on={layout.options().finds_forms}
                    on_change={props.setter(|options, is_on| options.finds_forms = is_on)}
                />
                if !layout.is_cedict {
                    <Select<Separator>
                        label="Separator"
                        choices={Choice::variants(Separator::name)}
                        chosen={layout.separator}
                        on_choose={props.setter(|options, separator| *options = Options { separator: Some(separator), ..options.for_another_glossary() })}
                    />
                    <Field label="Or type one" value={mark} characters=4 on_edit={on_mark} />
                    <Toggle
                        label="Skip the header"
                        is_on={layout.header_line.is_some()}
                        on_change={props.setter(|options, is_on| options.skip_header = Some(is_on))}
                    />
                    <Splitting layout={layout.clone()} options={options.clone()} on_change={&props.on_change} />
                    if *options != options.for_another_glossary() {
                        <Button label="Detect the layout again" class="quiet" on_press={detect_again} />
                    }
                }
            </div>
            if glossary.source().lines().take(2).any(|line| line.starts_with("#options:")) {
                <Note
                    text="The list’s own “#options:” line sets some of this. Delete that line to be rid of it."
                />
            }
            if layout.preview.is_empty() {
                <Listing
                    text={glossary.source().lines().take(3).map(|line| clipped(line).to_string() + "\n").collect::<String>()}
                />
            } else {
                <Preview
                    layout={layout.clone()}
                    chosen={options.roles.clone().unwrap_or_default()}
                    on_roles={props.setter(|options, roles| options.roles = Some(roles))}
                />
            }
        </section>
    }
}

#[derive(PartialEq, Properties)]
struct SplittingProps {
    layout: Layout,
    options: Options,
    on_change: Callback<Options>,
}

/// Where a cell is split into senses. Semicolons get a switch only in the lists that are split at them.
#[component]
fn Splitting(SplittingProps { layout, options, on_change }: &SplittingProps) -> Html {
    let is_typed = layout.separator.character().is_none();
    // Where commas split unasked, turning that off has to be said.
    let splits_unasked = is_typed || !options.split_cells;
    let (for_commas, for_semicolons) = (options.clone(), options.clone());
    let on_commas = on_change.reform(move |is_on: bool| {
        let mut options = for_commas.clone();
        options.split_cells = is_on;
        options.keep_cells_whole = !is_on && splits_unasked;
        options
    });
    let on_semicolons = on_change.reform(move |is_on: bool| {
        let mut options = for_semicolons.clone();
        options.keep_cells_whole = !is_on;
        options
    });
    html! {
        <>
            <Toggle label="Split “get, want” into senses" is_on={layout.splits_at_commas()} on_change={on_commas} />
            if !is_typed && !layout.splits_at_commas() && (layout.splits_at_semicolons() || options.keep_cells_whole) {
                <Toggle label="Split at semicolons" is_on={layout.splits_at_semicolons()} on_change={on_semicolons} />
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct PreviewProps {
    layout: Layout,
    /// The user's own roles. `layout` has them only once the list has been read again, which may take seconds.
    chosen: Vec<Role>,
    on_roles: Callback<Vec<Role>>,
}

fn role_title(role: Role) -> &'static str {
    match role {
        Role::Head => "The word",
        Role::Sense => "Its meaning",
        Role::Unused => "Not used",
    }
}

/// The first rows, under a menu for each column's role.
#[component]
fn Preview(PreviewProps { layout, chosen, on_roles }: &PreviewProps) -> Html {
    let width = layout.width();
    let role = |column: usize| chosen.get(column).copied().unwrap_or_else(|| layout.role(column));
    let roles: Vec<Role> = (0..width).map(role).collect();
    let menu = |column: usize| {
        let known = roles.clone();
        let on_choose = on_roles.reform(move |role| {
            let mut changed = known.clone();
            changed[column] = role;
            changed
        });
        let label = format!("Column {}", column + 1);
        html! { <Select<Role> {label} choices={Choice::variants(role_title)} chosen={roles[column]} {on_choose} /> }
    };
    let mut rows: Vec<Vec<Html>> = vec![["".into()].into_iter().chain((0..width).map(menu)).collect()];
    for (line, cells) in &layout.preview {
        let cell = |(text, role): (&String, &Role)| {
            if layout.header_line == Some(*line) || *role == Role::Unused {
                html! { <s>{ clipped(text) }</s> }
            } else {
                html! { <bdi>{ clipped(text) }</bdi> }
            }
        };
        rows.push([format!("Line {line}").into()].into_iter().chain(cells.iter().zip(&roles).map(cell)).collect());
    }
    html! { <div data-testid="preview"><Table label="The first rows" {rows} /></div> }
}

#[derive(PartialEq, Properties)]
pub struct SearchProps {
    pub glossary: Shared<Glossary>,
    pub on_clear: Callback<()>,
}

/// Stands in for the text area of a glossary that is too large for one.
#[component]
pub fn GlossarySearch(SearchProps { glossary, on_clear }: &SearchProps) -> Html {
    let query = use_store(String::new);
    let typed = query.get().clone();
    let hits = use_memo((glossary.clone(), typed.trim().to_owned()), |(glossary, query)| hits(glossary, query));
    let on_edit = query.on(|query, text| {
        *query = text;
        Ok(())
    });
    html! {
        <>
            <div class="row">
                <Field label="Search" value={typed} characters=12 {on_edit} />
                <Button label="Remove" class="quiet" on_press={on_clear} />
            </div>
            <Listing test_id="glossary-hits" text={String::clone(&hits)} />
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

//! The output as it was read. A click on a line or a number corrects the reading.

use super::excerpt::{Stretch, excerpt};
use crate::browser::dom;
use crate::hooks::layout::use_reveal;
use crate::widgets::{Button, Choice, Select};
use base::names::NamedVariant;
use base::shared::Shared;
use base::text::{counted, floor_boundary};
use homework::check::{Correction, Corrections, LineKind, Program, Report, Role, numbers_in, plain_line};
use std::ops::Range;
use yew::prelude::*;

const MOST_SHOWN_BYTES: usize = 300;
/// A line with more numbers is a list, and not worth a button for each.
const MOST_BUTTONS: usize = 12;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub program: Program,
    pub report: Shared<Report>,
    pub output: Shared<str>,
    pub corrections: Corrections,
    pub on_correct: Callback<Correction>,
    pub on_clear: Callback<()>,
}

#[component]
pub fn MarkedOutput(props: &Props) -> Html {
    let Props { program, report, output, corrections, .. } = props;
    let reading = &report.reading;
    let (chosen_role, opened) = (use_state(|| None), use_state(|| None));
    let role = chosen_role.or(reading.wanted).unwrap_or(program.task().roles[0]);
    let starts = use_memo(output.clone(), |output| line_starts(output));
    let count = reading.kinds.len().min(starts.len());
    let marked: Vec<usize> = reading.taken.iter().filter_map(|taken| taken.line).collect();
    let focus = report.difference.as_ref().map(|difference| difference.line).or(marked.last().copied());
    let list = use_reveal(".focus", focus.unwrap_or(0));

    let row = |number: usize| {
        let printed = output[starts[number - 1]..].lines().next().unwrap_or_default();
        let on_line = reading.taken.iter().filter(|taken| taken.line == Some(number));
        html! {
            <Row
                key={number}
                {number}
                text={plain_line(&printed[..floor_boundary(printed, 4 * MOST_SHOWN_BYTES)]).into_owned()}
                kind={reading.kinds[number - 1]}
                taken={on_line.filter_map(|taken| taken.start).collect::<Vec<_>>()}
                corrected={corrections.iter().filter(|correction| correction.line == number).last().map(|correction| correction.role)}
                is_focus={focus == Some(number)}
                is_wrong={report.difference.as_ref().is_some_and(|difference| difference.line == number)}
                {role}
                on_correct={&props.on_correct}
            />
        }
    };
    let gap = |lines: Range<usize>| {
        let (label, opened) = (format!("{} more", counted(lines.len() as u64, "line")), opened.setter());
        let on_press = move |()| opened.set(Some(lines.start));
        html! { <Button key={format!("gap {}", lines.start)} {label} class="quiet gap" {on_press} /> }
    };
    let rows = excerpt(count, &marked, focus, *opened).into_iter().flat_map(|stretch| match stretch {
        Stretch::Shown(lines) => lines.map(row).collect(),
        Stretch::Gap(lines) => vec![gap(lines)],
    });
    let choice = |&role: &Role| Choice { value: role, name: role.name().into(), title: role.title().into() };
    html! {
        <section class="marked" data-testid="reading">
            <header>
                <h2>{ "As read" }</h2>
                <Select<Role>
                    label="A click marks"
                    choices={program.task().roles.iter().map(choice).collect::<Vec<_>>()}
                    chosen={role}
                    on_choose={move |role| chosen_role.set(Some(role))}
                />
                <Button
                    label="Undo my corrections"
                    icon="undo"
                    icon_only=true
                    class="quiet"
                    disabled={corrections.is_empty()}
                    on_press={&props.on_clear}
                />
            </header>
            <div class="lines" ref={list}>{ for rows }</div>
        </section>
    }
}

fn line_starts(text: &str) -> Vec<usize> {
    std::iter::once(0).chain(text.match_indices('\n').map(|(at, _)| at + 1)).collect()
}

#[derive(PartialEq, Properties)]
struct RowProps {
    number: usize,
    text: String,
    kind: LineKind,
    /// The bytes at which the numbers start that were taken.
    taken: Vec<usize>,
    corrected: Option<Role>,
    is_focus: bool,
    is_wrong: bool,
    /// What a click marks.
    role: Role,
    on_correct: Callback<Correction>,
}

#[component]
fn Row(props: &RowProps) -> Html {
    let RowProps { number, kind, role, .. } = *props;
    let text = &props.text[..floor_boundary(&props.text, MOST_SHOWN_BYTES)];
    let numbers: Vec<Range<usize>> = numbers_in(text).collect();
    // A click beside the numbers means the one that is likeliest.
    let likeliest = if role == Role::Marbles { 1 } else { numbers.len() };
    let can_mark = !role.is_of_number() || !numbers.is_empty();
    let correct = props.on_correct.reform(move |event: MouseEvent| {
        Correction::new(number, dom::number_at(&event, "data-number").or(Some(likeliest)), role)
    });
    let (mut parts, mut shown) = (Vec::new(), 0);
    for (span, nth) in numbers.into_iter().zip(1..=MOST_BUTTONS) {
        let class = classes!("number", props.taken.contains(&span.start).then_some("taken"));
        let digits = &text[span.clone()];
        parts.push(Html::from(&text[shown..span.start]));
        parts.push(if role.is_of_number() {
            let label = format!("Mark {digits} on line {number} as {}", role.title());
            html! { <button type="button" {class} data-number={nth.to_string()} aria-label={label}>{ digits }</button> }
        } else {
            html! { <span {class}>{ digits }</span> }
        });
        shown = span.end;
    }
    let kind_word = props.corrected.map_or(kind.name(), Role::title);
    html! {
        <div
            class={classes!("line", props.is_focus.then_some("focus"), props.is_wrong.then_some("differs"))}
            data-line={number.to_string()}
            data-kind={kind.name()}
            onclick={can_mark.then_some(correct)}
        >
            <button
                type="button"
                class="gutter"
                aria-label={format!("Mark line {number} as {}", role.title())}
                aria-disabled={(!can_mark).then_some("true")}
            >
                { number }
            </button>
            <span class={classes!("kind", props.corrected.map(|_| "corrected"))}>
                { if text.is_empty() { "" } else { kind_word } }
            </span>
            <span class="text">
                { for parts }
                { &text[shown..] }
                { if text.len() < props.text.len() { "…" } else { "" } }
            </span>
        </div>
    }
}

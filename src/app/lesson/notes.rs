//! The teacher's notes on a lesson, to read or to print.

use super::links::PracticeLink;
use super::plan::{Kind, Lesson, ROUTE, Step};
use super::words::marked_up;
use crate::browser::address;
use crate::widgets::{Alerts, Button};
use base::names::NamedVariant;
use yew::prelude::*;

const HOW: &str = "Page Down or a clicker goes on, and Page Up goes back. The page is live, so try the class’s ideas on \
                   it: the next press puts it back on the path. Explore gives you the whole page, with nothing covered.";

#[derive(PartialEq, Properties)]
pub struct Props {
    pub lesson: &'static Lesson,
    /// The number of the step to go back to.
    pub left_at: usize,
    pub problems: Vec<String>,
}

#[component]
pub fn Notes(&Props { lesson, left_at, ref problems }: &Props) -> Html {
    let facts = format!("{} · {} minutes · {} steps", lesson.page.title, lesson.minutes(), lesson.steps.len());
    let way_in = if left_at == 1 { "Start the lesson".into() } else { format!("Back to step {left_at}") };
    html! {
        <div class="screen lesson-notes">
            <div class="heading"><h1>{ lesson.title }</h1><p>{ facts }</p></div>
            <Alerts problems={problems.clone()} />
            <article class="stage card" tabindex="0" aria-label="Teacher’s notes" data-testid="lesson-notes">
                <h2>{ "Afterwards, students can" }</h2>
                { bullets(&lesson.goals) }
                <h2>{ "Before you start" }</h2>
                <p>{ marked_up(lesson.before) }</p>
                <p>{ HOW }</p>
                <h2>{ "The steps" }</h2>
                <StepTable {lesson} />
                if !lesson.after.is_empty() { <h2>{ "Going further" }</h2>{ bullets(&lesson.after) } }
            </article>
            <div class="controls">
                <a class="button primary" href={address::href(ROUTE, lesson.step_params(left_at))}>{ way_in }</a>
                <Button label="Print the notes" icon="print" on_press={|()| drop(gloo::utils::window().print())} />
                if lesson.practice.is_some() { <PracticeLink {lesson} class="button" /> }
            </div>
        </div>
    }
}

fn bullets(items: &[&'static str]) -> Html {
    html! { <ul>for item in items { <li>{ marked_up(item) }</li> }</ul> }
}

#[derive(PartialEq, Properties)]
struct TableProps {
    lesson: &'static Lesson,
}

#[component]
fn StepTable(&TableProps { lesson }: &TableProps) -> Html {
    let mut rows = Vec::new();
    let mut seconds = 0;
    for (step, number) in lesson.steps.iter().zip(1..) {
        rows.push(html! {
            <tr data-kind={step.kind.name()}>
                <th scope="row">
                    <a href={address::href(ROUTE, lesson.step_params(number))}>{ format!("Step {number}") }</a>
                    <span>{ format!("at {}:{:02}", seconds / 60, seconds % 60) }</span>
                </th>
                <td>{ on_screen(step) }</td>
                <td>{ advice(step) }</td>
            </tr>
        });
        seconds += step.seconds;
    }
    html! {
        <table>
            <thead>
                <tr>for heading in ["When", "On the screen", "For you"] { <th scope="col">{ heading }</th> }</tr>
            </thead>
            <tbody>{ for rows }</tbody>
        </table>
    }
}

fn on_screen(step: &Step) -> Html {
    let label = match step.kind {
        Kind::Say => "",
        Kind::Ask => "Ask: ",
        Kind::Answer => "Answer: ",
    };
    html! { <><i>{ label }</i>{ marked_up(step.words) }</> }
}

fn advice(step: &Step) -> Html {
    html! {
        <>
            for note in &step.notes { <p>{ marked_up(note) }</p> }
            for slip in &step.slips {
                <p class="slip">
                    <i>{ "Likely wrong answer: " }</i>
                    <b>{ marked_up(slip.answer) }{ ". " }</b>
                    { marked_up(slip.remedy) }
                </p>
            }
        </>
    }
}

//! What is to be written, and what the stage shows before the first run.

use super::subject::Subject;
use homework::assignment::Assignment;
use homework::check::Program;
use homework::python::{Figure, Scene};
use yew::prelude::*;

const ART: &str = "Print any picture with loops, and press Run. Each time.sleep(), form feed or clearing of the screen ends \
                   a frame, and the frames play on the stage.";

pub fn task(assignment: Option<&Assignment>) -> Html {
    let Some(assignment) = assignment else { return html! { <p>{ ART }</p> } };
    let task = assignment.program.task();
    let ruled_out = task.choices.iter().filter(|choice| !assignment.allows(choice.variant)).map(|choice| &choice.rule);
    html! {
        <>
            <h2 class="task">{ &assignment.title }</h2>
            if !assignment.note.is_empty() { <p class="callout">{ &assignment.note }</p> }
            for paragraph in task.story.iter().chain(task.duties).chain(ruled_out) { <p>{ *paragraph }</p> }
        </>
    }
}

pub fn empty_scene(subject: Subject, assignment: Option<&Assignment>) -> Scene {
    let right =
        || assignment.and_then(|set| Some(set.solution(set.tests.get(1).or(set.tests.first())?))).unwrap_or_default();
    let figure = match subject.program() {
        Some(Program::Clock) => Figure::Clock { marbles: 27, lower_trays_first: false },
        Some(Program::GuessingGame) => Figure::Search { min: 1, max: 100, turns: Vec::new() },
        Some(Program::Triforce) => Figure::Rows { right: right(), yours: Vec::new() },
        Some(Program::Guesser | Program::Translator | Program::Crime) => {
            Figure::Texts { right: right(), yours: String::new() }
        }
        None => Figure::Frames(Vec::new()),
    };
    Scene { figure, lines: Vec::new(), departure: None }
}

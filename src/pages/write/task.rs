//! What is to be written, and what the stage shows before the first run.

use super::subject::Subject;
use crate::widgets::sheet_block;
use exercises::art::Triforce;
use homework::assignment::{Assignment, worked_examples};
use homework::check::Program;
use homework::python::{Figure, Scene};
use yew::prelude::*;

const ART: &str = "Print any picture with loops, and press Run. Each time.sleep(), form feed or clearing of the screen ends \
                   a frame, and the frames play on the stage.";

#[derive(PartialEq, Properties)]
pub struct Props {
    pub assignment: Option<Assignment>,
}

#[component]
pub fn Task(Props { assignment }: &Props) -> Html {
    let Some(assignment) = assignment else { return html! { <p class="task">{ ART }</p> } };
    let task = assignment.program.task();
    let ruled_out = task.choices.iter().filter(|choice| !assignment.allows(choice.variant)).map(|choice| &choice.rule);
    html! {
        <>
            <h2 class="task">{ &assignment.title }</h2>
            if !assignment.note.is_empty() { <p class="callout">{ &assignment.note }</p> }
            for paragraph in task.story.iter().chain(task.duties).chain([&task.format]).chain(ruled_out) {
                <p>{ *paragraph }</p>
            }
            <div class="flow handout">{ for worked_examples(assignment).iter().map(sheet_block) }</div>
        </>
    }
}

/// `None` where there is nothing to draw yet, so that the task has the room.
pub fn empty_scene(subject: Subject) -> Option<Scene> {
    let figure = match subject.program() {
        Some(Program::Clock) => Figure::Clock { marbles: 27, lower_trays_first: false },
        Some(Program::GuessingGame) => Figure::Search { min: 1, max: 100, turns: Vec::new() },
        Some(Program::Triforce) => Figure::Rows { right: Triforce::default().to_string(), yours: Vec::new() },
        Some(Program::Guesser | Program::Translator | Program::Crime) => return None,
        None => Figure::Frames(Vec::new()),
    };
    Some(Scene { figure, lines: Vec::new(), departure: None })
}

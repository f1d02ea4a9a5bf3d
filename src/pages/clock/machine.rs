//! The machine's view: the drawing, and beside it the time, the words or the code, and the answer.

use super::narration::Narration;
use super::question::Question;
use super::quiz::Quiz;
use super::time::Time;
use crate::widgets::stages::clock::moment::Moment;
use base::shared::Shared;
use exercises::clock::{Marble, Timeline};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub timeline: Shared<Timeline>,
    pub moment: Moment,
    pub followed: Option<Marble>,
    pub question: Option<Question>,
    pub is_moving: bool,
    pub drawing: Html,
    pub answer: Html,
    /// It takes the narration's place.
    pub code: Option<Html>,
    pub on_pick: Callback<Marble>,
    pub on_tip: Callback<()>,
}

#[component]
pub fn MachineView(props: &Props) -> Html {
    let Props { timeline, moment, followed, question, is_moving, drawing, answer, code, on_pick, on_tip } = props;
    html! {
        <div class="stage clock">
            <div class="drawing">{ drawing.clone() }</div>
            <div class="side">
                <Time {timeline} minute={timeline.minute_at(moment.reached_step())} />
                if let Some(question) = question.clone() {
                    <Quiz {question} {on_pick} {on_tip} />
                } else if code.is_none() {
                    <Narration {timeline} moment={moment.clone()} followed={*followed} is_moving={*is_moving} />
                }
                { answer.clone() }
            </div>
            { code.clone() }
        </div>
    }
}

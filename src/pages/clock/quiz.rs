//! The card on which the class predicts how a tray will tip.

use super::question::Question;
use crate::browser::dom::bring_into_view;
use crate::widgets::Button;
use exercises::clock::Marble;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub question: Question,
    pub on_pick: Callback<Marble>,
    pub on_tip: Callback<()>,
}

#[component]
pub fn Quiz(Props { question, on_pick, on_tip }: &Props) -> Html {
    // On a phone the card may not fit under the machine, and it grows with the verdict.
    use_effect_with((question.marbles.clone(), question.verdict()), |_| bring_into_view(".quiz"));
    let button = |&marble: &Marble| {
        let pressed = question.guess.contains(&marble);
        let on_press = on_pick.reform(move |()| marble);
        html! { <Button label={marble.to_string()} class="round" {pressed} {on_press} /> }
    };
    html! {
        <div class="card narration quiz">
            <p class="words">{ format!("The {} tray tips. In what order do these return?", question.tray_name) }</p>
            <div class="row">{ for question.marbles.iter().map(button) }</div>
            <p role="status" data-testid="prediction">{ question.verdict() }</p>
            <Button label="Let it tip" on_press={on_tip} />
        </div>
    }
}

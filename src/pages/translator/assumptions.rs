//! What was assumed about the text and the glossary, told beside the result.

use super::shown::Shown;
use crate::widgets::Button;
use translator::Options;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub shown: Shown,
    pub on_change: Callback<Options>,
}

#[component]
pub fn Assumptions(Props { shown: Shown(translation), on_change }: &Props) -> Html {
    let button = |label: &str, options: &Options| {
        let options = options.clone();
        html! { <Button label={label.to_owned()} on_press={on_change.reform(move |()| options.clone())} /> }
    };
    html! {
        <div class="assumptions" role="status">
            if let Some(guess) = &translation.glossary.layout().guess {
                <div data-testid="guess">
                    <p>{ &guess.description }</p>
                    { button("That is right", &guess.confirmed) }
                    { for guess.alternatives.iter().map(|other| button(&other.label, &other.options)) }
                </div>
            }
            if translation.is_of_subtitles() {
                <div><p>{ "These are subtitles, so their numbers, times and tags are left out." }</p></div>
            }
        </div>
    }
}

//! The 35 trios, and what ruled each out.

use crate::widgets::Button;
use base::text::counted;
use exercises::crime::{Evidence, Fact, Trio, names};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub evidence: Evidence,
    /// They stand out from those that were struck out before.
    pub just_struck: Vec<Trio>,
    pub inspected: Option<Trio>,
    pub on_inspect: Callback<Option<Trio>>,
}

#[component]
pub fn Trios(Props { evidence, just_struck, inspected, on_inspect }: &Props) -> Html {
    let button = |trio: Trio| {
        let is_inspected = *inspected == Some(trio);
        html! {
            <button
                type="button"
                class={classes!(evidence.objection(trio).map(|_| "struck"), just_struck.contains(&trio).then_some("fresh"))}
                title={reason(evidence, trio)}
                aria-pressed={is_inspected.to_string()}
                onclick={on_inspect.reform(move |_| (!is_inspected).then_some(trio))}
            >
                { trio.to_string().to_ascii_uppercase() }
            </button>
        }
    };
    let left = format!("{} left", counted(evidence.candidates().len() as u64, "trio"));
    let text = inspected.map_or_else(|| format!("{left} of 35. Press one to see why."), |trio| reason(evidence, trio));
    html! {
        <div class="card trios">
            <div class="all">{ for Trio::all().map(button) }</div>
            <div class="why">
                <p role="status" data-testid="trios-left">{ text }</p>
                if inspected.is_some() { <Button label={left} icon="undo" on_press={on_inspect.reform(|()| None)} /> }
            </div>
        </div>
    }
}

fn reason(evidence: &Evidence, trio: Trio) -> String {
    let who = names(trio.suspects());
    match evidence.objection(trio) {
        None => format!("{who} still fit."),
        Some(Fact::Cleared(_)) => format!("{who} were accused, wrongly."),
        Some(Fact::Clue(number, clue)) => {
            format!("With {who}, clue {number} would count {}, not {}.", clue.trio.overlap(trio), clue.count)
        }
    }
}

//! What has just happened: the latest clue, a wrong accusation, a hint, or the end.

use super::portrait::Cards;
use crate::widgets::Button;
use exercises::crime::{Accusation, Evidence, Hint, Mark, Outcome, Suspect, names};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct NewsProps {
    pub evidence: Evidence,
    pub last_accusation: Option<Accusation>,
    pub names: Vec<String>,
    pub is_asking_who: bool,
    pub hint: Option<Hint>,
    pub on_mark: Callback<Vec<(Suspect, Mark)>>,
}

/// The latest clue, and the one message that matters most now.
#[component]
pub fn News(props: &NewsProps) -> Html {
    let number = props.evidence.clues().count();
    let message = if props.is_asking_who {
        html! { <p class="callout">{ "Who accuses? Press that player’s name." }</p> }
    } else if let Some(Hint { text, marks, .. }) = props.hint.clone() {
        let mark = (!marks.is_empty()).then(|| props.on_mark.reform(move |()| marks.clone()));
        html! {
            <>
                <p class="callout" data-testid="hint">{ text }</p>
                if let Some(on_press) = mark { <Button label="Mark it in the notebook" {on_press} /> }
            </>
        }
    } else if let Some(wrong) = props.last_accusation.filter(|last| last.after_clue == number) {
        let text = format!("{} accused {}: wrong, and out.", props.names[wrong.seat], names(wrong.trio.suspects()));
        html! { <p class="callout">{ text }</p> }
    } else {
        Html::default()
    };
    html! {
        <>
            <div role="status">
                for clue in props.evidence.clues().last() {
                    <div key={format!("{number}{}", clue.trio)} class="line-up">
                        <Cards trio={clue.trio} />
                        <p>{ format!("Clue {number}: ") }<b>{ clue.count }</b>{ " of these did it" }</p>
                    </div>
                }
            </div>
            <div class="flow said" role="status">{ message }</div>
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct VerdictProps {
    pub outcome: Outcome,
    pub names: Vec<String>,
    /// One line, above the review.
    pub is_brief: bool,
}

#[component]
pub fn Verdict(props: &VerdictProps) -> Html {
    let Outcome { perpetrators, winner, .. } = props.outcome;
    let verdict =
        winner.map_or("Everyone is out. They got away!".into(), |seat| format!("{} wins!", props.names[seat]));
    html! {
        <div
            class={(!props.is_brief).then_some("line-up reveal")}
            role="status"
            data-testid="outcome"
            data-perpetrators={perpetrators.to_string()}
            data-winner={winner.map_or("none".into(), |seat| (seat + 1).to_string())}
        >
            if props.is_brief {
                <p class="note">{ format!("{} did it.", names(perpetrators.suspects())) }</p>
            } else {
                <Cards trio={perpetrators} />
                <p>{ "These three did it. " }<strong>{ verdict }</strong></p>
            }
        </div>
    }
}

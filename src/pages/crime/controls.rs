//! The buttons under the stage, and the choice of a case.

use super::turn::ACCUSED;
use crate::browser::dom;
use crate::widgets::{Button, CopyButton, Disclosure, Field, Keyboard};
use base::text::whole_number;
use yew::prelude::*;

pub const WAY_BACK: &str = "Back to last game";

#[derive(PartialEq, Properties)]
pub struct MovesProps {
    pub picked: usize,
    pub can_pick: bool,
    pub is_over: bool,
    pub on_accuse: Callback<()>,
    pub on_pass: Callback<()>,
}

/// Both buttons stay where they are when the game ends, so that a second tap hits nothing else.
#[component]
pub fn Moves(props: &MovesProps) -> Html {
    let accuse = match ACCUSED - props.picked {
        _ if props.is_over => "Case closed".into(),
        0 => "Accuse these three".into(),
        missing => format!("Accuse: pick {missing} more"),
    };
    html! {
        <>
            <Button
                label={accuse}
                class="primary accuse move"
                test_id="accuse"
                disabled={props.picked < ACCUSED || !props.can_pick}
                on_press={&props.on_accuse}
            />
            <Button
                label={if props.can_pick || props.is_over { "Pass" } else { "Go on" }}
                icon="forward"
                class="pass move"
                test_id="pass"
                disabled={props.is_over}
                on_press={&props.on_pass}
            />
        </>
    }
}

/// It comes under the outcome, and not among the buttons at which a finger may be aiming as the game ends.
pub fn play_again(on_press: &Callback<()>) -> Html {
    html! { <Button label="Play again" class="primary again" test_id="play-again" {on_press} /> }
}

#[derive(PartialEq, Properties)]
pub struct AidsProps {
    pub is_over: bool,
    pub shows_hint: bool,
    pub shows_trios: bool,
    pub is_reviewing: bool,
    pub on_hint: Callback<()>,
    pub on_trios: Callback<()>,
    pub on_review: Callback<()>,
    pub on_play_again: Callback<()>,
    pub on_players: Callback<()>,
}

#[component]
pub fn Aids(props: &AidsProps) -> Html {
    html! {
        <div class="row aids">
            if props.is_over {
                if props.is_reviewing { { play_again(&props.on_play_again) } }
                <Button label="Review" pressed={props.is_reviewing} on_press={&props.on_review} />
            } else {
                <Button label="Hint" icon="bulb" pressed={props.shows_hint} on_press={&props.on_hint} />
                <Button
                    label="Possible trios"
                    class="all-trios"
                    pressed={props.shows_trios}
                    on_press={&props.on_trios}
                />
            }
            <Button label="Players" icon="people" class="players" on_press={&props.on_players} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct CaseProps {
    pub case: u64,
    pub link_to_start: Callback<(), String>,
    pub on_deal: Callback<u64>,
    pub on_new: Callback<()>,
    pub on_back: Option<Callback<()>>,
}

/// It stands below the stage, so the page goes back up to the game that was chosen.
#[component]
pub fn CaseChoice(CaseProps { case, link_to_start, on_deal, on_new, on_back }: &CaseProps) -> Html {
    let on_deal = on_deal.clone();
    let on_edit = move |text: String| {
        on_deal.emit(whole_number(&text, "The case number", 0..=i64::MAX)? as u64);
        // If the field was left for a button beside it, that must stay under the pointer.
        if dom::find("input:focus").is_some() {
            dom::scroll_to_top();
        }
        Ok(())
    };
    let going_up = |on_press: &Callback<()>| on_press.reform(|()| dom::scroll_to_top());
    html! {
        <Disclosure summary="Give everyone the same case">
            <div class="row">
                <Field
                    label="Case number"
                    value={case.to_string()}
                    characters=10
                    keyboard={Keyboard::Digits}
                    waits_for_enter=true
                    {on_edit}
                />
                <CopyButton label="Copy a link to its start" text={link_to_start} />
                <Button label="New case" class="move" on_press={going_up(on_new)} />
                if let Some(on_back) = on_back { <Button label={WAY_BACK} on_press={going_up(on_back)} /> }
            </div>
        </Disclosure>
    }
}

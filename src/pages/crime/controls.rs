//! Accuse and Pass, and the choice of a case.

use super::turn::ACCUSED;
use crate::widgets::{Button, CopyButton, Disclosure, Field, Keyboard};
use common_programs::model::text::whole_number;
use yew::prelude::*;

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
                class="primary accuse"
                test_id="accuse"
                disabled={props.picked < ACCUSED || !props.can_pick}
                on_press={&props.on_accuse}
            />
            <Button
                label={if props.can_pick || props.is_over { "Pass" } else { "Go on" }}
                icon="forward"
                class="pass"
                test_id="pass"
                disabled={props.is_over}
                on_press={&props.on_pass}
            />
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct CaseProps {
    pub case: u64,
    pub link_to_start: Callback<(), String>,
    pub on_deal: Callback<u64>,
    pub on_new: Callback<()>,
    pub children: Html,
}

#[component]
pub fn CaseChoice(CaseProps { case, link_to_start, on_deal, on_new, children }: &CaseProps) -> Html {
    let on_deal = on_deal.clone();
    let on_edit =
        move |text: String| whole_number(&text, "The case number", 0..=i64::MAX).map(|case| on_deal.emit(case as u64));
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
                <Button label="New case" on_press={on_new} />
                { children.clone() }
            </div>
        </Disclosure>
    }
}

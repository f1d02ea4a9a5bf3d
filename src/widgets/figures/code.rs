//! The code beside the picture: the program with its current line lit, and under it the variables.

use super::code_lines::CodeLines;
use crate::browser::dom::bring_into_view;
use crate::hooks::code::offers_rust;
use crate::widgets::input::button::Button;
use crate::widgets::input::choice::{Choice, Tabs};
use teaching::code::{Mark, Notation, Trace, Variable};
use yew::prelude::*;

/// How a page shows its code, and the way to change that. `None` hides it.
#[derive(Clone, PartialEq)]
pub struct CodeSwitch {
    pub notation: Option<Notation>,
    pub on_change: Callback<Option<Notation>>,
}

impl yew::html::ImplicitClone for CodeSwitch {}

#[derive(PartialEq, Properties)]
pub struct ButtonProps {
    pub switch: CodeSwitch,
}

#[component]
pub fn CodeButton(ButtonProps { switch }: &ButtonProps) -> Html {
    let pressed = switch.notation.is_some();
    // On a phone the code is under the picture. A page inside a lesson holds still, so that the next tap finds its button.
    use_effect_with(pressed, |&pressed| {
        if pressed {
            bring_into_view("main > .screen .code ol");
        }
    });
    let on_press = switch.on_change.reform(move |()| (!pressed).then_some(Notation::Pseudo));
    html! { <Button label="Code" icon="code" class="show-code" test_id="show-code" {pressed} {on_press} /> }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub switch: CodeSwitch,
    pub trace: Trace,
    /// A screen reader hears where the program comes to rest, and not every line on the way.
    #[prop_or_default]
    pub is_moving: bool,
    /// The textbook's comments explain what a class may have been asked to predict.
    #[prop_or_default]
    pub hides_comments: bool,
}

fn title(notation: Notation) -> &'static str {
    if notation == Notation::Rust { "Rust" } else { "Pseudocode" }
}

/// Two cards, which belong directly in a stage. The style sheets give each its place there.
#[component]
pub fn CodePanel(Props { switch, trace, is_moving, hides_comments }: &Props) -> Html {
    let why_no_rust = if offers_rust() { trace.listing.why_no_rust() } else { Some("For homework: pseudocode only.") };
    let notation = switch.notation.filter(|_| why_no_rust.is_none()).unwrap_or(Notation::Pseudo);
    let mut rows = trace.listing.rows(notation);
    rows.retain(|row| !(*hides_comments && row.is_comment()));
    let lit = rows.iter().find(|row| row.mark == Mark::Lit).map_or("", |row| row.text);
    let spoken = (!is_moving).then(|| format!("{} Line: {lit}", trace.note));
    let (choices, on_choose) = (Choice::variants(title), switch.on_change.reform(Some));
    html! {
        <>
            <div class="card code" data-testid="code" data-notation={(notation == Notation::Rust).then_some("rust")}>
                if let Some(reason) = why_no_rust {
                    <p class="note" hidden={offers_rust() && switch.notation == Some(notation)}>{ reason }</p>
                } else {
                    <div class="controls">
                        <Tabs<Notation> label="Code as" {choices} chosen={notation} {on_choose} />
                    </div>
                }
                <CodeLines {rows} />
            </div>
            <div class="card watch" tabindex="0" role="group" aria-label="What the line did">
                <p data-testid="code-note">{ &trace.note }</p>
                <span class="visually-hidden" role="status">{ spoken }</span>
                <dl data-testid="variables">{ for trace.variables.iter().map(variable) }</dl>
            </div>
        </>
    }
}

fn variable(Variable { name, value, is_new, .. }: &Variable) -> Html {
    html! {
        <div class={is_new.then_some("new")} data-name={*name}><dt>{ *name }</dt><dd dir="auto">{ value }</dd></div>
    }
}

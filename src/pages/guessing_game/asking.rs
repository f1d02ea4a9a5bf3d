//! The computer asks.

use super::headline::Headline;
use super::objection::Objection;
use super::tree::Tree;
use crate::hooks::layout::use_reveal;
use crate::widgets::{Alert, Button, CopyButton, Note, NumberLine};
use base::InputError;
use base::text::counted;
use exercises::guessing::{Answer, Game, Stage};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: Game,
    pub clash: Option<InputError>,
    pub on_answer: Callback<Answer>,
}

#[component]
pub fn Asking(Props { game, clash, on_answer }: &Props) -> Html {
    let (question, guess) = match game.stage() {
        Stage::Asking(guess) => (format!("Is it {guess}?"), guess),
        Stage::Guessed(number) => (format!("{number}! I always win"), number),
        Stage::Deduced(number) => (format!("I win, it’s {number}"), number),
    };
    let disabled = !matches!(game.stage(), Stage::Asking(_));
    let button = |label: &'static str, answer: Answer| {
        html! { <Button {label} class="answer-button move" {disabled} on_press={on_answer.reform(move |()| answer)} /> }
    };
    let previous = game.steps().last().map_or(game.range(), |last| last.range);
    html! {
        <>
            <div class="card column arena">
                <Headline text={question} />
                <div class="answers">
                    { button("Too high", Answer::High) }
                    { button("Correct", Answer::Correct) }
                    { button("Too low", Answer::Low) }
                </div>
                <div class="remark">
                    if let Some(clash) = clash {
                        <Alert text={format!("{clash} Answer again, or undo.")} />
                    } else {
                        <Note text={outlook(game)} />
                        if disabled { <Objection game={game.clone()} /> }
                    }
                </div>
                <NumberLine whole={game.start()} {previous} range={game.range()} {guess} />
            </div>
            <div class="side"><Tree game={game.clone()} /><Transcript text={game.transcript()} /></div>
        </>
    }
}

fn outlook(game: &Game) -> String {
    let most = game.range().most_questions().into();
    match (game.stage(), game.steps().len() as u64) {
        (Stage::Asking(_), 0) => format!("Think of a number. I need at most {}.", counted(most, "question")),
        (Stage::Asking(_), _) => format!("At most {}, with this one.", counted(most, "more question")),
        (_, asked) => format!("Found with {}.", counted(asked, "question")),
    }
}

#[derive(PartialEq, Properties)]
struct TranscriptProps {
    text: AttrValue,
}

#[component]
fn Transcript(TranscriptProps { text }: &TranscriptProps) -> Html {
    let scroller = use_reveal(".end", text.len());
    let copied = text.clone();
    html! {
        <div class="card column grow">
            <div class="transcript from-end" ref={scroller} tabindex="0" role="group" aria-label="Transcript">
                <div><pre data-testid="transcript">{ text }</pre><div class="end" /></div>
            </div>
            <CopyButton label="Copy the transcript" text={move |()| copied.to_string()} />
        </div>
    }
}

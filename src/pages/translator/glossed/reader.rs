//! The reading view with the card beside it, and the keys that pick a word.

use super::corrector::{Choosing, Corrector};
use super::interlinear::Interlinear;
use super::selection::Selection;
use super::word::WordCard;
use crate::browser::dom;
use crate::hooks::keys::use_keys;
use crate::hooks::playback::Command;

use crate::pages::translator::coverage::CoverageCard;
use crate::pages::translator::exports::Inputs;
use crate::pages::translator::shown::Shown;
use crate::widgets::{Note, WhileValid};

use translator::{Column, Translation};
use yew::prelude::*;

const SAMPLE_NOTE: &str = "A language model (an AI) wrote this sample, and no speaker has checked it.";

#[derive(Clone, PartialEq, Properties)]
pub struct Props {
    pub corrector: Corrector,
    pub selection: Selection,
    /// Keys may come faster than the page is drawn.
    pub selection_now: Callback<(), Selection>,
    pub is_sample: bool,
    pub inputs: Inputs,
    pub is_exporting: bool,
    pub on_select: Callback<Option<usize>>,
    /// What stands above the text.
    pub above: Html,
    /// What stands under the text.
    pub children: Html,
}

fn numbered_sense(translation: &Translation, column: &Column, digit: u8) -> Option<String> {
    Some(translation.senses(column)?.iter().nth(usize::from(digit - b'1'))?.into())
}

impl Props {
    /// Says whether the key meant anything.
    fn press(&self, key: &str) -> bool {
        let Shown(translation) = &self.corrector.shown;
        let mut selection = self.selection_now.emit(());
        match (key.as_bytes(), Command::of_key(key), selection.column(translation)) {
            (_, Some(Command::Forward), _) => selection.step_forward(translation),
            (_, Some(Command::Back), _) => selection.step_back(translation),
            (b"Escape", ..) => selection.place = None,
            (b"Enter", _, Some(_)) => dom::focus(".word li button, .word input"),
            (&[digit @ b'1'..=b'9'], _, Some(column)) => match numbered_sense(translation, &column, digit) {
                Some(sense) => self.corrector.choose(&column, Choosing::Here(sense)),
                None => return false,
            },
            _ => return false,
        }
        self.on_select.emit(selection.place);
        true
    }
}

#[component]
pub fn Reader(props: &Props) -> Html {
    let Props { corrector, selection, is_sample, inputs, on_select, above, children, .. } = props;
    let shown = &corrector.shown;
    let pressed = props.clone();
    use_keys(Callback::from(move |key: String| pressed.press(&key)));
    let column = selection.column(&shown.0);
    let word_card = column.clone().map(|column| {
        html! { <WordCard {corrector} {column} on_close={on_select.reform(|()| None)} /> }
    });
    html! {
        <>
            <div class="card column reading">
                { above.clone() }
                <WhileValid>
                    <Interlinear
                        {shown}
                        selected={selection.place}
                        turned_to={selection.turned_to}
                        is_busy={*inputs == Inputs::Coming}
                        on_select={on_select.reform(Some)}
                    />
                </WhileValid>
                { children.clone() }
                if *is_sample { <Note text={SAMPLE_NOTE} /> }
            </div>
            <div class="side">
                { word_card.unwrap_or_default() }
                <CoverageCard
                    {corrector}
                    is_ready={*inputs == Inputs::Ready}
                    is_exporting={props.is_exporting}
                    is_hidden={column.is_some()}
                />
            </div>
        </>
    }
}

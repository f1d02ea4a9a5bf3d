//! The reading view with the card beside it, and the keys that pick a word.

use super::interlinear::Interlinear;
use super::selection::Selection;
use super::word::{Choosing, NewEntry, WordCard};
use crate::browser::dom;
use crate::hooks::keys::use_keys;
use crate::hooks::playback::Command;
use crate::pages::translator::assumptions::Assumptions;
use crate::pages::translator::coverage::CoverageCard;
use crate::pages::translator::exports::Inputs;
use crate::pages::translator::shown::Shown;
use crate::widgets::{Note, WhileValid};
use base::InputError;
use translator::{Column, Options, Translation};
use yew::prelude::*;

const SAMPLE_NOTE: &str = "A language model (an AI) wrote this sample, and no speaker has checked it.";

#[derive(Clone, PartialEq, Properties)]
pub struct Props {
    pub shown: Shown,
    pub selection: Selection,
    /// Keys may come faster than the page is drawn.
    pub selection_now: Callback<(), Selection>,
    pub is_sample: bool,
    pub inputs: Inputs,
    pub is_exporting: bool,
    pub on_select: Callback<Option<usize>>,
    pub on_choose: Callback<(Column, Choosing)>,
    pub on_add: Callback<NewEntry, Result<(), InputError>>,
    /// A gloss that is typed for the picked word.
    pub on_gloss: Callback<(Column, String), Result<(), InputError>>,
    pub on_options: Callback<Options>,
    /// What leads to a dictionary.
    pub offer: Html,
    /// What stands under the text.
    pub children: Html,
}

fn numbered_sense(translation: &Translation, column: &Column, digit: u8) -> Option<String> {
    Some(translation.senses(column)?.iter().nth(usize::from(digit - b'1'))?.into())
}

impl Props {
    /// Says whether the key meant anything.
    fn press(&self, key: &str) -> bool {
        let Shown(translation) = &self.shown;
        let mut selection = self.selection_now.emit(());
        match (key.as_bytes(), Command::of_key(key), selection.column(translation)) {
            (_, Some(Command::Forward), _) => selection.step_forward(translation),
            (_, Some(Command::Back), _) => selection.step_back(translation),
            (b"Escape", ..) => selection.place = None,
            (b"Enter", _, Some(_)) => dom::focus(".word li button, .word input"),
            (&[digit @ b'1'..=b'9'], _, Some(column)) => match numbered_sense(translation, &column, digit) {
                Some(sense) => self.on_choose.emit((column, Choosing::Here(sense))),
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
    let Props { shown, selection, is_sample, inputs, on_select, on_choose, on_add, on_options, children, .. } = props;
    let pressed = props.clone();
    use_keys(Callback::from(move |key: String| pressed.press(&key)));
    let column = selection.column(&shown.0);
    let word_card = column.clone().map(|column| {
        let chosen = column.clone();
        let on_choose = on_choose.reform(move |choosing| (chosen.clone(), choosing));
        let glossed = column.clone();
        let on_gloss = props.on_gloss.reform(move |gloss| (glossed.clone(), gloss));
        html! { <WordCard {shown} {column} {on_choose} {on_gloss} on_close={on_select.reform(|()| None)} /> }
    });
    html! {
        <>
            <div class="card column reading">
                <Assumptions {shown} on_change={on_options} />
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
            </div>
            <div class="side">
                { word_card.unwrap_or_default() }
                <CoverageCard
                    {shown}
                    is_ready={*inputs == Inputs::Ready}
                    is_exporting={props.is_exporting}
                    is_hidden={column.is_some()}
                    {on_add}
                    for_chinese={props.offer.clone()}
                />
                if *is_sample { <Note text={SAMPLE_NOTE} /> }
            </div>
        </>
    }
}

//! The words that the class knows: a list of them, and a button for each word of the text.

use crate::hooks::file_reads::use_file_reads;
use crate::pages::translator::glossed::line::clipped;
use crate::widgets::{Alert, Button, Note, Pager, TextSource};
use base::edit::Edit;
use base::shared::Shared;
use base::text::{counted, grouped};
use translator::handout::{Handout, Term};
use yew::prelude::*;

/// The list is a field of the document, and all documents' fields are read when the library opens.
const MAX_LIST_BYTES: usize = 500 * 1024;
const TOO_LONG: &str = "This list is not used or saved: known words may take up to 500 KB. Leave out their meanings.";
const WORDS_AT_A_TIME: usize = 100;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub list: AttrValue,
    pub handout: Shared<Handout>,
    /// Until the word lists are read, the counts would be wrong.
    pub is_loading: bool,
    pub on_list: Callback<Shared<str>>,
    pub on_word: Callback<String>,
}

/// The text area tells its own text by its pointer, and a field has none. So what was typed is held here.
#[derive(Clone)]
struct Typed {
    text: Shared<str>,
    /// What the document had after that. It differs if the text was refused.
    stored: AttrValue,
}

#[component]
pub fn KnownCard(Props { list, handout, is_loading, on_list, on_word }: &Props) -> Html {
    let (reads, typed, part) = (use_file_reads(), use_state(|| None::<Typed>), use_state(|| 0));
    let stored = use_memo(list.clone(), |list| Shared::from(list.as_str()));
    let text = typed.as_ref().filter(|typed| typed.stored == *list).map_or(&*stored, |typed| &typed.text).clone();
    let (list, on_list) = (list.clone(), on_list.clone());
    let on_edit = move |Edit { new: text, .. }| {
        let fits = text.len() <= MAX_LIST_BYTES;
        let stored = if fits { AttrValue::Rc(text.0.clone()) } else { list.clone() };
        typed.set(Some(Typed { text: text.clone(), stored }));
        if fits {
            on_list.emit(text);
        }
    };

    let count = handout.terms().len().div_ceil(WORDS_AT_A_TIME);
    let index = (*part).min(count.saturating_sub(1));
    let button = |term: &Term| {
        let word = term.word.clone();
        html! {
            <Button
                label={clipped(&term.word)}
                pressed={term.is_known}
                on_press={on_word.reform(move |()| word.clone())}
            />
        }
    };
    let is_too_long = text.len() > MAX_LIST_BYTES;
    html! {
        <div class="card flow grow known-words">
            <TextSource
                label="Known words"
                test_id="known"
                placeholder="Paste the class’s list, or click words on the page."
                {text}
                has_own_undo=true
                takes_stray_drops=true
                {on_edit}
                {reads}
            />
            if is_too_long { <Alert text={TOO_LONG} /> }
            <p data-testid="new-words" aria-live="polite">if !is_loading { { summary(handout) } }</p>
            if let Some(text) = unglossed(handout).filter(|_| !is_loading) { <Note {text} /> }
            if let Some(text) = guessed(handout).filter(|_| !is_loading) { <Note {text} /> }
            <div class="terms" role="group" aria-label="The text’s words. Those that are pressed are known.">
                { for handout.terms().iter().skip(index * WORDS_AT_A_TIME).take(WORDS_AT_A_TIME).map(button) }
            </div>
            <Pager noun="Part" {index} {count} on_turn={move |index| part.set(index)} />
        </div>
    }
}

fn summary(handout: &Handout) -> String {
    let new = handout.new_words().count();
    format!("{}, {} known", counted(new as u64, "new word"), grouped(handout.terms().len() - new))
}

fn unglossed(handout: &Handout) -> Option<String> {
    let lacking: Vec<&Term> = handout.new_words().filter(|term| term.meanings.is_empty()).collect();
    let (first, count) = (clipped(&lacking.first()?.word), counted(lacking.len() as u64, "new word"));
    Some(format!("No gloss for {count}, such as {first}. Add glosses in the text’s view."))
}

fn guessed(handout: &Handout) -> Option<String> {
    let first = clipped(handout.guessed_words().next()?);
    let count = counted(handout.guessed_words().count() as u64, "word");
    Some(format!("The gloss is a guess for {count}, such as {first}. Check the guessed forms in the text’s view."))
}

//! The examples with the card beside them, and the keys that pick a word.

use super::list::ExampleView;
use super::position::{EXAMPLES_AT_A_TIME, Position};
use super::summary_card::SummaryCard;
use super::word_card::{Chosen, WordCard};
use crate::browser::dom;
use crate::hooks::keys::use_keys;
use crate::hooks::layout::use_reveal;
use crate::hooks::playback::Command;
use crate::hooks::store::use_store;

use crate::pages::translator::exports::Inputs;
use crate::pages::translator::glossed::corrector::NewEntry;
use crate::pages::translator::glossed::pane::Pane;
use crate::pages::translator::shown::Shown;
use crate::pages::translator::storage::keeper;
use crate::widgets::{Pager, WhileValid};
use base::InputError;
use base::edit::Edit;
use base::shared::Shared;
use translator::Choices;
use translator::examples::{Example, Examples};
use translator::library::session::Session;
use translator::library::whole::Part;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub shown: Shown,
    pub inputs: Inputs,
    pub on_add: Callback<NewEntry, Result<(), InputError>>,
    /// What stands above the examples.
    pub above: Html,
    /// What stands under the examples.
    pub children: Html,
}

#[component]
pub fn ExamplesReader(Props { shown, inputs, on_add, above, children }: &Props) -> Html {
    let examples = Shared(use_memo(shown.clone(), |shown| Examples::read(&shown.0, true)));
    let store = use_store(Position::default);
    let position = *store.get();
    let view = use_reveal("[aria-current]", position.place.unwrap_or(usize::MAX));
    let (stepped, clicked) = (examples.clone(), examples.clone());
    use_keys(store.on(move |position, key: String| press(position, &key, &stepped)));
    let onclick =
        store.on(move |position, event: MouseEvent| position.pick(dom::number_at(&event, "data-place"), &clicked));

    let card = position.picked(&examples).map(|(example, word)| {
        let (text, translated) = (shown.0.text.clone(), example.clone());
        let on_choose = keeper::on(choose);
        let on_translate = keeper::on(move |session, typed: String| translate(session, &text, &translated, &typed));
        let (lacks_translation, on_close) =
            (example.translations.is_empty(), store.on(|position, ()| position.place = None));
        html! { <WordCard word={word.clone()} {lacks_translation} {on_choose} {on_add} {on_translate} {on_close} /> }
    });
    let count = examples.list.len().div_ceil(EXAMPLES_AT_A_TIME);
    let index = position.part.min(count.saturating_sub(1));
    let example_view = |example: &Example| {
        let picked = position.place.filter(|&place| example.words.iter().any(|word| word.place == place));
        html! { <ExampleView example={example.clone()} {picked} /> }
    };
    html! {
        <>
            <div class="card column reading example-list">
                { above.clone() }
                <WhileValid>
                    <Pane
                        node={view}
                        name="The examples with their glosses"
                        is_busy={*inputs == Inputs::Coming}
                        {onclick}
                    >
                        { for examples.list.iter().skip(index * EXAMPLES_AT_A_TIME).take(EXAMPLES_AT_A_TIME).map(example_view) }
                    </Pane>
                </WhileValid>
                <Pager
                    noun="Part"
                    {index}
                    {count}
                    on_turn={store.on(|position, part| *position = Position { place: None, part })}
                />
                { children.clone() }
            </div>
            <div class="side">
                if let Some(card) = card { { card } } else { <SummaryCard examples={&examples} {on_add} /> }
            </div>
        </>
    }
}

/// Says whether the key meant anything.
fn press(position: &mut Position, key: &str, examples: &Examples) -> bool {
    match (key, Command::of_key(key)) {
        (_, Some(Command::Forward)) => position.step_forward(examples),
        (_, Some(Command::Back)) => position.step_back(examples),
        ("Escape", _) => position.place = None,
        ("Enter", _) if position.place.is_some() => dom::focus(".word li button, .word input"),
        _ => return false,
    }
    true
}

fn choose(session: &mut Session, Chosen { place, form, sense }: Chosen) {
    let Some(work) = session.work() else { return };
    let mut choices = Choices::read(&work.choices);
    match place {
        Some(place) => choices.choose_here(place, &form, &sense),
        None => choices.choose_everywhere(&form, &sense),
    }
    session.set_choices(&choices);
}

fn translate(session: &mut Session, text: &str, example: &Example, typed: &str) -> Result<(), InputError> {
    if typed.trim().is_empty() {
        return Err(InputError::new("Type the translation first."));
    }
    session.type_in(Part::Text, Edit::new(text, example.translated_in(text, typed).as_str(), None));
    Ok(())
}

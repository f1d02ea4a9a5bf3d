//! The look-up view: how the program comes to each gloss, step by step, beside its code.

mod bench;
mod state;
mod view;

use super::shown::Shown;
use crate::hooks::address::opened_address;
use crate::hooks::store::use_store;
use crate::widgets::CodeSwitch;
use base::params::Params;
use state::State;
use view::LookUpView;
use yew::prelude::*;

/// What the page needs of the look-up view.
pub struct LookingUp {
    /// For the address.
    pub params: Params,
    pub problems: Vec<String>,
    pub switch: CodeSwitch,
    /// It takes the reading view's place, while the code is shown.
    pub view: Option<Html>,
}

/// `picked` is where the word starts that the user has picked in the reading view. The look-up begins there.
#[hook]
pub fn use_look_up(document: &str, shown: &Shown, picked: Option<usize>) -> LookingUp {
    let store = use_store(|| State::open(opened_address(), document));
    let state = store.get();
    let id = document.to_owned();
    let on_change = store.on(move |state, code| state.show_code(code, &id, picked));
    let switch = CodeSwitch { notation: state.code, on_change };
    let view = state.code.map(|_| {
        let (id, Shown(translation)) = (document.to_owned(), shown.clone());
        let on_command = store.on(move |state, command| state.obey(command, &id, &translation));
        let (id, Shown(translation)) = (document.to_owned(), shown.clone());
        let on_tick = store.on(move |state, ()| state.tick(&id, &translation));
        let id = document.to_owned();
        let on_go = store.on(move |state, at| state.go_to(at, &id));
        let position = state.position_in(document);
        html! { <LookUpView {shown} {position} switch={&switch} {on_command} {on_tick} {on_go} /> }
    });
    LookingUp { params: state.params(document), problems: state.problems.clone(), switch, view }
}

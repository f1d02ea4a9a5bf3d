use std::cell::{Ref, RefCell};
use std::ops::Deref;
use std::rc::Rc;
use yew::prelude::*;

/// A page's state. It is plain Rust that changes through its own methods, and each change redraws the page.
///
/// Unlike a reducer's dispatch, a change can answer at once: a field needs to know whether its text was accepted.
pub struct Store<State> {
    state: Rc<RefCell<State>>,
    redraw: UseForceUpdateHandle,
}

#[hook]
pub fn use_store<State, Initial>(initial: Initial) -> Store<State>
where
    State: 'static,
    Initial: FnOnce() -> State,
{
    Store { state: use_mut_ref(initial), redraw: use_force_update() }
}

impl<State: 'static> Store<State> {
    pub fn get(&self) -> Ref<'_, State> {
        self.state.borrow()
    }

    pub fn change<Answer>(&self, change: impl FnOnce(&mut State) -> Answer) -> Answer {
        let answer = change(&mut self.state.borrow_mut());
        self.redraw.force_update();
        answer
    }

    /// For a caller that is being drawn just now, or that redraws the part of the page that has changed.
    pub fn change_quietly<Answer>(&self, change: impl FnOnce(&mut State) -> Answer) -> Answer {
        change(&mut self.state.borrow_mut())
    }

    /// A callback that changes the state.
    pub fn on<Input: 'static, Answer: 'static>(
        &self,
        change: impl Fn(&mut State, Input) -> Answer + 'static,
    ) -> Callback<Input, Answer> {
        self.on_boxed(Box::new(change))
    }

    /// Boxing lets all changes with the same signature share this code, which keeps the download small.
    #[inline(never)]
    fn on_boxed<Input: 'static, Answer: 'static>(
        &self,
        change: Change<State, Input, Answer>,
    ) -> Callback<Input, Answer> {
        let store = self.clone();
        Callback::from(move |input| store.change(|state| change(state, input)))
    }
}

type Change<State, Input, Answer> = Box<dyn Fn(&mut State, Input) -> Answer>;

impl<State> Clone for Store<State> {
    fn clone(&self) -> Self {
        Self { state: Rc::clone(&self.state), redraw: self.redraw.clone() }
    }
}

/// The state may have changed in place, so a component that is given a store is always redrawn.
impl<State> PartialEq for Store<State> {
    fn eq(&self, _: &Self) -> bool {
        false
    }
}

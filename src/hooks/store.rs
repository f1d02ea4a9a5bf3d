//! A page's state, and the callbacks that change it.

use std::cell::{Ref, RefCell};
use std::rc::Rc;
use yew::prelude::*;

/// Plain Rust that changes through its own methods. Each change redraws the component that owns the store.
///
/// Unlike a reducer's dispatch, a change can answer at once: a field needs to know whether its text was accepted.
/// A store has no `PartialEq`, so it cannot be a property: a view takes the values and callbacks that it needs.
pub struct Store<State> {
    state: Rc<RefCell<State>>,
    redraw: UseForceUpdateHandle,
}

/// How much has to be drawn again after a frame of animation.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Redraw {
    Picture,
    Page,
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

    /// A callback that changes the state.
    pub fn on<Input: 'static, Answer: 'static>(
        &self,
        change: impl Fn(&mut State, Input) -> Answer + 'static,
    ) -> Callback<Input, Answer> {
        let store = self.clone();
        Callback::from(move |input| store.change(|state| change(state, input)))
    }

    /// A callback that works something out from the state as it is at the time of the call.
    pub fn reader<Answer: 'static>(&self, read: impl Fn(&State) -> Answer + 'static) -> Callback<(), Answer> {
        let store = self.clone();
        Callback::from(move |()| read(&store.get()))
    }

    /// A callback for an `Animated` picture, which redraws itself: the page follows only when `tick` asks for that.
    pub fn on_frame(&self, tick: fn(&mut State, f64) -> Redraw) -> Callback<f64> {
        let store = self.clone();
        Callback::from(move |seconds| {
            let redraw = tick(&mut store.state.borrow_mut(), seconds);
            if redraw == Redraw::Page {
                store.redraw.force_update();
            }
        })
    }
}

impl<State> Clone for Store<State> {
    fn clone(&self) -> Self {
        Self { state: Rc::clone(&self.state), redraw: self.redraw.clone() }
    }
}

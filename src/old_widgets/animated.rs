use super::Store;
use crate::hooks::frames::use_frames;
use yew::prelude::*;

/// A page's state that moves with time.
pub trait Animation: 'static {
    fn is_moving(&self) -> bool;
    /// Says whether the rest of the page has to follow.
    fn tick(&mut self, seconds: f64) -> bool;
}

#[derive(Properties)]
pub struct Props<State: Animation> {
    pub store: Store<State>,
    pub view: fn(&Store<State>) -> Html,
}

impl<State: Animation> PartialEq for Props<State> {
    fn eq(&self, other: &Self) -> bool {
        self.store == other.store
    }
}

/// The part of a page that is drawn again with every frame, for as long as its state is moving.
#[component]
pub fn Animated<State: Animation>(Props { store, view }: &Props<State>) -> Html {
    let (redraw, page) = (use_force_update(), store.clone());
    let on_frame = Callback::from(move |seconds: f64| {
        if page.change_quietly(|state| state.tick(seconds) || !state.is_moving()) {
            page.change(|_| ())
        } else {
            redraw.force_update()
        }
    });
    use_frames(store.get().is_moving(), on_frame);
    view(store)
}

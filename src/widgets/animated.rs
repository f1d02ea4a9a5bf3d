use super::Store;
use crate::browser::frames::use_frames;
use yew::prelude::*;

/// The rest of the page, such as its text and what Share would give, follows a moving picture this often.
const PAGE_REFRESH_SECONDS: f64 = 0.5;

/// A page's state that moves with time.
pub trait Animation: 'static {
    fn is_moving(&self) -> bool;
    fn tick(&mut self, seconds: f64);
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
    let (redraw, since_refresh, page) = (use_force_update(), use_mut_ref(|| 0.0), store.clone());
    let on_frame = Callback::from(move |seconds: f64| {
        page.change_quietly(|state| state.tick(seconds));
        *since_refresh.borrow_mut() += seconds;
        if page.get().is_moving() && *since_refresh.borrow() < PAGE_REFRESH_SECONDS {
            redraw.force_update();
        } else {
            page.change(|_| since_refresh.take());
        }
    });
    use_frames(store.get().is_moving(), on_frame);
    view(store)
}

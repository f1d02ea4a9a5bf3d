//! Waiting with long work until the user has stopped typing.

use base::shared::Shared;
use gloo::timers::callback::Timeout;
use std::cell::Cell;
use yew::prelude::*;

const REST_MS: u32 = 500;

/// Whether the inputs have been the same for a while. The while does not run as long as it `is_held`.
#[hook]
pub fn use_has_rested<Inputs>(inputs: Inputs, is_held: bool) -> bool
where
    Inputs: PartialEq + 'static,
{
    let redraw = use_force_update();
    let is_over = Shared(use_memo(inputs, |_| Cell::new(false)));
    use_effect_with((is_over.clone(), is_held), move |(is_over, is_held)| {
        let is_over = is_over.clone();
        let timer = (!is_held).then(|| {
            Timeout::new(REST_MS, move || {
                is_over.0.set(true);
                redraw.force_update();
            })
        });
        move || drop(timer)
    });
    is_over.0.get()
}

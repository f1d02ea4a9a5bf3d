//! A lesson under way: the bar with the step's words, and the live page below it.

use super::bar::Bar;
use super::plan::ROUTE;
use super::walk::Walk;
use crate::browser::{address, dom};
use crate::hooks::address::use_address;
use crate::hooks::keys::use_keys_before_page;
use crate::hooks::playback::{Command, Cue};
use crate::hooks::store::use_store;
use crate::widgets::Alerts;
use base::names::NamedVariant;
use yew::prelude::*;

/// A click anywhere else may be only to give the window the focus, and does not leave the path.
const CONTROLS: &str = "button, summary, label, input, select, textarea, .marble, .pair, .marked .line";

#[derive(PartialEq, Properties)]
pub struct Props {
    pub start: Walk,
    pub problems: Vec<String>,
}

#[component]
pub fn Player(Props { start, problems }: &Props) -> Html {
    let store = use_store(|| start.clone());
    let walk = store.get();
    // Not an effect, since the page reads its address as it is first drawn.
    use_memo(walk.opening, |_| address::host(walk.page_address()));
    let problems = use_address(ROUTE, walk.link(), problems);
    use_effect_with((walk.number(), walk.opening), |_| dom::scroll_to_top());
    let act = |action: fn(&mut Walk)| store.on(move |walk, ()| action(walk));
    let on_play = act(Walk::play);
    use_keys_before_page(store.on(|walk, key: String| walk.press(&key)), on_play.clone());
    let on_control = on_play.filter_reform(|event: MouseEvent| dom::around_target(&event, CONTROLS).map(drop));
    let onclick = Callback::from(move |event| _ = on_control.emit(event));

    let cue = walk.cue().filter(|&cue| cue != Command::PlayOrPause || !dom::prefers_reduced_motion());
    html! {
        <div class={classes!("lesson", walk.footing.name())}>
            <Bar
                walk={walk.clone()}
                on_back={act(Walk::back)}
                on_forward={act(Walk::forward)}
                on_explore={act(Walk::explore)}
                on_return={act(Walk::return_to_path)}
            />
            <Alerts {problems} />
            for key in [walk.opening] {
                <div
                    {key}
                    class="taught"
                    data-covers={walk.covers()}
                    onclick={&onclick}
                    oninput={on_play.reform(|_| ())}
                    ondrop={on_play.reform(|_| ())}
                >
                    <ContextProvider<Cue> context={Cue(cue)}>{ (walk.lesson.page.view)() }</ContextProvider<Cue>>
                </div>
            }
        </div>
    }
}

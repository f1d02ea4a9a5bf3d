//! The shell around the pages.

mod catalogue;
mod catch_up;
mod double_tap;
mod focus;
mod guide;
mod header;
mod help;
mod home;
mod left_pages;
mod lesson;
mod menu;
mod not_found;
mod offline_copy;
mod page_link;
mod parts;
mod share;
mod state;
mod theme;

use crate::browser::{address, dom};
use crate::hooks::address::opened_address;
use crate::hooks::keys::use_keys;
use crate::hooks::playback::PauseRequest;
use crate::hooks::refusals::{Refusals, use_refusals};
use crate::hooks::store::use_store;
use crate::widgets::{Alerts, Dialog};
use gloo::events::EventListener;
use gloo::utils::{document, document_element, window};
use header::Header;
use help::KeyTable;
use home::Home;
use lesson::LessonLinks;
use not_found::NotFound;
use share::Share;
use state::{Popup, Shell};
use theme::Theme;
use yew::prelude::*;

fn arrive(visit: u32) -> Shell {
    let route = address::arrive().route;
    crate::hooks::code::note_arrival();
    let shell = Shell::open(route, opened_address(), Theme::preferred(), visit);
    if !shell.is_embedded && address::current().params.get("theme").is_some() {
        shell.theme.keep_for_lesson();
    }
    shell
}

#[component]
pub fn App() -> Html {
    let store = use_store(|| {
        left_pages::reopen();
        arrive(0)
    });
    let on_arrive = store.on(|shell, ()| {
        left_pages::leave();
        *shell = arrive(shell.visit + 1);
    });
    use_memo((), |()| catch_up::catch_up_before_input());
    use_memo((), |()| EventListener::new(&window(), "hashchange", move |_| on_arrive.emit(())));
    use_memo((), |()| EventListener::new(&window(), "pagehide", |_| left_pages::close()));
    use_memo((), |()| catalogue::resume_markings());
    use_memo((), |()| focus::give_keys_back());
    use_memo((), |()| double_tap::ignore_stray_taps());
    let on_open = store.on(|shell, popup| shell.popup = Some(popup));
    let on_close = store.on(|shell, ()| shell.popup = None);
    let show_keys = on_open.filter_reform(|key: String| (key == "?").then_some(Popup::Keys));
    use_keys(Callback::from(move |key| show_keys.emit(key).is_some()));
    let on_theme = store.on(|shell, theme: Theme| {
        shell.theme = theme;
        shell.problems.clear();
        theme.remember();
    });

    let shell = store.get();
    use_effect_with(shell.theme, |theme| theme.apply());
    let (title, route) = (shell.title(), shell.styled_route().to_owned());
    use_effect_with(shell.visit, move |&visit| {
        document().set_title(&title);
        let _ = document_element().set_attribute("data-page", &route);
        if visit > 0 {
            dom::focus("main");
            window().scroll_to_with_x_and_y(0.0, 0.0);
        }
    });

    let content = match shell.page() {
        Some(page) => html! { <>{ (page.view)() }<LessonLinks {page} /></> },
        None if shell.route.is_empty() => html! { <Home /> },
        None => html! { <NotFound route={shell.route.clone()} /> },
    };
    let popup = match shell.popup {
        Some(Popup::Share) => html! { <Dialog title="Share what is on screen" {on_close}><Share /></Dialog> },
        Some(Popup::Keys) => {
            html! { <Dialog title="Keys" {on_close}><KeyTable page={shell.page()} lesson={shell.lesson} /></Dialog> }
        }
        None => Html::default(),
    };
    html! {
        <>
            if !shell.is_embedded { <Header route={shell.route.clone()} theme={shell.theme} {on_theme} {on_open} /> }
            for key in [shell.visit] {
                <main {key} tabindex="-1" class={shell.is_embedded.then_some("embedded")}>
                    <Alerts problems={shell.problems.clone()} />
                    <Surroundings is_shared={shell.popup == Some(Popup::Share)}>{ content.clone() }</Surroundings>
                </main>
            }
            { popup }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct SurroundingsProps {
    is_shared: bool,
    children: Html,
}

/// The contexts that a page's widgets look for.
#[component]
fn Surroundings(SurroundingsProps { is_shared, children }: &SurroundingsProps) -> Html {
    let refusals = use_refusals();
    html! {
        <ContextProvider<Refusals> context={refusals}>
            <ContextProvider<PauseRequest> context={PauseRequest(*is_shared)}>
                { children.clone() }
            </ContextProvider<PauseRequest>>
        </ContextProvider<Refusals>>
    }
}

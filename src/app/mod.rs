//! The shell around the pages.

mod help;
mod home;
mod share;
mod theme;

use crate::browser::keys::use_keys;
use crate::browser::params::Params;
use crate::browser::{address, dom};
use crate::pages;
use crate::widgets::{AddressReader, Button, Dialog, PageInfo, Store, alerts, named_select, picture, use_store};
use gloo::events::EventListener;
use gloo::utils::{document, document_element, window};
use theme::Theme;
use yew::prelude::*;

const SITE_TITLE: &str = "Common Programs";

/// Every page but the home page. It drives the routes, the navigation and the home page.
const CATALOGUE: [&PageInfo; 7] = [
    &pages::clock::INFO,
    &pages::crime::INFO,
    &pages::translator::INFO,
    &pages::guesser::INFO,
    &pages::guessing_game::INFO,
    &pages::art::INFO,
    &pages::check::INFO,
];

#[derive(Clone, Copy, PartialEq)]
enum Popup {
    Share,
    Keys,
}

struct Shell {
    route: String,
    /// Each change of address by the user opens its page afresh.
    visit: u32,
    theme: Theme,
    is_embedded: bool,
    problems: Vec<String>,
    popup: Option<Popup>,
}

impl Shell {
    fn arrive(visit: u32) -> Self {
        let route = address::arrive().route;
        let mut reader = AddressReader::current();
        let (theme, is_embedded) = (reader.named("theme").unwrap_or_else(Theme::preferred), reader.flag("embed"));
        Self { route, visit, theme, is_embedded, problems: reader.problems, popup: None }
    }

    fn page(&self) -> Option<&'static PageInfo> {
        CATALOGUE.into_iter().find(|page| page.route == self.route)
    }

    fn title(&self) -> String {
        match self.page() {
            Some(page) => format!("{} · {SITE_TITLE}", page.title),
            None if self.route.is_empty() => SITE_TITLE.into(),
            None => format!("Page not found · {SITE_TITLE}"),
        }
    }
}

#[component]
pub fn App() -> Html {
    let store = use_store(|| Shell::arrive(0));
    let on_arrive = store.on(|shell, ()| *shell = Shell::arrive(shell.visit + 1));
    use_memo((), |()| EventListener::new(&window(), "hashchange", move |_| on_arrive.emit(())));
    let show_keys = store.on(|shell, ()| shell.popup = Some(Popup::Keys));
    use_keys(Callback::from(move |key: String| (key == "?").then(|| show_keys.emit(())).is_some()));
    let shell = store.get();
    use_effect_with(shell.theme, |theme| theme.apply());
    use_effect_with((shell.visit, shell.title(), shell.route.clone()), |(visit, title, route)| {
        document().set_title(title);
        let _ = document_element().set_attribute("data-page", route);
        if *visit > 0 {
            dom::focus("main");
            window().scroll_to_with_x_and_y(0.0, 0.0);
        }
    });
    let content = match shell.page() {
        Some(page) => (page.view)(),
        None if shell.route.is_empty() => html! { <home::Home /> },
        None => home::not_found(&shell.route),
    };
    html! {
        <>
            if !shell.is_embedded { { header(&store) } }
            for key in [shell.visit] {
                <main {key} tabindex="-1" class={shell.is_embedded.then_some("embedded")}>
                    { alerts(&shell.problems) }
                    { content.clone() }
                </main>
            }
            { shell.popup.map(|popup| dialog(&store, popup)).unwrap_or_default() }
        </>
    }
}

fn header(store: &Store<Shell>) -> Html {
    let shell = store.get();
    let href = |route: &str| address::href(route, Params::default());
    let open = |popup: Popup| store.on(move |shell, ()| shell.popup = Some(popup));
    let choose_theme = store.on(|shell, theme: Theme| {
        shell.theme = theme;
        shell.problems.clear();
        theme.remember();
    });
    html! {
        <header class="site">
            { Button::new("Skip to the page").class("skip").on(Callback::from(|()| dom::focus("main"))) }
            <a class="brand" href={href("")} aria-label={SITE_TITLE}>
                { picture("logo", "logo") }
                <span>{ SITE_TITLE }</span>
            </a>
            <nav aria-label="Programs">
                for page in CATALOGUE {
                    <a href={href(page.route)} aria-current={(page.route == shell.route).then_some("page")}>
                        { page.short_title }
                    </a>
                }
            </nav>
            <div class="tools">
                { named_select("Theme", Theme::title, shell.theme, choose_theme) }
                { Button::new("Share").icon_only("share").class("quiet").test_id("share").on(open(Popup::Share)) }
                if document().fullscreen_enabled() {
                    {
                        Button::new("Full screen")
                            .icon_only("expand")
                            .class("quiet")
                            .on(Callback::from(|()| dom::toggle_full_screen()))
                    }
                }
                { Button::new("Keys").icon_only("keys").class("quiet").on(open(Popup::Keys)) }
            </div>
        </header>
    }
}

fn dialog(store: &Store<Shell>, popup: Popup) -> Html {
    let (title, content) = match popup {
        Popup::Share => ("Share what is on screen", html! { <share::Share /> }),
        Popup::Keys => ("Keys", help::keys(store.get().page())),
    };
    html! { <Dialog {title} on_close={store.on(|shell, ()| shell.popup = None)}>{ content }</Dialog> }
}

//! The web app. Imports run one way: `app`, `pages`, `widgets`, `hooks`, `browser`.
//! The rules are in `crates/`.

mod app;
mod browser;
mod hooks;
mod pages;
mod widgets;

fn main() {
    yew::set_custom_panic_hook(Box::new(|panic| browser::shell::crash(&panic.to_string(), &browser::address::link())));
    if let Some(root) = browser::dom::find("#app") {
        yew::Renderer::<app::App>::with_root(root.into()).render();
    }
}

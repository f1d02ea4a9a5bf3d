use super::{Button, Dialog, alerts, icon, link};
use crate::browser::address;
use crate::browser::params::Params;
use yew::prelude::*;

/// A page's entry in the catalogue.
pub struct PageInfo {
    pub route: &'static str,
    pub title: &'static str,
    /// For the navigation.
    pub short_title: &'static str,
    /// One sentence on what it is about.
    pub about: &'static str,
    /// The paragraphs of “How it works”.
    pub rules: &'static [&'static str],
    /// Its own keys, with what they do.
    pub keys: &'static [(&'static str, &'static str)],
    /// Its name as the checker's `program`, if students' output for it can be checked.
    pub checked_as: Option<&'static str>,
    pub view: fn() -> Html,
}

impl PartialEq for PageInfo {
    fn eq(&self, other: &Self) -> bool {
        self.route == other.route
    }
}

/// The layout of every program: a heading, the stage and its controls fill the screen, and the rest comes below.
pub struct Page {
    pub info: &'static PageInfo,
    pub problems: Vec<String>,
    pub tabs: Html,
    pub stage: Html,
    pub controls: Html,
    pub more: Html,
}

impl Page {
    pub fn view(self) -> Html {
        html! {
            <>
                <div class="screen">
                    <div class="heading"><Introduction info={self.info} />{ self.tabs }</div>
                    { alerts(&self.problems) }
                    { self.stage }
                    <div class="controls">{ self.controls }</div>
                </div>
                <div class="more">{ self.more }{ self.info.checked_as.map(check_link).unwrap_or_default() }</div>
            </>
        }
    }
}

fn check_link(program: &str) -> Html {
    let href = address::href("check", Params::default().with("program", &program));
    link("button", href, html! { <>{ icon("check") }{ "Wrote this yourself? Check my program" }</> })
}

#[derive(PartialEq, Properties)]
struct IntroductionProps {
    info: &'static PageInfo,
}

#[component]
fn Introduction(IntroductionProps { info }: &IntroductionProps) -> Html {
    let is_open = use_state(|| false);
    let set_open = |value: bool| {
        Callback::from({
            let is_open = is_open.setter();
            move |()| is_open.set(value)
        })
    };
    html! {
        <>
            <h1>{ info.title }</h1>
            <p>{ info.about }</p>
            { Button::new("How it works").class("quiet").on(set_open(true)) }
            if *is_open {
                <Dialog title="How it works" on_close={set_open(false)}>
                    for paragraph in info.rules { <p>{ *paragraph }</p> }
                </Dialog>
            }
        </>
    }
}

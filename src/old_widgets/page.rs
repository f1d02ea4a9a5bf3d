use super::{Button, Dialog, alerts, icon, link};
use crate::browser::address;
use crate::browser::params::Params;
use yew::prelude::*;

pub use crate::widgets::{KeyHelp, PageInfo};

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
                <div class="more">{ self.more }{ check_link(if self.info.route == "art" { "triforce" } else { self.info.route }) }</div>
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

//! The layout of every program: a heading, the stage and its controls fill the screen, and the rest comes below.

use super::dialog::Dialog;
use super::figures::code::{CodeButton, CodeSwitch};
use super::icon::Icon;
use super::input::button::Button;
use super::message::Alerts;
use super::panels::{Disclosure, Listing};
use crate::browser::{address, dom};
use crate::hooks::code::offers_rust;
use crate::hooks::store::use_store;
use base::params::Params;
use base::text::listed;
use yew::prelude::*;

/// A key, and what it does.
pub struct KeyHelp {
    pub key: &'static str,
    pub action: &'static str,
}

/// A page's entry in the catalogue.
pub struct PageInfo {
    pub route: &'static str,
    pub title: &'static str,
    /// One sentence on what it is about.
    pub about: &'static str,
    /// The paragraphs of “How it works”.
    pub rules: &'static [&'static str],
    /// Its own keys.
    pub keys: &'static [KeyHelp],
    /// The source of its exercise's textbook program.
    pub textbook: Option<&'static str>,
    pub view: fn() -> Html,
}

impl PartialEq for PageInfo {
    fn eq(&self, other: &Self) -> bool {
        self.route == other.route
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub info: &'static PageInfo,
    /// What is wrong with the address.
    pub problems: Vec<String>,
    #[prop_or_default]
    pub tabs: Html,
    /// For a stage that can have its code beside it.
    #[prop_or_default]
    pub code: Option<CodeSwitch>,
    /// The stage.
    pub children: Html,
    pub controls: Html,
    #[prop_or_default]
    pub more: Html,
    /// What `more` holds, in a few words.
    #[prop_or("more")]
    pub more_title: &'static str,
    /// The checker's parameters for this program and the input that is on screen.
    #[prop_or_default]
    pub check: Option<Params>,
}

#[component]
pub fn Page(props: &Props) -> Html {
    let textbook = props.info.textbook.filter(|_| offers_rust());
    let below = [
        (props.more != Html::default()).then_some(props.more_title),
        textbook.map(|_| "the program in Rust"),
        props.check.as_ref().map(|_| "a check of your own"),
    ];
    let below: Vec<String> = below.into_iter().flatten().map(String::from).collect();
    html! {
        <>
            <div class="screen">
                <div class="heading">
                    <Introduction info={props.info} />
                    if let Some(switch) = &props.code { <CodeButton {switch} /> }
                    { props.tabs.clone() }
                </div>
                <Alerts problems={props.problems.clone()} />
                { props.children.clone() }
                <div class="controls">{ props.controls.clone() }</div>
                if !below.is_empty() {
                    <Button
                        label={format!("Below: {}", listed(&below, "and"))}
                        icon="down"
                        class="quiet below"
                        on_press={|()| dom::bring_into_view(".more")}
                    />
                }
            </div>
            <div class="more">
                { props.more.clone() }
                if let Some(source) = textbook {
                    <Disclosure summary="The textbook program, in Rust">
                        <Listing text={source} test_id="textbook" />
                    </Disclosure>
                }
                if let Some(program) = props.check.as_ref().and_then(|params| params.get("program")).filter(|&program| program != "crime") {
                    <a class="button" href={address::href("write", Params::default().with("program", &program))}>
                        <Icon name="code" />
                        { "Write it yourself, in Python" }
                    </a>
                }
                if let Some(params) = &props.check {
                    <a class="button" href={address::href("check", params.clone())}>
                        <Icon name="checker" />
                        { "Wrote this yourself? Check my program" }
                    </a>
                }
            </div>
        </>
    }
}

#[derive(PartialEq, Properties)]
struct IntroductionProps {
    info: &'static PageInfo,
}

#[component]
fn Introduction(IntroductionProps { info }: &IntroductionProps) -> Html {
    let is_open = use_store(|| false);
    html! {
        <>
            <h1>{ info.title }</h1>
            <p>{ info.about }</p>
            <Button label="How it works" class="quiet" on_press={is_open.on(|is_open, ()| *is_open = true)} />
            if *is_open.get() {
                <Dialog title="How it works" on_close={is_open.on(|is_open, ()| *is_open = false)}>
                    for paragraph in info.rules { <p>{ *paragraph }</p> }
                </Dialog>
            }
        </>
    }
}

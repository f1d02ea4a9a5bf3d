//! Whether the page shows the text or a sheet to print. That is part of the address, and not of the document.

use crate::browser::dom;
use crate::hooks::address::{PageAddress, opened_address};
use crate::widgets::Button;
use base::address::AddressReader;
use base::names::NamedVariant;
use translator::handout::Sheet;

use yew::prelude::*;

const PARAMETER: &str = "view";

#[derive(Clone, Copy, PartialEq)]
pub enum View {
    Text,
    Sheet(Sheet),
}

impl View {
    pub fn read(address: &mut AddressReader) -> Self {
        address.named(PARAMETER).map_or(Self::Text, Self::Sheet)
    }

    pub fn in_link(self, mut link: PageAddress) -> PageAddress {
        if let Self::Sheet(sheet) = self {
            link.params = link.params.with(PARAMETER, &sheet.name());
        }
        link
    }

    /// The button that leads to the other view.
    pub fn switch(self, on_view: &Callback<Self>) -> Html {
        let (label, icon, other) = match self {
            Self::Text => ("Handout", "print", Self::Sheet(Sheet::Handout)),
            Self::Sheet(_) => ("The text", "left", Self::Text),
        };
        html! {
            <Button
                {label}
                {icon}
                class={classes!("to-handout", (self == Self::Text).then_some("primary"))}
                test_id="handout"
                on_press={on_view.reform(move |()| other)}
            />
        }
    }
}

#[hook]
pub fn use_view() -> (View, Callback<View>) {
    let view = use_state(|| View::read(&mut opened_address()));
    let shown = *view;
    let on_view = Callback::from(move |chosen| {
        view.set(chosen);
        // On a phone the button is far below the stage.
        dom::scroll_to_top();
    });
    (shown, on_view)
}

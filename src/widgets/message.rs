//! Errors and asides.

use super::anchor::anchor;
use super::icon::Icon;
use yew::prelude::*;

const MOST_ALERTS: usize = 201;

#[derive(PartialEq, Properties)]
pub struct TextProps {
    pub text: AttrValue,
}

#[component]
pub fn Note(TextProps { text }: &TextProps) -> Html {
    html! { <p class="note">{ text }</p> }
}

#[component]
pub fn Alert(TextProps { text }: &TextProps) -> Html {
    html! { <p class="alert" role="alert"><Icon name="warning" /><span>{ text }</span></p> }
}

#[derive(PartialEq, Properties)]
pub struct AlertsProps {
    pub problems: Vec<String>,
}

/// Several problems as one alert, or nothing if there are none.
#[component]
pub fn Alerts(AlertsProps { problems }: &AlertsProps) -> Html {
    if problems.is_empty() {
        return anchor();
    }
    let unlisted = problems.len().saturating_sub(MOST_ALERTS);
    html! {
        <div class="alert" role="alert" tabindex="0">
            <Icon name="warning" />
            <ul>
                for problem in problems.iter().take(MOST_ALERTS) { <li>{ problem }</li> }
                if unlisted > 0 { <li>{ format!("And {unlisted} more.") }</li> }
            </ul>
        </div>
    }
}

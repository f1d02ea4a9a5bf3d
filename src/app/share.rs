//! The link to what is on screen, as text and as a QR code.

use super::lesson;
use crate::browser::address::{self, Address};
use crate::hooks::frames::use_interval;
use crate::widgets::{CopyButton, Note, QrCode};
use base::text::listed;
use yew::prelude::*;

const FOLLOW_MS: u32 = 50;

/// Once a lesson's page has been changed, the step no longer shows it, so the page itself is shared.
fn on_screen() -> Address {
    if lesson::is_off_path(&address::current()) { address::innermost() } else { address::current() }
}

fn link_to_screen() -> String {
    let Address { route, params, .. } = on_screen();
    address::absolute(&route, params)
}

#[component]
pub fn Share() -> Html {
    // The page pauses when this opens, and may take a moment to come to rest.
    let followed = use_state_eq(link_to_screen);
    let follow = followed.setter();
    use_interval(Some(FOLLOW_MS), Callback::from(move |()| follow.set(link_to_screen())));
    let link = String::clone(&followed);
    let omitted: Vec<String> = on_screen().omitted.into_iter().map(|name| format!("the {name}")).collect();
    let omission =
        format!("The link leaves out {}, which would make it too long. Send that as a file.", listed(&omitted, "and"));
    let is_local = address::is_local(&link);
    let copied = link.clone();
    html! {
        <>
            <QrCode link={link.clone()} />
            <div class="row">
                <input type="text" class="wide" readonly=true aria-label="Link" data-testid="share-link" value={link} />
                <CopyButton label="Copy link" text={move |()| copied.clone()} />
            </div>
            if !omitted.is_empty() { <Note text={omission} /> }
            if is_local {
                <Note text="This address works only on this computer. Others need the site on a web server." />
            }
        </>
    }
}

//! What has just been done to a marking, and the ways to have it otherwise.

use super::keeper;
use crate::widgets::Button;
use base::shared::Shared;
use homework::marking::Change;
use yew::prelude::*;

pub struct Notice {
    pub text: String,
    /// Each with the label of its button.
    pub offers: Vec<(&'static str, Callback<()>)>,
}

/// Makes a change to the rows, and gives the callback that takes it back.
pub(super) fn change_rows(id: &str, change: Change) -> Callback<()> {
    let before = keeper::marking(id);
    keeper::change(id, change);
    let way_back = keeper::marking(id).zip(before).map(|(after, before)| after.way_back_to(&before));
    let id = id.to_owned();
    Callback::from(move |()| way_back.iter().for_each(|change| keeper::change(&id, change.clone())))
}

pub(super) fn tell(text: String, undo: Option<Callback<()>>) {
    keeper::tell(Some(Notice { text, offers: Vec::from_iter(undo.map(|undo| ("Undo", undo))) }));
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub notice: Shared<Notice>,
}

#[component]
pub fn NoticeBar(Props { notice }: &Props) -> Html {
    let dismiss = Callback::from(|()| keeper::tell(None));
    html! {
        <div class="callout row notice" role="status" data-testid="notice">
            <span class="grow">{ &notice.text }</span>
            for (label, offer) in &notice.offers {
                <Button label={*label} class="quiet" on_press={offer.reform(|()| keeper::tell(None))} />
            }
            <Button label="Dismiss" icon="close" icon_only=true class="quiet" on_press={dismiss} />
        </div>
    }
}

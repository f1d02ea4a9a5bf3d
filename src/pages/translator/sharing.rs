//! The link and the file for pupils.

use super::examples::are_read_as_examples;
use super::exports::Inputs;
use super::shown::Shown;
use crate::browser::address;
use crate::hooks::store::use_store;
use crate::widgets::{Alert, Button, CopyButton, Dialog, DownloadButton, Note, QrCode, one_part};
use base::Resumable;
use base::shared::Shared;
use base::text::counted;
use translator::examples::Examples;
use translator::library::whole::WholeDocument;
use translator::reader::{MAX_TEXT_BYTES, PupilText, ROUTE};
use translator::{Coverage, Translation};
use yew::prelude::*;

/// Some mail programs and learning platforms cut a link that is longer.
const SAFE_LINK_BYTES: usize = 4000;
const TOO_LONG: &str = "Pupils can be sent up to 100 KB of text. Put a part of this text into a new document.";
const LEFT_OUT: &str =
    "It leaves out the rest of your glossary, the dictionary, the known words, and any later change.";

#[derive(Clone, PartialEq, Properties)]
pub struct Props {
    pub shown: Shown,
    pub work: WholeDocument,
    pub inputs: Inputs,
}

#[component]
pub fn ShareWithPupils(props: &Props) -> Html {
    let is_open = use_store(|| false);
    html! {
        <>
            <Button
                label="Share with pupils"
                icon="share"
                test_id="share-reader"
                on_press={is_open.on(|is_open, ()| *is_open = true)}
            />
            if *is_open.get() {
                <Dialog title="Share with pupils" on_close={is_open.on(|is_open, ()| *is_open = false)}>
                    if props.work.text.len() > MAX_TEXT_BYTES {
                        <Alert text={TOO_LONG} />
                    } else if props.inputs == Inputs::Ready {
                        <PupilsLink ..props.clone() />
                    } else {
                        <Note text="Loading the word lists…" />
                    }
                </Dialog>
            }
        </>
    }
}

#[component]
fn PupilsLink(Props { shown, work, .. }: &Props) -> Html {
    let made = use_memo(
        (shown.clone(), work.document.heading().to_owned(), are_read_as_examples(work)),
        |(Shown(translation), title, has_examples)| {
            let (text, gaps) = if *has_examples {
                (PupilText::of_examples(&Examples::read(translation, true), title), Vec::new())
            } else {
                (PupilText::of(translation, title), gaps(translation))
            };
            (address::plain(ROUTE, &text.to_params()), Shared::new(text), gaps)
        },
    );
    let (link, text, gaps) = &*made;
    let (copied, text) = (link.clone(), text.clone());
    html! {
        <>
            <QrCode link={link.clone()} />
            <div class="row">
                <input
                    type="text"
                    class="wide"
                    readonly=true
                    aria-label="Link"
                    data-testid="share-link"
                    value={link.clone()}
                />
                <CopyButton label="Copy link" text={move |()| copied.clone()} />
                <DownloadButton
                    label="As one file"
                    test_id="download-reader"
                    file_name="reading.html"
                    parts={move |()| one_part(text.file())}
                />
            </div>
            <Note text={LEFT_OUT} />
            for gap in gaps { <p>{ gap }</p> }
            if address::is_local(link) {
                <Note text="This address works only on this computer. Send the file, or put the site on a web server." />
            } else if link.len() > SAFE_LINK_BYTES {
                <Note text="Some programs cut so long a link. The file always arrives whole." />
            }
        </>
    }
}

fn gaps(translation: &Translation) -> Vec<String> {
    let coverage = Coverage::new(translation.clone()).finish();
    let counts = [
        ("No gloss", coverage.words() - coverage.known_words()),
        ("A guess that you have not confirmed", coverage.guessed_words()),
    ];
    let gaps = counts.into_iter().filter(|&(_, words)| words > 0);
    gaps.map(|(gap, words)| format!("{gap}: {}.", counted(words, "word"))).collect()
}

//! Code that is fetched when it is first needed. `scripts/build` cuts it out of the app; a plain Trunk build leaves it
//! in, and then it is there at once.

use crate::browser::tasks::spawn;
use crate::widgets::{Alert, Button};
use futures::FutureExt;
use futures::future::LocalBoxFuture;
use yew::prelude::*;

const FAILURE: &str = "This page could not be fetched. Check the connection and try again. If the site has been \
                       updated since you opened it, reload.";

pub type Fetched<Value> = Result<Value, wasm_split_helpers::SplitLoaderError>;

/// Defines `async fn $name() -> Fetched<$kind>`. The code that nothing but `$value` needs goes into the part `$part`.
macro_rules! from_part {
    ($part:ident, fn $name:ident() -> $kind:ty { $value:expr }) => {
        #[cfg(split)]
        #[wasm_split_helpers::wasm_split($part, fallible)]
        fn $name() -> $crate::app::parts::Fetched<$kind> {
            Ok($value)
        }

        #[cfg(not(split))]
        async fn $name() -> $crate::app::parts::Fetched<$kind> {
            Ok($value)
        }
    };
}

/// The catalogue's entry for a page whose view is in the part `$part`.
macro_rules! page_in_part {
    ($page:ident, $part:ident) => {
        page_in_part!($page, $part, INFO)
    };
    ($page:ident, $part:ident, $info:ident) => {{
        use $crate::app::parts::{FetchedPage, Source, from_part};
        use $crate::pages::$page::$info as INFO;
        from_part!(
            $part,
            fn $page() -> fn() -> yew::Html {
                INFO.view
            }
        );
        const SOURCE: Source = Source { title: INFO.title, fetch: || Box::pin($page()) };
        &$crate::widgets::PageInfo { view: || yew::html! { <FetchedPage source={SOURCE} /> }, ..INFO }
    }};
}

pub(super) use {from_part, page_in_part};

type View = fn() -> Html;

#[derive(Clone, Copy)]
pub struct Source {
    pub title: &'static str,
    pub fetch: fn() -> LocalBoxFuture<'static, Fetched<View>>,
}

impl PartialEq for Source {
    fn eq(&self, other: &Self) -> bool {
        self.title == other.title
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub source: Source,
}

#[component]
pub fn FetchedPage(&Props { source }: &Props) -> Html {
    // A page that has been fetched before is drawn at once, with no flicker.
    let outcome = use_state(|| (source.fetch)().now_or_never());
    let arrival = outcome.setter();
    use_memo(outcome.is_none(), |is_awaited| {
        is_awaited.then(|| spawn(async move { arrival.set(Some((source.fetch)().await)) }))
    });
    let on_retry = outcome.setter();
    match &*outcome {
        Some(Ok(view)) => view(),
        None => html! {
            <div class="message flow" aria-busy="true" data-testid="loading">
                <p role="status">{ format!("Loading “{}”…", source.title) }</p>
                <progress aria-label="Loading" />
            </div>
        },
        Some(Err(_)) => html! {
            <div class="message flow">
                <h1>{ source.title }</h1>
                <Alert text={FAILURE} />
                <div class="row">
                    <Button label="Try again" class="primary" on_press={move |()| on_retry.set(None)} />
                    <Button label="Reload" on_press={|()| _ = gloo::utils::window().location().reload()} />
                </div>
            </div>
        },
    }
}

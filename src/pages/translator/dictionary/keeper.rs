//! The tab's one dictionary. It outlives the page, so it is read once however often the user comes back.

use super::hosted;
use super::state::{Loaded, Outcome, State};
use crate::browser::files::read_text;
use crate::browser::storage::{Record, Storage};
use crate::browser::tasks::{Spawned, in_slices, spawn, yield_to_browser};
use crate::browser::{self, database, random_seed, worker};
use base::Resumable;
use base::params::Params;
use base::shared::Shared;
use base::text::quoted;
use base::version::Version;
use calls::WordFrequencies;
use files::Preference;
use std::cell::RefCell;
use translator::DictionaryLoader;
use translator::library::dictionary::{self, Stored, Texts};
use wasm_bindgen_futures::spawn_local;
use web_sys::File;
use yew::prelude::*;

/// Its change tells other tabs that the stored dictionary is another.
const MARK: Record = Record { storage: Storage::Lasting, key: "dictionary", version: Version(1) };

#[derive(Default)]
struct Keeper {
    state: State,
    /// New work takes the place of the last, which cancels that.
    work: Option<Spawned>,
    has_begun: bool,
    on_change: Callback<()>,
}

thread_local!(static KEEPER: RefCell<Keeper> = RefCell::default());

/// The dictionary as it is now. The component is drawn again when that changes.
#[hook]
pub fn use_dictionary() -> State {
    let redraw = use_force_update();
    use_effect_with((), move |()| {
        let has_begun = KEEPER.with_borrow_mut(|keeper| {
            keeper.on_change = Callback::from(move |()| redraw.force_update());
            std::mem::replace(&mut keeper.has_begun, true)
        });
        if !has_begun {
            browser::storage::on_change_elsewhere(|key| {
                if key == MARK.key {
                    run(restore())
                }
            })
            .forget();
            run(restore());
        }
        // The state may have changed since the render.
        change(|_| {});
    });
    KEEPER.with_borrow(|keeper| keeper.state.clone())
}

fn change(change: impl FnOnce(&mut State)) {
    let on_change = KEEPER.with_borrow_mut(|keeper| {
        change(&mut keeper.state);
        keeper.on_change.clone()
    });
    on_change.emit(());
}

fn run(work: impl Future<Output = Outcome> + 'static) {
    let work = spawn(async {
        let outcome = work.await;
        if matches!(outcome, Outcome::None) {
            spawn_local(async {
                let is_hosted = hosted::is_there().await;
                change(|state| state.is_hosted = is_hosted);
            });
        }
        change(|state| state.end(outcome));
    });
    KEEPER.with_borrow_mut(|keeper| keeper.work = Some(work));
}

pub fn open(files: Vec<File>) {
    let Some(file) = files.into_iter().next() else { return };
    change(State::begin_reading);
    run(async move { load(&file).await.unwrap_or_else(Outcome::Failed) });
}

pub fn open_hosted() {
    change(State::begin_reading);
    run(async {
        match hosted::download().await {
            Some(file) => load(&file).await.unwrap_or_else(Outcome::Failed),
            None => Outcome::Failed("The dictionary could not be fetched. Check the connection and try again.".into()),
        }
    });
}

pub fn remove() {
    run(async {
        // Where nothing can be stored, there is nothing to remove either.
        store(None).await;
        Outcome::None
    });
}

pub fn cancel() {
    run(async { Outcome::Cancelled });
}

async fn load(file: &File) -> Result<Outcome, String> {
    let text = read_text(file, &Preference::default()).await?.text;
    let named = |problem: String| format!("{}: {problem}", quoted(&file.name()));
    let frequencies = worker::ask(WordFrequencies, None).await.map_err(named)?.answer;
    let texts = Texts { name: file.name(), entries: text.as_str().into(), frequencies: frequencies.as_str().into() };
    drop(text);
    let loaded = read(&texts).await.checked()?;
    // It shows only once it is stored, so that a reload never takes away what the user has seen.
    Ok(if store(Some(&texts)).await { Outcome::Loaded(loaded) } else { Outcome::Unstored(loaded) })
}

async fn read(texts: &Texts) -> Loaded {
    yield_to_browser().await;
    let mut loader = DictionaryLoader::reading(texts.entries.0.clone(), &texts.frequencies);
    in_slices(|| loader.advance()).await;
    Loaded { name: texts.name.clone(), dictionary: Shared(loader.into_dictionary()) }
}

async fn store(texts: Option<&Texts>) -> bool {
    let is_stored = async { dictionary::replace(database::begin().await?, texts).await }.await.is_ok();
    if is_stored {
        MARK.write(&Params::default().with("stamp", &format!("{:08x}", random_seed())));
    }
    is_stored
}

async fn restore() -> Outcome {
    // The library says so if storage is blocked.
    match async { dictionary::read(database::begin().await?).await }.await.unwrap_or(Stored::Nothing) {
        Stored::Nothing => Outcome::None,
        Stored::Damaged => Outcome::Failed("The stored dictionary is damaged. Open its file again.".into()),
        Stored::ByLaterRelease => {
            Outcome::Failed("A later release has stored the dictionary. Reload the page to get that release.".into())
        }
        Stored::Whole(texts) => {
            change(State::begin_reading);
            Outcome::Loaded(read(&texts).await)
        }
    }
}

//! The tab's dictionaries. They outlive the page, so each is read once however often the user comes back.

use super::download::{ADDRESS, download};
use super::state::{Cedict, Loaded, State};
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
use translator::library::dictionary::{Slot, Stored, Texts};
use translator::library::whole::WholeDocument;
use web_sys::File;
use yew::prelude::*;

/// Its change tells other tabs that the user's own dictionary is another.
const MARK: Record = Record { storage: Storage::Lasting, key: "dictionary", version: Version(1) };

/// New work on a dictionary takes the place of the last, which cancels that.
#[derive(Default)]
struct Keeper {
    state: State,
    work_on_own: Option<Spawned>,
    work_on_cedict: Option<Spawned>,
    on_change: Option<Callback<()>>,
}

thread_local!(static KEEPER: RefCell<Keeper> = RefCell::default());

/// The dictionaries as they are now. CC-CEDICT is fetched once this document needs it.
#[hook]
pub fn use_dictionaries(work: &WholeDocument) -> State {
    let redraw = use_force_update();
    use_effect_with((), move |()| {
        let on_change = Callback::from(move |()| redraw.force_update());
        if KEEPER.with_borrow_mut(|keeper| keeper.on_change.replace(on_change)).is_none() {
            let restore_if_marked = |key: &str| {
                if key == MARK.key {
                    work_on_own(restore_own());
                }
            };
            browser::storage::on_change_elsewhere(restore_if_marked).forget();
            work_on_own(restore_own());
            work_on_cedict(restore_cedict());
        }
        // The state may have changed since the render.
        change(|_| {});
    });
    let state = KEEPER.with_borrow(|keeper| keeper.state.clone());
    use_effect_with(state.cedict == Cedict::NotFetched && state.needs_cedict(work), |&is_due| {
        if is_due {
            fetch_cedict();
        }
    });
    state
}

fn change(change: impl FnOnce(&mut State)) {
    let on_change = KEEPER.with_borrow_mut(|keeper| {
        change(&mut keeper.state);
        keeper.on_change.clone()
    });
    on_change.unwrap_or_default().emit(());
}

fn work_on_own(work: impl Future<Output = Result<(), String>> + 'static) {
    change(|state| *state = State { cedict: state.cedict.clone(), own: state.own.take(), ..State::default() });
    let work = spawn(async {
        let problem = work.await.err();
        change(|state| *state = State { is_own_settled: true, problem, ..state.clone() });
    });
    KEEPER.with_borrow_mut(|keeper| keeper.work_on_own = Some(work));
}

fn work_on_cedict(work: impl Future<Output = Cedict> + 'static) {
    let work = spawn(async {
        let cedict = work.await;
        change(|state| state.cedict = cedict);
    });
    KEEPER.with_borrow_mut(|keeper| keeper.work_on_cedict = Some(work));
}

/// Opens a file in place of the dictionary `in_use`.
pub fn open(file: File, in_use: Option<Loaded>) {
    work_on_own(async move {
        let loaded = load(&file, file.name()).await?;
        if in_use.is_some_and(|in_use| loaded.is_doubtful_after(&in_use)) {
            change(|state| state.doubtful = Some(loaded));
            return Ok(());
        }
        keep_own(Some(loaded)).await
    });
}

/// Has this be the user's own dictionary, or has there be none.
pub fn set_own(own: Option<Loaded>) {
    work_on_own(keep_own(own));
}

/// Ends the reading of a file, or the question about it.
pub fn leave_own() {
    work_on_own(async { Ok(()) });
}

pub fn fetch_cedict() {
    let set = |cedict| change(|state| state.cedict = cedict);
    set(Cedict::Coming(None));
    work_on_cedict(async move {
        let fetched = async {
            let file = download(|share| set(Cedict::Coming(Some(share).filter(|&share| share < 1.0)))).await?;
            load(&file, ADDRESS.into()).await
        };
        match fetched.await {
            Ok(loaded) => {
                // It can be fetched again, so it shows before it is stored, and a refusal is no loss.
                set(Cedict::Ready(loaded.clone()));
                store(Slot::Cedict, Some(&loaded)).await;
                Cedict::Ready(loaded)
            }
            Err(problem) => Cedict::GivenUp(problem),
        }
    });
}

pub fn cancel_cedict() {
    work_on_cedict(async { Cedict::GivenUp("The dictionary was cancelled.".into()) });
}

async fn load(file: &File, name: String) -> Result<Loaded, String> {
    let entries = read_text(file, &Preference::default()).await?.text.as_str().into();
    let named = |problem: String| format!("{}: {problem}", quoted(&file.name()));
    let frequencies = worker::ask(WordFrequencies, None).await.map_err(named)?.answer.as_str().into();
    read(Texts { name, entries, frequencies }).await.checked()
}

async fn read(texts: Texts) -> Loaded {
    yield_to_browser().await;
    let mut loader = DictionaryLoader::reading(texts.entries.0.clone(), &texts.frequencies);
    in_slices(|| loader.advance()).await;
    Loaded { texts: Shared::new(texts), dictionary: Shared(loader.into_dictionary()) }
}

async fn store(slot: Slot, loaded: Option<&Loaded>) -> bool {
    async { slot.replace(database::begin().await?, loaded.map(|loaded| &*loaded.texts)).await }.await.is_ok()
}

/// The library says so if storage is blocked.
async fn stored(slot: Slot) -> Stored {
    async { slot.read(database::begin().await?).await }.await.unwrap_or(Stored::Nothing)
}

/// It shows only once it is stored, so that a reload never takes away what the user has seen.
async fn keep_own(own: Option<Loaded>) -> Result<(), String> {
    let is_stored = store(Slot::Own, own.as_ref()).await;
    if is_stored {
        MARK.write(&Params::default().with("stamp", &format!("{:08x}", random_seed())));
    }
    let unstored = own.as_ref().filter(|_| !is_stored).map(|own| quoted(&own.texts.name));
    change(|state| state.own = own);
    unstored.map_or(Ok(()), |name| Err(format!("The browser would not store {name}, so it lasts as long as this tab.")))
}

async fn restore_own() -> Result<(), String> {
    let own = match stored(Slot::Own).await {
        Stored::Nothing => None,
        Stored::Whole(texts) => Some(read(texts).await),
        Stored::Damaged => return Err("The stored dictionary is damaged. Open its file again.".into()),
        Stored::ByLaterRelease => {
            return Err("A later release has stored the dictionary. Reload the page to get that release.".into());
        }
    };
    change(|state| state.own = own);
    Ok(())
}

/// Someone who has needed it before finds it ready by the time they paste.
async fn restore_cedict() -> Cedict {
    match stored(Slot::Cedict).await {
        Stored::Whole(texts) if texts.name == ADDRESS => Cedict::Ready(read(texts).await),
        _ => Cedict::NotFetched,
    }
}

//! Keeping the work in the browser. `docs/translator.md` describes the stored format.

use super::work::{TEXT_NAMES, Work};
use crate::browser::params::Params;
use crate::browser::{database, random_seed, storage};
use crate::hooks::address::AddressReader;
use crate::hooks::shared::Shared;
use crate::widgets::MAX_WHOLE_BYTES;
use common_programs::model::names::NamedVariant;
use gloo::timers::callback::Timeout;
use std::cell::RefCell;
use strum::{IntoStaticStr, VariantArray};
use wasm_bindgen_futures::spawn_local;
use yew::Callback;

const VERSION: &str = "1";
const STAMP: &str = "stamp";
/// While the user types in a large text, it is written no more often than this.
const REST_MS: u32 = 400;

/// Work that came in a link is kept apart, so that it never overwrites the user's own.
#[derive(Clone, Copy, PartialEq, IntoStaticStr, VariantArray)]
pub enum Slot {
    #[strum(serialize = "translator")]
    Own,
    #[strum(serialize = "translator-link")]
    Linked,
}

pub enum Stored {
    Nothing,
    Work(Work),
    /// It has large parts, which take a moment, and are empty here.
    InDatabase(Work),
    Unreadable,
}

#[derive(Default)]
struct Keeper {
    /// Newer than what is stored. It outlives the page, so that nothing is lost even where storage is blocked.
    unsaved: Option<Work>,
    in_database: LargeParts,
    /// That of the record which `in_database` goes with. Any other stamp means that another tab has written since.
    stamp: Option<String>,
    is_writing: bool,
    on_written: Callback<bool>,
}

thread_local!(static KEEPERS: RefCell<[Keeper; 2]> = RefCell::default());

fn keeper<Answer>(slot: Slot, action: impl FnOnce(&mut Keeper) -> Answer) -> Answer {
    KEEPERS.with_borrow_mut(|keepers| action(&mut keepers[slot as usize]))
}

fn database_key(slot: Slot, index: usize) -> String {
    format!("{}/{}", slot.name(), TEXT_NAMES[index])
}

fn record(slot: Slot) -> Option<Params> {
    storage::get(slot.name()).map(|record| Params::parse(&record))
}

pub fn stored(slot: Slot) -> Stored {
    match (keeper(slot, |keeper| keeper.unsaved.clone()), record(slot)) {
        (Some(work), _) => Stored::Work(work),
        (_, None) => Stored::Nothing,
        (_, Some(record)) if record.get("v") != Some(VERSION) => Stored::Unreadable,
        (_, Some(record)) => {
            let is_whole = TEXT_NAMES.iter().all(|name| record.get(name).is_some());
            let work = Work::new("", "").with_params(&mut AddressReader::of(record));
            if is_whole { Stored::Work(work) } else { Stored::InDatabase(work) }
        }
    }
}

/// The text and the glossary, each if it is in the database.
pub type LargeParts = [Option<Shared<str>>; 2];

pub async fn fetch_large_parts(slot: Slot) -> Option<LargeParts> {
    let (record, mut parts) = (record(slot)?, LargeParts::default());
    for (index, part) in parts.iter_mut().enumerate() {
        if record.get(TEXT_NAMES[index]).is_none() {
            *part = Some(database::get(&database_key(slot, index)).await?.as_str().into());
        }
    }
    keeper(slot, |keeper| {
        keeper.in_database = parts.clone();
        keeper.stamp = record.get(STAMP).map(String::from);
    });
    Some(parts)
}

/// Large parts go first and the record last, so that a record never points at what is not there.
/// Says whether all was written, and whether that took the database.
async fn write(slot: Slot, work: &Work) -> (bool, bool) {
    let earlier = record(slot);
    keeper(slot, |keeper| {
        if earlier.as_ref().is_none_or(|earlier| earlier.get(STAMP) != keeper.stamp.as_deref()) {
            keeper.in_database = LargeParts::default();
        }
    });
    let stamp = random_seed().to_string();
    let mut record =
        Params::default().with("v", &VERSION).and(&work.option_params()).unless("choices", &*work.choices, "");
    let mut used_database = false;
    for (index, text) in work.texts().into_iter().enumerate() {
        if text.len() <= MAX_WHOLE_BYTES {
            record = record.with(TEXT_NAMES[index], &&**text);
        } else if keeper(slot, |keeper| keeper.in_database[index].as_ref() != Some(text)) {
            if !database::set(&database_key(slot, index), text).await {
                return (false, true);
            }
            keeper(slot, |keeper| keeper.in_database[index] = Some(text.clone()));
            used_database = true;
        }
    }
    let record = record.with(STAMP, &stamp);
    if !storage::set(slot.name(), &record.to_string()) {
        return (false, used_database);
    }
    keeper(slot, |keeper| keeper.stamp = Some(stamp));
    for (index, name) in TEXT_NAMES.into_iter().enumerate() {
        // A large text that was replaced should not linger on a shared computer.
        if record.get(name).is_some() && earlier.as_ref().is_some_and(|earlier| earlier.get(name).is_none()) {
            keeper(slot, |keeper| keeper.in_database[index] = None);
            database::set(&database_key(slot, index), "").await;
        }
    }
    (true, used_database)
}

fn write_next(slot: Slot) {
    spawn_local(async move {
        let Some(work) = keeper(slot, |keeper| keeper.unsaved.clone()) else {
            return keeper(slot, |keeper| keeper.is_writing = false);
        };
        let (is_written, used_database) = write(slot, &work).await;
        let (is_latest, on_written) = keeper(slot, |keeper| {
            let is_latest = keeper.unsaved.as_ref() == Some(&work);
            keeper.unsaved.take_if(|_| is_written && is_latest);
            keeper.is_writing = !is_latest || (is_written && used_database);
            (is_latest, keeper.on_written.clone())
        });
        if is_latest {
            on_written.emit(is_written);
        }
        if keeper(slot, |keeper| keeper.is_writing) {
            Timeout::new(if used_database { REST_MS } else { 0 }, move || write_next(slot)).forget();
        }
    });
}

/// Writes the work as soon as what is being written is done. `on_written` is told whether the latest work is stored.
pub fn keep(slot: Slot, work: Work, on_written: Callback<bool>) {
    let was_writing = keeper(slot, |keeper| {
        keeper.unsaved = Some(work);
        keeper.on_written = on_written;
        std::mem::replace(&mut keeper.is_writing, true)
    });
    if !was_writing {
        write_next(slot);
    }
}

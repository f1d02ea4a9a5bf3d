//! Keeping the work in the browser. `docs/translator.md` describes the stored format.

use super::work::{TEXT_NAMES, Work};
use crate::browser::params::Params;
use crate::browser::{database, storage};
use crate::widgets::{AddressReader, MAX_WHOLE_BYTES, Shared};
use common_programs::model::Named;
use gloo::timers::callback::Timeout;
use std::cell::RefCell;
use wasm_bindgen_futures::spawn_local;
use yew::Callback;

const VERSION: &str = "1";
/// While the user types in a large text, it is written no more often than this.
const REST_MS: u32 = 400;

/// Work that came in a link is kept apart, so that it never overwrites the user's own.
#[derive(Clone, Copy, PartialEq)]
pub enum Slot {
    Own,
    Linked,
}

impl Named for Slot {
    const NAMES: &'static [(Self, &'static str)] = &[(Self::Own, "translator"), (Self::Linked, "translator-link")];
}

pub enum Stored {
    Nothing,
    Work(Work),
    /// It has large parts, which take a moment.
    InDatabase,
    Unreadable,
}

#[derive(Default)]
struct Keeper {
    /// Newer than what is stored. It outlives the page, so that nothing is lost even where storage is blocked.
    unsaved: Option<Work>,
    in_database: [Option<Shared<str>>; 2],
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
        (_, Some(record)) if TEXT_NAMES.iter().any(|name| record.get(name).is_none()) => Stored::InDatabase,
        (_, Some(record)) => Stored::Work(Work::new("", "").with_params(&mut AddressReader::of(record))),
    }
}

pub async fn restore(slot: Slot) -> Option<Work> {
    let record = record(slot)?;
    let mut work = Work::new("", "").with_params(&mut AddressReader::of(record.clone()));
    for (index, text) in [&mut work.text, &mut work.glossary].into_iter().enumerate() {
        if record.get(TEXT_NAMES[index]).is_none() {
            *text = database::get(&database_key(slot, index)).await?.as_str().into();
            keeper(slot, |keeper| keeper.in_database[index] = Some(text.clone()));
        }
    }
    Some(work)
}

/// Large parts go first and the record last, so that a record never points at what is not there.
/// Says whether all was written, and whether that took the database.
async fn write(slot: Slot, work: &Work) -> (bool, bool) {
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
    let is_written = storage::set(slot.name(), &record.to_string());
    for index in (0..TEXT_NAMES.len()).filter(|&index| is_written && record.get(TEXT_NAMES[index]).is_some()) {
        // A large text that was replaced should not linger on a shared computer.
        if keeper(slot, |keeper| keeper.in_database[index].take()).is_some() {
            database::set(&database_key(slot, index), "").await;
        }
    }
    (is_written, used_database)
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

//! The tab's markings, kept in step with the database. It outlives the page, so nothing is lost where storage is full.

use super::notice::Notice;
use crate::browser::storage::{self, Record, Storage};
use crate::browser::{database, dom};
use base::database::Refused;
use base::params::Params;
use base::shared::Shared;
use base::version::Version;
use futures::lock::Mutex;
use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::window;
use homework::marking::store::{Markings, Tab};
use homework::marking::{Change, Keeping, Marking, MarkingId};
use std::cell::RefCell;
use std::rc::Rc;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

/// What a reload needs: the tab's id and key, the open marking, and the small changes that are not stored yet.
const NOTE: Record = Record { storage: Storage::Tab, key: "markings", version: Version(1) };
/// Its change tells other tabs of a write.
const SIGNAL: Record = Record { storage: Storage::Lasting, key: "markings", version: Version(1) };
const RETRY_MS: u32 = 3000;
const NOT_STORED: &str = "The browser’s storage is blocked or full, so your latest marks will be gone after a reload. \
                          Save the marking to a file now.";

/// What the page shows.
#[derive(Clone, Default)]
pub struct Kept {
    pub markings: Markings,
    /// The one that this tab showed last.
    pub open: Option<MarkingId>,
    pub notice: Option<Shared<Notice>>,
    pub is_saving: bool,
    is_failing: bool,
}

impl Kept {
    /// Of the markings that fit, the one that was open last, or else the newest.
    pub fn likeliest(&self, fits: impl Fn(&Marking) -> bool) -> Option<Shared<Marking>> {
        let fitting = self.markings.all.values().filter(|marking| !marking.head.is_deleted && fits(marking));
        fitting.max_by_key(|marking| (self.open.as_ref() == Some(&marking.head.id), marking.head.created)).cloned()
    }

    pub fn problems(&self) -> impl Iterator<Item = String> {
        self.markings.problems.iter().cloned().chain(self.is_failing.then(|| NOT_STORED.into()))
    }
}

#[derive(Default)]
struct Keeper {
    /// It has what is stored, with what is pending on top.
    shown: Kept,
    stored: Markings,
    pending: Vec<(MarkingId, Change)>,
    /// The markings as they were when they were saved to files, or opened from them.
    in_files: Vec<Shared<Marking>>,
    tab_id: String,
    key: [u8; 32],
    /// One exchange waits for the other.
    turn: Rc<Mutex<()>>,
    is_due: bool,
    is_refused: bool,
    retry: Option<Timeout>,
    on_change: Callback<()>,
}

thread_local!(static KEEPER: RefCell<Keeper> = RefCell::new(Keeper::start()));

fn fill_randomly(bytes: &mut [u8]) {
    getrandom::fill(bytes).expect("every browser that runs wasm has crypto.getRandomValues");
}

pub(super) fn new_id() -> String {
    let mut bytes = [0; 8];
    fill_randomly(&mut bytes);
    format!("{:016x}", u64::from_le_bytes(bytes))
}

pub(super) fn now_ms() -> u64 {
    js_sys::Date::now() as u64
}

/// Whether this tab had markings before it was reloaded.
pub fn has_markings() -> bool {
    NOTE.open().is_some()
}

pub fn resume_markings() {
    KEEPER.with_borrow_mut(Keeper::plan_exchange);
}

#[hook]
pub fn use_markings() -> Kept {
    let redraw = use_force_update();
    use_memo((), |()| {
        KEEPER.with_borrow_mut(|keeper| {
            keeper.on_change = Callback::from(move |()| redraw.force_update());
            keeper.shown.notice = None;
            keeper.plan_exchange();
        });
    });
    kept()
}

pub(super) fn kept() -> Kept {
    KEEPER.with_borrow(|keeper| keeper.shown.clone())
}

pub(super) fn marking(id: &str) -> Option<Shared<Marking>> {
    kept().markings.all.remove(id)
}

pub(super) fn change(id: &str, change: Change) {
    update(|keeper| {
        keeper.shown.markings.apply(id, &change);
        keeper.pending.push((id.into(), change));
        keeper.plan_exchange();
    });
}

/// A callback that changes this marking.
pub(super) fn changer(marking: &Marking) -> Callback<Change> {
    let id = marking.head.id.clone();
    Callback::from(move |made| change(&id, made))
}

pub(super) fn open(id: &str) {
    update(|keeper| keeper.shown.open = Some(id.into()));
}

pub(super) fn tell(notice: Option<Notice>) {
    update(|keeper| keeper.shown.notice = notice.map(Shared::new));
}

pub(super) fn note_in_file(marking: Shared<Marking>) {
    KEEPER.with_borrow_mut(|keeper| {
        keeper.in_files.retain(|earlier| earlier.head.id != marking.head.id);
        keeper.in_files.push(marking);
    });
}

fn update(change: impl FnOnce(&mut Keeper)) {
    let on_change = KEEPER.with_borrow_mut(|keeper| {
        change(keeper);
        let is_unnoted = !keeper.write_note() && keeper.in_tab().next().is_some();
        keeper.shown.is_failing = is_unnoted || (keeper.is_refused && !keeper.pending.is_empty());
        keeper.shown.is_saving = !keeper.is_refused && keeper.pending.iter().any(|(_, change)| change.is_large());
        keeper.on_change.clone()
    });
    on_change.emit(());
}

/// Stores what is pending, and reads what other tabs have stored.
pub(super) async fn exchange() {
    let turn = KEEPER.with_borrow(|keeper| keeper.turn.clone());
    let _turn = turn.lock().await;
    let (tab, stored, changes) = KEEPER.with_borrow_mut(|keeper| {
        keeper.is_due = false;
        let tab = Tab { id: keeper.tab_id.clone(), key: keeper.key, now: now_ms(), random: fill_randomly };
        (tab, keeper.stored.clone(), keeper.pending.clone())
    });
    let outcome = async { tab.exchange(database::begin().await?, &stored, &changes).await }.await;
    update(|keeper| keeper.finish(outcome, changes.len()));
}

impl Keeper {
    fn start() -> Self {
        let look_again = || KEEPER.with_borrow_mut(Self::plan_exchange);
        storage::on_change_elsewhere(move |key| _ = (key == SIGNAL.key).then(look_again)).forget();
        // A tab that was asleep has heard of nothing.
        EventListener::new(&window(), "focus", move |_| look_again()).forget();
        dom::ask_before_leaving(|| {
            KEEPER.with(|keeper| keeper.try_borrow().is_ok_and(|keeper| keeper.would_lose_marks()))
        })
        .forget();

        let note = NOTE.read();
        let mut keeper = Self { tab_id: note.get("tab").map_or_else(new_id, String::from), ..Self::default() };
        match note.get("key").and_then(|key| base::json::read(key).ok()) {
            Some(key) => keeper.key = key,
            None => fill_randomly(&mut keeper.key),
        }
        keeper.pending = note.get("pending").and_then(|json| base::json::read(json).ok()).unwrap_or_default();
        keeper.shown.open = note.get("open").map(String::from);
        keeper
    }

    fn write_note(&self) -> bool {
        let small: Vec<_> = self.pending.iter().filter(|(_, change)| !change.is_large()).collect();
        let note = Params::default()
            .with("tab", &self.tab_id)
            .with("key", &format!("{:?}", self.key))
            .unless("open", &self.shown.open.as_deref().unwrap_or_default(), "")
            .unless("pending", &serde_json::to_string(&small).unwrap_or_default(), "[]");
        self.shown.markings.all.is_empty() || NOTE.write(&note)
    }

    fn in_tab(&self) -> impl Iterator<Item = &Shared<Marking>> {
        self.shown.markings.all.values().filter(|marking| marking.head.keeping != Keeping::OnComputer)
    }

    fn would_lose_marks(&self) -> bool {
        let is_at_risk = |marking: &&Shared<Marking>| {
            let is_stored = self.pending.iter().all(|(id, _)| *id != marking.head.id);
            !(marking.head.is_deleted || (marking.head.keeping == Keeping::OnComputer && is_stored))
        };
        let mut at_risk = self.shown.markings.all.values().filter(is_at_risk);
        at_risk.any(|marking| !self.in_files.iter().any(|saved| saved.says_the_same(marking)))
    }

    fn plan_exchange(&mut self) {
        if !std::mem::replace(&mut self.is_due, true) {
            spawn_local(exchange());
        }
    }

    fn finish(&mut self, outcome: Result<Markings, Refused>, changes: usize) {
        self.is_refused = outcome.is_err();
        let Ok(stored) = outcome else {
            let again = || KEEPER.with_borrow_mut(Self::plan_exchange);
            self.retry = (!self.pending.is_empty()).then(|| Timeout::new(RETRY_MS, again));
            return;
        };
        self.pending.drain(..changes);
        (self.shown.markings, self.stored) = (stored.clone(), stored);
        self.pending.iter().for_each(|(id, change)| self.shown.markings.apply(id, change));
        if changes > 0 {
            SIGNAL.write(&Params::default().with("stamp", &new_id()));
        }
    }
}

//! The tab's one session, and when it is saved. It outlives the page, so nothing is lost where storage is blocked.

use super::journal::{self, Journal};
use super::migration::{self, Migrated};

use crate::browser::storage::{self, Record, Storage};
use crate::browser::{database, dom, random_seed};
use crate::widgets::MAX_WHOLE_BYTES;
use base::params::Params;
use base::version::Unopened;
use futures::channel::oneshot;
use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::window;
use std::cell::RefCell;
use translator::library::contents::Contents;
use translator::library::exchange::{Exchange, Loss, Outcome, carry_out};
use translator::library::opening::Request;
use translator::library::records::VERSION;
use translator::library::session::Session;
use wasm_bindgen_futures::spawn_local;
use yew::Callback;

/// Its change tells other tabs of a write, and its presence tells a cleared database from a new one.
const MARK: Record = Record { storage: Storage::Lasting, key: "library", version: VERSION };
/// While the user types in a large text, it is written no more often than this.
const REST_MS: u32 = 400;
const RETRY_MS: u32 = 3000;
/// A tab that has not stored an action after this time is probably closed.
const ABANDONED_MS: u32 = 1500;

#[derive(Default)]
pub struct Keeper {
    pub session: Session,
    pub journal: Journal,
    /// Whether a record of another format is left as it is.
    pub has_unread_record: bool,
    /// The browser's answer, once it has come.
    pub is_persistent: Option<bool>,
    has_asked_to_persist: bool,
    migrated: Vec<Migrated>,
    is_arriving: bool,
    is_exchanging: bool,
    /// Whether another exchange has been asked for during this one.
    is_due: bool,
    timer: Option<Timeout>,
    waiting_for_everything: Vec<oneshot::Sender<Contents>>,
    on_change: Callback<()>,
}

thread_local!(static KEEPER: RefCell<Keeper> = RefCell::new(Keeper::start()));

fn now_ms() -> u64 {
    js_sys::Date::now() as u64
}

pub fn read<Answer>(look: impl FnOnce(&Keeper) -> Answer) -> Answer {
    KEEPER.with_borrow(look)
}

/// Changes the keeper, notes what that has left unsaved, and redraws the page.
fn update<Answer>(change: impl FnOnce(&mut Keeper) -> Answer) -> Answer {
    let (answer, on_change) = KEEPER.with_borrow_mut(|keeper| {
        keeper.session.set_time(now_ms());
        let answer = change(keeper);
        keeper.journal.catch_up(keeper.session.tab(), &keeper.session.pending);
        (answer, keeper.on_change.clone())
    });
    on_change.emit(());
    answer
}

pub fn change<Answer>(change: impl FnOnce(&mut Session) -> Answer) -> Answer {
    let answer = update(|keeper| change(&mut keeper.session));
    KEEPER.with_borrow_mut(Keeper::plan);
    answer
}

/// A callback that changes the session.
pub fn on<Input: 'static, Answer: 'static>(
    action: impl Fn(&mut Session, Input) -> Answer + 'static,
) -> Callback<Input, Answer> {
    Callback::from(move |input| change(|session| action(session, input)))
}

/// Opens what an address asks for. From now on `on_change` is told of every change.
pub fn arrive(request: Request, on_change: Callback<()>) {
    update(|keeper| {
        keeper.on_change = on_change;
        keeper.is_arriving = true;
        keeper.session.arrive(request);
        keeper.exchange_now();
    });
}

/// The library with all its texts, or with those at hand if the database cannot be read.
pub async fn everything() -> Contents {
    let (sender, contents) = oneshot::channel();
    KEEPER.with_borrow_mut(|keeper| {
        keeper.waiting_for_everything.push(sender);
        keeper.exchange_now();
    });
    contents.await.unwrap_or_default()
}

pub fn dismiss_warnings() {
    update(|keeper| {
        keeper.session.loss = None;
        keeper.has_unread_record = false;
    });
}

impl Keeper {
    fn start() -> Self {
        storage::on_change_elsewhere(|key| {
            KEEPER.with_borrow_mut(|keeper| match key {
                _ if key == MARK.key || key.is_empty() => keeper.exchange_now(),
                _ if key.starts_with(journal::PREFIX) => keeper.exchange_in(ABANDONED_MS + REST_MS),
                _ => {}
            });
        })
        .forget();
        // A tab that was asleep, or that has no `localStorage`, has heard of nothing.
        EventListener::new(&window(), "focus", |_| KEEPER.with_borrow_mut(Self::exchange_now)).forget();
        dom::ask_before_leaving(|| {
            KEEPER.with(|keeper| keeper.try_borrow().is_ok_and(|keeper| keeper.would_lose_an_edit()))
        })
        .forget();
        Self { session: Session::new(format!("{:08x}{:08x}", random_seed(), random_seed())), ..Self::default() }
    }

    fn is_all_noted(&self) -> bool {
        self.journal.has_all(self.session.tab(), &self.session.pending)
    }

    fn would_lose_an_edit(&self) -> bool {
        self.session.has_unsaved_edits() && (self.session.failure.is_some() || !self.is_all_noted())
    }

    /// Sees to it that there is another exchange, if one is needed.
    fn plan(&mut self) {
        let Some(work) = self.session.work() else { return self.exchange_now() };
        let is_large = work.text.len() + work.glossary.len() > MAX_WHOLE_BYTES;
        match self.session.failure {
            Some(_) if self.session.has_unsaved_edits() => self.exchange_in(RETRY_MS),
            Some(_) => {}
            None if self.session.pending.is_empty() => {}
            None if is_large && self.is_all_noted() => self.exchange_in(REST_MS),
            None => self.exchange_now(),
        }
    }

    fn exchange_in(&mut self, delay_ms: u32) {
        self.timer.get_or_insert_with(|| Timeout::new(delay_ms, || KEEPER.with_borrow_mut(Self::exchange_now)));
    }

    fn exchange_now(&mut self) {
        self.timer = None;
        self.is_due = self.is_exchanging;
        if !std::mem::replace(&mut self.is_exchanging, true) {
            spawn_local(run_exchange());
        }
    }

    fn begin(&mut self, loads_everything: bool) -> Exchange {
        let mark = MARK.open();
        let mut noted = journal::read();
        if !noted.is_whole || matches!(mark, Some(Err(Unopened::Damaged(_)))) {
            self.session.loss = Some(Loss::Damaged);
        }
        // A tab that is only looking on leaves it to the others to store their own.
        if self.session.work().is_some() && self.session.pending.is_empty() {
            noted.value.retain(|action| action.time + u64::from(ABANDONED_MS) < now_ms());
        }
        self.session.adopt(noted.value);
        self.session.exchange(mark.is_some(), loads_everything)
    }

    fn end(&mut self, exchange: &Exchange, outcome: Outcome) -> Contents {
        let at_hand = self.session.finish(exchange, outcome);
        if self.session.failure.is_none() {
            journal::strike_out(&exchange.actions);
            let stamp = self.session.stamp();
            let is_marked = MARK.open().is_some_and(|mark| mark.is_ok());
            if stamp == exchange.stamp || (!stamp.is_empty() && !is_marked) {
                MARK.write(&Params::default().with("stamp", &stamp));
            }
            spawn_local(migration::remove(std::mem::take(&mut self.migrated)));
        }
        if !self.has_asked_to_persist && !self.session.shown.documents.is_empty() {
            self.has_asked_to_persist = true;
            spawn_local(async {
                let is_persistent = database::ask_to_persist().await;
                update(|keeper| keeper.is_persistent = Some(is_persistent));
            });
        }
        at_hand
    }

    fn bring_in(&mut self, found: migration::Found) {
        self.has_unread_record = found.has_unread;
        self.migrated.extend(found.migrated);
        if found.has_damage {
            self.session.loss = Some(Loss::Damaged);
        }
        if !found.changes.is_empty() {
            self.session.bring_in(found.changes);
        }
    }
}

async fn run_exchange() {
    // An address that comes during the search is answered by this exchange too, so its search cannot be left for later.
    while KEEPER.with_borrow_mut(|keeper| std::mem::take(&mut keeper.is_arriving)) {
        let found = migration::find(now_ms()).await;
        update(|keeper| keeper.bring_in(found));
    }
    let waiting = KEEPER.with_borrow_mut(|keeper| std::mem::take(&mut keeper.waiting_for_everything));
    let exchange = KEEPER.with_borrow_mut(|keeper| keeper.begin(!waiting.is_empty()));
    let outcome = carry_out(crate::browser::database::begin().await, &exchange).await;
    let at_hand = update(|keeper| keeper.end(&exchange, outcome));
    for sender in waiting {
        let _ = sender.send(at_hand.clone());
    }
    KEEPER.with_borrow_mut(|keeper| {
        keeper.is_exchanging = false;
        if keeper.is_due { keeper.exchange_now() } else { keeper.plan() }
    });
}

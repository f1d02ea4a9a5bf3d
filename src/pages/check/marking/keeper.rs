//! The class of the program on screen, kept in step with the storage.

use super::opening::{self, Source};
use super::storage::{self, Failure};
use crate::browser::folders::dropped_entries;
use crate::browser::tasks::{Spawned, spawn};
use crate::hooks::latest::use_latest;
use crate::hooks::progress::Progress;
use crate::hooks::store::{Store, use_store};
use base::InputError;
use base::shared::Shared;
use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use homework::assignment::Assignment;
use homework::check::Program;
use homework::class::{Class, Terms};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::File;
use yew::prelude::*;

const NOT_STORED: &str = "The browser’s storage is blocked or full, so this table will be gone after a reload. \
                          Download the grades and the feedback now.";

/// What the page shows of the class, and what it can do to it.
#[derive(Clone, PartialEq)]
pub struct Kept {
    /// None while it has no students.
    pub class: Option<Shared<Class>>,
    pub problem: Option<String>,
    /// Whether something is stored that cannot be opened. It is left alone until it is cleared.
    pub is_damaged: bool,
    /// While files are being opened.
    pub opening: Option<Progress>,
    pub on_files: Callback<Vec<File>>,
    /// Takes the student and the output with these indexes out of the table.
    pub on_remove: Callback<(usize, usize)>,
    pub on_clear: Callback<()>,
    /// Puts back what was last removed or cleared.
    pub on_undo: Option<Callback<()>>,
}

struct Held {
    program: Program,
    class: Shared<Class>,
    is_stored: bool,
    removed: Option<Class>,
}

#[derive(Default)]
struct Keeper {
    held: Vec<Held>,
    problem: Option<String>,
    damaged: Option<Program>,
    /// Dropping these cancels them.
    openings: Vec<Spawned>,
    unfinished: usize,
}

impl Keeper {
    fn of(&self, program: Program) -> Option<&Held> {
        self.held.iter().find(|held| held.program == program)
    }

    fn hold(&mut self, program: Program, class: Class, is_stored: bool, removed: Option<Class>) {
        self.held.retain(|held| held.program != program);
        self.held.push(Held { program, class: Shared::new(class), is_stored, removed });
    }
}

/// Late files are marked by `terms`. A file that brings its own assignment goes to `on_assignment`.
#[hook]
pub fn use_class(
    program: Program,
    terms: Callback<(), Terms>,
    on_assignment: Callback<Assignment>,
    on_opening: Callback<()>,
) -> Kept {
    let store = use_store(Keeper::default);
    let loader = store.clone();
    use_effect_with(program, move |&program| {
        let loading = spawn(load(loader, program));
        move || drop(loading)
    });
    let opener = store.clone();
    let on_source = use_latest(Callback::from(move |source| {
        on_opening.emit(());
        let opening = spawn(open(opener.clone(), source, terms.emit(()), on_assignment.clone()));
        opener.change(|keeper| {
            keeper.openings.push(opening);
            (keeper.unfinished, keeper.problem) = (keeper.unfinished + 1, None);
        });
    }));
    use_memo((), |()| listen_for_folders(on_source.clone()));

    let cancel = store.on(|keeper, ()| (keeper.openings, keeper.unfinished) = (Vec::new(), 0));
    let (remover, clearer, restorer) = (store.clone(), store.clone(), store.clone());
    let keeper = store.get();
    let held = keeper.of(program);
    let is_unstored = held.is_some_and(|held| !held.is_stored && !held.class.students.is_empty());
    Kept {
        class: held.map(|held| held.class.clone()).filter(|class| !class.students.is_empty()),
        problem: keeper.problem.clone().or(is_unstored.then(|| NOT_STORED.into())),
        is_damaged: keeper.damaged == Some(program),
        opening: (keeper.unfinished > 0).then_some(Progress {
            share: None,
            seconds: 0.0,
            is_running: true,
            on_switch: cancel,
        }),
        on_files: on_source.reform(Source::Files),
        on_remove: Callback::from(move |place| spawn_local(remove(remover.clone(), program, place))),
        on_clear: Callback::from(move |()| spawn_local(clear(clearer.clone(), program))),
        on_undo: held
            .and_then(|held| held.removed.as_ref())
            .map(|_| Callback::from(move |()| spawn_local(undo(restorer.clone(), program)))),
    }
}

/// A drop with a folder in it is taken before the boxes see it, since they cannot read one.
fn listen_for_folders(on_source: Callback<Source>) -> EventListener {
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    EventListener::new_with_options(&gloo::utils::window(), "drop", options, move |event| {
        let entries = dropped_entries(event.unchecked_ref());
        if entries.iter().any(|entry| entry.is_folder()) {
            event.prevent_default();
            event.stop_propagation();
            on_source.emit(Source::Dropped(entries));
        }
    })
}

async fn load(store: Store<Keeper>, program: Program) {
    let loaded = storage::load(program).await;
    store.change(|keeper| match loaded {
        _ if keeper.of(program).is_some() => {}
        Ok(class) => keeper.hold(program, class, true, None),
        Err(Failure::Refused(error)) => {
            keeper.problem = Some(format!("The stored table cannot be opened. {error}"));
            keeper.damaged = Some(program);
        }
        Err(Failure::Storage) => {}
    });
}

async fn open(store: Store<Keeper>, source: Source, terms: Terms, on_assignment: Callback<Assignment>) {
    match opening::read(source).await {
        Ok(mut late) => {
            if let Some(Terms::Set(assignment)) = &late.terms {
                on_assignment.emit(assignment.clone());
            }
            let terms = late.terms.take().unwrap_or(terms);
            let program = terms.program();
            let join = |class: Class| class.joined_by(late.clone()).map(|class| class.marked_by(&terms));
            apply(&store, program, join, None).await;
        }
        Err(problem) => store.change(|keeper| keeper.problem = Some(problem)),
    }
    store.change(|keeper| keeper.unfinished = keeper.unfinished.saturating_sub(1));
}

/// Changes what is stored. Where that fails, the table goes on in memory, and is stored whole once that works again.
async fn apply(
    store: &Store<Keeper>,
    program: Program,
    change: impl Fn(Class) -> Result<Class, InputError>,
    removed: Option<Class>,
) {
    let own = || store.get().of(program).map(|held| Class::clone(&held.class)).unwrap_or_default();
    let is_ahead = store.get().of(program).is_some_and(|held| !held.is_stored);
    let outcome = match storage::change(program, |stored| change(if is_ahead { own() } else { stored })).await {
        Ok(class) => Ok((class, true)),
        Err(Failure::Storage) => change(own()).map(|class| (class, false)),
        Err(Failure::Refused(error)) => Err(error),
    };
    store.change(|keeper| match outcome {
        Ok((class, is_stored)) => keeper.hold(program, class, is_stored, removed),
        Err(error) => keeper.problem = Some(error.to_string()),
    });
}

async fn remove(store: Store<Keeper>, program: Program, (student, output): (usize, usize)) {
    let Some(mut owner) = store.get().of(program).and_then(|held| held.class.students.get(student).cloned()) else {
        return;
    };
    owner.outputs = owner.outputs.get(output).cloned().into_iter().collect();
    let removed = Class::new(None, vec![owner.clone()]);
    apply(&store, program, |class| Ok(class.without_outputs_of(&owner)), Some(removed)).await;
}

async fn clear(store: Store<Keeper>, program: Program) {
    let shown = store.get().of(program).map(|held| Class::clone(&held.class));
    let is_stored = storage::clear(program).await.is_ok();
    store.change(|keeper| {
        keeper.hold(program, Class::default(), is_stored, shown.filter(|class| !class.students.is_empty()));
        (keeper.problem, keeper.damaged) = (None, None);
    });
}

async fn undo(store: Store<Keeper>, program: Program) {
    let Some(removed) = store.get().of(program).and_then(|held| held.removed.clone()) else { return };
    apply(&store, program, |class| class.joined_by(removed.clone()), None).await;
}

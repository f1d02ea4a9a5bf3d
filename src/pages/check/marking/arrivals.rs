//! Files that the teacher gives the page: which marking they go to, and how to send them to another.

use super::keeper;
use super::notice::{Notice, change_rows, tell};
use super::opening::{self, Opened, Source};
use crate::browser::folders::dropped_entries;
use crate::browser::random_seed;
use crate::browser::tasks::{Spawned, spawn};
use crate::hooks::latest::use_latest;
use crate::hooks::progress::Progress;
use crate::hooks::store::use_store;
use base::shared::Shared;
use base::text::{counted, quoted};
use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use homework::class::{Class, Terms};
use homework::marking::{Change, Marking, MarkingId, destination};
use wasm_bindgen::JsCast;
use web_sys::File;
use yew::prelude::*;

pub struct Arrivals {
    pub on_files: Callback<Vec<File>>,
    pub progress: Option<Progress>,
    pub problem: Option<String>,
}

#[derive(Default)]
struct State {
    /// Dropping these cancels them.
    openings: Vec<Spawned>,
    unfinished: usize,
    problem: Option<String>,
}

/// What the page was showing when the files came.
#[derive(Clone)]
struct Scene {
    terms: Terms,
    open: Option<MarkingId>,
    on_show: Callback<Terms>,
}

/// Files are marked by `terms` unless they bring their own. `on_show` gets those of the marking that they went to.
#[hook]
pub fn use_arrivals(terms: Callback<(), Terms>, open: Option<MarkingId>, on_show: Callback<Terms>) -> Arrivals {
    let store = use_store(State::default);
    let finish = store.on(|state, problem: Option<String>| {
        state.unfinished = state.unfinished.saturating_sub(1);
        state.problem = problem.or(state.problem.take());
    });
    let on_source = use_latest(store.on(move |state, source| {
        let scene = Scene { terms: terms.emit(()), open: open.clone(), on_show: on_show.clone() };
        let finish = finish.clone();
        state.openings.push(spawn(async move { finish.emit(arrive(source, scene).await.err()) }));
        (state.unfinished, state.problem) = (state.unfinished + 1, None);
    }));
    use_memo((), |()| listen_for_folders(on_source.clone()));

    let on_switch = store.on(|state, ()| *state = State::default());
    let state = store.get();
    Arrivals {
        on_files: on_source.reform(Source::Files),
        progress: (state.unfinished > 0).then_some(Progress { share: None, seconds: 0.0, is_running: true, on_switch }),
        problem: state.problem.clone(),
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

async fn arrive(source: Source, mut scene: Scene) -> Result<(), String> {
    let Opened { markings, class } = opening::read(source).await?;
    keeper::exchange().await;
    for marking in markings {
        let id = take_file(marking);
        scene.show(&id);
        scene.terms = keeper::marking(&id).map_or(scene.terms, |marking| marking.head.terms.clone());
        scene.open = Some(id);
    }
    let Some(mut class) = class else { return Ok(()) };
    scene.terms = class.terms.take().unwrap_or(scene.terms);
    if class.students.is_empty() {
        scene.on_show.emit(scene.terms);
        return Ok(());
    }
    let (all, open) = (keeper::kept().markings.all, scene.open.as_deref().and_then(keeper::marking));
    let found = destination(&class, &scene.terms, open.as_deref(), all.values().map(|marking| &**marking));
    scene.take_in(Shared::new(class), found.map(|marking| marking.head.id.clone()))
}

/// A file never replaces a marking. One that differs from its namesake stands beside it.
fn take_file(mut marking: Marking) -> MarkingId {
    match keeper::marking(&marking.head.id) {
        Some(known) if known.says_the_same(&marking) => keeper::change(&known.head.id, Change::Delete(false)),
        Some(_) => {
            (marking.head.id, marking.head.title) = (keeper::new_id(), format!("{}, from a file", marking.head.title));
            tell("The file differs from the marking that is here, so both are in the list.".into(), None);
        }
        None => {}
    }
    let marking = Shared::new(marking);
    keeper::change(&marking.head.id, Change::Begin(marking.clone()));
    keeper::note_in_file(marking.clone());
    marking.head.id.clone()
}

impl Scene {
    fn show(&self, id: &str) {
        keeper::open(id);
        keeper::marking(id).inspect(|marking| self.on_show.emit(marking.head.terms.clone()));
    }

    /// Into the marking with this id, or into a new one. The notice offers the other way.
    fn take_in(&self, class: Shared<Class>, id: Option<MarkingId>) -> Result<(), String> {
        let change = Change::TakeIn { class: class.clone(), first_key: random_seed() };
        let known = id.as_deref().and_then(keeper::marking);
        let fresh = || Marking::new(keeper::new_id(), self.terms.clone(), &class.download, keeper::now_ms());
        let mut after = known.as_deref().cloned().unwrap_or_else(fresh);
        after.apply(&change);
        after.check_size().map_err(|error| error.to_string())?;

        let id = after.head.id.clone();
        let instead = |undo: Callback<()>, other: Option<MarkingId>| {
            let (scene, class) = (self.clone(), class.clone());
            Callback::from(move |()| {
                undo.emit(());
                scene.take_in(class.clone(), other.clone()).unwrap_or_else(|problem| tell(problem, None));
            })
        };
        let notice = if let Some(before) = known {
            let undo = change_rows(&id, change);
            let offers = vec![("Undo", undo.clone()), ("Keep them apart", instead(undo, None))];
            Some(Notice { text: what_came(&before, &after), offers })
        } else {
            let undo = keeper::changer(&after).reform(|()| Change::Delete(true));
            keeper::change(&id, Change::Begin(Shared::new(after)));
            let earlier = self.open.as_deref().and_then(keeper::marking);
            earlier.filter(|earlier| earlier.head.terms.program() == self.terms.program()).map(|earlier| Notice {
                text: format!("This is a new marking. {} is in the list.", quoted(&earlier.head.title)),
                offers: vec![("Add them to that", instead(undo, self.open.clone()))],
            })
        };
        keeper::tell(notice);
        self.show(&id);
        Ok(())
    }
}

fn what_came(before: &Marking, after: &Marking) -> String {
    let revised = before.rows().filter(|row| after.row(row.key).is_some_and(|now| now.revision != row.revision));
    let (revised, new) = (revised.count() as u64, after.rows().count().saturating_sub(before.rows().count()) as u64);
    format!(
        "Added to this marking: {}, and other work from {}.",
        counted(new, "new student"),
        counted(revised, "student")
    )
}

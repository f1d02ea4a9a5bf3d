//! No link, file or other tab loses code.

use super::drafts::Drafts;
use super::state::{Origin, Shelf, State};
use super::subject::Subject;
use base::address::AddressReader;
use base::params::Params;
use homework::python::Job;
use std::cell::RefCell;
use std::collections::HashMap;

thread_local!(static STORED: RefCell<HashMap<&'static str, String>> = RefCell::default());

const SHELF: Shelf = Shelf {
    read: |subject| {
        STORED.with_borrow(|all| Drafts::from_record(&Params::parse(all.get(subject.name()).map_or("", |text| text))))
    },
    write: |subject, drafts| {
        STORED.with_borrow_mut(|all| all.insert(subject.name(), drafts.to_record().to_string()));
        true
    },
};

fn opened(query: &str) -> State {
    State::open(AddressReader::of_query(query), SHELF)
}

#[test]
fn a_link_neither_runs_nor_overwrites_and_its_edits_are_kept_too() {
    opened("").edit("mine".into());
    let mut state = opened("source=theirs");
    assert_eq!((&*state.source, state.origin, state.is_busy()), ("theirs", Origin::Link, false));
    state.edit("theirs 1".into());
    state.edit("theirs 12".into());
    let plain = opened("");
    assert_eq!((&*plain.source, plain.drafts.earlier), ("mine", vec!["theirs 12".into()]));
    state.replace("theirs 12".into());
    assert_eq!(opened("").drafts, Drafts { own: Some("theirs 12".into()), earlier: vec!["mine".into()] });
}

#[test]
fn an_old_entry_of_the_history_shows_what_is_kept_now() {
    let mut state = opened("program=triforce");
    state.edit("old".into());
    let entry = state.link();
    assert_eq!(entry.params.get("source"), Some("old"));
    state.edit("new".into());
    assert_eq!(&*State::open(entry.reloaded(), SHELF).source, "new");
}

#[test]
fn a_tab_that_has_missed_anothers_work_sets_it_aside() {
    let (mut one, mut other) = (opened(""), opened(""));
    one.edit("one".into());
    other.edit("other".into());
    one.follow_other_tab();
    assert_eq!((&*one.source, one.drafts.earlier), ("other", vec!["one".into()]));
}

#[test]
fn what_cannot_be_stored_outlasts_a_change_of_exercise_and_a_reload() {
    let full = Shelf { write: |_, _| false, ..SHELF };
    opened("").edit("stored".into());
    let mut state = State::open(AddressReader::of_query(""), full);
    state.edit("unstored".into());
    state.choose(Subject::Art);
    state.choose(Subject::FIRST);
    assert_eq!((&*state.source, state.is_stored()), ("unstored", false));
    assert_eq!(&*State::open(state.link().reloaded(), full).source, "unstored");
}

#[test]
fn run_waits_for_the_file_that_is_on_its_way() {
    let mut state = opened("");
    state.edit("mine".into());
    state.files_opening += 1;
    state.run_tests(1);
    assert!(state.is_busy() && state.job.is_none());
    state.take_file(Ok("the file".into()));
    assert!(matches!(state.job.as_deref(), Some(Job::Tests { source, .. }) if source == "the file"));
    assert_eq!(state.drafts.earlier, ["mine"]);
}

#[test]
fn no_number_of_opened_files_pushes_a_typed_program_out() {
    let mut state = opened("");
    state.edit("typed".into());
    (0..100).for_each(|number| state.replace(format!("{number}{}", "#".repeat(9000))));
    assert_eq!(state.drafts.earlier.last().unwrap(), "typed");
    assert!(state.drafts.earlier.len() < 30);
}

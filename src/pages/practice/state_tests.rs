//! The page's state and its progress, without a browser.

use super::progress::{Progress, Score};
use super::state::{Disclosed, State, View};
use base::address::AddressReader;
use base::params::Params;
use teaching::practice::{Level, Mark, Question, Topic};

fn opened(query: &str) -> State {
    State::open(AddressReader::of_query(query), Progress::default(), 500)
}

fn reloaded(state: &State) -> State {
    State::open(state.link().reloaded(), Progress::default(), 500)
}

fn answer(state: &mut State, typed: &str) {
    state.edit(typed.into());
    state.submit();
}

fn answer_rightly(state: &mut State) {
    let right = state.question.answer().to_owned();
    answer(state, &right);
}

fn easy_searches(progress: &Progress) -> Score {
    progress.score(Topic::Search, Level::Easy)
}

#[test]
fn only_the_first_answer_that_can_be_read_counts() {
    let mut state = opened("topic=search&seed=4");
    answer(&mut state, " ");
    assert_eq!((state.mark(), state.solution, state.refusal.is_some()), (None, Disclosed::Nothing, true));
    answer(&mut state, "no idea");
    assert_eq!((state.mark(), state.solution, state.draft.as_str()), (None, Disclosed::Offered, "no idea"));
    assert_eq!(easy_searches(&state.progress), Score::default());
    answer(&mut state, "9999");
    answer_rightly(&mut state);
    assert_eq!((state.mark(), easy_searches(&state.progress)), (Some(Mark::Right), Score { right: 0, tried: 1 }));
}

#[test]
fn three_right_answers_lead_to_the_next_level_but_a_chosen_level_stays() {
    let mut state = opened("topic=search");
    let mut levels = Vec::new();
    for round in 1..=4 {
        levels.push(state.question.level());
        answer_rightly(&mut state);
        state.next(100 * round);
    }
    assert_eq!(levels, [Level::Easy, Level::Easy, Level::Easy, Level::Medium]);
    state.choose_level(Level::Easy, 900);
    answer_rightly(&mut state);
    state.next(1000);
    assert_eq!(state.question.level(), Level::Easy);
}

#[test]
fn an_attempt_comes_back_with_a_reload_but_is_not_shared() {
    let mut state = opened("topic=search&seed=4");
    answer_rightly(&mut state);
    assert_eq!(state.link().params.to_string(), "topic=search&seed=4");
    assert_eq!(reloaded(&state).mark(), Some(Mark::Right));
}

#[test]
fn a_reload_keeps_what_was_typed_but_not_checked_and_does_not_mark_it() {
    let mut state = opened("topic=search&seed=4");
    state.edit("12".into());
    let again = reloaded(&state);
    assert_eq!((again.draft.as_str(), again.mark(), again.solution), ("12", None, Disclosed::Nothing));
    assert_eq!(state.link().params.to_string(), "topic=search&seed=4");
    answer(&mut state, "no idea");
    assert_eq!(reloaded(&state).draft, "no idea");
    answer_rightly(&mut state);
    for draft in ["9999", ""] {
        state.edit(draft.into());
        let again = reloaded(&state);
        assert_eq!((again.draft.as_str(), again.mark()), (draft, Some(Mark::Right)));
    }
}

#[test]
fn back_hides_the_solution_and_then_returns_to_the_question_before() {
    let mut state = opened("topic=loops&seed=5");
    state.next(70);
    state.show_solution();
    state.back();
    assert_eq!((state.question.seed(), state.solution), (71, Disclosed::Nothing));
    state.back();
    assert_eq!(state.question.seed(), 5);
}

#[test]
fn bad_parameters_are_named_and_a_paper_survives_its_address() {
    let refused = opened("topic=art&seed=-1&versions=99");
    assert_eq!((refused.problems.len(), refused.question.seed()), (3, 500));
    let mut state = opened("view=paper&topics=loops,crime&keys=0&questions=9");
    state.paper.toggle(Topic::Crime);
    state.paper.toggle(Topic::Loops);
    let again = opened(&state.link().params.to_string());
    assert_eq!((again.view, &again.paper.topics, &again.paper), (View::Paper, &vec![Topic::Loops], &state.paper));
}

/// What a tab does with a right answer, given what is stored.
fn count_and_save(tab: &mut Progress, seed: u64, stored: &mut Params, is_writable: bool) {
    tab.follow(stored.clone());
    tab.count(&Question::new(Topic::Search, seed), true);
    tab.save(|record| is_writable.then(|| *stored = record.clone()).is_some());
}

#[test]
fn two_tabs_add_to_each_other_and_keep_what_they_do_not_know() {
    let mut stored = Params::parse("v=1&search-easy=1,5&later=x");
    let (mut one, mut other) = (Progress::of(stored.clone()), Progress::of(stored.clone()));
    count_and_save(&mut one, 4, &mut stored, true);
    count_and_save(&mut other, 8, &mut stored, true);
    count_and_save(&mut other, 4, &mut stored, true);
    assert_eq!(stored.to_string(), "later=x&search-easy=3,7&search-seen=8,4&v=1");
}

#[test]
fn progress_that_cannot_be_saved_lasts() {
    let (mut progress, mut stored) = (Progress::default(), Params::default());
    count_and_save(&mut progress, 4, &mut stored, false);
    count_and_save(&mut progress, 8, &mut stored, false);
    assert_eq!((easy_searches(&progress), progress.is_unsaved()), (Score { right: 2, tried: 2 }, true));
}

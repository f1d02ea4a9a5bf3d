//! The assignment that is being set, and those of the other tabs.

use crate::hooks::address::PageAddress;
use base::InputError;
use base::address::AddressReader;
use base::names::NamedVariant;
use base::params::Params;
use base::text::whole_number;
use homework::assignment::{Assignment, Credit, Criterion, MAX_POINTS, MAX_SECONDS, MAX_TESTS, Test};
use homework::check::{CauseKind, Language, Program, Variant};
use translator::SenseOrder;

/// A change to the assignment. Tests, and the rows that are marked by eye, go by their index.
pub enum Edit {
    Title(String),
    Due(String),
    Note(String),
    Language(Language),
    Seconds(String),
    Allow { variant: Variant, is_allowed: bool },
    Glossary(String),
    Input(usize, String),
    Order(usize, String),
    Points(usize, String),
    AddTest,
    RemoveTest(usize),
    Credit(CauseKind, String),
    Criterion(usize, String),
    Worth(usize, String),
    AddCriterion,
    RemoveCriterion(usize),
    Reset,
}

pub struct State {
    pub assignment: Assignment,
    /// What was set under the other tabs.
    others: Vec<Assignment>,
    /// What there was before a test was removed, a file was opened, or all was reset.
    replaced: Vec<Assignment>,
    pub problems: Vec<String>,
    pub file_problem: Option<String>,
}

fn aside_name(program: Program) -> String {
    format!("aside-{}", program.name())
}

impl State {
    pub fn open(mut address: AddressReader) -> Self {
        let program = address.named("program").unwrap_or(Program::Clock);
        let put_aside = |other: Program| base::json::read(address.params.get(&aside_name(other))?).ok();
        let others = Program::all().filter(|&other| other != program).filter_map(put_aside).collect();
        let assignment = Assignment::from_address(program, &mut address);
        Self { assignment, others, replaced: Vec::new(), problems: address.problems, file_problem: None }
    }

    /// Takes over the work of the page's last visit, which a link must not wipe out. Undo leads back to it.
    pub fn with_drafts(mut self, drafts: Vec<Assignment>) -> Self {
        for draft in drafts.into_iter().filter(|draft| *draft != Assignment::standard(draft.program)) {
            let tab = self.others.iter_mut().chain([&mut self.assignment]).find(|tab| tab.program == draft.program);
            match tab {
                None => self.others.push(draft),
                Some(tab) if *tab == Assignment::standard(draft.program) => *tab = draft,
                Some(tab) => self.replaced.extend((*tab != draft).then_some(draft)),
            }
        }
        self
    }

    pub fn drafts(&self) -> Vec<Assignment> {
        self.others.iter().chain([&self.assignment]).cloned().collect()
    }

    /// The other tabs are no part of a link, but are back after a reload.
    pub fn link(&self) -> PageAddress {
        let program = Params::default().with("program", &self.assignment.program.name());
        let mut link = PageAddress::of(program).with_assignment(&self.assignment);
        for other in self.others.iter().filter(|other| **other != Assignment::standard(other.program)) {
            let packed = serde_json::to_string(other).unwrap_or_default();
            link.private = link.private.with(&aside_name(other.program), &packed);
        }
        link
    }

    pub fn choose(&mut self, program: Program) {
        self.others.push(self.assignment.clone());
        let kept = self.others.iter().position(|other| other.program == program);
        self.assignment = kept.map_or_else(|| Assignment::standard(program), |index| self.others.remove(index));
        self.file_problem = None;
    }

    pub fn open_file(&mut self, text: Result<String, String>) {
        match text.and_then(|text| Assignment::from_file(&text).map_err(|error| error.to_string())) {
            Ok(opened) => {
                self.choose(opened.program);
                self.replaced.push(std::mem::replace(&mut self.assignment, opened));
            }
            Err(problem) => self.file_problem = Some(problem),
        }
    }

    /// An input is taken as it is, since a text is not right before it is finished. The assignment lists its problems.
    pub fn edit(&mut self, edit: Edit) -> Result<(), InputError> {
        if matches!(edit, Edit::RemoveTest(_) | Edit::RemoveCriterion(_) | Edit::Reset) {
            self.replaced.push(self.assignment.clone());
        }
        self.file_problem = None;
        let assignment = &mut self.assignment;
        match edit {
            Edit::Title(title) => assignment.title = title,
            Edit::Due(due) => assignment.due = due,
            Edit::Note(note) => assignment.note = note,
            Edit::Language(language) => assignment.language = language,
            Edit::Seconds(typed) => {
                assignment.seconds = whole_number(&typed, "The time", 1..=MAX_SECONDS.into())? as u32;
            }
            Edit::Allow { variant, is_allowed } => {
                assignment.forbidden.retain(|&other| other != variant);
                assignment.forbidden.extend((!is_allowed).then_some(variant));
            }
            Edit::Glossary(glossary) => assignment.glossary = glossary,
            Edit::Input(index, input) => row_at(&mut assignment.tests, index)?.input = input,
            Edit::Order(index, typed) => {
                row_at(&mut assignment.tests, index)?.order = typed.parse::<SenseOrder>()?.to_string()
            }
            Edit::Points(index, typed) => row_at(&mut assignment.tests, index)?.points = points(&typed)?,
            Edit::AddTest if assignment.tests.len() < MAX_TESTS => assignment.tests.push(Test::new("", 1)),
            Edit::RemoveTest(index) if assignment.tests.len() > index.max(1) => drop(assignment.tests.remove(index)),
            Edit::AddTest | Edit::RemoveTest(_) => {}
            Edit::Credit(cause, typed) => {
                let percent = whole_number(&typed, "The percentage", 0..=100)? as u32;
                assignment.credits.retain(|credit| credit.cause != cause);
                assignment.credits.extend((percent > 0).then_some(Credit { cause, percent }));
            }
            Edit::Criterion(index, title) => row_at(&mut assignment.by_eye, index)?.title = title,
            Edit::Worth(index, typed) => row_at(&mut assignment.by_eye, index)?.points = points(&typed)?,
            Edit::AddCriterion => {
                let title = if assignment.by_eye.is_empty() { "Style" } else { "" }.into();
                assignment.by_eye.push(Criterion { title, points: 2 });
            }
            Edit::RemoveCriterion(index) if index < assignment.by_eye.len() => drop(assignment.by_eye.remove(index)),
            Edit::RemoveCriterion(_) => {}
            Edit::Reset => *assignment = Assignment::standard(assignment.program),
        }
        Ok(())
    }

    fn last_replaced(&self) -> Option<usize> {
        self.replaced.iter().rposition(|earlier| earlier.program == self.assignment.program)
    }

    pub fn can_undo(&self) -> bool {
        self.last_replaced().is_some()
    }

    pub fn undo(&mut self) {
        if let Some(index) = self.last_replaced() {
            self.assignment = self.replaced.remove(index);
        }
    }
}

fn row_at<Row>(rows: &mut [Row], index: usize) -> Result<&mut Row, InputError> {
    rows.get_mut(index).ok_or_else(|| InputError::new("This row has been removed."))
}

fn points(typed: &str) -> Result<u32, InputError> {
    whole_number(typed, "The number of points", 0..=MAX_POINTS.into()).map(|points| points as u32)
}

#[cfg(test)]
mod tests {
    use super::{AddressReader, Assignment, Edit, Program, State};

    fn reloaded(state: &State) -> State {
        State::open(state.link().reloaded())
    }

    #[test]
    fn every_tab_keeps_its_work_through_a_reload_even_if_that_is_unfinished() {
        let mut state = State::open(AddressReader::of_query(""));
        state.edit(Edit::AddTest).unwrap();
        let clock = state.assignment.clone();
        state.choose(Program::Translator);
        state.edit(Edit::Glossary("word,sense\n".repeat(1000))).unwrap();
        assert_eq!(state.link().omitted, ["assignment"]);
        let mut back = reloaded(&state);
        assert_eq!(back.assignment, state.assignment);
        back.choose(Program::Clock);
        assert_eq!(back.assignment, clock);
    }

    #[test]
    fn no_link_wipes_out_a_draft() {
        let drafted = State::open(AddressReader::of_query("program=triforce&input1=7"));
        let followed = |query| State::open(AddressReader::of_query(query)).with_drafts(drafted.drafts());
        let mut states = ["program=triforce", "program=clock", "program=triforce&input1=8"].map(followed);
        states[1].choose(Program::Triforce);
        assert_eq!(states[2].assignment.tests[0].input, "8");
        states[2].undo();
        assert!(states.iter().all(|state| state.assignment == drafted.assignment));
    }

    #[test]
    fn a_file_and_a_reset_can_be_taken_back() {
        let mut state = State::open(AddressReader::of_query("program=triforce&input1=7"));
        let own = state.assignment.clone();
        state.open_file(Ok(Assignment::standard(Program::Triforce).to_file()));
        state.edit(Edit::Reset).unwrap();
        state.undo();
        state.undo();
        assert_eq!((&state.assignment, state.can_undo()), (&own, false));
    }
}

//! Which program is checked, and what has been entered for each.

use super::entered::Entered;
use crate::hooks::address::PageAddress;
use crate::hooks::assignment;
use base::address::AddressReader;
use base::names::NamedVariant;
use base::params::Params;
use base::shared::Shared;
use homework::assignment::Assignment;
use homework::check::{Corrections, Language, Program, Verdict};
use homework::class::Terms;

/// An edit that adds more than this is a paste or a file, and no keystroke.
const MOST_TYPED_BYTES: usize = 4;

/// What was entered for a program whose tab is not the open one.
struct PutAside {
    program: Program,
    entered: Entered,
    replaced: Option<Entered>,
}

pub struct State {
    pub program: Program,
    pub language: Language,
    pub entered: Entered,
    /// What the user had entered before the example took its place.
    pub replaced: Option<Entered>,
    others: Vec<PutAside>,
    /// It holds only under its own program’s tab.
    pub assignment: Option<Shared<Assignment>>,
    /// Whether the class’s table, if there is one, stands in the place of the verdict.
    pub wants_class: bool,
    /// How many outputs have come whole, so that the verdict on each can be brought into view.
    pub arrivals: usize,
    /// An output that cannot be read may have been pasted under the wrong tab.
    is_unreadable: bool,
    pub problems: Vec<String>,
}

fn own_name(program: Program) -> String {
    format!("own-{}", program.name())
}

fn aside_name(program: Program) -> String {
    format!("aside-{}", program.name())
}

/// Whether a text has more that the old one lacks than a few keystrokes give.
fn is_new(text: &str, old: &str) -> bool {
    let same_start = text.bytes().zip(old.bytes()).take_while(|(new, old)| new == old).count();
    let same_end = text.bytes().rev().zip(old.bytes().rev()).take_while(|(new, old)| new == old).count();
    text.len() > same_start + same_end + MOST_TYPED_BYTES
}

impl State {
    pub fn open(mut address: AddressReader) -> Self {
        let program = address.named("program").unwrap_or(Program::Clock);
        let kept = |name: String| address.params.get(&name).map(Entered::unpacked);
        let put_aside = |program| {
            Some(PutAside { program, entered: kept(aside_name(program))?, replaced: kept(own_name(program)) })
        };
        let others = Program::all().filter(|&other| other != program).filter_map(put_aside).collect();
        Self {
            program,
            replaced: kept(own_name(program)),
            others,
            language: address.named("language").unwrap_or_default(),
            entered: Entered::read(&mut address),
            assignment: assignment::read(&mut address, program),
            wants_class: match address.params.get("view") {
                Some("class") => true,
                Some("own") => false,
                _ => address.params.get("output").is_none(),
            },
            arrivals: 0,
            is_unreadable: false,
            problems: address.problems,
        }
    }

    /// What is not on screen is no part of a link, but is back after a reload.
    pub fn link(&self) -> PageAddress {
        let params = Params::default().with("program", &self.program.name());
        let mut link = self.entered.link(params.unless("language", &self.language.name(), "any"));
        if let Some(assignment) = self.assignment() {
            link = link.with_assignment(&assignment);
        }
        // Unless this says otherwise, the class shows where there is no output.
        if self.wants_class != self.entered.output.is_empty() {
            link.private = link.private.with("view", &if self.wants_class { "class" } else { "own" });
        }
        let mut kept = vec![(own_name(self.program), self.replaced.as_ref())];
        for PutAside { program, entered, replaced } in &self.others {
            kept.extend([(aside_name(*program), Some(entered)), (own_name(*program), replaced.as_ref())]);
        }
        for (name, entered) in kept {
            link.private = link.private.unless(&name, &entered.map(Entered::packed).unwrap_or_default(), "");
        }
        link
    }

    /// Each program has its own boxes. Only an output that made no sense comes along, and only into an empty box.
    pub fn choose(&mut self, program: Program) {
        if program == self.program {
            return;
        }
        let misplaced = self.is_unreadable.then(|| self.entered.output.clone());
        let (entered, replaced) = (std::mem::take(&mut self.entered), self.replaced.take());
        self.others.push(PutAside { program: self.program, entered, replaced });
        if let Some(index) = self.others.iter().position(|other| other.program == program) {
            let PutAside { entered, replaced, .. } = self.others.remove(index);
            (self.entered, self.replaced) = (entered, replaced);
        }
        if let Some(output) = misplaced.filter(|_| self.entered.output.is_empty()) {
            self.entered.output = output;
        }
        (self.program, self.is_unreadable) = (program, false);
    }

    pub fn assignment(&self) -> Option<Shared<Assignment>> {
        self.assignment.clone().filter(|assignment| assignment.program == self.program)
    }

    /// Turns to the marking that has these terms.
    pub fn show_class(&mut self, terms: Terms) {
        self.choose(terms.program());
        (self.assignment, self.wants_class) = (terms.assignment().cloned().map(Shared::new), true);
    }

    /// Whether a marking with these terms belongs under this tab and this link.
    pub fn fits(&self, terms: &Terms) -> bool {
        let is_of = |set: Shared<Assignment>| terms.assignment().is_some_and(|own| own.is_same_task(&set));
        terms.program() == self.program && self.assignment().is_none_or(is_of)
    }

    /// What a class is marked by: this assignment, or else the input in the boxes.
    pub fn terms(&self, assignment: Option<&Assignment>) -> Terms {
        let given = || Entered { output: "".into(), ..self.entered.clone() }.submission();
        match assignment {
            Some(assignment) => Terms::Set(assignment.clone()),
            None => Terms::Open { program: self.program, language: self.language, given: given() },
        }
    }

    pub fn note_verdict(&mut self, verdict: Verdict) {
        self.is_unreadable = verdict == Verdict::Unreadable;
    }

    /// Corrections name lines by number, so they do not outlast the output that they were made on.
    pub fn edit_output(&mut self, output: Shared<str>) {
        self.arrivals += usize::from(is_new(&output, &self.entered.output));
        self.entered.output = output;
        self.entered.corrections = Corrections::default();
        self.wants_class = false;
    }

    pub fn show_example(&mut self) {
        let example = self.program.example();
        // An example that was tinkered with must not take the place of the user's own work.
        let Entered { input, glossary, output, .. } = &self.entered;
        let is_own = match self.replaced {
            None => !self.entered.is_empty() && self.entered.submission() != example,
            Some(_) => {
                is_new(input, &example.input) || is_new(glossary, &example.glossary) || is_new(output, &example.output)
            }
        };
        if is_own {
            self.replaced = Some(self.entered.clone());
        }
        self.entered = example.into();
        self.arrivals += 1;
        self.wants_class = false;
    }

    pub fn undo_example(&mut self) {
        if let Some(own) = self.replaced.take() {
            self.entered = own;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{AddressReader, Program, State, Verdict};

    fn opened(query: &str) -> State {
        State::open(AddressReader::of_query(query))
    }

    fn reloaded(state: &State) -> State {
        State::open(state.link().reloaded())
    }

    #[test]
    fn the_link_gives_back_what_was_opened() {
        let query = "program=translator&language=c&order=2,1&read=3-noise&input=gou&glossary=gou,I&output=gou%0AI";
        assert_eq!(opened(query).link().params.to_string(), query);
    }

    #[test]
    fn a_bad_correction_is_named_and_the_rest_opens() {
        let state = opened("output=210&read=4.2-apples");
        assert!(state.problems[0].contains("“apples” is not one of") && &*state.entered.output == "210");
    }

    #[test]
    fn each_program_keeps_its_own_boxes_through_a_reload() {
        let mut state = opened("input=30&output=210&read=1.1-cycles");
        state.choose(Program::Triforce);
        assert_eq!(state.link().params.to_string(), "program=triforce");
        let mut state = reloaded(&state);
        state.choose(Program::Clock);
        assert_eq!(state.link().params.to_string(), "program=clock&read=1.1-cycles&input=30&output=210");
    }

    #[test]
    fn an_output_under_the_wrong_tab_comes_along_without_its_input() {
        let mut state = opened("input=30&output=picture");
        state.note_verdict(Verdict::Unreadable);
        state.choose(Program::Triforce);
        assert_eq!(state.link().params.to_string(), "program=triforce&output=picture");
    }

    #[test]
    fn what_the_example_replaced_outlasts_more_examples_and_a_reload() {
        let mut state = opened("output=mine");
        state.show_example();
        state.edit_output("23 marbles: 130 12-hour cycles\n".into());
        state.show_example();
        let mut state = reloaded(&state);
        assert_eq!(state.entered.submission(), Program::Clock.example());
        state.undo_example();
        assert_eq!(&*state.entered.output, "mine");
    }

    #[test]
    fn a_reload_keeps_the_choice_between_the_class_and_the_verdict() {
        for (output, wants_class) in [("", false), ("", true), ("210", false), ("210", true)] {
            let mut state = opened("");
            state.edit_output(output.into());
            state.wants_class = wants_class;
            assert_eq!(reloaded(&state).wants_class, wants_class, "{output}");
        }
    }

    #[test]
    fn a_paste_is_an_arrival_and_ends_the_corrections_but_a_keystroke_is_none() {
        let mut state = opened("output=old&read=1-noise");
        state.edit_output("30 marbles".into());
        state.edit_output("30 marbles:".into());
        assert_eq!((state.arrivals, state.entered.corrections.is_empty()), (1, true));
    }
}

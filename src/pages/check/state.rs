//! What the user has entered to be checked.

use crate::browser::params::Params;
use crate::hooks::address::{AddressReader, Link};
use crate::hooks::shared::Shared;
use common_programs::model::check::{MAX_BYTES, Program, Submission};
use common_programs::model::names::NamedVariant;
use common_programs::model::text::floor_boundary;
use common_programs::model::translator::SenseOrder;
use web_sys::File;

/// A submission whose texts are cheap to copy and to compare.
#[derive(Clone, PartialEq)]
pub struct Entered {
    pub input: Shared<str>,
    pub glossary: Shared<str>,
    pub order: SenseOrder,
    pub output: Shared<str>,
}

impl Entered {
    pub fn submission(&self) -> Submission {
        // A text that is past the limit is refused, so there is no need to copy all of it.
        let copy = |text: &str| text[..floor_boundary(text, MAX_BYTES + 4)].to_owned();
        Submission {
            input: copy(&self.input),
            glossary: copy(&self.glossary),
            order: self.order.clone(),
            output: copy(&self.output),
        }
    }
}

pub struct State {
    pub program: Program,
    pub entered: Entered,
    /// What the user had entered before the example took its place.
    pub replaced: Option<Entered>,
    pub class: Option<Shared<[File]>>,
    pub problems: Vec<String>,
}

impl State {
    pub fn open(mut address: AddressReader) -> Self {
        let order = address.read("order", str::parse).unwrap_or_default();
        let text = |name: &str| Shared::from(address.text(name).unwrap_or_default().as_str());
        Self {
            entered: Entered { input: text("input"), glossary: text("glossary"), order, output: text("output") },
            program: address.named("program").unwrap_or(Program::Clock),
            replaced: None,
            class: None,
            problems: address.problems,
        }
    }

    pub fn link(&self) -> Link {
        let Entered { input, glossary, order, output } = &self.entered;
        Link::of(Params::default().with("program", &self.program.name()).unless("order", order, "1"))
            .with_text("input", input, "")
            .with_text("glossary", glossary, "")
            .with_text("output", output, "")
    }

    pub fn edit_output(&mut self, output: Shared<str>) {
        self.entered.output = output;
        self.class = None;
    }

    pub fn show_example(&mut self) {
        let own = self.entered.submission();
        let is_empty = own.input.is_empty() && own.glossary.is_empty() && own.output.is_empty();
        if !is_empty && Program::all().all(|program| program.example() != own) {
            self.replaced = Some(self.entered.clone());
        }
        let Submission { input, glossary, order, output } = self.program.example();
        let shared = |text: String| Shared::from(text.as_str());
        self.entered = Entered { input: shared(input), glossary: shared(glossary), order, output: shared(output) };
        self.class = None;
    }

    pub fn undo_example(&mut self) {
        if let Some(own) = self.replaced.take() {
            self.entered = own;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{AddressReader, Program, State};

    #[test]
    fn the_link_gives_back_what_was_opened() {
        let query = "program=translator&order=2,1&input=gou&glossary=gou,I&output=gou%0AI";
        assert_eq!(State::open(AddressReader::of_query(query)).link().params.to_string(), query);
    }

    #[test]
    fn one_example_after_another_leaves_the_users_own_within_reach() {
        let mut state = State::open(AddressReader::of_query("output=mine"));
        state.show_example();
        state.program = Program::Triforce;
        state.show_example();
        assert_eq!(state.entered.submission(), Program::Triforce.example());
        state.undo_example();
        assert_eq!(&*state.entered.output, "mine");
    }
}

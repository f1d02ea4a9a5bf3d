use super::class::OutputFile;
use crate::browser::params::Params;
use crate::widgets::{AddressReader, Link, Shared};
use common_programs::model::check::{MAX_BYTES, Program, Submission};
use common_programs::model::names::NamedVariant;
use common_programs::model::text::floor_boundary;
use common_programs::model::translator::SenseOrder;

const TEXT_PARAMS: [&str; 3] = ["input", "glossary", "output"];

#[derive(Clone, Copy, PartialEq)]
pub enum Text {
    Input,
    Glossary,
    Output,
}

type Texts = [Shared<str>; 3];

pub struct State {
    pub program: Program,
    pub texts: Texts,
    pub order: SenseOrder,
    /// What the user had entered before the example took its place.
    pub replaced: Option<(Texts, SenseOrder)>,
    pub class: Option<Shared<[OutputFile]>>,

    pub problems: Vec<String>,
}

impl State {
    pub fn open(mut address: AddressReader) -> Self {
        Self {
            program: address.named("program").unwrap_or(Program::Clock),
            texts: TEXT_PARAMS.map(|name| address.text(name).unwrap_or_default().as_str().into()),
            order: address.read("order", str::parse).unwrap_or_default(),
            replaced: None,
            class: None,

            problems: address.problems,
        }
    }

    pub fn link(&self) -> Link {
        let link = Link::of(Params::default().with("program", &self.program.name()).unless("order", &self.order, "1"));
        TEXT_PARAMS.into_iter().zip(&self.texts).fold(link, |link, (name, text)| link.with_text(name, text, ""))
    }

    pub fn text(&self, text: Text) -> &Shared<str> {
        &self.texts[text as usize]
    }

    pub fn edit(&mut self, text: Text, content: Shared<str>) {
        self.texts[text as usize] = content;
        self.class = self.class.take().filter(|_| text != Text::Output);
    }

    pub fn submission(&self) -> Submission {
        // A text that is past the limit is refused, so there is no need to copy all of it.
        let [input, glossary, output] =
            self.texts.each_ref().map(|text| text[..floor_boundary(text, MAX_BYTES + 4)].to_owned());
        Submission { input, glossary, order: self.order.clone(), output }
    }

    pub fn show_example(&mut self) {
        let Submission { input, glossary, order, output } = self.program.example();
        let is_own = self.texts.iter().any(|text| !text.is_empty())
            && Program::all().all(|program| program.example() != self.submission());
        if is_own {
            self.replaced = Some((self.texts.clone(), self.order.clone()));
        }
        self.texts = [input, glossary, output].map(|text| text.as_str().into());
        self.order = order;
        self.class = None;
    }

    pub fn undo_example(&mut self) {
        if let Some(own) = self.replaced.take() {
            (self.texts, self.order) = own;
        }
    }
}

//! An assignment as the parameters of an address.

use super::plan::{Assignment, MAX_POINTS, MAX_SECONDS, MAX_TESTS, variant_named};
use super::points::{Credit, Criterion};
use super::test::Test;
use crate::check::CauseKind;
use crate::exercise::Program;
use base::InputError;
use base::address::AddressReader;
use base::names::NamedVariant;
use base::params::Params;
use base::text::{quoted, whole_number};

/// A link of version 1 may have any of the parameters.
const LINK_VERSION: u32 = 1;

impl Assignment {
    /// The parameter that holds the version. The checker works under an assignment where its address has it.
    pub const MARKER: &str = "assignment";

    /// What differs from the standard assignment, as names and values. That keeps the link short enough for paper.
    pub fn to_params(&self) -> Params {
        let standard = Self::standard(self.program);
        let forbidden: Vec<&str> = self.forbidden.iter().map(|variant| variant.name()).collect();
        let credits: Vec<String> =
            self.credits.iter().map(|credit| format!("{}.{}", credit.cause, credit.percent)).collect();
        let mut params = Params::default()
            .with("program", &self.program.name())
            .with(Self::MARKER, &LINK_VERSION)
            .unless("title", &self.title, &standard.title)
            .unless("language", &self.language.name(), standard.language.name())
            .unless("seconds", &self.seconds, &standard.seconds.to_string())
            .unless("without", &forbidden.join(","), "")
            .unless("words", &self.glossary, &standard.glossary)
            .unless("note", &self.note, "")
            .unless("due", &self.due, "")
            .unless("credit", &credits.join(","), "");
        for (test, number) in self.tests.iter().zip(1..).filter(|_| self.tests != standard.tests) {
            params = params
                .with(&format!("input{number}"), &test.input)
                .unless(&format!("order{number}"), &test.order, "")
                .with(&format!("points{number}"), &test.points);
        }
        for (Criterion { title, points }, number) in self.by_eye.iter().zip(1..) {
            params = params.with(&format!("eye{number}"), title).with(&format!("eye-points{number}"), points);
        }
        params
    }

    /// The standard assignment, changed by the address's parameters.
    pub fn from_address(program: Program, address: &mut AddressReader) -> Self {
        let mut assignment = Self::standard(program);
        let number = |address: &mut AddressReader, name: &str, least: u32, most: u32| {
            address.number(name, least.into()..=most.into()).map(|number| number as u32)
        };
        number(address, Self::MARKER, 1, LINK_VERSION);
        assignment.seconds = number(address, "seconds", 1, MAX_SECONDS).unwrap_or(assignment.seconds);
        assignment.title = address.text("title").unwrap_or(assignment.title);
        assignment.glossary = address.text("words").unwrap_or(assignment.glossary);

        let inputs = (1..=MAX_TESTS).map_while(|place| address.text(&format!("input{place}")));
        let tests: Vec<Test> = inputs.map(|input| Test::new(&input, 1)).collect();
        if !tests.is_empty() {
            assignment.tests = tests;
        }
        for (test, place) in assignment.tests.iter_mut().zip(1..) {
            test.points = number(address, &format!("points{place}"), 0, MAX_POINTS).unwrap_or(test.points);
            test.order = address.text(&format!("order{place}")).unwrap_or(test.order.clone());
        }

        assignment.language = address.named("language").unwrap_or_default();
        for name in
            address.text("without").unwrap_or_default().split(',').map(str::trim).filter(|name| !name.is_empty())
        {
            assignment.forbidden.extend(address.read("without", |_| variant_named(program, name)));
        }
        for part in address.text("credit").unwrap_or_default().split(',').filter(|part| !part.is_empty()) {
            assignment.credits.extend(address.read("credit", |_| credit_named(program, part.trim())));
        }
        for place in 1..=MAX_TESTS {
            let Some(title) = address.text(&format!("eye{place}")) else { break };
            let points = number(address, &format!("eye-points{place}"), 0, MAX_POINTS).unwrap_or(1);
            assignment.by_eye.push(Criterion { title, points });
        }
        assignment.note = address.text("note").unwrap_or_default();
        assignment.due = address.text("due").unwrap_or_default();
        assignment
    }
}

/// Reads `off-by-one.50`.
fn credit_named(program: Program, text: &str) -> Result<Credit, InputError> {
    let (name, percent) = text.split_once(['.', ':']).unwrap_or((text, ""));
    let variants = program.task().choices.iter().map(|choice| CauseKind::Variant(choice.variant));
    let mut known = program.task().mistakes.iter().map(|&(kind, _)| kind).chain(variants);
    let unknown = || InputError::new(format!("{} is no mistake of this program.", quoted(name)));
    let cause = known.find(|kind| kind.to_string() == name).ok_or_else(unknown)?;
    Ok(Credit { cause, percent: whole_number(percent, "The percentage", 0..=100)? as u32 })
}

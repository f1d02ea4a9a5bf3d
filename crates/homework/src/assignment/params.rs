//! An assignment as the parameters of an address.

use super::plan::{Assignment, FORMAT, MAX_POINTS, MAX_SECONDS, MAX_TESTS, variant_named};
use super::test::Test;
use crate::exercise::Program;
use base::address::AddressReader;
use base::names::NamedVariant;
use base::params::Params;

impl Assignment {
    /// The parameter that holds the version. The checker works under an assignment where its address has it.
    pub const MARKER: &str = "assignment";

    /// All of it, as names and values.
    pub fn to_params(&self) -> Params {
        let forbidden: Vec<&str> = self.forbidden.iter().map(|variant| variant.name()).collect();
        let mut params = Params::default()
            .with("program", &self.program.name())
            .with(Self::MARKER, &FORMAT.version.0)
            .with("title", &self.title)
            .with("language", &self.language.name())
            .with("seconds", &self.seconds)
            .unless("without", &forbidden.join(","), "")
            .with_optional("words", self.program.task().glossary.map(|_| &self.glossary));
        for (test, number) in self.tests.iter().zip(1..) {
            params = params
                .with(&format!("input{number}"), &test.input)
                .unless(&format!("order{number}"), &test.order, "")
                .with(&format!("points{number}"), &test.points);
        }
        params
    }

    /// The standard assignment, changed by the address's parameters.
    pub fn from_address(program: Program, address: &mut AddressReader) -> Self {
        let mut assignment = Self::standard(program);
        let number = |address: &mut AddressReader, name: &str, least: u32, most: u32| {
            address.number(name, least.into()..=most.into()).map(|number| number as u32)
        };
        number(address, Self::MARKER, 1, FORMAT.version.0);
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
        assignment
    }
}

//! An assignment as the parameters of an address.

use super::plan::{Assignment, FORMAT, MAX_POINTS, MAX_SECONDS, MAX_TESTS};
use super::test::Test;
use super::variants::variants_of;
use crate::model::InputError;
use crate::model::check::{Language, Program};
use crate::model::names::NamedVariant;
use crate::model::text::{quoted, unify_line_ends, whole_number};

impl Assignment {
    /// The parameter that holds the version. The checker works under an assignment where its address has it.
    pub const MARKER: &str = "assignment";

    /// All of it, as names and values.
    pub fn to_params(&self) -> Vec<(String, String)> {
        let mut params: Vec<(String, String)> = vec![
            ("program".into(), self.program.name().into()),
            (Self::MARKER.into(), FORMAT.version.to_string()),
            ("title".into(), self.title.clone()),
            ("language".into(), self.language.name().into()),
            ("seconds".into(), self.seconds.to_string()),
        ];
        if !self.forbidden.is_empty() {
            params.push(("without".into(), self.forbidden.join(",")));
        }
        if self.program == Program::Translator {
            params.push(("words".into(), self.glossary.clone()));
        }
        for (test, number) in self.tests.iter().zip(1..) {
            params.push((format!("input{number}"), test.input.clone()));
            params.extend((!test.order.is_empty()).then(|| (format!("order{number}"), test.order.clone())));
            params.push((format!("points{number}"), test.points.to_string()));
        }
        params
    }

    /// The standard assignment, changed by the parameters that `get` finds. A bad one goes to `refuse`, by its name.
    pub fn from_params(
        program: Program,
        get: &dyn Fn(&str) -> Option<String>,
        refuse: &mut dyn FnMut(&str, InputError),
    ) -> Self {
        let mut assignment = Self::standard(program);
        let text = |name: &str| get(name).map(unify_line_ends);
        let mut number = |name: &str, least: u32, most: u32| {
            let read = whole_number(&get(name)?, "It", least.into()..=most.into());
            read.map(|number| number as u32).map_err(|error| refuse(name, error)).ok()
        };
        number(Self::MARKER, 1, FORMAT.version);
        assignment.seconds = number("seconds", 1, MAX_SECONDS).unwrap_or(assignment.seconds);
        assignment.title = text("title").unwrap_or(assignment.title);
        assignment.glossary = text("words").unwrap_or(assignment.glossary);

        let inputs = (1..=MAX_TESTS).map_while(|place| text(&format!("input{place}")));
        let tests: Vec<Test> = inputs.map(|input| Test::new(&input, 1)).collect();
        if !tests.is_empty() {
            assignment.tests = tests;
        }
        for (test, place) in assignment.tests.iter_mut().zip(1..) {
            test.points = number(&format!("points{place}"), 0, MAX_POINTS).unwrap_or(test.points);
            test.order = text(&format!("order{place}")).unwrap_or(test.order.clone());
        }

        match get("language").map(|name| Language::from_name(&name)) {
            Some(Ok(language)) => assignment.language = language,
            Some(Err(error)) => refuse("language", error),
            None => {}
        }
        for name in get("without").unwrap_or_default().split(',').map(str::trim).filter(|name| !name.is_empty()) {
            if variants_of(program).iter().any(|variant| variant.name == name) {
                assignment.forbidden.push(name.into());
            } else {
                refuse("without", InputError::new(format!("{} is no variant of this program.", quoted(name))));
            }
        }
        assignment
    }
}

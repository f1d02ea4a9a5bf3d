//! The teacher's key: what a right program prints in each test.

use super::game::Round;
use super::plan::Assignment;
use super::sheet::Sheet;
use super::test::Test;
use crate::model::Resumable;
use crate::model::art::Triforce;
use crate::model::check::Program;
use crate::model::clock::{Cascade, Mechanism, Orbits, Setup};
use crate::model::guessing::{Generator, Lab, Midpoint};
use crate::model::names::NamedVariant;
use crate::model::text::counted;
use crate::model::translator::{Export, Format, Glossary, Translation};

/// The expected outputs, which are for the teacher alone.
pub fn key(assignment: &Assignment) -> Sheet {
    let mut sheet = Sheet::new("key", format!("{}: the teacher’s key", assignment.title));
    sheet.paragraph("Keep this from the class. An output may be worded otherwise, as far as the handout allows.");
    let allows_drop_first = !assignment.forbidden.iter().any(|name| name == "drop-first");
    for (index, test) in assignment.tests.iter().enumerate() {
        let points = counted(test.points.into(), "point");
        sheet.heading(format!("Test {}: {} ({points})", index + 1, assignment.label(index)));
        match assignment.program {
            Program::Guesser => {
                for generator in Generator::all().filter(|&generator| generator != Generator::Uniform) {
                    sheet.paragraph(format!("With rand() on {}:", generator.title()));
                    sheet.listing(&averages(test, generator));
                }
            }
            Program::Crime => sheet.paragraph(
                "Every game differs. Each clue must show three different suspects and count the perpetrators among \
                 them, and an accusation is right only if it names all three.",
            ),
            _ => sheet.listing(&assignment.solution(test)),
        }
        if assignment.program == Program::Clock && allows_drop_first {
            sheet.paragraph("Where lower trays empty first:");
            let mechanism = Mechanism { cascade: Cascade::Up, ..Mechanism::default() };
            sheet.listing(&cycles(test, mechanism).unwrap_or_default());
        }
    }
    sheet
}

impl Assignment {
    /// What a right program prints for this input. The guesser's is from glibc, and the crime's is one game of many.
    pub fn solution(&self, test: &Test) -> String {
        let solution = match self.program {
            Program::Clock => cycles(test, Mechanism::default()),
            Program::Guesser => Some(averages(test, Generator::Glibc)),
            Program::GuessingGame => test.input.parse().ok().map(Round::transcript),
            Program::Triforce => {
                let picture = |triforce: Triforce| triforce.rows().map(|row| format!("{row}\n")).collect();
                test.input.parse().ok().map(picture)
            }
            Program::Translator => {
                let mut translation = Translation::new(test.input.as_str().into(), Glossary::parse(&self.glossary));
                translation.order = test.sense_order();
                Some(Export::new(translation, Format::Text { width: 80 }).finish().output().into())
            }
            Program::Crime => Some(CRIME_GAME.into()),
        };
        solution.unwrap_or_default()
    }
}

const CRIME_GAME: &str = "Suspects: Ada, Dev, Fay\nPerpetrators among them: 1\nAccuse or pass? pass\n\
                          Suspects: Ada, Ben, Fay\nPerpetrators among them: 2\nAccuse or pass? accuse\n\
                          Whom do you accuse? Ben Fay Gus\nRight, you win.\nThe perpetrators were Ben, Fay and Gus.\n";

fn cycles(test: &Test, mechanism: Mechanism) -> Option<String> {
    let setup = Setup::parse(&test.input, mechanism).ok()?;
    Some(format!("{} marbles: {} cycles\n", setup.marbles(), Orbits::of(&setup).cycles()))
}

fn averages(test: &Test, generator: Generator) -> String {
    Lab::new(test.experiments(), generator, Midpoint::Down).finish().to_text()
}

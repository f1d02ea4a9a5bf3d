//! The assignments that are there at once. Each known mistake shows on at least one of their inputs.
//!
//! Links and grades rest on these, so they stay as they are in later releases.

use super::plan::Assignment;
use super::test::Test;
use crate::model::check::{Language, Program};

const SECONDS: u32 = 5;

/// Model-written around the exercise's seven entries. No speaker has checked it.
const GLOSSARY: &str = "aenvih,because\naeq,huh\naeu,get,want,use,take\naeuj,purple\naeuq,stew\naeuqheiq,get angry\n\
                        baenxlai aek,so much,so very,thanks\nbyaek,vegetable\ndaxmeh,mother\ngijmaz,what\ngou,I,me\n\
                        gwn,eat,drink\nma,dog,come back\nmwngz,you\nnoh,meat\n";

impl Assignment {
    /// The assignment for this program, before the teacher changes anything. It is worth 10 points.
    pub fn standard(program: Program) -> Self {
        Self {
            title: title(program).into(),
            program,
            language: Language::default(),
            forbidden: Vec::new(),
            seconds: SECONDS,
            glossary: if program == Program::Translator { GLOSSARY.into() } else { String::new() },
            tests: tests(program),
        }
    }
}

fn title(program: Program) -> &'static str {
    match program {
        Program::Clock => "The marble clock",
        Program::Guesser => "The number guesser",
        Program::GuessingGame => "The guessing game",
        Program::Triforce => "The triforce",
        Program::Translator => "The translator",
        Program::Crime => "Three-of-a-crime",
    }
}

fn tests(program: Program) -> Vec<Test> {
    let in_order = |order: &str, test: Test| Test { order: order.into(), ..test };
    match program {
        // The fewest marbles first. All counts are small enough for Python to reach by experiment.
        Program::Clock => ["21", "23", "27", "30", "36"].map(|marbles| Test::new(marbles, 2)).into(),
        // The lab's seven experiments, then ranges so small that one value more or less moves any generator's mean.
        Program::Guesser => vec![
            Test::new("121 1 100 100\n122 1 100 1000", 3),
            Test::new("123 1 100 10000\n123 2 101 10000\n123 -49 50 10000", 3),
            Test::new("124 1 1000 10000\n125 1 10000 10000", 2),
            Test::new("126 1 4 1000\n127 -9 -7 1000", 2),
        ],
        // Both ends, one value, below zero, across zero, an early hit far from zero, and the worst case.
        Program::GuessingGame => vec![
            Test::new("1 100 1", 1),
            Test::new("1 100 100", 1),
            Test::new("5 5 5", 1),
            Test::new("-100 -1 -37", 2),
            Test::new("-4 4 -4", 1),
            Test::new("1200 1400 1337", 2),
            Test::new("1 1024 1024", 2),
        ],
        // No two are neighbours, so a picture that is one size off is not taken for another test's.
        Program::Triforce => vec![Test::new("1", 2), Test::new("3", 2), Test::new("6", 3), Test::new("11", 3)],
        Program::Translator => vec![
            Test::new("gou gwn haeux\ndaxmeh aeuq byaek aeuj", 3),
            Test::new("mwngz aeuqheiq baenxlai aek aenvih ma gwn noh", 3),
            in_order("3,2,1", Test::new("gou aeu noh baenxlai aek\nma gwn byaek", 2)),
            Test::new("Mwngz aeu gijmaz? Aeq, gou aeu 2 byaek.", 2),
        ],
        Program::Crime => vec![Test::new("a game that you win", 5), Test::new("a game that you lose", 5)],
    }
}

//! The task of the translator: its words, its tests and its papers.

use super::Translator;
use crate::assignment::{Assignment, Dice, GLOSSARY_FILE, Sheet, TEXT_FILE, Test, TextFile, handout};
use crate::check::{CauseKind, Role, Variant};
use crate::exercise::{Assignable, Choice, Printable, Task, WrongExample};
use base::text::quoted;
use base::{InputError, Resumable};
use rand::seq::IndexedRandom;
use translator::{Export, Format, Glossary, Translation};

/// Model-written around the exercise's seven entries. No speaker has checked it.
const GLOSSARY: &str = "aenvih,because\naeq,huh\naeu,get,want,use,take\naeuj,purple\naeuq,stew\naeuqheiq,get angry\n\
                        baenxlai aek,so much,so very,thanks\nbyaek,vegetable\ndaxmeh,mother\ngijmaz,what\ngou,I,me\n\
                        gwn,eat,drink\nma,dog,come back\nmwngz,you\nnoh,meat\n";

const TASK: Task = Task {
    title: "The translator",
    short_title: "Translator",
    route: "translator",
    story: &[
        "Print a text with the English of each word beneath it. A line of the glossary holds a word or phrase, then \
         its senses, with commas between them. Take the longest phrase that the glossary has at each place.",
        "A sense order such as 3,2,1 says which sense to take: the first of its numbers that the entry has, or else \
         the first sense. A word with no entry gets dashes.",
    ],
    duties: &[
        "Take four arguments: the text’s file, the glossary’s file, the sense order, and a file to write to.",
        "For each line of the text write two. Each gloss starts in the same column as its word.",
    ],
    format: "Lay the lines out exactly as in the example, with two spaces between columns and an empty line between pairs.",
    mistakes: &[
        (CauseKind::Misaligned, "The glosses do not line up"),
        (CauseKind::NoDashes, "Unknown words get no dashes"),
        (CauseKind::ExtraPair, "A line is printed once too often"),
        (CauseKind::LineEndKept, "A line end is kept"),
        (CauseKind::Sense, "The wrong sense is taken"),
        (CauseKind::NoPhrases, "Phrases are looked up word by word"),
        (CauseKind::Crash, "The program crashes"),
    ],
    choices: &[
        Choice {
            variant: Variant::SplitPunctuation,
            title: "Punctuation may get columns",
            permission: "Punctuation may get columns of its own.",
            rule: "Keep punctuation in its word’s column.",
        },
        Choice {
            variant: Variant::AttachedPunctuation,
            title: "Punctuation may be looked up too",
            permission: "You may look a word up with its punctuation on.",
            rule: "Look a word up without its punctuation.",
        },
        Choice {
            variant: Variant::CaseSensitive,
            title: "Capitals may matter",
            permission: "Your look-up may tell capitals from small letters.",
            rule: "Find a word whether it has capitals or small letters.",
        },
        Choice {
            variant: Variant::NumberDashes,
            title: "Numbers may get dashes",
            permission: "A number may get dashes, like any other word with no entry.",
            rule: "Put no dashes beneath a number: it stands for itself.",
        },
        Choice {
            variant: Variant::Untrimmed,
            title: "Senses may keep their spaces",
            permission: "A sense may keep the spaces that stand before it in the glossary.",
            rule: "Take the spaces off both ends of a sense.",
        },
    ],
    roles: &[Role::Noise],
    glossary: Some(GLOSSARY),
    heeds_language: false,
    input_label: "Text",
    input_hint: "",
    test_label: "Text",
    test_width: None,
    wrong_example: WrongExample {
        input: "gou aeu aeuq baenxlai aek\n",
        glossary: "aeu,get,want\naeuq,stew\nbaenxlai aek,so much\n",
        output: "gou  aeu  aeuq  baenxlai  aek\n---  get  stew  --------  ---\n",
    },
};

impl Assignable for Translator {
    fn task(&self) -> &'static Task {
        &TASK
    }

    fn standard_tests(&self) -> Vec<Test> {
        let in_order = |order: &str, test: Test| Test { order: order.into(), ..test };
        vec![
            Test::new("gou gwn haeux\ndaxmeh aeuq byaek aeuj", 3),
            Test::new("mwngz aeuqheiq baenxlai aek aenvih ma gwn noh", 3),
            in_order("3,2,1", Test::new("gou aeu noh baenxlai aek\nma gwn byaek", 2)),
            Test::new("Mwngz aeu gijmaz? Aeq, gou aeu 2 byaek.", 2),
        ]
    }

    /// Each line gets two of the glossary's words in front, and keeps its own phrases and punctuation.
    fn twin_input(&self, assignment: &Assignment, test: &Test, dice: &mut Dice) -> Option<String> {
        let is_plain_word = |head: &&str| head.chars().all(char::is_alphabetic);
        let words: Vec<&str> = heads(&assignment.glossary).filter(is_plain_word).collect();
        let longer = |line: &str| match line.trim() {
            "" => Some(String::new()),
            line => Some(format!("{} {} {line}", words.choose(dice)?, words.choose(dice)?)),
        };
        Some(test.input.lines().map(longer).collect::<Option<Vec<_>>>()?.join("\n"))
    }

    fn typed(&self, test: &Test) -> Result<String, InputError> {
        test.as_text()
    }

    fn label(&self, test: &Test, typed: &str) -> String {
        format!("{} in sense order {}", quoted(&typed.replace('\n', " ")), test.sense_order())
    }

    fn agree_untyped(&self, one: &Test, other: &Test) -> bool {
        one.sense_order() == other.sense_order()
    }

    fn run_files(&self, assignment: &Assignment, test: &Test) -> Vec<TextFile> {
        vec![TextFile::new(TEXT_FILE, &assignment.typed(test)), TextFile::new(GLOSSARY_FILE, &assignment.glossary)]
    }

    fn input_files(&self, assignment: &Assignment, test: &Test) -> Vec<TextFile> {
        [self.run_files(assignment, test), vec![TextFile::new("order.txt", &test.sense_order().to_string())]].concat()
    }
}

impl Printable for Translator {
    fn solution(&self, assignment: &Assignment, test: &Test) -> Option<String> {
        let mut translation = Translation::new(test.input.as_str().into(), Glossary::parse(&assignment.glossary));
        translation.order = test.sense_order();
        Some(Export::new(translation, Format::Text { width: 80 }).finish().output().into())
    }

    fn write_examples(&self, assignment: &Assignment, sheet: &mut Sheet) {
        handout::write_examples(assignment, example_text(&assignment.glossary), sheet);
    }

    fn write_tests(&self, assignment: &Assignment, sheet: &mut Sheet) {
        sheet.paragraph("The glossary:");
        sheet.listing(&assignment.glossary);
        for (heading, test) in handout::headed_tests(assignment) {
            sheet.paragraph(format!("{heading}, in sense order {}:", test.sense_order()));
            sheet.listing(&test.input);
        }
    }
}

fn heads(glossary: &str) -> impl Iterator<Item = &str> {
    let entries = glossary.lines().filter(|line| !line.starts_with('#'));
    entries.filter_map(|line| line.split_once([',', '\t'])).map(|(head, _)| head)
}

/// Some heads of the teacher's own glossary, and a word that it does not have.
fn example_text(glossary: &str) -> Option<String> {
    let chosen: Vec<&str> = heads(glossary).step_by(2).take(4).collect();
    (!chosen.is_empty()).then(|| format!("{} xyz", chosen.join(" ")))
}

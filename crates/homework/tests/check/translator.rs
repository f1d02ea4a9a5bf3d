//! The checker on translators that are written here, with and without a mistake.

use crate::checking::brief;
use homework::check::{Program, Report, Submission, Verdict, check};

const TEXT: &str = "Aenvih gou aeu, aeuq 1948\nbaenxlai aek ma (aeq) baenxlai vunz aeu";
const GLOSSARY: &str =
    "aenvih,because\naeq,huh\naeu,get,want,use\naeuq,stew\nbaenxlai aek,so much,so very, thanks\nma,dog,come back";

#[test]
fn a_mark_that_stands_alone_is_no_sign_of_split_punctuation() {
    let (input, output) = ("aeu, aeuq , aeu ,\naeuq", "aeu,  aeuq  ,  aeu  ,\nget   stew     get\n\naeuq\nstew");
    let submission =
        Submission { input: input.into(), glossary: GLOSSARY.into(), output: output.into(), ..Submission::default() };
    assert_eq!(brief(check(Program::Translator, &submission)), "right");
}

/// Translates with the order `3, 2`.
fn student(quirks: &[&str]) -> String {
    let has = |quirk| quirks.contains(&quirk);
    let look_up = |words: &str| {
        let key = if has("case-sensitive") { words.to_owned() } else { words.to_lowercase() };
        let key = if has("attached-punctuation") { &key } else { key.trim_matches([',', '(', ')']) };
        let entry: Vec<_> =
            GLOSSARY.lines().map(|line| line.split(',').collect::<Vec<_>>()).find(|entry| entry[0] == key)?;
        let sense = if has("sense") { entry[1] } else { entry[entry.len() - 1] };
        Some(if has("untrimmed") { sense } else { sense.trim() })
    };
    let text = if has("split-punctuation") {
        TEXT.replace(',', " ,").replace('(', "( ").replace(')', " )")
    } else {
        TEXT.into()
    };
    let mut output = String::new();
    for line in text.lines() {
        let line = if has("no-phrases") { line.into() } else { line.replace("baenxlai aek", "baenxlai_aek") };
        let words: Vec<_> = line.split(' ').map(|word| word.replace('_', " ")).collect();
        for row in words.chunks(if has("wrapped") { 2 } else { 99 }) {
            let (mut upper, mut lower) = (String::new(), String::new());
            for word in row {
                let gloss = look_up(word).unwrap_or(match &**word {
                    "1948" if !has("number-dashes") => "1948",
                    "," | "(" | ")" => "",
                    _ if has("no-dashes") => "",
                    _ => {
                        if has("one-dash") {
                            "-"
                        } else {
                            "-----"
                        }
                    }
                });
                let width = if has("misaligned") { 0 } else { word.len().max(gloss.len()) };
                let gap = if has("wide") { "     " } else { " " };
                upper += &format!("{word:width$}{gap}");
                lower += &format!("{gloss:width$}{gap}");
            }
            output += &format!("{upper}\n{lower}\n{}", if has("wide") { "\n" } else { "" });
        }
    }
    output
}

fn checked(output: &str) -> Report {
    check(
        Program::Translator,
        &Submission {
            input: TEXT.into(),
            glossary: GLOSSARY.into(),
            order: "3, 2".parse().unwrap(),
            output: output.into(),
        },
    )
}

const CHOICES: [&str; 8] = [
    "case-sensitive",
    "attached-punctuation",
    "split-punctuation",
    "untrimmed",
    "number-dashes",
    "wrapped",
    "one-dash",
    "wide",
];

#[test]
fn every_mix_of_allowed_choices_is_right() {
    for mix in 0..1 << CHOICES.len() {
        let quirks: Vec<_> = (0..CHOICES.len()).filter(|bit| mix >> bit & 1 == 1).map(|bit| CHOICES[bit]).collect();
        assert_eq!(
            checked(&format!("Enter the order: 3 2\n{}Done.", student(&quirks))).verdict,
            Verdict::Right,
            "{quirks:?}"
        );
    }
    assert_eq!(brief(checked(&format!("File name: {}", student(&[])))), "right");
    CHOICES[..5].iter().for_each(|choice| assert_eq!(brief(checked(&student(&[choice]))), format!("right {choice}")));
}

#[test]
fn the_apps_own_output_is_right() {
    for name in [
        "apostrophes",
        "markup-stays-text",
        "overlapping-phrases",
        "punctuation",
        "tone-marks",
        "unspaced-hanzi",
        "width-24",
        "saved-quoted",
    ] {
        let file = |file| testing::case(&format!("translator/{name}/{file}.txt"));
        let submission = Submission {
            input: file("text"),
            glossary: file("glossary"),
            output: file("expected"),
            ..Submission::default()
        };
        assert_eq!(brief(check(Program::Translator, &submission)), "right", "{name}");
    }
}

#[test]
fn mistakes_are_named() {
    for quirk in ["misaligned", "no-phrases", "sense", "no-dashes"] {
        CHOICES.iter().for_each(|choice| {
            assert_eq!(brief(checked(&student(&[quirk, choice]))), format!("wrong {quirk}"), "{choice}")
        });
    }
    assert_eq!(brief(checked(&student(&["sense", "no-phrases"]))), "wrong no-phrases sense");
    let report = checked(&student(&[]).replace("huh", "hah"));
    assert_eq!((report.causes.len(), report.difference.unwrap().line), (0, 4));
}

#[test]
fn the_right_line_keeps_a_longer_label() {
    let (input, output) = ("aeuq aeq vunz", "Original:    aeuq | aeq | vunz\nTranslation: stew | huh | ???");
    let submission =
        Submission { input: input.into(), glossary: GLOSSARY.into(), output: output.into(), ..Submission::default() };
    let difference = check(Program::Translator, &submission).difference.unwrap();
    assert_eq!((difference.same.as_str(), difference.found.as_str()), ("Translation:·stew·|·huh·|·", "???"));
}

//! The checker on triforces that are written here, with and without a mistake.

use crate::checking::{brief, checked};
use homework::check::Program;

fn student(size: usize, quirk: &str) -> String {
    let size = size + usize::from(quirk == "size");
    let hashes = |i: usize| "#".repeat(2 * (size - i) - 1 + if quirk == "width" { 2 } else { 0 });
    let gap = |i: usize| " ".repeat(if quirk == "gap" { 2 * i } else { 2 * i + 1 });
    let upper = (0..size).map(|i| " ".repeat(i) + &hashes(i) + &gap(i) + &hashes(i) + "\n");
    let mut rows: Vec<_> = upper
        .chain((0..size).map(|i| " ".repeat(size + i - usize::from(quirk == "indent")) + &hashes(i) + "\n"))
        .collect();
    if quirk == "upright" {
        rows.reverse();
    }
    rows.concat()
}

fn verdict(input: &str, output: &str) -> String {
    brief(checked(Program::Triforce, input, output))
}

#[test]
fn prompts_and_line_ends_do_not_matter() {
    for size in [1, 2, 5, 500] {
        let (picture, given) = (student(size, ""), size.to_string());
        assert_eq!(verdict(&given, &format!("Enter size: {picture}")), "right");
        assert_eq!(
            verdict("", &format!("Enter size (1-500): {size}\n\n{}\n\nBye", picture.replace('\n', "  \r\n"))),
            "right"
        );
    }
}

#[test]
fn mistakes_are_named() {
    for (size, quirk) in [3, 4, 9, 60]
        .into_iter()
        .flat_map(|size| ["upright", "width", "gap", "indent", "size"].map(|quirk| (size, quirk)))
    {
        assert_eq!(verdict(&size.to_string(), &student(size, quirk)), format!("wrong {quirk}"));
    }
}

#[test]
fn invisible_differences_are_shown() {
    let report = checked(Program::Triforce, "1", "#\u{A0}#\n\t#");
    assert!(report.notes[0].starts_with("No-break spaces"));
    assert_eq!((report.difference.unwrap().found, report.causes.len()), ("→#".into(), 0));
}

#[test]
fn the_trace_counts_one_hash_in_the_singular() {
    let trace = checked(Program::Triforce, "2", "### ###\n #   #\n  ######\n   #").trace.unwrap();
    assert!(trace.contains("row 2: 1 space, 1 hash, 3 spaces, 1 hash\n"), "{trace}");
}

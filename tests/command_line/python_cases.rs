//! The cases that the page is tested on too, so that both give the same verdicts and marks.

use crate::workshop::{Workshop, assert_result};
use serde_json::Value;

/// With it, the right guesser's first two hidden averages are those of a C program's mistake.
const UNLUCKY_SEED: &str = "758344417";

fn cases() -> Vec<Value> {
    serde_json::from_str(&testing::case("python/cases.json")).unwrap()
}

fn text<'a>(case: &'a Value, name: &str) -> &'a str {
    case[name].as_str().unwrap_or_default()
}

fn source(case: &Value) -> String {
    let right = testing::case(&format!("python/{}.py", text(case, "program")));
    case["edits"].as_array().into_iter().flatten().fold(right, |source, edit| {
        let [old, new] = [0, 1].map(|index| edit[index].as_str().unwrap());
        assert!(source.contains(old), "{old}");
        source.replace(old, new)
    })
}

#[test]
fn each_case_has_its_verdict() {
    for case in cases() {
        let workshop = Workshop::new();
        workshop.write("main.py", source(&case));
        let program = text(&case, "program");
        let mut call =
            vec!["run", program, "--json", "--build", "python3 -m py_compile main.py", "--", "python3", "main.py"];
        call.extend(["{text}", "{glossary}", "{order}", "{output}"].into_iter().filter(|_| program == "translator"));
        let json = serde_json::from_slice(&workshop.call(&call).stdout).unwrap();
        assert_result(&json, text(&case, "verdict"), text(&case, "cause"));
    }
}

#[test]
fn each_case_has_its_points_in_a_class() {
    let marked: Vec<Value> = cases().into_iter().filter(|case| case["points"].is_string()).collect();
    for cases in marked.chunk_by(|one, next| one["program"] == next["program"]) {
        let workshop = Workshop::new();
        for (case, number) in cases.iter().zip(1..) {
            workshop.write(&format!("class/student{number}/hw.py"), source(case));
            // Students hand in the module that they have downloaded, too.
            workshop.write("class/student1/common.py", homework::python::COMMON_SOURCE);
        }
        workshop.write("class/other/notes.py", "");
        let call = ["class", text(&cases[0], "program"), "class", "--out", "results.zip", "--seed", UNLUCKY_SEED];
        let printed = String::from_utf8(workshop.call(&call).stdout).unwrap();
        for (case, number) in cases.iter().zip(1..) {
            let mark = format!(" {} of 10  student{number}", text(case, "points"));
            assert!(printed.contains(&mark), "no{mark} in:\n{printed}");
        }
    }
}

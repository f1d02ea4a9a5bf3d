//! What is kept of a hand-in. The pages and receipts are model-written after the platforms' patterns.

use crate::class_of;
use homework::class::{Class, HandedFile, MAX_FILE_BYTES, Student};
use testing::zips::zip_of;

const PICTURE: &str = "### ###\n #   #\n  ###\n   #";

fn only_student(path: &str, text: &str) -> Student {
    class_of(&[(path, text)]).students.remove(0)
}

fn problems(student: &Student) -> Vec<&str> {
    student.outputs.iter().filter(|output| output.problem.is_some()).map(|output| output.name.as_str()).collect()
}

#[test]
fn a_text_box_is_read_line_for_line() {
    let rows: Vec<String> = PICTURE.lines().map(|row| row.replace(' ', "&nbsp;")).collect();
    let boxes = [
        format!("<p>{}</p>", rows.join("</p>\r\n<p dir=\"ltr\">")),
        format!("<p>{}<br></p>", rows.join("<br />\n")),
        format!("<div>{}</div>", rows.join("<br></div><div>")),
        format!("<pre>{PICTURE}</pre>"),
    ];
    for html in boxes {
        for (path, text) in [
            ("Ada_7_assignsubmission_onlinetext/onlinetext.html", format!("<!DOCTYPE html><body>{html}</body>")),
            ("ada_7_text.html", format!("<title>Lab 3</title><h1>Lab 3: Ada</h1>\n<div>\n{html}\n</div>")),
            (
                "Lab_ada_attempt_2025-03-01-10-00-00.txt",
                format!("Name: Ada (ada)\nSubmission Field:\n{html}\n\nComments:\n-"),
            ),
        ] {
            assert_eq!(only_student(path, &text).outputs[0].text, PICTURE, "{text}");
        }
    }
}

#[test]
fn feedback_is_named_as_the_platform_takes_it_back() {
    let path = |file: &str| only_student(file, "").feedback_path;
    assert_eq!(path("Ada King_7_assignsubmission_file/out.txt"), "Ada King_7_assignsubmission_file_feedback.txt");
    assert_eq!(path("kingada_LATE_7_5001_out.txt"), "kingada_LATE_7_5001_feedback.txt");
    assert_eq!(path("Ada/out.txt"), "");
}

#[test]
fn each_file_that_names_nobody_is_a_row() {
    let class = class_of(&[("output.txt", "1"), ("output.txt", "2"), ("output (1).txt", "3"), ("zoe.txt", "4")]);
    let unnamed: Vec<bool> = class.students.iter().map(|student| student.is_unnamed).collect();
    assert_eq!((unnamed, class.download.as_str()), (vec![true, true, true, false], ""));
}

#[test]
fn a_fresh_download_replaces_the_files_of_the_last() {
    let download = |name: &str| Class::read(vec![HandedFile::new("submissions.zip", zip_of(&[(name, "1")]))]).unwrap();
    let class = download("ada_7_5001_out23.txt").joined_by(download("ada_7_5090_out23-1.txt")).unwrap();
    let names: Vec<&str> = class.students[0].outputs.iter().map(|output| output.name.as_str()).collect();
    assert_eq!((names, class.download.as_str()), (vec!["out23-1.txt"], "submissions.zip"));
}

#[test]
fn sources_are_decoded_and_a_screenshot_is_kept_for_a_look() {
    let files: [(&str, &[u8]); 4] = [
        ("Ada/clock.c", b"\xFF\xFEi\0n\0t\0\r\0\n\0"),
        ("Ada/clock", b"\x7FELF\x02\x01\x01\0\0\0\0\0\0\0\0\0\x03\0"),
        ("Ada/out.txt", b"1"),
        ("Ada/run.png", b"\x89PNG"),
    ];
    let ada = &Class::read(files.map(|(path, bytes)| HandedFile::new(path, bytes.into())).into()).unwrap().students[0];
    assert_eq!((ada.sources[0].text.as_str(), problems(ada)), ("int\n", vec!["run.png"]));
    assert_eq!(ada.passed_over, ["clock"]);
}

#[test]
fn one_students_excess_is_theirs_alone() {
    let crowd = |folder: &'static str| (0..20_001).map(move |index| (format!("{folder}/{index}.txt"), Vec::new()));
    let mut files: Vec<(String, Vec<u8>)> = crowd("Ada/venv").chain(crowd("Ben/data")).collect();
    files.extend(["Ada", "Ben", "Cy", "Di"].map(|name| (format!("{name}/out.txt"), b"1".to_vec())));
    files.push(("Cy/trace.txt".into(), vec![b'1'; MAX_FILE_BYTES + 1]));
    let mut bomb = zip_of(&[("out.txt", "x")]);
    let directory = bomb.windows(4).position(|window| window == b"PK\x01\x02").unwrap();
    bomb[directory + 24..directory + 28].copy_from_slice(&220_000_000u32.to_le_bytes());
    files.push(("Di/work.zip".into(), bomb));
    let zip = zip_of(&files.iter().map(|(path, bytes)| (path.as_str(), bytes)).collect::<Vec<_>>());
    let class = Class::read(vec![HandedFile::new("class.zip", zip)]).unwrap();
    let found: Vec<Vec<&str>> = class.students.iter().map(problems).collect();
    assert_eq!(found, [vec![], vec!["data/…"], vec!["trace.txt"], vec!["work.zip"]]);
}

#[test]
fn canvass_second_upload_replaces_the_first_also_as_a_loose_file() {
    let class = class_of(&[("ada_7_5001_out23.txt", "1"), ("ada_7_5002_out30.txt", "1")]);
    let class = class.joined_by(class_of(&[("ada_7_5090_out23-1.txt", "2")])).unwrap();
    let names: Vec<&str> = class.students[0].outputs.iter().map(|output| output.name.as_str()).collect();
    assert_eq!(names, ["out23-1.txt", "out30.txt"]);
}

#[test]
fn a_write_up_is_read_and_a_readme_is_not() {
    let ada = class_of(&[("Ada/results.md", "1"), ("Ada/README.md", "2"), ("Ben/out.txt", "3")]).students.remove(0);
    assert_eq!((ada.outputs[0].name.as_str(), ada.passed_over), ("results.md", vec!["README.md".to_owned()]));
}

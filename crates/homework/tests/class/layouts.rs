//! Whose files are whose. The paths are model-written after the platforms' patterns.

use crate::class_of;
use homework::class::{Class, HandedFile, Student, sort_by_student};
use testing::zips::zip_of;

fn roster(class: &Class) -> String {
    let row = |student: &Student| {
        let outputs: Vec<&str> = student.outputs.iter().map(|output| output.name.as_str()).collect();
        format!("{}: {}", student.name, outputs.join(" "))
    };
    class.students.iter().map(row).collect::<Vec<_>>().join(" | ")
}

fn opened(name: &str, zip: Vec<u8>) -> Result<String, String> {
    Class::read(vec![HandedFile::new(name, zip)]).map(|class| roster(&class)).map_err(|error| error.to_string())
}

/// The same comes of the paths as a zip and as a folder.
#[track_caller]
fn assert_roster(name: &str, paths: &[&str], expected: &str) {
    let files: Vec<(&str, &str)> = paths.iter().map(|&path| (path, "Name: Zoë Ng (z_ng)\n210 cycles")).collect();
    assert_eq!(opened(&format!("{name}.zip"), zip_of(&files)).unwrap(), expected);
    let in_folder = files.iter().map(|(path, text)| HandedFile::new(&format!("{name}/{path}"), text.as_bytes().into()));
    assert_eq!(roster(&Class::read(in_folder.collect()).unwrap()), expected);
}

#[test]
fn moodle() {
    let paths = [
        "Ada Lovelace_101_assignsubmission_file_/out1.txt",
        "Ada Lovelace_101_assignsubmission_file_/out2.txt",
        "Ada Lovelace_101_assignsubmission_file_/clock.c",
        "Ada Lovelace_202_assignsubmission_file/out.txt",
        "Jose\u{301} Nu\u{301}n\u{303}ez_7_assignsubmission_file_my_out.txt",
        "Participant_88_assignsubmission_file/Clock.java",
        "__MACOSX/Ada Lovelace_101_assignsubmission_file_/._out1.txt",
    ];
    let expected =
        "Ada Lovelace: out1.txt out2.txt | Ada Lovelace: out.txt | José Núñez: my_out.txt | Participant_88: ";
    assert_roster("CS1-Clock-55", &paths, expected);
}

#[test]
fn canvas() {
    let paths = [
        "lovelaceada_1234_567890_out_1.txt",
        "lovelaceada_1234_567891_out-2.txt",
        "ngzoe_LATE_99_567892_output.txt",
        "ngzoe_LATE_99_567893_Clock-1.java",
    ];
    assert_roster("submissions", &paths, "lovelaceada: out_1.txt out-2.txt | ngzoe: output.txt");
    assert_eq!(sort_by_student(vec![HandedFile::new(paths[3], vec![])]).unwrap()[0].files[0].path, "Clock.java");
}

#[test]
fn blackboard() {
    let paths = [
        "HW_3_z_ng_attempt_2025-03-01-14-05-59.txt",
        "HW_3_z_ng_attempt_2025-03-01-14-05-59_out.txt",
        "HW_3_z_ng_attempt_2025-03-02-09-00-00_out.txt",
        "HW_3_alovelace_attempt_2025-03-01-10-00-00_my out.txt",
    ];
    assert_roster("gradebook_CS1_HW", &paths, "alovelace: my out.txt | Zoë Ng: out.txt");
}

#[test]
fn github_classroom() {
    let paths = [
        "marble-clock-submissions/marble-clock-ada-l/output.txt",
        "marble-clock-submissions/marble-clock-ada-l/README.md",
        "marble-clock-submissions/marble-clock-ada-l/.git/HEAD",
        "marble-clock-submissions/marble-clock-ada-m/results/30.txt",
        "marble-clock-submissions/marble-clock-ada-m/src/main.py",
        "marble-clock-submissions/marble-clock-ada-m/Makefile",
    ];
    assert_roster("download", &paths, "ada-l: output.txt | ada-m: results/30.txt");
}

#[test]
fn plain_folders_and_files() {
    assert_roster("7b", &["Ada/out.txt", "Ben/a.txt", "Ben/number1.txt", "notes.md"], "Ada: out.txt | Ben: a.txt");
    assert_roster(
        "7b",
        &["s10.txt", "s9.txt", "student-1.txt"],
        "s9: s9.txt | s10: s10.txt | student-1: student-1.txt",
    );
    assert_roster("7b", &["ada_out1.txt", "ada_out2.txt", "ben.txt"], "ada: ada_out1.txt ada_out2.txt | ben: ben.txt");
    assert_roster("Ada", &["out1.txt", "out2.txt", "clock.c"], "Ada: out1.txt out2.txt");
    assert_roster("7b", &["a/out.txt", "b/out.txt"], "a: out.txt | b: out.txt");
    assert_roster("7b", &["01/out.txt", "02/out.txt"], "01: out.txt | 02: out.txt");
}

#[test]
fn anonymous_students_stay_apart() {
    let paths = ["anon_Qr7tY_410001_out.txt", "LATE_anon_9bX2k_410002_out.txt"];
    assert_roster("submissions", &paths, "anon_9bX2k: out.txt | anon_Qr7tY: out.txt");
    let paths = [1, 2, 3].map(|id| format!("Deltaker_{id}_assignsubmission_file/o.txt"));
    assert_roster(
        "kurs",
        &paths.each_ref().map(String::as_str),
        "Deltaker_1: o.txt | Deltaker_2: o.txt | Deltaker_3: o.txt",
    );
}

#[test]
fn a_newer_attempt_replaces_all_of_the_older() {
    let paths = ["HW_ada_attempt_2025-03-01-14-05-59_first.txt", "HW_ada_attempt_2025-03-02-09-00-00_second.txt"];
    assert_roster("gradebook", &paths, "ada: second.txt");
    let paths = [
        "501-88 - Ada King - Apr 2, 2025 905 AM/c.txt",
        "501-88 - Ada King - Apr 2, 2025 1210 AM/b.txt",
        "501-88 - Ada King - Mar 30, 2025 1159 PM/a.txt",
        "502-88 - Ben Oke - Mar 30, 2025 205 PM - out.txt",
        "index.html",
    ];
    assert_roster("Clock Download", &paths, "Ada King: c.txt | Ben Oke: out.txt");
    assert_eq!(class_of(&[(paths[3], "")]).students[0].attempt, "2025-03-30 14:05");
}

#[test]
fn sections_hold_students_and_students_hold_folders() {
    let paths = ["Section A/Ada/out.txt", "Section A/Ben/out.txt", "Section B/Ada/o.txt"];
    assert_roster("7", &paths, "Ada: out.txt | Ada: o.txt | Ben: out.txt");
    let paths = ["Fri/Cy/o.txt", "Fri/Di/o.txt", "Mon/Ada/o.txt", "Mon/Ben/o.txt"];
    assert_roster("7", &paths, "Ada: o.txt | Ben: o.txt | Cy: o.txt | Di: o.txt");
    let paths = ["Ada/21/o.txt", "Ada/23/o.txt", "Ben/21/o.txt", "Ben/23/o.txt"];
    assert_roster("7", &paths, "Ada: 21/o.txt 23/o.txt | Ben: 21/o.txt 23/o.txt");
}

#[test]
fn numbers_in_a_students_file_names_make_no_other_student() {
    assert_roster("7", &["ada_21.txt", "ada_36.txt", "ben-21.txt"], "ada: ada_21.txt ada_36.txt | ben: ben-21.txt");
    assert_roster(
        "7",
        &["student_21.txt", "student_36.txt"],
        "student_21: student_21.txt | student_36: student_36.txt",
    );
    let paths = ["Ada/sim_27_340_end.txt", "Ben/sim_27_340_end.txt"];
    assert_roster("7", &paths, "Ada: sim_27_340_end.txt | Ben: sim_27_340_end.txt");
}

#[test]
fn a_students_own_zip_is_opened_and_a_damaged_one_is_only_their_problem() {
    let own = zip_of(&[("hw/out.txt", "210 cycles")]);
    let class = zip_of(&[("adal_1_1001_work.zip", &own[..]), ("benk_2_1002_work.zip", &own[..20])]);
    assert_eq!(opened("submissions.zip", class).unwrap(), "adal: work/hw/out.txt | benk: work.zip");
    assert!(opened("class.zip", own[..20].into()).unwrap_err().contains("damaged"));
}

#[test]
fn names_in_old_encodings_are_read() {
    let cases: [(&[&[u8]], &str); 4] = [
        (&[b"M\x81ller", b"Jos\x82"], "José: out.txt | Müller: out.txt"),
        (&[b"Gr\x81\xE1e", b"Ben"], "Ben: out.txt | Grüße: out.txt"),
        (&[b"\xD5\xC5\xCE\xB0", b"\xC0\xEE\xC4\xC8"], "张伟: out.txt | 李娜: out.txt"),
        (&[b"\x88\xA2\xA0\xAD\xAE\xA2", b"\x8F\xA5\xE2\xE0\xAE\xA2\xA0"], "Иванов: out.txt | Петрова: out.txt"),
    ];
    for (names, expected) in cases {
        // The library writes only UTF-8, so each name is patched in over a stand-in of its length.
        let stand_ins: Vec<String> =
            names.iter().zip(["Q", "Z"]).map(|(name, letter)| letter.repeat(name.len())).collect();
        let paths: Vec<String> = stand_ins.iter().map(|name| format!("{name}/out.txt")).collect();
        let mut zip = zip_of(&[(&paths[0], "1"), (&paths[1], "2")]);
        for (name, path) in names.iter().zip(&paths) {
            while let Some(at) = zip.windows(path.len()).position(|window| window == path.as_bytes()) {
                zip[at..at + name.len()].copy_from_slice(name);
            }
        }
        assert_eq!(opened("class.zip", zip).unwrap(), expected);
    }
}

#[test]
fn a_late_file_joins_its_student_or_gets_a_row() {
    let class =
        class_of(&[("Ada Lovelace_1_assignsubmission_file/a.txt", "1"), ("Ben_2_assignsubmission_file/a.txt", "2")]);
    let late = class_of(&[("ada_lovelace.txt", "3"), ("Ben_2_assignsubmission_file_a.txt", "4"), ("cleo.txt", "5")]);
    let class = class.joined_by(late).unwrap();
    assert_eq!(roster(&class), "Ada Lovelace: a.txt ada_lovelace.txt | Ben: a.txt | cleo: cleo.txt");
    assert_eq!(class.students[1].outputs[0].text, "4");
}

#[test]
fn no_path_leads_out_of_its_folder() {
    let paths = ["Ada/../../up.c", "/Ada/root.c", "C:\\Ada\\..\\drive.c", "Ben_2_assignsubmission_file_../x.c"];
    let zip = zip_of(&paths.map(|path| (path, "")));
    let works = sort_by_student(vec![HandedFile::new("class.zip", zip)]).unwrap();
    let mut own: Vec<&str> = works.iter().flat_map(|work| &work.files).map(|file| file.path.as_str()).collect();
    own.sort();
    assert_eq!(own, ["drive.c", "root.c", "up.c", "x.c"]);
}

#[test]
fn an_archive_past_a_limit_is_refused() {
    let mut huge = zip_of(&[("Ada/out.txt", "x")]);
    let directory = huge.windows(4).position(|window| window == b"PK\x01\x02").unwrap();
    huge[directory + 24..directory + 28].copy_from_slice(&300_000_000u32.to_le_bytes());
    assert!(opened("class.zip", huge).unwrap_err().contains("200 MB"));
    let many = |count: usize| (0..count).map(|index| HandedFile::new(&format!("s{index}.txt"), vec![])).collect();
    assert!(Class::read(many(1001)).unwrap_err().to_string().contains("1,000 students"));
    assert!(Class::read(many(20_001)).unwrap_err().to_string().contains("20,000 files"));
}

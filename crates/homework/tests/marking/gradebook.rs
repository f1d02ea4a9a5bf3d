//! Filling a platform's sheet.

use crate::{RIGHT, assignment, download, marked};
use homework::marking::gradebook::{Chosen, Filled, Grades, fill};

fn grades() -> Grades {
    let work = [
        ("Ada Quill", 501, RIGHT),
        ("Ben Reed", 502, "30 marbles: 210 cycles"),
        ("Cy Orr", 503, "?"),
        ("Dev Rao", 504, RIGHT),
    ];
    Grades::of(&marked(assignment(), download(&work)))
}

/// In the sheet, `{A}` and `{B}` stand for the cells of Ada and Ben, which are empty.
fn assert_fills(sheet: &str, encode: fn(&str) -> Vec<u8>, ada: &str, ben: &str) -> Filled {
    let with = |ada: &str, ben: &str| encode(&sheet.replace("{A}", ada).replace("{B}", ben));
    let (filled, made) = fill(&with("", ""), &grades(), Chosen::default()).unwrap();
    assert_eq!(String::from_utf8_lossy(&made), String::from_utf8_lossy(&with(ada, ben)));
    filled
}

fn utf8(text: &str) -> Vec<u8> {
    text.into()
}

#[test]
fn moodles_worksheet_is_filled_in_any_language() {
    let sheet = "\u{FEFF}ID;\"Vollständiger Name\";Status;Bewertung;Bestwertung;\"Zuletzt geändert\"\r\n\
                 Teilnehmer/in502;\"Ben Reed\";\"Abgegeben; spät\";{B};\"25,00\";-\r\n\
                 Teilnehmer/in501;\"Ada Quill\";Abgegeben;{A};\"25,00\";-\r\n\
                 Teilnehmer/in503;\"Cy Orr\";Abgegeben;\"3,00\";\"25,00\";-\r\n\
                 Teilnehmer/in777;\"Eve Sato\";Nichts;;\"25,00\";-\r\n";
    let filled = assert_fills(sheet, utf8, "25", "10");
    assert_eq!((filled.open, filled.not_in_sheet), (vec!["Cy Orr".to_owned()], vec!["Dev Rao".to_owned()]));
    assert_eq!(filled.not_in_marking, ["Eve Sato"]);
}

#[test]
fn of_canvass_columns_the_one_with_the_assignments_title_is_filled() {
    let sheet = "Student,ID,SIS Login ID,Section,Loops (11),The marble clock (12),Quiz (13),Current Score\n    \
                 Points Possible,,,,5.00,3.00,8.00,(read only)\n\
                 \"Quill, Ada\",501,aq,7b,4.00,{A},,80.00\n\"Reed, Ben\",502,br,7b,5.00,{B},,100.00\n";
    assert_eq!(assert_fills(sheet, utf8, "3", "1.2").not_in_marking, [""; 0]);
}

#[test]
fn blackboards_sheet_stays_in_utf_16() {
    let sheet = "\u{FEFF}\"Last Name\"\t\"First Name\"\t\"Username\"\t\"Clock [Total Pts: 100 Score] |4471\"\r\n\
                 \"Quill\"\t\"Ada\"\t\"501\"\t\"{A}\"\r\n\"Reed\"\t\"Bén\"\t\"502\"\t\"{B}\"\r\n";
    assert_fills(sheet, |text| text.encode_utf16().flat_map(u16::to_le_bytes).collect(), "100", "40");
}

#[test]
fn a_sheet_as_excel_saves_it_keeps_its_bytes() {
    let sheet =
        "Noten für 7b;;\r\n;;\r\nName;Nummer;Uhr [Total Pts: 5 Score]\r\nAda Quill;501;{A}\r\n\r\nBen Reed;502;{B}";
    assert_fills(sheet, |text| text.chars().map(|letter| letter as u8).collect(), "5", "2");
}

#[test]
fn where_the_sheet_does_not_say_which_column_the_teacher_is_asked() {
    let sheet = b"Student,ID,One (1),Two (2)\nPoints Possible,,10,20\nAda Quill,501,,\nBen Reed,502,,\n";
    assert_eq!(fill(sheet, &grades(), Chosen::default()).unwrap().0.column, None);
    let (_, made) = fill(sheet, &grades(), Chosen { column: Some(3), maximum: None }).unwrap();
    assert!(made.ends_with(b"Ada Quill,501,,20\nBen Reed,502,,8\n"));
}

#[test]
fn another_classs_sheet_and_a_workbook_are_refused() {
    let refusal = |sheet: &[u8]| fill(sheet, &grades(), Chosen::default()).unwrap_err().to_string();
    assert!(refusal(b"Student,ID,Clock\nEve Sato,9,\n").contains("another class"));
    assert!(refusal(b"PK\x03\x04").contains("as CSV"));
}

//! Files as people save them. Those in `tests/cases/files` were written by LibreOffice, openpyxl, XlsxWriter and xlwt.

use base::names::NamedVariant;
use base::text::MAX_FILE_BYTES;
use encoding_rs::Encoding;
use files::{Charset, FileText, Preference, read_file};
use flate2::{Compression, write::GzEncoder};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use std::io::{Cursor, Write};
use testing::{case_bytes, seeded};
use zip::{ZipWriter, write::SimpleFileOptions};

const WORDS: &str = "Mädchen\tgirl\n你好\thello\t\"say \"\"hi\"\"\"\n\n\"two\nlines\"\t\ta & b\n";

fn read(bytes: &[u8]) -> FileText {
    read_file(bytes, &Preference::default()).unwrap()
}

fn read_as(bytes: &[u8], charset: Charset) -> FileText {
    read_file(bytes, &Preference::new(Some(charset), None)).unwrap()
}

fn read_part(bytes: &[u8], part: &str) -> FileText {
    read_file(bytes, &Preference::new(None, Some(part.into()))).unwrap()
}

#[track_caller]
fn assert_refused(bytes: &[u8], words: &str) {
    let message = read_file(bytes, &Preference::default()).map(|file| file.text.len()).unwrap_err().to_string();
    assert!(message.contains(words), "{message}");
}

fn saved(name: &str) -> Vec<u8> {
    case_bytes(&format!("files/{name}"))
}

fn encoded(text: &str, charset: Charset) -> Vec<u8> {
    match charset {
        Charset::Utf16Le => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        Charset::Utf16Be => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        _ => Encoding::for_label(charset.name().as_bytes()).unwrap().encode(text).0.into_owned(),
    }
}

fn zipped(entries: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in entries {
        zip.start_file(*name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn gzipped(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

fn ods(rows: &str) -> Vec<u8> {
    zipped(&[
        ("mimetype", b"application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", b"<manifest/>"),
        ("content.xml", format!(r#"<table:table table:name="One">{rows}</table:table>"#).as_bytes()),
    ])
}

/// Overwrites a field of the first entry in a zip's table of contents.
fn with_header_field(mut zip: Vec<u8>, offset: usize, value: &[u8]) -> Vec<u8> {
    let header = zip.windows(4).rposition(|window| window == b"PK\x01\x02").unwrap();
    zip[header + offset..][..value.len()].copy_from_slice(value);
    zip
}

mod plain_text {
    use super::{Charset, NamedVariant, assert_refused, encoded, read, read_as, saved};

    #[test]
    fn encodings_are_told_apart() {
        for (charset, text) in [
            (Charset::Utf8, "Mädchen שלום 你好\n"),
            (Charset::Windows1250, "Příliš žluťoučký kůň úpěl ďábelské ódy.\n"),
            (Charset::Windows1250, "książka,book\nźródło,source\nśnieg,snow\n"),
            (Charset::Windows1251, "кошка,cat\nмолоко,milk\n"),
            (Charset::Windows1252, "été à Paris, “it’s” 5 €\n"),
            (Charset::Windows1253, "Άνθρωπος,human\nκαλημέρα,good morning\n"),
            (Charset::Windows1254, "ağaç,tree\nışık,light\nöğretmen,teacher\n"),
            (Charset::Windows1255, "שלום עולם, ספר טוב\n"),
            (Charset::Windows1256, "مرحبا بالعالم\n"),
            (Charset::Windows874, "สวัสดีครับ ภาษาไทย\n"),
            (Charset::ShiftJis, "山と川と空。\n"),
            (Charset::EucJp, "私は学生です。\n"),
            (Charset::Iso2022Jp, "私は学生です。\n"),
            (Charset::EucKr, "학교,school\n고양이,cat\n"),
            (Charset::Gbk, "图书馆,library\n医院,hospital\n"),
            (Charset::Big5, "他們說中文。\n"),
        ] {
            let file = read(&encoded(text, charset));
            assert_eq!((file.text.as_str(), file.charset, file.warning), (text, Some(charset), None));
        }
    }

    #[test]
    fn every_encoding_in_the_menu_is_used_when_chosen() {
        for charset in Charset::all() {
            let file = read_as(&encoded("a,b\r\n", charset), charset);
            assert_eq!((file.text.as_str(), file.charset), ("a,b\n", Some(charset)));
        }
        assert_eq!(read_as(b"caf\x8E", Charset::MacRoman).text, "café");
        assert_eq!(Charset::Windows1251.title(), "Cyrillic (Windows-1251)");
    }

    #[test]
    fn a_byte_order_mark_wins() {
        let file = read_as(&encoded("\u{FEFF}größer", Charset::Utf16Be), Charset::Gbk);
        assert_eq!((file.text.as_str(), file.charset), ("größer", Some(Charset::Utf16Be)));
    }

    #[test]
    fn the_telling_bytes_may_come_late() {
        let text = "aeu,get\n".repeat(90_000) + "中国,China\n";
        assert_eq!(read(&encoded(&text, Charset::Gbk)).charset, Some(Charset::Gbk));
    }

    #[test]
    fn utf16_without_a_mark_points_to_the_menu() {
        for text in ["aeu,get\n", "кошка пьёт молоко\n", "我喜欢中国菜。一个人\n"] {
            for charset in [Charset::Utf16Le, Charset::Utf16Be] {
                let bytes = encoded(text, charset);
                assert!(read(&bytes).warning.unwrap().contains("UTF-16LE or UTF-16BE in the Encoding menu"));
                let mended = read_as(&bytes, charset);
                assert_eq!((mended.text.as_str(), mended.warning), (text, None));
            }
        }
    }

    #[test]
    fn one_damaged_byte_in_utf8_is_located() {
        for lines in [2, 50_000] {
            let bytes = ["größer\r\n".repeat(lines).as_bytes(), b"ni\xF1o"].concat();
            let line = if lines == 2 { "ine 3" } else { "ine 50,001" };
            let warning = read(&bytes).warning.unwrap();
            assert!(warning.contains(line) && warning.contains("UTF-8"), "{warning}");
            let mended = read_as(&bytes, Charset::Utf8);
            assert!(mended.text.ends_with("größer\nni\u{FFFD}o") && mended.warning.unwrap().contains(line));
        }
    }

    #[test]
    fn a_terminal_session_is_not_damage() {
        let file = read(b"\x1B[32mok\x1B[0m\x07\r\nx\x08y\r\n\x1A");
        assert_eq!((file.text.as_str(), file.warning), ("\x1B[32mok\x1B[0m\x07\nx\x08y\n", None));
    }

    #[test]
    fn what_is_not_text_is_named() {
        let noise: Vec<u8> = (0..4000u32).map(|index| (index.wrapping_mul(2_654_435_761) >> 13) as u8).collect();
        assert_refused(&noise, "not a text file");
        assert_refused(&[0; 64], "not a text file");
        assert_refused(b"%PDF-1.7", "PDF");
        assert_refused(b"\x89PNG\r\n", "picture");
        assert_refused(b"{\\rtf1", "RTF");
        assert_refused(b"\xFF\xFE\0\0a\0\0\0", "UTF-32");
        assert_refused(b"Rar!\x1A\x07", "Unpack it");
        assert_refused(&saved("lesson.doc"), ".doc");
        assert_refused(&vec![b'a'; super::MAX_FILE_BYTES + 1], "50 MB");
    }
}

mod workbooks {
    use super::{MAX_FILE_BYTES, WORDS, assert_refused, ods, read, read_part, saved, zipped};

    #[test]
    fn the_first_sheet_with_cells_is_read() {
        for name in ["list.xlsx", "list.xls", "list.ods", "no-results.xlsx"] {
            let file = read(&saved(name));
            assert_eq!((file.text.as_str(), file.part.as_deref(), file.charset), (WORDS, Some("Words"), None));
            assert_eq!(file.parts, ["Empty", "Words", "Values"]);
            assert_eq!(read_part(&saved(name), "Empty").text, "");
        }
        assert_eq!(read(&saved("chart-and-hidden.xlsx")).parts, ["S", "Hid"]);
    }

    #[test]
    fn values_are_written_as_people_write_them() {
        for name in ["list.xlsx", "list.xls", "list.ods"] {
            let text = read_part(&saved(name), "Values").text;
            assert!(text.starts_with("42\t-2.5\t1234567890123\t"), "{text}");
            assert!(text.ends_with("\n2024-02-29\t2024-02-29 13:05:09\t09:30:00\n0.3\tab\t#DIV/0!\n"), "{text}");
        }
        assert!(read_part(&saved("list.xlsx"), "Values").text.contains("\tTRUE\n"));
        assert!(read_part(&saved("no-results.xlsx"), "Values").text.contains("\n=0.1+0.2\t"));
    }

    #[test]
    fn a_far_away_cell_is_read_or_refused() {
        let far = format!("a{}{}z\n", "\n".repeat(1_048_575), "\t".repeat(16_383));
        assert!(read(&saved("far.xlsx")).text == far);
        assert_refused(&saved("far.xls"), "5,000,000 cells");
        assert_refused(&saved("far.ods"), "5,000,000 cells");
    }

    #[test]
    fn repeated_rows_are_written_out_within_limits() {
        let row = |rows: usize, columns: usize, text: &str| {
            format!(
                "<table:table-row table:number-rows-repeated='{rows}'><table:table-cell office:value-type='string' \
                 table:number-columns-repeated='{columns}'><text:p>{text}</text:p></table:table-cell></table:table-row>"
            )
        };
        let empty_rows = "<table:table-row table:number-rows-repeated='1048000'>\
                          <table:table-cell table:number-columns-repeated='16384'/></table:table-row>";
        assert_eq!(read(&ods(&(row(2, 2, "a") + empty_rows))).text, "a\ta\na\ta\n");
        assert_refused(&ods(&row(1_000_000, 90, "a")), "5,000,000 cells");
        assert_refused(&ods(&row(1_000_000, 1, &"long".repeat(1000))), "50 MB");

        let formatted_afar = "<table:table-row><table:table-cell table:number-columns-repeated='16000'/>\
                              <table:table-cell table:style-name='red'/></table:table-row>";
        assert_refused(&ods(&formatted_afar.repeat(1000)), "5,000,000 cells");
    }

    #[test]
    fn locked_cut_and_swollen_workbooks_are_named() {
        assert_refused(&saved("locked.xlsx"), "password");
        for name in ["list.xlsx", "list.xls", "list.ods"] {
            assert_refused(&saved(name)[..3000], "damaged");
        }
        let swollen = vec![b' '; MAX_FILE_BYTES + 1];
        assert_refused(&zipped(&[("xl/workbook.xml", b""), ("xl/sharedStrings.xml", &swollen)]), "50 MB");
    }
}

mod documents {
    use super::{assert_refused, read, saved, zipped};

    #[test]
    fn paragraphs_and_rows_are_lines() {
        // It also has a tracked deletion and insertion, a reading above 漢字, a link field and a text box.
        let lesson = "Wörter & Sätze\nHund\tdog\nKatze\tcat\n猫\t\"cat\nkitten\"\nsagen\t\"say \"\"hi\"\"\"\n\
                      kept new漢字\nsee   here\nboxed\nanchor\n";
        assert_eq!(read(&saved("lesson.docx")).text, lesson);
        assert_eq!(read(&saved("lesson.odt")).text, lesson);
    }

    #[test]
    fn a_table_in_a_cell_is_that_cells_lines() {
        let cell = |text: &str| format!("<w:tc><w:p><w:r><w:t>{text}</w:t></w:r></w:p></w:tc>");
        let body = format!("<w:tr>{}<w:tc><w:tr>{}{}</w:tr></w:tc></w:tr>", cell("a"), cell("b"), cell("&#x4E2D;"));
        assert_eq!(read(&zipped(&[("word/document.xml", body.as_bytes())])).text, "a\t\"b\n中\"\n");
    }

    #[test]
    fn other_and_broken_office_files_are_named() {
        assert_refused(&zipped(&[("word/document.xml", b"<w:p><w:t>cut")]), "damaged");
        assert_refused(&zipped(&[("[Content_Types].xml", b""), ("ppt/presentation.xml", b"")]), "presentation");
        let manifest = b"<manifest:encryption-data/>";
        assert_refused(&zipped(&[("mimetype", b""), ("META-INF/manifest.xml", manifest)]), "password");
    }
}

mod archives {
    use super::{MAX_FILE_BYTES, WORDS, assert_refused, gzipped, read, read_part, saved, with_header_field, zipped};

    #[test]
    fn a_zip_offers_its_entries_and_the_sheets_of_the_chosen_one() {
        let zip = zipped(&[
            ("__MACOSX/week/._a.txt", b"x"),
            ("week/", b""),
            ("week/.DS_Store", b"x"),
            ("cover.png", b"\x89PNG"),
            ("week/a.txt", b"one\r\n"),
            ("list.xlsx", &saved("list.xlsx")),
        ]);
        let first = read(&zip);
        assert_eq!((first.text.as_str(), first.part.as_deref()), ("one\n", Some("week/a.txt")));
        assert_eq!(first.parts, ["cover.png", "week/a.txt", "list.xlsx"]);

        let workbook = read_part(&zip, "list.xlsx");
        assert_eq!((workbook.text.as_str(), workbook.part.as_deref()), (WORDS, Some("list.xlsx/Words")));
        assert_eq!(workbook.parts[2..], ["list.xlsx/Empty", "list.xlsx/Words", "list.xlsx/Values"]);
        assert!(read_part(&zip, "list.xlsx/Values").text.starts_with("42\t"));
    }

    #[test]
    fn a_zip_without_text_says_why() {
        const FLAGS_AT: usize = 8;
        assert_refused(&zipped(&[]), "holds no files");
        assert_refused(&zipped(&[("a.pdf", b"%PDF-")]), "“a.pdf”: This is a PDF");
        assert_refused(&with_header_field(zipped(&[("a.txt", b"a")]), FLAGS_AT, &[1]), "password");
    }

    #[test]
    fn all_members_of_a_gzip_file_are_read() {
        let joined = [gzipped(b"one\n"), gzipped(b"two\n"), gzipped(b"")].concat();
        assert_eq!(read(&joined).text, "one\ntwo\n");
        assert_refused(&joined[..15], "gzip file is damaged");
    }

    #[test]
    fn unpacking_stops_at_the_limit() {
        const SIZE_AT: usize = 24;
        let megabyte = gzipped(&vec![b'a'; 1 << 20]);
        assert_eq!(read(&megabyte.repeat(50)).text.len(), MAX_FILE_BYTES);
        assert_refused(&megabyte.repeat(1000), "50 MB");

        let zip = zipped(&[("a.txt", &vec![b'a'; MAX_FILE_BYTES + 1])]);
        assert_refused(&zip, "50 MB");
        assert_refused(&with_header_field(zip, SIZE_AT, &10u32.to_le_bytes()), "“a.txt”");
        assert_refused(&gzipped(&gzipped(&gzipped(b"a"))), "inside other archives");
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn lines_come_back_however_they_were_saved(
        lines in prop::collection::vec("[a-z ,\"äßéяж中文😀]{1,12}", 1..6),
        line_end in select(&["\n", "\r\n", "\r", "\r\r\n", "\n\u{FEFF}"][..]),
        charset in select(&[Charset::Utf8, Charset::Utf16Le, Charset::Utf16Be][..]),
        is_marked: bool,
    ) {
        let mark = if is_marked || charset != Charset::Utf8 { "\u{FEFF}" } else { "" };
        let bytes = encoded(&format!("{mark}{}{line_end}", lines.join(line_end)), charset);
        for bytes in [gzipped(&bytes), zipped(&[("a.txt", &bytes)]), bytes] {
            let file = read(&bytes);
            prop_assert_eq!((file.text, file.charset, file.warning), (lines.join("\n") + "\n", Some(charset), None));
        }
    }

    #[test]
    fn bytes_without_control_codes_are_read_and_keep_their_lines(
        lines in prop::collection::vec(prop::collection::vec(prop_oneof![0x20..0x7Fu8, 0x80..=0xFFu8], 0..12), 0..6),
    ) {
        let bytes = [b"start\r\n".to_vec(), lines.join(&b"\r\n"[..])].concat();
        let file = read(&bytes);
        prop_assert!(file.text.starts_with("start\n") && !file.text.contains(['\r', '\u{FEFF}']), "untidy text");
        prop_assert_eq!(file.text.matches('\n').count(), lines.len().max(1));
        prop_assert!(!file.text.contains(char::REPLACEMENT_CHARACTER) || file.warning.is_some());
    }

    #[test]
    fn a_changed_byte_in_a_packed_file_never_changes_its_text(
        name in select(&["list.xlsx", "list.ods", "lesson.odt"][..]),
        place: Index,
        change in 1..=255u8,
    ) {
        let mut bytes = saved(name);
        let sound = read(&bytes).text;
        // Names and the table of contents have no checksum, and change what kind of file this is.
        let contents_at = bytes.windows(4).position(|window| window == b"PK\x01\x02").unwrap();
        bytes[4 + place.index(contents_at - 4)] ^= change;
        match read_file(&bytes, &Preference::default()) {
            Ok(file) => prop_assert_eq!(file.text, sound),
            Err(error) => prop_assert!(error.to_string().contains("damaged"), "{error}"),
        }
    }
}

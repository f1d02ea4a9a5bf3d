//! Numbers and files as people write them.
mod support;

use common_programs::model::text::*;
use proptest::prelude::*;
use support::{decoder, seeded};

fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(to_bytes).collect()
}

#[test]
fn encodings_are_told_apart() {
    use encoding_rs::{BIG5, GBK, UTF_8, WINDOWS_1252};
    let samples = [
        (GBK, &["你好", "我喜欢中国菜。", "猫,cat\n狗,dog\n", "xiǎo māo,kitten", "图书馆,library\n医院,hospital"][..]),
        (BIG5, &["你好", "他們說中文。", "貓,cat\n狗,dog\n", "圖書館,library\n醫院,hospital"]),
        (WINDOWS_1252, &["Äpfel", "été à Paris", "niño,boy", "“it’s”", "größer", "¿Qué?", "ação", "5 €"]),
        (UTF_8, &["plain", "Mädchen", "שלום", "你好"]),
    ];
    for (encoding, texts) in samples {
        for text in texts {
            let line = format!("{text}\n");
            let forms = [
                encoding.encode(&line).0.into_owned(),
                utf16(&line, u16::to_le_bytes),
                utf16(&line, u16::to_be_bytes),
                utf16(&format!("\u{FEFF}{line}"), u16::to_be_bytes),
            ];
            for bytes in forms {
                assert_eq!(decode(&bytes, None, decoder).unwrap().text, line, "{bytes:x?}");
            }
        }
    }
}

#[test]
fn the_telling_bytes_may_come_late() {
    let text = "aeu,get\n".repeat(9000) + "中国,China\n";
    assert_eq!(decode(&encoding_rs::GBK.encode(&text).0, None, decoder).unwrap().encoding, Encoding::Gbk);
}

#[test]
fn a_stray_nul_does_not_make_utf16() {
    let text = "aenvih,because\naeq\0,huh\n中国,China\n";
    assert_eq!(decode(text.as_bytes(), None, decoder).unwrap().text, text);
}

#[test]
fn a_choice_of_encoding_is_kept_and_damage_is_located() {
    let decoded = decode(b"a\rb\r\r\nni\xF1o", Some(Encoding::Utf8), decoder).unwrap();
    assert_eq!((&*decoded.text, decoded.damaged_line), ("a\nb\nni\u{FFFD}o", Some(3)));
}

#[test]
fn a_large_file_is_never_cut_inside_a_character_or_a_line_end() {
    use encoding_rs::{BIG5, GB18030, UTF_8};
    // With every shift, the cuts between pieces fall on another byte of the line.
    for shift in 0..24 {
        let file = |line: &str| "x".repeat(shift) + &line.repeat(15_000);
        let (wide, narrow) = (file("中𠀀\r\u{FEFF}\r\n文\r") + "\u{1A}", file("中\r\r\n文a中文\r"));
        let (tidy_wide, tidy_narrow) = (file("中𠀀\n文\n"), file("中\n文a中文\n"));
        for (encoding, bytes, expected) in [
            (Encoding::Utf8, UTF_8.encode(&wide).0.into_owned(), &tidy_wide),
            (Encoding::Utf16Le, utf16(&wide, u16::to_le_bytes), &tidy_wide),
            (Encoding::Gbk, GB18030.encode(&wide).0.into_owned(), &tidy_wide),
            (Encoding::Big5, BIG5.encode(&narrow).0.into_owned(), &tidy_narrow),
        ] {
            let decoded = decode(&bytes, Some(encoding), decoder).unwrap();
            assert!(decoded.text == *expected && decoded.damaged_line.is_none(), "{encoding:?} {shift}");
        }
    }
}

#[test]
fn damage_far_into_a_file_is_located() {
    let bytes = ["größer\r\n".repeat(50_000).as_bytes(), b"ni\xF1o"].concat();
    let decoded = decode(&bytes, None, decoder).unwrap();
    assert_eq!((decoded.encoding, decoded.damaged_line), (Encoding::Utf8, Some(50_001)));
}

#[test]
fn what_is_not_text_is_named() {
    let huge = vec![b'a'; MAX_FILE_BYTES + 1];
    let noise: Vec<u8> = (0..4000u32).map(|index| (index.wrapping_mul(2_654_435_761) >> 13) as u8).collect();
    for (bytes, words) in [
        (&b"PK\x03\x04..xl/workbook.xml"[..], "workbook"),
        (b"PK\x03\x04..word/", "Word"),
        (b"%PDF-1.7", "PDF"),
        (b"\xD0\xCF\x11\xE0", "Excel"),
        (&huge, "50 MB"),
        (&noise, "not a text file"),
        (&[0; 64], "not a text file"),
    ] {
        assert!(decode(bytes, None, decoder).unwrap_err().to_string().contains(words), "{words}");
    }
}

#[test]
fn numbers_are_never_guessed() {
    let read = |text| whole_number(text, "It", i64::MIN..=i64::MAX).ok();
    assert_eq!(["1,000", "1.000.000", "−7", "12.0", "１２"].map(read), [1000, 1_000_000, -7, 12, 12].map(Some));
    assert_eq!(["1,5", "0.500", "1e3", "1,00,0", "--1", "", "9223372036854775808"].map(read), [None; 7]);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_bytes_give_tidy_text_or_a_message(bytes in prop::collection::vec(any::<u8>(), 0..40)) {
        prop_assert!(
            !decode(&bytes, None, decoder).is_ok_and(|decoded| decoded.text.contains(['\r', '\u{FEFF}'])),
            "untidy text"
        );
    }

    #[test]
    fn grouped_numbers_read_back(number in any::<i64>()) {
        prop_assert_eq!(whole_number(&grouped(number), "It", i64::MIN..=i64::MAX), Ok(number));
    }
}

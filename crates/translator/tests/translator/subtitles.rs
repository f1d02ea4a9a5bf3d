//! Subtitles are glossed without their numbers, times and tags.

use crate::helpers::{exported, pairs, translation};
use proptest::prelude::*;
use testing::seeded;
use translator::Format;

const GLOSSARY: &str = "gato,cat\nbuenos días,hello\n学生,student";

#[test]
fn srt() {
    let srt = "\u{FEFF}1\r\n00:00:01,000 --> 00:00:03,500\r\n{\\an8}¡<i>Buenos</i> días, <font color=\"#f00\">gato</font>!\r\n\r\n\
               2\r\n00:00:04,000 --> 00:00:05,000\r\n12\r\n\r\n3\r\n00:00:06,000 --> 00:00:07,000\r\n1 < 2\r\n";
    let output = exported(&translation(srt, GLOSSARY), Format::Text { width: 80 });
    assert_eq!(output, "¡Buenos días,  gato!\nhello          cat\n\n12\n12\n\n1  <  2\n1     2\n");
}

#[test]
fn vtt() {
    let vtt = "WEBVTT - A film\nKind: captions\n\nSTYLE\n::cue { color: red }\n\nNOTE a remark\nof two lines\n\n\
               opening\n00:01.000 --> 00:02.000 align:start\n<v Ana María>gato&nbsp;&amp; <00:01.500><c.loud>gato</c>\n\n\
               00:03.000 --> 00:04.000\nNOTE <c>学</c><c>生</c><ruby>山<rt>やま</rt></ruby>\n";
    assert_eq!(pairs(&translation(vtt, GLOSSARY)), "gato=cat|&=|gato=cat|NOTE=----|学生=student|山=---");
}

#[test]
fn other_texts_keep_their_numbers_and_tags() {
    let prose = translation("1\n<i>gato 10:30 --> home", GLOSSARY);
    assert!(!prose.is_of_subtitles());
    assert_eq!(pairs(&prose), "1=1|<i>=---|gato=cat|10:=10|30=30|-->=|home=----");
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn cues_give_the_words_of_their_lines_in_every_block(
        lines in prop::collection::vec("(gato|x|学|生)(gato| |,|<i>|</i>|学|生|&amp;){0,8}", 10),
    ) {
        let cue = |(index, line)| format!("{index}\n00:00:01,000 --> 00:00:02,000\n{line}\n\n");
        let subtitles = translation(&lines.iter().cycle().take(500).enumerate().map(cue).collect::<String>(), GLOSSARY);
        let shown: String = subtitles.columns_from(0).map(|column| subtitles.original(&column)).collect();
        let said = lines.concat().replace("<i>", "").replace("</i>", "").replace("&amp;", "&").repeat(50);
        prop_assert_eq!(shown.replace(' ', ""), said.replace(' ', ""));
        prop_assert!(subtitles.block_count() > 1);
        prop_assert!((0..subtitles.block_count()).flat_map(|block| subtitles.block(block)).eq(subtitles.columns_from(0)));
    }
}

//! The reading line in each export.

use super::helpers::{CHINESE, exported, translation};
use base::Resumable;
use translator::{Choices, Format, Glossary, GlossaryExport};

#[test]
fn the_text_file_aligns_three_lines_and_has_no_empty_one() {
    let mut translation = translation("我喜欢x行行\nabc", CHINESE);
    translation.choices = Choices::read("13\t行\trow\n").into();
    let expected = "我  喜欢    x    行    行\nwǒ  xǐhuan       xíng  háng\nI   like    ---  walk  row\n\nabc\n---\n";
    assert_eq!(exported(&translation, Format::Text { width: 80 }, true), expected);
    assert!(exported(&translation, Format::Text { width: 9 }, true).starts_with("我\nwǒ\nI\n\n喜欢\nxǐhuan\nlike\n\n"));
}

#[test]
fn every_format_has_it_only_on_request() {
    let translation = translation("猫", CHINESE);
    for (format, expected) in [
        (Format::Text { width: 0 }, "猫\nmāo\ncat\n"),
        (Format::TabbedTable, "猫\nmāo\ncat\n"),
        (Format::Table, "<bdi>māo</bdi></td></tr><tr>"),
        (Format::Html, "<span>猫</span> <bdi class=\"reading\">māo</bdi> <bdi class=\"gloss\">cat</bdi>"),
        (Format::Latex, "\\glll {猫}\\\\\n {māo}\\\\\n {cat}\\\\\n"),
    ] {
        assert!(exported(&translation, format, true).contains(expected), "{format:?}");
        let without = exported(&translation, format, false);
        assert!(!without.contains("māo") && !without.contains("reading"), "{format:?}");
    }
}

#[test]
fn a_list_with_readings_loads_again() {
    let list = GlossaryExport::new(Glossary::parse(CHINESE)).with_readings().finish().output().to_owned();
    assert_eq!(list, CHINESE.replace("Hanzi,Pinyin,English", "Word,Reading,Meaning") + "\n");
    assert_eq!(exported(&translation("猫", &list), Format::Text { width: 0 }, true), "猫\nmāo\ncat\n");
}

#[test]
fn a_list_with_readings_has_each_word_and_no_reading_as_one() {
    for (list, expected) in [
        (
            "序号\t生词\t拼音\t词性\t英文\n1\t周末\tzhōumò\tn.\tweekend\n2\t银行\tyin2hang2\tn.\tbank",
            "周末,zhōumò,weekend\n银行,yínháng,bank\n",
        ),
        ("Hanzi,Pinyin,English\n谁,shéi/shuí,who\n你好,nǐ hǎo!,hello", "谁,shéi/shuí,who\n你好,nǐ hǎo!,hello\n"),
        ("猫 mao1\tcat\n狗 gǒu\tdog", "猫,māo,cat\n狗,gǒu,dog\n"),
        (
            "Kanji,Kana,English\n猫,ねこ,cat\n,これ,this\nそれ,それ,that",
            "猫,ねこ,cat\nこれ,これ,this\nそれ,それ,that\n",
        ),
    ] {
        let export = GlossaryExport::new(Glossary::parse(list)).with_readings().finish();
        assert_eq!(export.output(), format!("Word,Reading,Meaning\n{expected}"));
    }
}

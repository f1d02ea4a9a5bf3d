//! Class lists with only spaces between word, reading and meaning.

use crate::chinese::readings;
use crate::helpers::{loaded, senses, translation};
use translator::{Glossary, Separator};

#[test]
fn a_row_is_cut_into_word_reading_and_meaning() {
    for (row, word, reading, meaning) in [
        ("喜欢 xǐhuan to like", "喜欢", "xǐhuan", "to like"),
        ("1. 喜欢 (xǐ huan) v. like", "喜欢", "xǐ huan", "like"),
        ("2、喜欢（xǐhuan）（动） like; enjoy", "喜欢", "xǐhuan", "like|enjoy"),
        ("喜欢\u{3000}xi3 huan5   to like, to enjoy", "喜欢", "xǐ huan", "to like|to enjoy"),
        ("喜欢 xǐ huan like", "喜欢", "xǐ huan", "like"),
        ("喜欢xǐhuan like", "喜欢", "xǐhuan", "like"),
        ("喜欢 like doing", "喜欢", "", "like doing"),
        ("3 我 wǒ me", "我", "wǒ", "me"),
        ("的 de of", "的", "de", "of"),
        ("男人 man", "男人", "", "man"),
        ("一点儿 yìdiǎnr a bit", "一点儿", "yìdiǎnr", "a bit"),
        ("有(一)点儿 yǒudiǎnr somewhat", "有点儿", "yǒudiǎnr", "somewhat"),
        ("先生 xiānsheng n. Mr.", "先生", "xiānsheng", "Mr."),
        ("食べる たべる to eat", "食べる", "たべる", "to eat"),
    ] {
        let translation = translation(word, row);
        assert_eq!(translation.glossary.problems(), [""; 0], "{row}");
        assert_eq!((&*readings(&translation), &*senses(&translation.glossary, word)), (reading, meaning), "{row}");
    }
}

#[test]
fn a_title_is_named_and_a_row_with_another_separator_is_read() {
    let glossary = Glossary::parse("第三课 生词\n猫 māo cat\n狗 gǒu dog\n马 mǎ - horse\n鱼，fish\n书 shū book\n");
    assert_eq!(["猫", "马", "鱼"].map(|word| senses(&glossary, word)), ["cat", "horse", "fish"]);
    assert!(matches!(glossary.problems(), [only] if only.starts_with("Line 1")), "{:?}", glossary.problems());
}

#[test]
fn a_header_is_no_entry() {
    for header in ["生词 拼音 英文", "第三课\n序号 词语 拼音 意思", "汉字 Pinyin English", "Word  Meaning"]
    {
        let glossary = Glossary::parse(&format!("{header}\n猫 māo cat\n狗 gǒu dog\n书 shū book\n"));
        assert_eq!(glossary.layout().header_line, Some(header.lines().count()), "{header}");
        assert_eq!(senses(&glossary, "猫"), "cat");
        assert!(glossary.look_up("生词").or(glossary.look_up("汉字")).is_none(), "{header}");
    }
    for (entry, word) in [("意思 meaning", "意思"), ("英语 English", "英语"), ("单词 word", "单词")] {
        assert!(Glossary::parse(&format!("{entry}\n猫 cat\n")).look_up(word).is_some(), "{entry}");
    }
}

#[test]
fn a_head_with_spaces_does_not_make_the_list_a_spaced_one() {
    for list in ["猫 māo,cat", "猫 mao,cat", "卡拉 OK,karaoke", "猫 māo - cat", "会 (v.) = can", "食べる taberu: eat"]
    {
        assert_ne!(Glossary::parse(list).layout().separator, Separator::Space, "{list}");
    }
}

#[test]
fn an_added_entry_is_read_back() {
    let list = "猫 māo cat\n狗 gǒu dog\n";
    let grown = Glossary::parse(list).layout().with_entry(list, "ni hao", "ma ma").unwrap();
    let glossary = Glossary::parse(&grown);
    assert_eq!(["狗", "ni hao"].map(|word| senses(&glossary, word)), ["dog", "ma ma"]);
}

#[test]
fn in_latin_letters_the_message_leads_to_the_separator() {
    let list = "gato cat\ncomer to eat\n";
    assert!(Glossary::parse(list).problems()[0].contains("choose the separator “space”"));
    let glossary = loaded(list, |options| options.separator = Some(Separator::Space));
    assert_eq!(senses(&glossary, "comer"), "to eat");
}
